"""What a player can do, and why they may not."""

from whatgui.rules.contract import BaseAction, Seat
from whatgui.rules.refusal import Reason


class Shake(BaseAction, frozen=True, tag="shake"):
    pass


class Draw(BaseAction, frozen=True, tag="draw"):
    pass


class Flip(BaseAction, frozen=True, tag="flip"):
    pass


class Follow(BaseAction, frozen=True, tag="follow", omit_defaults=True):
    seats: tuple[Seat, ...] = ()
    value: int | None = None


class Next(BaseAction, frozen=True, tag="next"):
    pass


Action = Shake | Draw | Flip | Follow | Next


class WhyNot(Reason):
    ALREADY_SHAKEN = "You have shaken your cup already."
    NEEDS_NO_SEAT = "This card is not played on anybody."
    NEEDS_ONE_SEAT = "This card needs one cup."
    NEEDS_TWO_SEATS = "This card needs two different cups."
    NEEDS_VALUE = "Choose a number from 1 to 12."
    NEEDS_NO_VALUE = "This card takes no number."
    NO_CHIP = "That number costs a chip, and you have none. 4 to 9 are free."
