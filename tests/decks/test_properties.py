"""The readers and the round trip, on decks and files that nobody would think of."""

import contextlib
import csv
import io
import json

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from tests.decks import fuzz
from tests.decks.workbooks import ods, xlsx
from whatgui.decks.export import export
from whatgui.decks.model import Deck, quick_gist
from whatgui.decks.problems import DeckError
from whatgui.decks.reading import SUFFIXES, read_file
from whatgui.decks.wording import make_question
from whatgui.rules.questions import BLANK, CATEGORIES, MAX_QUESTION, PERSONAL, Question
from whatgui.rules.words import gist, tidy

quickly = settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])

AWKWARD = [*"=+-@'\",;|\t\n#_[]{}:?*& ", "1. ", "[name]", "Question", "General", "é", "Why", "2"]
KEYS = ["text", "questions", "category", "answers", "black", "calls", "content", "1"]
awkward = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=3), max_size=12).map("".join)
words = st.lists(st.sampled_from(["soup,", "Zoë's", '"art"', "a;b", "goose", BLANK]), min_size=1)
sentences = words.map(lambda words: f"What is {' so '.join(words[:8])}?")
trees = st.recursive(
    st.none() | st.integers() | st.floats() | awkward,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(KEYS),
            inner,
        )
    ),
    max_leaves=8,
)


@st.composite
def decks(draw):
    questions = [Question("Why?", 1)]
    fields = st.tuples(awkward, st.sampled_from(CATEGORIES), st.lists(awkward, max_size=2))
    for text, category, answers in draw(st.lists(fields, max_size=6)):
        with contextlib.suppress(DeckError):
            questions.insert(0, make_question(text, category, answers))
    return Deck("Ours", tuple({gist(q.text): q for q in questions}.values()))


@pytest.mark.parametrize("name", ["Ours.csv", "Ours.json"])
@quickly
@given(deck=decks())
@example(deck=Deck("Ours", (Question("Question;", 1), Question("1. '=Why?", 3))))
def test_an_export_comes_back_whole(tmp_path, name, deck):
    export(deck, tmp_path / name)
    reading = read_file(tmp_path / name)
    assert (reading.deck, reading.skipped, reading.notes) == (deck, (), ())


@quickly
@given(deck=decks())
def test_no_exported_cell_is_a_formula(tmp_path, deck):
    deck = Deck(deck.name, (Question("=SUM(A1) is what?", 1, ("@me",)), *deck.questions))
    export(deck, tmp_path / "a.csv")
    rows = csv.reader(io.StringIO((tmp_path / "a.csv").read_text("utf-8-sig")))
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@\t\r"))]


@quickly
@given(
    texts=st.lists(sentences, min_size=1, max_size=5, unique_by=gist),
    separator=st.sampled_from(",;\t"),
    header=st.sampled_from([[], [["QUESTION", "category"]], [["Ours"], [], ["Text", "Type"]]]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_every_format_gives_the_same_questions(read, texts, separator, header, encoding):
    questions = tuple(Question(text, 2 if BLANK in text else 1) for text in texts)
    rows = header + [[question.text, question.category] for question in questions]
    table = io.StringIO()
    csv.writer(table, delimiter=separator).writerows(rows)
    for name, content in {
        "a.csv": table.getvalue().encode(encoding),
        "a.txt": "\r\n".join(f"{n}) {text}" for n, text in enumerate(texts)).encode(encoding),
        "a.md": "\n".join(f"- {text}" for text in texts),
        "a.yaml": "\n".join(f"- {text}" for text in texts),
        "a.json": json.dumps(texts),
        "a.xlsx": xlsx(Sheet1=rows),
        "a.ods": ods(rows),
    }.items():
        assert read(name, content).deck.questions == questions, name


@settings(quickly, max_examples=150)
@given(
    suffix=st.sampled_from(SUFFIXES),
    content=st.binary(max_size=40) | st.lists(awkward).map("\n".join) | trees.map(json.dumps),
)
def test_any_file_gives_playable_questions_or_a_reason(read, suffix, content):
    with contextlib.suppress(DeckError):
        reading = read(f"a{suffix}", content)
        for question in reading.deck.questions:
            assert question.text == tidy(question.text)
            assert 0 < len(question.text) <= MAX_QUESTION
            assert (question.category == PERSONAL) == (BLANK in question.text)
        assert all(remark.where and remark.reason for remark in reading.skipped + reading.notes)


def test_damaged_files_give_playable_questions_or_a_reason(tmp_path):
    assert fuzz.run(range(400), tmp_path) == 400


@given(st.text(st.characters(max_codepoint=127)) | awkward)
def test_the_quick_gist_is_the_gist(text):
    assert quick_gist(text) == gist(text)
