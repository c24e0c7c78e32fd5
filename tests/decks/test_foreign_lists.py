"""Lists that were made for other games, or to be read by people, in each format that has them."""

import csv
import io
import json
from pathlib import Path

import pytest
import yaml

from tests.decks.workbooks import ods, xlsx
from whatgui.decks.export import export
from whatgui.decks.model import Deck
from whatgui.decks.problems import Code
from whatgui.decks.reading import read_file, read_text
from whatgui.rules.questions import Question

MISREAD = Path(__file__).parent / "samples" / "misread"
EXPECTED = json.loads((MISREAD / "expected.json").read_text("utf-8"))
PIE, SOCK, MOON = "Who ate the pie?", "Where is my sock?", "Why is the moon late?"
KUCHEN, SOCKE = "Wer hat den Kuchen gegessen?", "Wo ist meine Socke?"


def texts(result):
    return [question.text for question in result.deck.questions]


def codes(remarks):
    return [remark.problem.code for remark in remarks]


def delimited(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def as_table(rows):
    """The rows in every format that holds a table, by file name."""
    return {
        "a.csv": delimited(rows),
        "semicolons.csv": delimited(rows, ";"),
        "a.tsv": delimited(rows, "\t"),
        "table.txt": delimited(rows, "\t"),
        "table.md": "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows),
        "a.xlsx": xlsx(Sheet1=rows),
        "a.ods": ods(rows),
    }


def as_tree(tree):
    return {"a.json": json.dumps(tree), "a.yaml": yaml.dump(tree, sort_keys=False)}


def as_records(header, *rows):
    records = [dict(zip(header, row, strict=True)) for row in rows]
    return as_table([header, *rows]) | as_tree(records) | {"b.json": json.dumps({"cards": records})}


def as_list(*lines):
    return as_records(["id", "question"], *enumerate(lines, 1)) | {
        "a.txt": "\n".join(lines),
        "a.md": "\n".join(f"- {line}" for line in lines),
        "one-column.csv": delimited([line] for line in lines),
        "one-column.xlsx": xlsx(Sheet1=[[line] for line in lines]),
        "strings.json": json.dumps(lines),
    }


@pytest.fixture
def everywhere(read):
    """Checks that each file gives these texts, and says these things about them."""

    def everywhere(files, wanted, *said, **options):
        for name, content in files.items():
            result = read(name, content, **options)
            assert texts(result) == wanted, name
            assert set(said) <= set(codes(result.skipped + result.notes)), name
        return result

    return everywhere


@pytest.mark.parametrize("name", EXPECTED)
def test_samples_of_each_kind(name):
    questions = read_file(MISREAD / name).deck.questions
    assert [[question.text, question.category] for question in questions] == EXPECTED[name]


@pytest.mark.parametrize("blank", ["BLANK", "<BLANK>", "[blank]", "_", "\\_", "＿", "[Lücke]"])
def test_another_games_blank_is_for_the_answer(everywhere, blank):
    files = as_list(PIE, f"My hat is full of {blank}.", f"{blank} ruins a picnic.")
    everywhere(files, [PIE, "My hat is full of ….", "… ruins a picnic."], Code.ANSWER_BLANK)


@pytest.mark.parametrize("count", ["pick", "numAnswers", "num_answers", "Pick"])
def test_any_blank_on_a_card_that_counts_its_answers_is_for_the_answer(everywhere, count):
    rows = [["I study ____ology.", 1], ["Mix ___ with ___.", 2], ["[name] fears ___.", 1]]
    files = as_records(["text", count], *rows)
    everywhere(files, ["I study …ology.", "_____ fears …."], Code.MANY_ANSWERS)


def test_a_bare_blank_is_a_name_until_the_player_says_otherwise(everywhere):
    files = as_list("My hat is full of ___.", "What does [name] fear?", "What is that? _____")
    named = ["My hat is full of _____.", "What does _____ fear?", "What is that? _____"]
    assert everywhere(files, named).bare_blanks == 2
    turned = ["My hat is full of ….", "What does _____ fear?", "What is that?"]
    assert everywhere(files, turned, bare_blank_is_answer=True).bare_blanks == 2


@pytest.mark.parametrize(
    ("field", "question", "answer"),
    [
        ("cardType", "Q", "A"),
        ("type", "black", "white"),
        ("Colour", "Black", "White"),
        ("kind", "prompt", "response"),
        ("Category", "Black Card", "White Card"),
        ("Typ", "Frage", "Antwort"),
        ("tipo", "negra", "blanca"),
        ("is_question", "true", "false"),
        ("isAnswer", 0, 1),
        ("black", "TRUE", "FALSE"),
        ("numAnswers", 1, 0),
    ],
)
def test_answer_cards_are_skipped(everywhere, field, question, answer):
    rows = [[answer, "A damp sock."], [answer, "Forty geese."], [question, PIE], [question, SOCK]]
    files = as_records([field, "text"], *rows)
    assert not everywhere(files, [PIE, SOCK], Code.ANSWER_CARD).notes


def test_answer_cards_without_a_field_of_their_own(everywhere):
    rows = [["Prompt", PIE], ["Response", "A damp sock."], ["Response", "Bees."], ["Prompt", SOCK]]
    files = as_table(rows) | {
        "commas.txt": delimited(rows),
        "letters.csv": f"Q,{PIE}\nA,A damp sock\nQ,{SOCK}\nA,Bees",
        "headed.md": f"## Black cards\n- {PIE}\n- {SOCK}\n## White cards\n- A damp sock.",
        "headed.txt": f"Questions:\n{PIE}\n{SOCK}\n\nAnswers:\nA damp sock.",
        "pairs.txt": f"Q: {PIE}\nA: Me\nQ: {SOCK}\nAnswer: Up a tree.",
        "nested.md": f"- {PIE}\n  - The vicar\n- {SOCK}",
        "sheets.xlsx": xlsx(Black=[[PIE], [SOCK]], White=[["A damp sock."]]),
    }
    everywhere(files, [PIE, SOCK], Code.ANSWER_CARD)
    columns = as_table([["Black cards", "White cards"], [PIE, "A damp sock."], [SOCK, "Bees."]])
    everywhere(columns, [PIE, SOCK], Code.OTHER_COLUMNS)
    for names in (("prompts", "responses"), ("black", "white"), ("black_cards", "white_cards")):
        tree = dict(zip(names, ([PIE, SOCK], ["Bees."]), strict=True))
        everywhere(as_tree(tree), [PIE, SOCK], Code.OTHER_LIST)


@pytest.mark.parametrize("labels", [("A", "B"), ("white", "blue"), ("red", "white")])
def test_a_letter_or_a_colour_alone_makes_no_answer_card(everywhere, labels):
    everywhere(as_records(["color", "text"], *zip(labels, (PIE, SOCK), strict=True)), [PIE, SOCK])


NOT_QUESTIONS = {
    "setext.md": f"Porch\n=====\n\nFood\n----\n{PIE}\n{SOCK}\n\nLicense\n-------\nDo as you like.",
    "badges.md": f"[![Stars](a.svg)](b)\n1. [Food](#food)\n2. [Why?](#why)\n\n- {PIE}\n- {SOCK}",
    "rules.md": f"## How to play\n- Read a card aloud.\n- Pass left.\n## Food\n- {PIE}\n- {SOCK}",
    "help.md": f"- {PIE}\n- {SOCK}\n## Contributing\nWant to help?\n```sh\ngit clone it\n```",
    "thanks.md": f"Like it? Star it!\n\n- {PIE}\n- {SOCK}\n## Credits & thanks\n- Ana\n- Bo",
    "bold.md": f"**Food**\n\n{PIE}\n\n**Laundry**\n\n{SOCK}",
    "nested.md": f"* Food\n  * {PIE}\n* Laundry\n  * {SOCK}",
    "capitals.txt": f"FOOD\n{PIE}\nLAUNDRY\n{SOCK}\n\nCopyright 2024 A cousin",
    "paragraphs.txt": f"Spielregeln:\nLies vor.\nGib weiter.\n\n{PIE}\n{SOCK}\nQuelle: Oma",
    "comment.txt": f"# Instructions\nRead these aloud.\n{PIE}\n{SOCK}",
    "comment.csv": f"Question,Category\n# From a cousin,\n{PIE},1\n{SOCK},1",
    "sheets.xlsx": xlsx(Instructions=[["How do you play?"]], Food=[[PIE], [SOCK]]),
}


def test_credits_contents_headings_and_instructions_are_skipped(everywhere):
    everywhere(NOT_QUESTIONS, [PIE, SOCK], Code.TITLE)
    for credit in ("Source: A cousin", "© 2024 Us", "More at https://example.org", "Fonte: vovó"):
        everywhere(as_list(PIE, SOCK, credit), [PIE, SOCK], Code.TITLE)
    tree = {"food": [PIE, SOCK], "instructions": ["Read aloud."], "credits": ["A cousin"]}
    everywhere(as_tree(tree), [PIE, SOCK], Code.OTHER_LIST)


def test_questions_under_a_heading_that_sounds_like_instructions_are_kept(everywhere):
    everywhere({"a.md": f"## Food\n- {MOON}\n## Rules\n- {PIE}\n- {SOCK}"}, [MOON, PIE, SOCK])


PAIRS = [(PIE, KUCHEN), (SOCK, SOCKE)]
TRANSLATED = {
    "maps": as_tree([{"id": 1, "question": {"en": en, "de": de}} for en, de in PAIRS]),
    "lists": as_tree({"en-GB": [PIE, SOCK], "de_DE": [KUCHEN, SOCKE]}),
    "inner lists": as_tree({"questions": {"en": [PIE, SOCK], "de": [KUCHEN, SOCKE]}}),
    "cards": as_tree([{"en": {"text": en}, "de": {"text": de}} for en, de in PAIRS]),
    "beside": as_tree([{"text": en, "translations": {"de": de}} for en, de in PAIRS]),
    "listed": as_tree(
        [{"text": en, "translations": [{"lang": "de", "text": de}]} for en, de in PAIRS]
    ),
    "codes": as_records(["id", "en", "de"], *((n, *pair) for n, pair in enumerate(PAIRS))),
    "names": as_records(["English", "Deutsch"], *PAIRS),
    "suffixes": as_records(["question_en", "question_de"], *PAIRS),
    "brackets": as_records(["Question (EN)", "Question (German)"], *PAIRS),
    "one suffix": as_records(["text", "textDe"], *PAIRS),
    "own words": as_records(["Question", "Frage"], *PAIRS),
    "column": as_records(
        ["lang", "text"], ["en", PIE], ["de", KUCHEN], ["en", SOCK], ["de", SOCKE]
    ),
    "headings": {
        "a.md": f"## English\n### Food\n- {PIE}\n- {SOCK}\n## Deutsch\n- {KUCHEN}\n- {SOCKE}",
        "a.txt": f"English\n{PIE}\n{SOCK}\n\nDeutsch:\n{KUCHEN}\n{SOCKE}",
        "prefixed.txt": f"EN: {PIE}\nDE: {KUCHEN}\n[EN] {SOCK}\n[DE] {SOCKE}",
        "a.xlsx": xlsx(English=[[PIE], [SOCK]], Deutsch=[[KUCHEN], [SOCKE]]),
    },
}


@pytest.mark.parametrize("shape", TRANSLATED)
def test_one_language_is_kept_the_players_or_else_the_first(everywhere, shape):
    result = everywhere(TRANSLATED[shape], [PIE, SOCK], Code.LANGUAGES, language="pt-BR")
    assert "Left out: Deutsch" in result.notes[0].reason
    result = everywhere(TRANSLATED[shape], [KUCHEN, SOCKE], Code.LANGUAGES, language="de")
    assert (result.deck.language[:2], result.skipped) == ("de", ())


def test_a_card_that_lacks_the_language_is_reported(everywhere):
    files = as_records(["en", "de"], [PIE, KUCHEN], [SOCK, ""])
    everywhere(files, [KUCHEN], Code.UNTRANSLATED, language="de")


def test_a_school_subject_is_no_language(everywhere):
    everywhere({"a.md": f"## English\n- {PIE}\n## French\n- {SOCK}"}, [PIE, SOCK])


@pytest.mark.parametrize(
    ("numbers", "categories"), [((1, 3), [1, 3]), ((0, 3), [1, 1]), ((5, 3), [1, 1])]
)
def test_numbers_are_categories_only_if_all_are_ours(read, numbers, categories):
    groups = list(zip(numbers, (PIE, SOCK), strict=True))
    files = as_records(["category", "text"], *([str(n), text] for n, text in groups)) | {
        "groups.json": json.dumps({number: [text] for number, text in groups}),
        "columns.csv": delimited([numbers, (PIE, SOCK)]),
        "headed.txt": "\n".join(f"Category {number}\n{text}" for number, text in groups),
    }
    for name, content in files.items():
        result = read(name, content)
        assert [question.category for question in result.deck.questions] == categories, name
        assert codes(result.notes) == ([] if 3 in categories else [Code.GROUPS]), name


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ("Is Fizzo&trade; &#34;good&#x22;?", 'Is Fizzo™ "good"?'),
        ("What&amp;#39;s <b><i>this</i></b>?", "What's this?"),
        ('<p>Roses<BR/>are <span style="a:b">what</span>?</p>', "Roses are what?"),
        ("What is [i]that[/i], **really**?", "What is that, really?"),
        ("What is &lt;b&gt;this&lt;/b&gt;?", "What is <b>this</b>?"),
    ],
)
def test_markup_is_decoded(everywhere, marked, plain):
    everywhere(as_list(marked, PIE), [plain, PIE], Code.MARKUP)
    everywhere({"unquoted.csv": marked}, [plain])


