"""What a seat may know."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from whatgui.rules.contract import BaseRecap, BaseStanding, BaseView, Seat
from whatgui.rules.cup.cards import ActionCard, Card, Token

Phase = Literal["shake", "draw", "choose", "reveal", "over"]
Chips = Annotated[int, Meta(ge=0, le=10_000)]


class Turn(Struct, frozen=True):
    seat: int
    card: ActionCard
    did: Literal["follow", "flip"]
    seats: tuple[int, ...] = ()
    die: int | None = None
    """What `show` showed; for the player who did it alone, what `spy` saw or `set` chose."""
    range: tuple[int, int] | None = None
    paid: bool | None = None


class View(BaseView, frozen=True, kw_only=True):
    phase: Phase
    starter: int
    turn: int
    """Whose turn it is or, while all shake, will be. At reveal, the next round's starter."""
    token: Token
    pot: int
    chips: tuple[int, ...]
    die: int | None
    card: Card | None
    cards_left: int
    mix: dict[ActionCard, int]
    log: tuple[Turn, ...]
    dice: tuple[int, ...] | None
    winners: tuple[int, ...]
    share: int | None
    """What each winner took from the pot."""
    final: bool
    """Whether the game is already sure to end with this round."""


class Standing(BaseStanding, frozen=True, kw_only=True):
    """How things stood as a round began: enough for a new host to deal it again."""

    starter: Seat
    chips: tuple[Chips, ...]
    pot: Chips

    def __post_init__(self) -> None:
        if not self.starter < self.players == len(self.chips) or 0 in self.chips:
            raise ValueError("no round can start from this standing")


class Recap(BaseRecap, frozen=True, kw_only=True):
    token: Token
    dice: tuple[int, ...]
    winners: tuple[int, ...]
    share: int
    flips: tuple[int, ...]
    """How often each seat flipped the token."""
