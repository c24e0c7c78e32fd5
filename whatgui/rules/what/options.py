"""What the host may choose, and the marks in the sheet's margin."""

from typing import Annotated

from msgspec import Meta

from whatgui.rules.contract import BaseOptions
from whatgui.rules.questions import Category

MAX_ROUNDS = 150
MARKS: tuple[Category | None, ...] = (1, 2, 3, None) * 3 + (None,) * 3
"""Each round's category. None is the `?`: reader's choice."""


class Options(BaseOptions, frozen=True):
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] = len(MARKS)
    blind_questioner: bool = False
    guess_at_once: bool = False
    """Everybody guesses at the same time, and the guesses are shown when the last is in."""


def mark(round: int) -> Category | None:
    return MARKS[(round - 1) % len(MARKS)]