@pytest.mark.parametrize(
    "text",
    [
        "Is a<b and c>d true?",
        "What does <i> mean to you <3?",
        "Who said <insert joke> first?",
        "Is R&D or Q&A worse &copy?",
        "What is 2*3*4 in snake_case?",
        "Who wrote to bo@example.org?",
        "Who eats @ 5?",
        "What is in the [red] box (again)?",
        "#1 reason to leave early",
        "#NoRegrets goes with which photo?",
        "1、2、3のあとは？",
        "１．５倍にしたいものは？",
    ],
)
def test_what_only_looks_special_stays(everywhere, text):
    everywhere(
        as_list(text, PIE, SOCK, MOON) | {"b.yaml": f"- {text}\n- {PIE}\n- {SOCK}\n- {MOON}"},
        [text, PIE, SOCK, MOON],
    )


@pytest.mark.parametrize("name", ["Ours.csv", "Ours.json"])
def test_our_exports_are_not_decoded(tmp_path, name):
    odd = ("<b>Why</b> &amp; how?", "Who is {player1} @ BLANK?", "Source: me", "1、Why?", "# Why?")
    deck = Deck("Ours", tuple(Question(text, 1, ("&lt;",)) for text in odd))
    export(deck, tmp_path / name)
    result = read_file(tmp_path / name)
    assert (result.deck, result.skipped, result.notes) == (deck, (), ())


