"""Every way of saving a deck gives the same questions, or says why not."""

import json
from pathlib import Path

import pytest

from tests.decks.workbooks import ods, xlsx, zipped
from whatgui.decks.problems import Code, DeckError
from whatgui.decks.reading import read_file, read_text

SAMPLES = Path(__file__).parent / "samples"
A = "What goes worst with crème brûlée, and why?"
B = "What does _____ hide; and where?"
C = "Your café is full of geese. What do you do?"
CLEAN = [(A, 1), (B, 2), (C, 3)]
ROWS = [["Our questions"], [], ["Category", "Question"], [1, A], [2, B], [""], [3, C]]


def found(reading):
    return [(question.text, question.category) for question in reading.deck.questions]


def remarks(remarks):
    return [(remark.where, remark.problem.code) for remark in remarks]


@pytest.mark.parametrize(
    ("name", "categories", "skipped", "text"),
    [
        ("spreadsheet-de.csv", [1, 2, 3], [("line 8", Code.CATEGORY)], B),
        ("three-columns.tsv", [1, 2, 3, 1, 3], [], "What would _____ bring to a duel?"),
        (
            "typed-by-hand.txt",
            [1, 2, 3, 1],
            [("line 6", Code.REPEAT)],
            "What does _____ sing in the shower?",
        ),
        ("black-and-white.json", [1, 1], [("item 3", Code.MANY_ANSWERS)], "The shed is full of …."),
        ("calls.deck.json5", [1, 1], [("item 3", Code.MANY_ANSWERS)], "What is that smell?"),
        ("episode.json", [2, 1], [], "The title of _____'s memoir"),
    ],
)
def test_samples(name, categories, skipped, text):
    reading = read_file(SAMPLES / name)
    assert [category for _, category in found(reading)] == categories
    assert remarks(reading.skipped) == skipped
    assert text in dict(found(reading))


SAVED = {
    "plain.txt": f"{A}\n{B}\n{C}",
    "numbered.txt": f"1. {A}\n\n(2) {B}\nQ3: {C}\n",
    "from-a-chat.txt": f"\u200e1. {A}\n\u200b2. {B}\n\x1b[1m- {C}\x1b[0m",
    "tabbed-numbers.txt": f"1.\t{A}\n2.\t{B}\n3.\t{C}\n",
    "titled.txt": f"Party night\n\n{A}\n{B}\n{C}",
    "commented.txt": f"# from Ana\n{A}\n// and Bo\n{B}\n-----\n{C}",
    "headed.txt": f"General:\n{A}\nPersonal\n{B}\nSticky situations\n{C}",
    "quoted.txt": f'"{A}"\n"{B}"\n"{C}"',
    "table.txt": f"Question\tCategory\n{A}\t1\n{B}\t2\n{C}\t3",
    "json.txt": json.dumps([A, B, C]),
    "list.md": f"---\ntitle: x\n---\n# Fun\n\nSome we like.\n\n## General\n- **{A}**\n"
    f"<!-- a\nb -->\n## Other\n* [ ] {B.replace('_', chr(92) + '_')}\n1. Your *café* is full of\n"
    "   [geese](https://example.org). What do you do?",
    "table.md": f"# Fun\n\n| # | Question |\n|--|:--|\n| 1 | {A} |\n| 2 | {B} |\n| 3 | {C} |",
    "one-column.csv": f"{A}\n{B}\n{C}",
    "one-headed-column.csv": f'QUESTIONS\n"{A}"\n{B}\n{C}',
    "padded.csv": f'Questions,,\n"{A}",,\n,,\n{B},,\n{C},,',
    "spaced.csv": f'category, question\n1, "{A}"\n2, {B}\n3, {C}',
    "no-header.csv": f'"{A}",1\n{B},2\n{C},3',
    "no-header-names.csv": f'general;{A}\nPERSONAL;"{B}"\nSticky situation;{C}',
    "unknown-header.csv": f'Nr,Kysymys\n1,"{A}"\n2,{B}\n3,{C}',
    "declared.csv": f"sep=|\nQuestion|Category\n{A}|1.0\n{B}|2E+00\n{C}|Category 3",
    "german.csv": f'Fragen\nNr.;Frage;Kategorie\n1;{A};Allgemein\n2;"{B}";Persönlich\n3;{C};',
    "numbered-questions.csv": f'Question,Text\n1,"{A}"\n2,{B}\n3,{C}',
    "header-again.csv": f'Question,Type\n"{A}",1\nQuestion,Type\n{B},2\n{C},3',
    "two-lines.csv": f'Question,Category\n"{A}",1\n{B},2\n"{C[:27]}\n{C[28:]}",3',
    "numbered-columns.tsv": f"1\t2\t3\n{A}\t{B}\t{C}",
    "form.csv": f'Timestamp,What would you ask?\n1/2/26,"{A}"\n1/2/26,{B}\n1/3/26,{C}',
    "bare-columns.tsv": f"{A}\t{B}\t{C}",
    "book.xlsx": xlsx(Sheet1=ROWS),
    "sheets.xlsx": xlsx(General=[[A]], Personal=[[B]], Empty=[], Sticky=[[C]]),
    "book.ods": ods(ROWS),
    "misnamed.csv": xlsx(Sheet1=ROWS),
    "objects.json": json.dumps([{"Question": text, "Category": kind} for text, kind in CLEAN]),
    "wrapped.json": json.dumps({"tags": ["fun"], "data": {"questions": [A, B, C]}}),
    "grouped.json": json.dumps({"general": [A], "2": [B], "Sticky": [C]}),
    "keyed.json": json.dumps({"1": A, "2": B, "3": C}),
    "rows.json": json.dumps([["question", "category"], *CLEAN]),
    "lines.jsonl": "\n".join(json.dumps({"text": text}) for text, _ in CLEAN),
    "fenced.txt": f"```json\n{json.dumps([A, B, C])}\n```\n",
    "list.yaml": f"# Ours\n- {A}\n- '{B}'\n- >\n  {C}\n",
    "objects.yml": f"questions:\n- text: {A}\n- text: {B}\n  category: personal\n- text: {C}",
}


