"""The rules of thumb: what the casual bot does, and what the sharp one expects of others."""

from functools import cache
from typing import Literal

from whatgui.rules.cup.cards import TAIL, ActionCard

Tactic = Literal["flip", "follow", "change_own", "set_paid", "set_free"]
"""`change_own` follows the card so as to lose the own die, and `follow` so as to keep it."""

FOR_EVERY_CUP: frozenset[ActionCard] = frozenset({"pass_left", "pass_right", "reroll_all"})


def may_be_last_turn(cards_left: int, players: int) -> bool:
    return cards_left - players < TAIL


@cache
def usual_tactic(card: ActionCard, strength: int, players: int, late: bool, rich: bool) -> Tactic:
    """Flip if the token is against the die, get rid of a middling die, and guard a good one."""
    middling = 5 <= strength <= 8
    if card == "set":
        if late and rich and strength >= 3:
            return "set_paid"
        return "set_free" if 5 <= strength <= 9 or (late and strength > 9) else "flip"
    if card in FOR_EVERY_CUP or (card == "swap" and players == 2):
        # Losing a good die is still better than ending with the token against it.
        return "change_own" if middling or (late and strength > 8) else "flip"
    if middling and card in ("swap", "reroll"):
        return "change_own"
    return "follow" if strength > 6 else "flip"
