"""Words that the page, the lobby and the game share, in the player's language."""

from PySide6.QtCore import QCoreApplication, QLocale

from whatgui.decks.problems import Place, Problem
from whatgui.rules.questions import GENERAL, PERSONAL, STICKY


def say(what: Problem | Place) -> str:
    return what.say(lambda template: QCoreApplication.translate("Decks", template))


def number(count: int) -> str:
    return QLocale().toString(count)


def questions(count: int) -> str:
    if count == 1:
        return QCoreApplication.translate("Decks", "1 question")
    return QCoreApplication.translate("Decks", "{count} questions").format(count=number(count))


def category_name(category: int | None) -> str:
    names: dict[int | None, str] = {
        GENERAL: QCoreApplication.translate("Decks", "General"),
        PERSONAL: QCoreApplication.translate("Decks", "Personal"),
        STICKY: QCoreApplication.translate("Decks", "Sticky situation"),
        None: QCoreApplication.translate("Decks", "Reader's choice"),
    }
    return names[category]
