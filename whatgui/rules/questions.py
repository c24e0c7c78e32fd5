"""Questions, as any game that asks them gets them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

Category = Literal[1, 2, 3]
GENERAL: Category = 1
PERSONAL: Category = 2
STICKY: Category = 3
CATEGORIES = (GENERAL, PERSONAL, STICKY)

BLANK = "_____"
MAX_QUESTION = 300


class Question(Struct, frozen=True, omit_defaults=True):
    text: Annotated[str, Meta(min_length=1, max_length=MAX_QUESTION)]
    category: Category
    answers: tuple[str, ...] = ()
    """Fitting responses, for bots."""
    seen: int = 0
    """How worn it is on this laptop. The least worn questions of a category come up first."""


class Phrasebook:
    """What a bot can write: answers that fit a known question, and some for any question."""

    def __init__(
        self, questions: Iterable[Question], general: Mapping[Category, Sequence[str]]
    ) -> None:
        self._questions = tuple(questions)
        self._general = general

    def plus(self, questions: Iterable[Question]) -> "Phrasebook":
        answered = (question for question in questions if question.answers)
        return Phrasebook((*answered, *self._questions), self._general)

    def fitting(self, asked: str) -> Sequence[str]:
        for question in self._questions:
            before, blank, after = question.text.partition(BLANK)
            ending = after.rpartition(BLANK)[2]
            if asked == before or (blank and asked.startswith(before) and asked.endswith(ending)):
                return question.answers
        return ()

    def general(self, category: Category) -> Sequence[str]:
        return self._general[category]
