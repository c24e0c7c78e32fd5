"""Slipping in a question of one's own for the next game."""

from whatgui.presenter.language import Language
from whatgui.presenter.refusals import explain
from whatgui.rules.questions import Question
from whatgui.rules.words import gist
from whatgui.table.protocol.limits import MAX_SLIPPED, MAX_SLIPPED_EACH
from whatgui.table.protocol.refusals import Refusal, TableWhy
from whatgui.table.session import SeatSession


def title(language: Language) -> str:
    return language.translate("Lobby", "Slip in a question")


def hint(language: Language) -> str:
    return language.translate(
        "Lobby",
        "It is sure to come up, and nobody is told who wrote it.\nType ___ where a name should go.",
    )


def field_label(language: Language) -> str:
    return language.translate("Lobby", "Your question")


def example(language: Language) -> str:
    return language.translate("Lobby", "What would ___ never lend to anybody?")


def add_label(language: Language) -> str:
    return language.translate("Lobby", "Slip it in")


def take_back_label(number: int, language: Language) -> str:
    return language.translate("Lobby", "Take back question {number}").format(number=number)


def peek_label(language: Language) -> str:
    return language.translate("Lobby", "Hold to peek")


def objection(guest: SeatSession, question: Question, language: Language) -> str:
    """Why this question cannot go in. Empty if it can."""
    if not guest.connected:
        return explain(Refusal.of(TableWhy.LINK_LOST), language)
    if any(gist(each.text) == gist(question.text) for each in guest.slipped):
        return language.translate("Lobby", "That one is in already.")
    if len(guest.slipped) >= MAX_SLIPPED_EACH:
        return language.translate("Lobby", "Your hand is full. Take one back to make room.")
    if guest.table.slipped >= MAX_SLIPPED:
        return explain(Refusal.of(TableWhy.TOO_MANY_QUESTIONS), language)
    return ""
