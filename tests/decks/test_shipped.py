"""The decks and bots' answers that come with the app, read as plain JSON."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from whatgui.decks import built_in
from whatgui.decks.reading import read_text
from whatgui.decks.seen import question_hash
from whatgui.decks.wording import one_line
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
SHIPPED = {
    "classic": ("Classic", "en", 96),
    "children": ("Children", "en", 32),
    "workmates": ("Workmates", "en", 32),
    "after-dark": ("After Dark", "en", 48),
    "es": ("Sobremesa", "es", 48),
    "de": ("Stammtisch", "de", 48),
    "fr": ("Apéro", "fr", 48),
    "pt-BR": ("Resenha", "pt-BR", 48),
}
"""By file: its name, its language and how many cards it makes."""
WHAT_DO_YOU_DO = {
    "en": " What do you do?",
    "es": " ¿Qué haces?",
    "de": " Was machst du?",
    "fr": " Tu fais quoi\u00a0?",
    "pt-BR": " O que você faz?",
}
LONGEST_QUESTION = 130
LONGEST_ANSWER = 70
FEWEST_GENERAL_ANSWERS = 60
MOST_WITH_ONE_OPENING = 5


def read(path):
    return json.loads((RESOURCES / path).read_text(encoding="utf-8"))


DECKS = {stem: read(f"decks/{stem}.json") for stem in SHIPPED}
GENERAL_ANSWERS = {language: read(f"bots/{language}.json") for language in WHAT_DO_YOU_DO}
QUESTIONS = [
    Question(**entry, language=deck["language"])
    for deck in DECKS.values()
    for entry in deck["questions"]
]


def texts(*categories, language=None):
    chosen = (each for each in QUESTIONS if language in (None, each.language))
    return [question.text for question in chosen if question.category in categories]


def repeats(phrases):
    return [phrase for phrase, count in Counter(map(gist, phrases)).items() if count > 1]


def is_fit_answer(answer):
    return 1 <= len(answer) <= LONGEST_ANSWER and answer == tidy(answer) and "_" not in answer


def test_every_shipped_deck_is_checked_here():
    shipped = {path.stem for path in (RESOURCES / "decks").glob("*.json")}
    assert shipped == set(SHIPPED) == {built_in.path_of(id).stem for id in built_in.BUILT_IN}


@pytest.mark.parametrize("stem", SHIPPED)
def test_a_deck_gives_its_format_name_and_language(stem):
    name, language, _ = SHIPPED[stem]
    header = {key: value for key, value in DECKS[stem].items() if key != "questions"}
    assert header == {"format": "whatgui-deck", "version": 1, "name": name, "language": language}


@pytest.mark.parametrize("stem", SHIPPED)
def test_a_deck_makes_whole_cards(stem):
    counts = Counter(entry["category"] for entry in DECKS[stem]["questions"])
    assert counts == dict.fromkeys(CATEGORIES, SHIPPED[stem][2])


@pytest.mark.parametrize("stem", SHIPPED)
def test_a_deck_pasted_as_plain_lines_gets_its_categories_and_language_back(stem):
    cards = [(entry["text"], entry["category"]) for entry in DECKS[stem]["questions"]]
    deck = read_text("\n".join(text for text, _ in cards)).deck
    found = [(question.text, question.category) for question in deck.questions]
    assert found == [(one_line(text), category) for text, category in cards]
    assert deck.likely_language == SHIPPED[stem][1][:2]


def test_nothing_has_the_narrow_space_that_our_fonts_lack():
    assert "\u202f" not in json.dumps([DECKS, GENERAL_ANSWERS], ensure_ascii=False)


def test_each_reworded_card_is_in_a_deck():
    assert set(built_in.reworded().values()) <= set(map(question_hash, texts(*CATEGORIES)))


def test_general_questions_in_english_open_with_the_word_what():
    english = texts(GENERAL, language="en")
    assert [text for text in english if not re.fullmatch(r"What .+\?", text)] == []


def test_personal_questions_have_one_blank():
    assert [text for text in texts(PERSONAL) if re.findall("_+", text) != [BLANK]] == []


def test_other_questions_have_no_blank():
    assert [text for text in texts(GENERAL, STICKY) if "_" in text] == []


@pytest.mark.parametrize(("language", "ending"), WHAT_DO_YOU_DO.items())
def test_sticky_situations_set_a_scene_and_ask_what_you_do(language, ending):
    assert [text for text in texts(STICKY, language=language) if not text.endswith(ending)] == []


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


@pytest.mark.parametrize("language", GENERAL_ANSWERS)
def test_general_answers_cover_the_categories_and_are_many_different_and_short(language):
    assert set(GENERAL_ANSWERS[language]) == {str(category) for category in CATEGORIES}
    for answers in GENERAL_ANSWERS[language].values():
        assert len(answers) >= FEWEST_GENERAL_ANSWERS
        assert repeats(answers) == []
        assert [answer for answer in answers if not is_fit_answer(answer)] == []
