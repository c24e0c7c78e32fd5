"""What a seat may know."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from whatgui.rules.contract import BaseRecap, BaseStanding, BaseView, Seat
from whatgui.rules.questions import Category
from whatgui.rules.what.actions import MIN_PLAYERS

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


class View(BaseView, frozen=True, kw_only=True, omit_defaults=True):
    """The game as one seat, or a watcher, may know it.

    Fields with a default were added after the first release, and are sent only when they apply.
    """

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
    from_table: bool = False
    """Whether this round's question is one that a player slipped in."""
    written_by_bot: bool = False
    """Whether a bot wrote this seat's response in this round."""
    guess_at_once: bool = False
    """If so, `guesses` holds only this seat's own until the last is in."""
    hold: bool = False
    """Whether the questioner reveals this round's author with a move of their own."""
    out: tuple[int, ...] = ()
    """The seats that the host has taken out of the game."""
    skipped: tuple[int, ...] = ()
    """Those of `out` that have no response in this round."""
    returning: tuple[int, ...] = ()
    """Those of `out` that play again from the next round."""

    def __post_init__(self) -> None:
        _check(self.pad, len(self.scores))

    @property
    def points(self) -> Points:
        """A row for each round scored, with a number for each seat."""
        return tuple(tuple(map(int, row)) for row in zip(*self.pad, strict=True))

    @property
    def writers(self) -> tuple[int, ...]:
        """The seats that have, or will have, a response in this round."""
        return tuple(seat for seat in range(len(self.scores)) if seat not in self.skipped)

    @property
    def reveal_is_held(self) -> bool:
        """Whether every guess is in, and the table waits for the author to be named."""
        return self.phase == "guess" and all(
            seat == self.questioner or self.guesses[seat] is not None for seat in self.waiting_on
        )

    @property
    def guesses_are_hidden(self) -> bool:
        return self.guess_at_once and self.phase == "guess" and not self.reveal_is_held

    def before_the_reveal(self) -> "View":
        """Without the points of the round that has just been scored."""
        pad = tuple(column[:-1] for column in self.pad)
        return replace(self, pad=pad, scores=totals(pad))


class Standing(BaseStanding, frozen=True, kw_only=True, omit_defaults=True):
    """How things stood as a round began: enough for a new host to deal it again."""

    questioner: Seat
    pad: Pad
    out: tuple[Seat, ...] = ()

    def __post_init__(self) -> None:
        _check(self.pad, self.players)
        if self.questioner >= self.players or len(self.pad[0]) != self.round - 1:
            raise ValueError("no round can start from this standing")
        playing = set(range(self.players)) - set(self.out)
        if self.out and (self.questioner not in playing or len(playing) < MIN_PLAYERS):
            raise ValueError("too many seats are out")


class Owner(Struct, frozen=True):
    """A player who has owned up to a response."""

    seat: int
    id: int
    """Of the response or, for twins, of the first of them."""


class SideView(Struct, frozen=True, omit_defaults=True):
    """The likes and owning up of this round, as one seat may know them. They change no score."""

    likes: tuple[int, ...] = ()
    """How many like each response that has been read. Twins' likes all go to the first."""
    liked: tuple[int, ...] | None = None
    """The ids of the responses that you like. None on the big screen, which is nobody's."""
    owners: tuple[Owner, ...] = ()
    """In the order in which the table was told."""
    owning_up: bool = False
    """Whether you have owned up, but naming you would give somebody else away."""


class KeptResponse(Struct, frozen=True, omit_defaults=True):
    """A response that was read out, as it was typed. Twins are kept once."""

    text: str
    likes: int = 0
    authors: tuple[int, ...] = ()
    """Only the author of the picked response, and those who owned up."""
    picked: bool = False


class Attempt(Struct, frozen=True):
    """A reading after which the round started again, because nothing could be picked."""

    question: str
    responses: tuple[KeptResponse, ...]


class Recap(BaseRecap, frozen=True, kw_only=True, omit_defaults=True):
    """A finished round, as the keepsake keeps it."""

    questioner: int
    question: str
    response: str
    author: int
    guesses: tuple[int | None, ...]
    responses: tuple[KeptResponse, ...] = ()
    """All but those struck out. The first release kept none."""
    attempts: tuple[Attempt, ...] = ()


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
