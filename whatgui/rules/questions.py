"""The questions that a game asks, and the answers that bots have for them."""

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
MAX_LANGUAGE = 35


class Question(Struct, frozen=True, omit_defaults=True):
    """One question of a deck. A personal one has BLANK where a name goes."""

    text: Annotated[str, Meta(min_length=1, max_length=MAX_QUESTION)]
    category: Category
    answers: tuple[str, ...] = ()
    """Fitting responses, for bots."""
    seen: int = 0
    """1 if it has come up lately on this laptop. In a category, the lowest are dealt first."""
    language: Annotated[str, Meta(max_length=MAX_LANGUAGE)] = ""
    """Its deck's, as a tag such as "de" or "pt-BR". Empty if that is not known."""
    own: bool = False
    """Whether it is from one of the host's own decks. Those get a fair share of the rounds."""


GeneralAnswers = Mapping[Category, Sequence[str]]


class Phrasebook:
    """What a bot can write: answers that fit a known question, and some for any question."""

    def __init__(
        self,
        questions: Iterable[Question],
        general: GeneralAnswers,
        by_language: Mapping[str, GeneralAnswers] | None = None,
    ) -> None:
        self._questions = tuple(questions)
        self._general = general
        self._by_language = by_language or {}

    def speaking(self, language: str) -> "Phrasebook":
        """With the general answers of that language, in any region, if it has them."""
        code = language.partition("-")[0]
        related = (it for tag, it in self._by_language.items() if tag.partition("-")[0] == code)
        return Phrasebook(self._questions, next(related, self._general), self._by_language)

    def plus(self, questions: Iterable[Question]) -> "Phrasebook":
        answered = (question for question in questions if question.answers)
        return Phrasebook((*answered, *self._questions), self._general, self._by_language)

    def fitting(self, asked: str) -> Sequence[str]:
        # "What would Bo never do?" also fits "What would _____ do?", so the longest wins.
        fits = [question for question in self._questions if _fits(question.text, asked)]
        return max(fits, key=lambda fit: len(fit.text.replace(BLANK, ""))).answers if fits else ()

    def general(self, category: Category) -> Sequence[str]:
        return self._general[category]


def _fits(printed: str, asked: str) -> bool:
    """Whether some name in the blanks turns the printed question into the asked one."""
    parts = printed.split(BLANK)
    if len(parts) == 1 or not asked.startswith(parts[0]):
        return printed == asked
    name_length = (len(asked) - sum(map(len, parts))) // (len(parts) - 1)
    return asked[len(parts[0]) :][:name_length].join(parts) == asked
