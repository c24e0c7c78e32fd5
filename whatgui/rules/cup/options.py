"""What the host may choose."""

from typing import Annotated

from msgspec import Meta

from whatgui.rules.contract import BaseOptions
from whatgui.rules.cup.cards import MIX, TAIL, ActionCard

MAX_CHIPS = 60
MAX_COPIES = 6


class Options(BaseOptions, frozen=True):
    """The house rules: chips, a round limit and the mix of cards."""

    chips: Annotated[int, Meta(ge=1, le=MAX_CHIPS)] = 10
    max_rounds: Annotated[int, Meta(ge=1, le=10_000)] | None = None
    cards: dict[ActionCard, Annotated[int, Meta(ge=0, le=MAX_COPIES)]] = {}  # noqa: RUF012
    """Counts that differ from the usual mix."""

    def __post_init__(self) -> None:
        if sum(self.mix.values()) < TAIL - 1:
            raise ValueError(f"the deck needs at least {TAIL - 1} action cards")

    @property
    def mix(self) -> dict[ActionCard, int]:
        return MIX | self.cards
