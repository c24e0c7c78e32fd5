"""The die and the cards."""

from typing import Literal, TypeVar

from whatgui.rules.contract import with_item

T = TypeVar("T")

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


def strength(die: int, token: Token) -> int:
    """The die as if high were winning: 12 is best, whichever side the token shows."""
    return die if token == "high" else FACES[0] + FACES[-1] - die


def best_face(faces: range, token: Token) -> int:
    return faces[-1] if token == "high" else faces[0]


def moved(cups: tuple[T, ...], card: Card, seats: tuple[int, ...]) -> tuple[T, ...]:
    """Where the cups stand once the card has been followed."""
    match card:
        case "swap":
            one, other = seats
            return with_item(with_item(cups, one, cups[other]), other, cups[one])
        case "pass_left":
            return (cups[-1], *cups[:-1])
        case "pass_right":
            return (*cups[1:], cups[0])
    return cups


def rerolled(card: Card, mover: int, seats: tuple[int, ...], players: int) -> tuple[int, ...]:
    """The cups whose die gets a new number, shaken or set, when the card is followed."""
    match card:
        case "reroll":
            return seats
        case "reroll_all":
            return tuple(range(players))
        case "set":
            return (mover,)
    return ()


def game_over_odds(cards_left: int) -> float:
    """The chance that the next card ends the round."""
    return 1 / cards_left if 0 < cards_left <= TAIL else 0.0
