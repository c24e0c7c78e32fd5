from whatgui.rules.contract import BaseAction
from whatgui.rules.refusal import Reason

SIDES = ("heads", "tails")


class Call(BaseAction, frozen=True, tag="call"):
    side: str


class Next(BaseAction, frozen=True, tag="next"):
    pass


class WhyNot(Reason):
    NO_SUCH_SIDE = "A coin has only heads and tails."