@pytest.mark.parametrize(
    "mark",
    [
        *(
            "{player1}",
            "{{ Player 2 }}",
            "{player_a}",
            "{p1}",
            "%player1%",
            "#player#",
            "$player1",
            "PLAYER1",
        ),
        *("[joueur]", "[Prénom]", "[nombre del jugador]", "<Spieler>", "{jogador}", "[имя]"),
        *("【名前】", "{1}", "%1$s", "@"),
    ],
)
def test_marks_for_a_name(everywhere, mark):
    files = as_list(f"What would {mark} pack?", f"{mark} is late. Why?")
    everywhere(files, ["What would _____ pack?", "_____ is late. Why?"])


def test_a_card_for_two_players_is_pointed_out():
    assert codes(read_text("What does {player1} owe {player2}?").notes) == [Code.TWO_NAMES]


def test_hashes_that_count_the_lines_are_numbering(everywhere):
    everywhere(as_list(f"#1 {PIE}", f"#2 {SOCK}"), [PIE, SOCK])


@pytest.mark.parametrize(
    "line",
    [
        '{},"Me, sorry"',
        "{},Me",
        "{}, me",
        "{};Me",
        "{} | Me",
        "{}\tMe",
        '"{}","Me"',
        "Food,{}",
        '"Me, sorry",{}',
    ],
)
def test_a_text_file_that_is_a_table_is_read_as_one(everywhere, line):
    wanted = [PIE, SOCK] if line.endswith(",{}") else [PIE, "If so, why?", SOCK]
    everywhere({"a.txt": "\n".join(map(line.format, wanted))}, wanted, Code.OTHER_COLUMNS)


