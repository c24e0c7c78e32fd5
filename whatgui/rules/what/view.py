"""What a seat may know."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from whatgui.rules.contract import BaseRecap, BaseStanding, BaseView, Seat
from whatgui.rules.questions import Category

Phase = Literal["ask", "write", "read", "pick", "guess", "reveal", "over"]
Points = tuple[tuple[int, ...], ...]
Pad = tuple[str, ...]
"""The score pad: for each seat, a digit for each round scored. Every update carries all of it."""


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
    """The game as one seat, or a watcher, may know it."""

    phase: Phase
    rounds: int
    questioner: int
    scores: tuple[int, ...]
    pad: Pad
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

    def __post_init__(self) -> None:
        _check(self.pad, len(self.scores))

    @property
    def points(self) -> Points:
        """A row for each round scored, with a number for each seat."""
        return tuple(tuple(map(int, row)) for row in zip(*self.pad, strict=True))

    def before_the_reveal(self) -> "View":
        """Without the points of the round that has just been scored."""
        pad = tuple(column[:-1] for column in self.pad)
        return replace(self, pad=pad, scores=totals(pad))


class Standing(BaseStanding, frozen=True, kw_only=True):
    """How things stood as a round began: enough for a new host to deal it again."""

    questioner: Seat
    pad: Pad

    def __post_init__(self) -> None:
        _check(self.pad, self.players)
        if self.questioner >= self.players or len(self.pad[0]) != self.round - 1:
            raise ValueError("no round can start from this standing")


class Recap(BaseRecap, frozen=True, kw_only=True):
    questioner: int
    question: str
    response: str
    author: int
    guesses: tuple[int | None, ...]


def totals(pad: Pad) -> tuple[int, ...]:
    return tuple(sum(map(int, column)) for column in pad)


def _check(pad: Pad, players: int) -> None:
    strays = "".join(pad).encode().translate(None, b"0123")
    if strays or len(pad) != players or len(set(map(len, pad))) != 1:
        raise ValueError("that is no score pad")


def remember(earlier: View, view: View) -> View:
    """A new host never learns the earlier lines of a sheet, so the player's laptop keeps them."""
    past = view.round - 1
    if earlier.sheet is None or view.sheet is None or all(view.sheet[:past]):
        return view
    lines = [new or old for new, old in zip(view.sheet[:past], earlier.sheet, strict=False)]
    return replace(view, sheet=(*lines, *view.sheet[past:]))
