"""The questions of several decks, as one pile to deal from."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from whatgui.decks.seen import SeenLog
from whatgui.rules.questions import CATEGORIES, Category, Question

ByHash = Mapping[bytes, Question]
"""Questions by `question_hash`."""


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

    def __init__(self, decks: Iterable[ByHash], fallback: ByHash) -> None:
        self._questions: list[Question] = []
        self._places: dict[bytes, int] = {}
        self._sizes: Counter[Category] = Counter()
        for deck in decks:
            self._add(deck.items())
        self._own = self._sizes.copy()
        self._add((key, each) for key, each in fallback.items() if not self._own[each.category])

    def gaps(self, rounds: int) -> list[Shortage]:
        return [Shortage(kind, self._own[kind]) for kind in CATEGORIES if self._own[kind] < rounds]

    def with_seen_flags(self, log: SeenLog) -> tuple[Question, ...]:
        """The questions, with those that have come up in this cycle flagged as seen."""
        questions = self._questions.copy()
        for key in log.this_cycle(self._category_of, self._sizes):
            place = self._places[key]
            questions[place] = replace(questions[place], seen=1)
        return tuple(questions)

    def _add(self, by_hash: Iterable[tuple[bytes, Question]]) -> None:
        for key, question in by_hash:
            if key not in self._places:
                self._places[key] = len(self._questions)
                self._questions.append(replace(question, seen=0) if question.seen else question)
                self._sizes[question.category] += 1

    def _category_of(self, key: bytes) -> Category | None:
        place = self._places.get(key)
        return None if place is None else self._questions[place].category