@pytest.mark.parametrize("marker", ["1. ", "- ", "• ", "１、"])
@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (["If it could talk, what", "would it", "say?"], "If it could talk, what would it say?"),
        (["Wie heißt dein", "Hund?"], "Wie heißt dein Hund?"),
        (["Tea? Coffee? And", "why?"], "Tea? Coffee? And why?"),
        (["Your cat resigns.", "Who takes over?"], "Your cat resigns. Who takes over?"),
        (["Llueve.", "¿Qué haces?"], "Llueve. ¿Qué haces?"),
        (["冰箱最里面", "藏着什么？"], "冰箱最里面藏着什么？"),
    ],
)
def test_a_wrapped_item_is_joined(everywhere, marker, lines, text):
    lines = [marker + lines[0], *lines[1:], marker + PIE]
    files = dict.fromkeys(["a.txt", "a.md"], "\n".join(lines))
    files["a.xlsx"] = xlsx(Sheet1=[[line] for line in lines])
    everywhere(files, [text, PIE], Code.JOINED_LINES)


def test_prompts_that_ask_nothing_can_have_a_second_column_too(everywhere):
    prompts = ["A bad name for a boat", "The worst superpower"]
    everywhere({"a.txt": "{};Titanic\n{};Sneezing".format(*prompts)}, prompts, Code.OTHER_COLUMNS)


