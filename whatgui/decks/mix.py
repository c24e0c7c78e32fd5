"""The questions of several decks, as one pile to deal from."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from whatgui.decks.built_in import reworded
from whatgui.decks.seen import SeenLog
from whatgui.rules.questions import CATEGORIES, Category, Question


class Source(NamedTuple):
    """A deck, as a mix needs it."""

    name: str
    by_hash: Mapping[bytes, Question]
    language: str
    own: bool = False
    """Whether it is the host's, rather than one that came with the app."""


class Shortage(Struct, frozen=True):
    """A category of which a mix has fewer questions than the game has rounds."""

    category: Category
    count: int

    @property
    def borrowed(self) -> bool:
        """Whether it is filled from the fallback deck. If not, its questions come round again."""
        return self.count == 0


class Mix:
    """Several decks without their repeats. The slow work is in the constructor."""

    def __init__(self, decks: Iterable[Source], fallback: Source | None = None) -> None:
        self.fallback_name = fallback.name if fallback else ""
        self._questions: list[Question] = []
        self._places: dict[bytes, int] = {}
        self._sizes: Counter[Category] = Counter()
        for deck in decks:
            self._add(deck, CATEGORIES)
        self._chosen = self._sizes.copy()
        if fallback:
            self._add(fallback, [kind for kind in CATEGORIES if not self._chosen[kind]])

    def gaps(self, rounds: int) -> list[Shortage]:
        return [
            Shortage(kind, self._chosen[kind]) for kind in CATEGORIES if self._chosen[kind] < rounds
        ]

    def with_seen_flags(self, log: SeenLog) -> tuple[Question, ...]:
        """The questions, with those that have come up in this cycle flagged as seen."""
        questions = self._questions.copy()
        for key in log.this_cycle(self._category_of, self._sizes, reworded()):
            place = self._places[key]
            questions[place] = replace(questions[place], seen=1)
        return tuple(questions)

    def _add(self, deck: Source, categories: Collection[Category]) -> None:
        current = reworded()
        for found, question in deck.by_hash.items():
            # A copy of one of our decks may still have a card's earlier wording.
            key = current.get(found, found)
            if key not in self._places and question.category in categories:
                self._places[key] = len(self._questions)
                language, own = question.language or deck.language, question.own or deck.own
                self._questions.append(replace(question, seen=0, language=language, own=own))
                self._sizes[question.category] += 1

    def _category_of(self, key: bytes) -> Category | None:
        place = self._places.get(key)
        return None if place is None else self._questions[place].category


def main_language(decks: Iterable[Source]) -> str:
    """The one that most of their questions are in. Empty if none is known."""
    sizes: Counter[str] = Counter()
    for deck in decks:
        sizes[deck.language] += len(deck.by_hash) if deck.language else 0
    return max(sizes, key=sizes.__getitem__, default="")
