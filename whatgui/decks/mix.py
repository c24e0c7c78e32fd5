"""The questions of several decks, as one pile to deal from."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from whatgui.decks.seen import SeenLog
from whatgui.rules.questions import CATEGORIES, Category, Question

Marked = Mapping[bytes, Question]
"""Questions by their marks, which are equal if they are the same."""


class Gap(Struct, frozen=True):
    """A category of which a mix has fewer questions than the game has rounds."""

    category: Category
    count: int

    @property
    def borrowed(self) -> bool:
        """Whether it is filled from the spare deck. If not, its questions come round again."""
        return self.count == 0


class Mix:
    """All that takes long is done in making it, so that dealing from it does not."""

    def __init__(self, decks: Iterable[Marked], spare: Marked) -> None:
        self._questions: list[Question] = []
        self._places: dict[bytes, int] = {}
        self._sizes: Counter[Category] = Counter()
        for deck in decks:
            self._add(deck.items())
        self._own = self._sizes.copy()
        self._add((mark, each) for mark, each in spare.items() if not self._own[each.category])

    def gaps(self, rounds: int) -> list[Gap]:
        return [Gap(kind, self._own[kind]) for kind in CATEGORIES if self._own[kind] < rounds]

    def worn(self, log: SeenLog) -> tuple[Question, ...]:
        """The questions, with those that have come up in this lap marked as seen."""
        questions = self._questions.copy()
        for mark in log.this_lap(self._category_of, self._sizes):
            place = self._places[mark]
            questions[place] = replace(questions[place], seen=1)
        return tuple(questions)

    def _add(self, marked: Iterable[tuple[bytes, Question]]) -> None:
        for mark, question in marked:
            if mark not in self._places:
                self._places[mark] = len(self._questions)
                self._questions.append(replace(question, seen=0) if question.seen else question)
                self._sizes[question.category] += 1

    def _category_of(self, mark: bytes) -> Category | None:
        place = self._places.get(mark)
        return None if place is None else self._questions[place].category
