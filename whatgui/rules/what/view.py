"""What a seat may know."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from whatgui.rules.contract import BaseRecap, BaseStanding, BaseView, Seat
from whatgui.rules.questions import Category

Phase = Literal["ask", "write", "read", "pick", "guess", "reveal", "over"]
Points = tuple[tuple[Annotated[int, Meta(ge=0, le=3)], ...], ...]
"""The score pad: a row for each round scored, with a number for each seat."""


class Response(Struct, frozen=True):
    id: int
    """Its place in the reading order."""
    text: str
    """Empty if the host struck it out."""
    pickable: bool
    author: int | None
    twin_of: int | None
    """The id of the first response that is the same, once two have been read."""


class View(BaseView, frozen=True, kw_only=True):
    phase: Phase
    rounds: int
    questioner: int
    scores: tuple[int, ...]
    points: Points
    category: Category | None
    card: tuple[str, str, str] | None
    swaps_left: int
    restarts: int
    """How often this round has started again because no response could be picked."""
    question: str | None
    sheet: tuple[str | None, ...] | None
    responses: tuple[Response, ...]
    picked: int | None
    author: int | None
    guesses: tuple[int | None, ...]
    final: bool
    """Whether the game ends with this round."""


class Standing(BaseStanding, frozen=True, kw_only=True):
    questioner: Seat
    points: Points

    def __post_init__(self) -> None:
        ragged = any(len(row) != self.players for row in self.points)
        if ragged or self.questioner >= self.players or len(self.points) != self.round - 1:
            raise ValueError("no round can start from this standing")


class Recap(BaseRecap, frozen=True, kw_only=True):
    questioner: int
    question: str
    response: str
    author: int
    guesses: tuple[int | None, ...]


def remember(earlier: View, view: View) -> View:
    """A new host never learns the earlier lines of a sheet, so the player's laptop keeps them."""
    past = view.round - 1
    if earlier.sheet is None or view.sheet is None or all(view.sheet[:past]):
        return view
    lines = [new or old for new, old in zip(view.sheet[:past], earlier.sheet, strict=False)]
    return replace(view, sheet=(*lines, *view.sheet[past:]))
