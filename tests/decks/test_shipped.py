"""The decks and bots' answers that come with the app, read as plain JSON."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from whatgui.rules.questions import (
    BLANK,
    CATEGORIES,
    GENERAL,
    PERSONAL,
    STICKY,
    Phrasebook,
    Question,
)
from whatgui.rules.words import gist, tidy

RESOURCES = Path(__file__).parents[2] / "resources"
CARDS = {"Classic": 96, "Children": 32, "Workmates": 32}
LONGEST_QUESTION = 170
LONGEST_ANSWER = 70
FEWEST_GENERAL_ANSWERS = 60
MOST_WITH_ONE_OPENING = 5


def read(path):
    return json.loads((RESOURCES / path).read_text(encoding="utf-8"))


DECKS = {name: read(f"decks/{name.lower()}.json") for name in CARDS}
GENERAL_ANSWERS = read("bots/answers.json")
QUESTIONS = [Question(**entry) for deck in DECKS.values() for entry in deck["questions"]]


def texts(*categories):
    return [question.text for question in QUESTIONS if question.category in categories]


def repeats(phrases):
    return [phrase for phrase, count in Counter(map(gist, phrases)).items() if count > 1]


def is_fit_answer(answer):
    return 1 <= len(answer) <= LONGEST_ANSWER and answer == tidy(answer) and "_" not in answer


def test_every_shipped_deck_is_checked_here():
    shipped = {path.stem for path in (RESOURCES / "decks").glob("*.json")}
    assert shipped == {name.lower() for name in CARDS}


@pytest.mark.parametrize("name", CARDS)
def test_a_deck_gives_its_format_and_name(name):
    header = {key: value for key, value in DECKS[name].items() if key != "questions"}
    assert header == {"format": "whatgui-deck", "version": 1, "name": name}


@pytest.mark.parametrize("name", CARDS)
def test_a_deck_makes_whole_cards(name):
    counts = Counter(entry["category"] for entry in DECKS[name]["questions"])
    assert counts == dict.fromkeys(CATEGORIES, CARDS[name])


def test_general_questions_open_with_the_word_what():
    assert [text for text in texts(GENERAL) if not re.fullmatch(r"What .+\?", text)] == []


def test_personal_questions_have_one_blank():
    assert [text for text in texts(PERSONAL) if re.findall("_+", text) != [BLANK]] == []


def test_other_questions_have_no_blank():
    assert [text for text in texts(GENERAL, STICKY) if "_" in text] == []


def test_sticky_situations_set_a_scene_and_ask_what_you_do():
    assert [text for text in texts(STICKY) if not text.endswith(" What do you do?")] == []


def test_questions_are_short_and_tidy():
    assert [
        text for text in texts(*CATEGORIES) if len(text) > LONGEST_QUESTION or text != tidy(text)
    ] == []


def test_no_question_comes_twice_within_or_across_decks():
    assert repeats(texts(*CATEGORIES)) == []


def test_no_opening_is_worn_out():
    openings = Counter(" ".join(text.casefold().split()[:4]) for text in texts(*CATEGORIES))
    assert [opening for opening, count in openings.items() if count > MOST_WITH_ONE_OPENING] == []


def test_every_question_has_two_different_answers():
    assert [
        question.text
        for question in QUESTIONS
        if len(question.answers) != 2 or repeats(question.answers)
    ] == []


def test_fitting_answers_are_short_and_tidy():
    answers = [answer for question in QUESTIONS for answer in question.answers]
    assert [answer for answer in answers if not is_fit_answer(answer)] == []


def test_a_bot_knows_each_question_once_its_blank_is_filled():
    phrasebook = Phrasebook(QUESTIONS, {})
    assert [
        question.text
        for question in QUESTIONS
        if phrasebook.fitting(question.text.replace(BLANK, "Ada")) != question.answers
    ] == []


def test_general_answers_cover_the_categories():
    assert set(GENERAL_ANSWERS) == {str(category) for category in CATEGORIES}


@pytest.mark.parametrize("category", CATEGORIES)
def test_general_answers_are_many_different_and_short(category):
    answers = GENERAL_ANSWERS[str(category)]
    assert len(answers) >= FEWEST_GENERAL_ANSWERS
    assert repeats(answers) == []
    assert [answer for answer in answers if not is_fit_answer(answer)] == []