@pytest.mark.parametrize("name", SAVED)
def test_however_it_is_laid_out(read, name):
    reading = read(name, SAVED[name])
    assert found(reading) == CLEAN
    assert {remark.problem.code for remark in reading.skipped} <= {Code.TITLE}
    assert not reading.notes


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"],
)
def test_however_it_is_encoded(read, encoding, end):
    for name in ("plain.txt", "table.txt"):
        assert found(read(name, SAVED[name].replace("\n", end).encode(encoding))) == CLEAN


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Was würde Jörg für 5 € essen – „Weißwurst“?"),
        ("cp1252", "¿Qué haría el niño mañana?"),
        ("cp1252", "What’s “naïve” about São Paulo’s smörgåsbord?"),
        ("cp1252", "What’s that?"),
        ("mac-roman", "What’s that?"),
        ("cp850", "Was würde Jörg für Käse tun?"),
        ("cp1250", "Co byś zrobił, gdyby gęś była duża?"),
        ("cp1250", "Co bys udělal, kdyby přišel černý kůň?"),
        ("cp1254", "En sevdiğin yemeğin adı nedir, söyler mişin?"),
        ("cp1251", "Что бы вы взяли с собой на необитаемый остров и почему именно это?"),
        ("cp932", "無人島に一つだけ持っていくとしたら、何を持っていきますか？"),
    ],
)
def test_older_encodings_are_told_apart_and_a_guess_is_reported(read, encoding, text):
    reading = read("old.txt", text.encode(encoding))
    assert found(reading) == [(text, 1)]
    guessed = [] if encoding == "cp1252" else [("line 1", Code.GUESSED_ENCODING)]
    assert remarks(reading.notes) == guessed


def test_letters_encoded_twice_are_mended(read):
    assert found(read("twice.txt", A.encode().decode("cp1252"))) == [(A, 1)]


@pytest.mark.parametrize(
    "blank",
    [
        *("__", "___", "__________", "_ _ _ _", "＿＿＿", "[name]", "[NAME]", "{name}"),
        *("{{ player }}", "<Name>", "(name)", "${name}", "%name%", "@name"),
        *("[insert name here]", "[player's name]", "<ANYPLAYER>", "NAME"),
        *("{}", "[...]", "[___]", "-----", "......."),
    ],
)
def test_spellings_of_the_blank(blank):
    assert found(read_text(f"What is in {blank}'s bag?")) == [("What is in _____'s bag?", 2)]