def test_without_bullets_only_a_plain_wrap_is_joined():
    wrapped = f"If your kettle could talk, what\nwould it say?\n{PIE}"
    assert texts(read_text(wrapped)) == ["If your kettle could talk, what would it say?", PIE]
    prompts = ["The worst name for a fishing boat", "a bad hat", "Rules", "The best soup"]
    assert texts(read_text("\n".join(prompts))) == prompts


@pytest.mark.parametrize(
    "number",
    [
        "1、",
        "１．",
        "12） ",
        "（3）",
        "４\u3000",
        "一、",
        "（二）",
        "①",
        "⑵",
        "❸",
        "・",
        "第1题：",
        "問１．",
        "Ｑ１：",
    ],
)
def test_east_asian_numbering_is_dropped(everywhere, number):
    wanted = ["桥下住着谁？", "100万円あったら？"]
    everywhere(as_list(*(number + text for text in wanted)), wanted)


RATHER = ["Would you rather fly or swim?", "Would you rather sneeze glitter or hiccup bubbles?"]
CHOICES = [["fly", "swim"], ["Sneeze glitter", "hiccup bubbles?"]]


@pytest.mark.parametrize(
    "header",
    [
        ["Question", "Option A", "Option B"],
        ["prompt", "choice_1", "choice_2"],
        ["text", "A", "B"],
        ["Question", "Answer 1", "Answer 2"],
        ["Question", "This", "That"],
    ],
)
def test_choices_in_columns_are_joined(everywhere, header):
    files = as_records(header, *(["Would you rather...", *pair] for pair in CHOICES))
    everywhere(files, RATHER, Code.JOINED_CHOICES)


def test_choices_in_other_shapes_are_joined(everywhere):
    rows = [["Would you rather", *pair] for pair in CHOICES]
    files = as_table(rows) | {
        "commas.txt": delimited(rows),
        "lists.json": json.dumps([{"question": row[0], "options": row[1:]} for row in rows]),
        "keyed.json": json.dumps({"Would you rather": CHOICES}),
        "nested.md": "\n".join("1. {}:\n   - {}\n   - {}".format(*row) for row in rows),
        "lettered.txt": "\n".join("{}…\na) {}\nb) {}".format(*row) for row in rows),
    }
    everywhere(files, RATHER, Code.JOINED_CHOICES)


@pytest.mark.parametrize(
    ("row", "text"),
    [
        (["¿Prefieres", "volar", "oler mal"], "¿Prefieres volar u oler mal?"),
        (
            ["Würdest du lieber", "fliegen", "Käse sein"],
            "Würdest du lieber fliegen oder Käse sein?",
        ),
        (["Tu préfères", "voler", "nager"], "Tu préfères voler ou nager ?"),
        (["Você prefere", "voar", "nadar"], "Você prefere voar ou nadar?"),
        (["¿Qué prefieres?", "volar", "nadar"], "¿Qué prefieres: volar o nadar?"),
        (["Which is worse?", "tea", "coffee"], "Which is worse: tea or coffee?"),
        (["Is tea or coffee worse?", "Tea", "Coffee"], "Is tea or coffee worse?"),
        (["", "Live in a tree", "live in a cave"], "Live in a tree or live in a cave?"),
    ],
)
def test_choices_are_joined_in_their_own_language(everywhere, row, text):
    everywhere(as_records(["Question", "Option 1", "Option 2"], row), [text])


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("The goose is in your car. What would you do?", "en"),
        ("Un ganso se sube a tu coche. ¿Qué harías?", "es"),
        ("Eine Gans sitzt in deinem Auto. Was würdest du tun?", "de"),
        ("Une oie monte dans ta voiture. Tu fais quoi\u202f?", "fr"),
        ("Une oie monte dans ta voiture. Qu’est-ce que tu fais ?", "fr"),
        ("Um ganso entra no seu carro. O que você faz?", "pt"),
    ],
)
def test_what_do_you_do_is_known_in_each_language(text, language):
    deck = read_text(text).deck
    assert (deck.questions[0].category, deck.likely_language) == (3, language)
