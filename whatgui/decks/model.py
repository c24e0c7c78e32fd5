"""A deck, and the result of importing one."""

import string
from collections.abc import Callable

from msgspec import Struct

from whatgui.decks.problems import Place, Problem
from whatgui.rules.questions import Question
from whatgui.rules.words import gist, is_blank, tidy

MAX_NAME = 60
UNNAMED = "My questions"

Progress = Callable[[float], None]
"""Called often with how far an import is, from 0 to 1. It may raise to cancel the import."""


class Deck(Struct, frozen=True):
    name: str
    questions: tuple[Question, ...] = ()


class Remark(Struct, frozen=True):
    """Why something in a file was skipped, or was not taken quite as it stood."""

    place: Place
    problem: Problem
    text: str = ""

    @property
    def where(self) -> str:
        return self.place.say()

    @property
    def reason(self) -> str:
        return self.problem.say()


class ImportResult(Struct, frozen=True):
    deck: Deck
    skipped: tuple[Remark, ...] = ()
    notes: tuple[Remark, ...] = ()


def deck_name(typed: str) -> str:
    name = " ".join(tidy(typed[: MAX_NAME * 4]).split())[:MAX_NAME].strip()
    return UNNAMED if is_blank(name) else name


_ASCII_ENDS = "".join(mark for mark in string.punctuation if gist(f"a{mark}") == "a")


def quick_gist(text: str) -> str:
    """Exactly `gist`, with a fast path for ASCII, because a deck may have 100,000 questions."""
    if not (text.isascii() and text.isprintable()):
        return gist(text)
    bare = text.replace(" ", "").replace('"', "'").replace("`", "'").lower()
    return bare.strip(_ASCII_ENDS) or bare