@pytest.mark.parametrize(
    "text",
    [
        "What is snake_case for?",
        "What comes after 1, 2, 3?",
        "What if... nothing?",
        "WHAT IS YOUR NAME?",
        "3.5 million ducks want what?",
        "1984: what went wrong?",
        "-40 degrees calls for what?",
        "What do you do for fun?",
        '"Moist" is worse than what?',
        "🐔 or 🥚?",
    ],
)
@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_text_that_only_looks_special_is_left_alone(read, name, text):
    assert found(read(name, f"{text}\nWhy not?")) == [(text, 1), ("Why not?", 1)]


def test_a_list_of_prompts_that_ask_nothing_loses_none():
    prompts = ["A bad name for a boat", "The worst superpower", "Something sticky"]
    assert [text for text, _ in found(read_text("\n".join(prompts)))] == prompts


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize(
    "texts",
    [
        ["Would you rather be a cat, or a dog", "Pick one: dog, cat", "If so, why?"],
        ["If so,why?", "If not,how?"],
        ["What follows 1, 2", "How?"],
        ["What weighs 1,000 tons?", "Pull it out; what is it?"],
    ],
)
def test_commas_in_sentences_make_no_columns(read, name, texts):
    assert [text for text, _ in found(read(name, "\n".join(texts)))] == texts


def test_a_column_for_one_category_only(read):
    assert found(read("a.csv", "Sticky,Notes\nThe lift is stuck.,good")) == [
        ("The lift is stuck.", 3)
    ]


def test_a_given_category_beats_the_wording(read):
    reading = read("a.csv", "3,The lift is stuck.\n1,Rain. What do you do?")
    assert [category for _, category in found(reading)] == [3, 1]


def test_row_numbers_are_not_categories(read):
    reading = read("a.csv", "".join(f"{n},What is {n}?\n" for n in range(1, 5)))
    assert [category for _, category in found(reading)] == [1, 1, 1, 1]


def test_only_a_question_with_a_blank_is_personal(read):
    reading = read("a.csv", f"Category,Question\n2,What is it?\n1,{B}")
    assert found(reading) == [("What is it?", 1), (B, 2)]
    assert remarks(reading.notes) == [("line 2", Code.MADE_GENERAL), ("line 3", Code.MADE_PERSONAL)]


def test_a_merged_category_cell_counts_for_all_its_rows(read):
    rows = [
        ["Sticky", "The lift is stuck."],
        ["", "The cake is gone."],
        ["General", A],
        ["", "Why?"],
    ]
    reading = read("a.xlsx", xlsx(Sheet1=[["Category", "Question"], *rows]))
    assert [category for _, category in found(reading)] == [3, 3, 1, 1]
    assert remarks(reading.notes) == [("row 2", Code.CARRIED_DOWN)]


def test_a_category_that_is_only_given_now_and_then_counts_for_its_own_row(read):
    reading = read("a.csv", "Category,Question\n3,The lift is stuck.\n,Why?\n3,It rains.\n,How?")
    assert ([category for _, category in found(reading)], reading.notes) == ([3, 1, 3, 1], ())


@pytest.mark.parametrize("error", ["#NAME?", "#DIV/0!", "Err:509"])
@pytest.mark.parametrize("header", ["Question\n", "Question,Category\n"])
def test_a_spreadsheets_error_is_no_question(read, header, error):
    reading = read("a.csv", f"{header}Why?,\n{error},")
    assert found(reading) == [("Why?", 1)]
    assert remarks(reading.skipped) == [("line 3", Code.ERROR_VALUE)]


@pytest.mark.parametrize("text", ["What is любовь?", "Where is Gdańsk?"])
def test_letters_that_a_spreadsheet_could_not_save_are_pointed_out(read, text):
    reading = read("a.csv", f"Why???\n{text}".encode("cp1252", "replace"))
    assert remarks(reading.notes) == [("line 2", Code.LOST_LETTERS)]


