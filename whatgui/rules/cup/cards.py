"""The die and the cards."""

from typing import Literal

ActionCard = Literal[
    "spy",
    "swap",
    "pass_left",
    "pass_right",
    "reroll",
    "reroll_all",
    "range",
    "show",
    "set",
    "raise",
]
Card = ActionCard | Literal["game_over"]
Token = Literal["high", "low"]

FACES = range(1, 13)
FREE_FACES = range(4, 10)
BANDS = ((1, 4), (5, 8), (9, 12))

MIX: dict[ActionCard, int] = {
    "spy": 2,
    "swap": 2,
    "pass_left": 1,
    "pass_right": 1,
    "reroll": 2,
    "reroll_all": 1,
    "range": 2,
    "show": 1,
    "set": 2,
    "raise": 1,
}
TAIL = 5
"""GAME OVER is one of this many cards at the bottom of the deck."""

TARGETS: dict[Card, int] = {"spy": 1, "swap": 2, "reroll": 1, "range": 1, "show": 1}
"""How many seats a card is followed with."""
OTHERS_ONLY: frozenset[Card] = frozenset({"spy", "range", "show"})


def flipped(token: Token) -> Token:
    return "low" if token == "high" else "high"


def game_over_odds(cards_left: int) -> float:
    """The chance that the next card ends the round."""
    return 1 / cards_left if 0 < cards_left <= TAIL else 0.0
