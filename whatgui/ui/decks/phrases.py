"""The presenter's words about decks that other screens use too, in the window's language."""

from whatgui.decks.problems import Place, Problem
from whatgui.presenter import decks
from whatgui.ui.translation import language


def say(what: Problem | Place) -> str:
    return decks.explain(what, language())


def questions(count: int) -> str:
    return decks.question_count(count, language())


def category_name(category: int | None) -> str:
    return decks.category_name(category, language())
