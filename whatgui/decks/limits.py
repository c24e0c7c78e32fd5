"""The size limits of a deck. Each limit is checked before the work that it guards."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

from whatgui.decks.problems import Code, DeckError

T = TypeVar("T")

MEGABYTE = 1024 * 1024
MAX_BYTES = 20 * MEGABYTE
MAX_QUESTIONS = 100_000
MAX_DEPTH = 32
MAX_UNPACKED = 100 * MEGABYTE
MAX_LINES = 2 * MAX_QUESTIONS
"""Lines with something on them: a question may be wrapped, or have a heading."""
MAX_VALUES = 20 * MAX_QUESTIONS
"""Lists and values in JSON or YAML."""
MAX_ITEMS = 3 * MAX_QUESTIONS
"""Items of all lists in YAML, which is slow to parse: each question, and two answers to it."""
MAX_CELLS = 30 * MAX_QUESTIONS
"""Cells of a table, with the empty ones between."""


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise DeckError(Code.TOO_BIG, limit=MAX_BYTES // MEGABYTE)


def check_count(count: int, most: int = MAX_QUESTIONS) -> None:
    if count > most:
        raise DeckError(Code.TOO_MANY, limit=f"{MAX_QUESTIONS:,}")


def check_unpacked(amount: int, most: int) -> None:
    if amount > most:
        raise DeckError(Code.UNPACKS)


def too_deep() -> DeckError:
    return DeckError(Code.TOO_DEEP, limit=MAX_DEPTH)


def counted(items: Iterable[T], most: int = MAX_QUESTIONS) -> list[T]:
    """All of them, or a refusal as soon as there is one too many."""
    taken = list(islice(items, most + 1))
    check_count(len(taken), most)
    return taken