def test_topics_are_not_categories(read):
    reading = read("a.csv", f"Category,Question\nFood,{B}\nTravel,{C}")
    assert found(reading) == CLEAN[1:]
    assert remarks(reading.notes) == [("line 2", Code.TOPICS)]


def test_each_bad_row_is_named_and_costs_no_other(read):
    rows = [f"1,{A}", "1,", '1,"Who?', f"1,{'o' * 301}", "1,42", "1,Caf\ufffd?", "x,Why?", f"3,{C}"]
    reading = read("a.csv", "\n".join(["Category,Question", *rows]))
    assert found(reading) == [(C, 3)]
    codes = ["SPILLED", "NO_QUESTION", "OPEN_QUOTE", "TOO_LONG", "NO_WORDS", "GARBLED", "CATEGORY"]
    assert remarks(reading.skipped) == [(f"line {n}", Code[c]) for n, c in enumerate(codes, 2)]


def test_places_in_a_workbook(read):
    reading = read("a.xlsx", xlsx(Ours=[*ROWS, [7, "Why?"]], Budget=[["Crisps", 4]]))
    assert found(reading) == CLEAN
    assert remarks(reading.skipped) == [
        ("sheet “Ours”, row 8", Code.CATEGORY),
        ("sheet “Budget”, row 1", Code.NO_COLUMN),
    ]


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("Which is better: tea or coffee?", None),
        ("What is your #1 rule?", None),
        ("What now? # or is it?", "What now?"),
        ("no", None),
        ("[name] is late. Why?", "_____ is late. Why?"),
    ],
)
def test_yaml_as_people_type_it(read, line, text):
    assert found(read("a.yaml", f"- Où ça?\n- {line}\n"))[1][0] == (text or line)


def test_compact_and_old_against_humanity(read):
    cards = [{"text": "Tom &amp; <i>Jerry</i>:<br>the ____ years", "pick": 1}]
    for tree in ({"white": ["A cat."], "black": cards, "packs": []}, {"blackCards": cards}):
        assert found(read("a.json", json.dumps(tree))) == [("Tom & Jerry: the … years", 1)]


@pytest.mark.parametrize(
    ("name", "content", "code", "words"),
    [
        ("a.txt", " \n", Code.EMPTY, "no questions"),
        ("a.csv", "Category,Question\n", Code.EMPTY, "no questions"),
        ("a.csv", "Category\n", Code.EMPTY, "no questions"),
        ("a.csv", "A red hat;A big dog\nAn old cat;A wet sock", Code.WHICH_COLUMN, "Question"),
        ("a.json", '[\n"Why?"\n"How?"]', Code.SYNTAX, "line 3"),
        ("a.yaml", "a:\n  b: [\nc", Code.SYNTAX, "YAML"),
        ("a.json", '{"width": 3}', Code.SHAPE, "no list"),
        ("a.json", '{"format": "whatgui-deck", "version": 2}', Code.NEWER, "newer"),
        ("a.txt", "Où?\n".encode() + "Où?".encode("cp1252"), Code.MIXED_ENCODING, "line 2"),
        ("a.txt", r"{\rtf1 Why?}", Code.NOT_TEXT, "plain text"),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0\0\0\1\0\x08", Code.NOT_TEXT, "CSV"),
        ("a.docx", zipped({"word/document.xml": "Why?"}), Code.NOT_TEXT, "plain text"),
        ("a.xls", b"\xd0\xcf\x11\xe0", Code.OLD_WORKBOOK, "xlsx"),
        ("a.xlsx", xlsx(Sheet1=ROWS)[:-40], Code.BROKEN_WORKBOOK, "damaged"),
    ],
    ids=lambda value: value.name if isinstance(value, Code) else "",
)
def test_refusals_name_the_cause(refusal, name, content, code, words):
    error = refusal(name, content)
    assert error.problem.code is code
    assert words in str(error)


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(DeckError, match="no such file"):
        read_file(tmp_path / "gone.txt")
    with pytest.raises(DeckError, match="folder"):
        read_file(tmp_path)


def test_progress_rises_to_the_end():
    reports = []
    read_text("\n".join(f"What is {n}?" for n in range(1000)), reports.append)
    assert reports == sorted(reports)
    assert (reports[0], reports[-1]) == (0, 1)
    assert len(reports) > 4
