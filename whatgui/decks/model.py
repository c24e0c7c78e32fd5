"""A deck, and the result of importing one."""

import string
from collections.abc import Callable

from msgspec import Struct

from whatgui.decks.languages import ENGLISH, guess_language
from whatgui.decks.problems import Place, Problem
from whatgui.rules.questions import Question
from whatgui.rules.words import gist, is_blank, tidy

MAX_NAME = 60
UNNAMED = "My questions"

Progress = Callable[[float], None]
"""Called often with how far an import is, from 0 to 1. It may raise to cancel the import."""


class Deck(Struct, frozen=True):
    """A named list of questions."""

    name: str
    questions: tuple[Question, ...] = ()
    language: str = ""
    """A tag such as "de" or "pt-BR", or empty if the deck does not say."""

    @property
    def likely_language(self) -> str:
        """Its language, or else the one that its words suggest. Empty if they suggest none."""
        return self.language or guess_language(question.text for question in self.questions)


class ImportOptions(Struct, frozen=True):
    """What a file cannot tell us."""

    language: str = ENGLISH
    """The player's, which is kept if the file has its questions in several."""
    bare_blank_is_answer: bool = False
    """Whether ___ is a gap for the answer, as in other games, and not for a name."""


DEFAULT_OPTIONS = ImportOptions()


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
    """The deck that a file gives, with what was skipped and what is worth checking."""

    deck: Deck
    skipped: tuple[Remark, ...] = ()
    notes: tuple[Remark, ...] = ()
    bare_blanks: int = 0
    """How many texts `ImportOptions.bare_blank_is_answer` decided the meaning of."""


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
