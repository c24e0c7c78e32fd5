"""What a player can do, and why they may not."""

from whatgui.rules.contract import BaseAction, LastRound, Seat
from whatgui.rules.refusal import Reason

MAX_RESPONSE = 140
MAX_NAME = 40
MIN_PLAYERS = 3


class Ask(BaseAction, frozen=True, tag="ask"):
    category: int | None = None
    name: str | None = None


class Swap(BaseAction, frozen=True, tag="swap"):
    """Take another card instead of asking from this one."""


class Write(BaseAction, frozen=True, omit_defaults=True, tag="write"):
    text: str
    by_bot: bool = False
    """So that the seat's owner can be told that these words are not theirs."""


class Reopen(BaseAction, frozen=True, tag="reopen"):
    """Have the table wait while you change your response. Your next `Write` ends the wait."""


class Next(BaseAction, frozen=True, tag="next"):
    pass


class Pick(BaseAction, frozen=True, omit_defaults=True, tag="pick"):
    id: int
    hold: bool = False
    """After the last guess, wait for the questioner's `Next` before naming the author."""


class Guess(BaseAction, frozen=True, tag="guess"):
    seat: Seat


class Strike(BaseAction, frozen=True, tag="strike"):
    """The host's ruling: take a response off every screen."""

    id: int


class TakeOut(BaseAction, frozen=True, tag="take_out"):
    """The host's ruling: play on without somebody who has left. They keep their points."""

    seat: Seat


class DealIn(BaseAction, frozen=True, tag="deal_in"):
    """The host's ruling: somebody who was taken out plays again from the next round."""

    seat: Seat


Action = Ask | Swap | Write | Reopen | Next | Pick | Guess
Ruling = Strike | TakeOut | DealIn | LastRound


class WhyNot(Reason):
    WRONG_CATEGORY = "This round's question is of category {category}."
    NEEDS_CATEGORY = "Choose category 1, 2 or 3."
    NEEDS_NAME = "This question needs a name for its blank."
    LONG_NAME = "That name is too long: {limit} characters at most."
    NO_MORE_SWAPS = "You have swapped {limit} cards this round. Ask from this one."
    BLANK_RESPONSE = "Write something first."
    LONG_RESPONSE = "That is too long for the line: {limit} characters at most."
    NO_SUCH_RESPONSE = "No such response has been read out."
    UNPICKABLE = "A response that was written twice, or struck out, cannot be picked."
    TAKEN_OUT = "{name} has been taken out of this game."
    NOT_TAKEN_OUT = "{name} is in this game already."
    TOO_FEW_LEFT = "The game cannot go on with fewer than {fewest} players."
    NO_QUESTIONS = "The chosen decks have no question of category {category}."
    TOO_FEW_ROUNDS = "{count} questions were slipped in, so play at least {count} rounds."
