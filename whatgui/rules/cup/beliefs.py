"""What a careful player believes about each cup, having watched the round."""

from collections.abc import Callable

from whatgui.rules.contract import with_item
from whatgui.rules.cup.cards import FACES, FREE_FACES, Token, best_face, flipped, moved, strength
from whatgui.rules.cup.heuristics import FOR_EVERY_CUP, Tactic, may_be_last_turn, usual_tactic
from whatgui.rules.cup.view import Turn, View

Distribution = tuple[float, ...]
"""The chance of each face, from 1 to 12."""
Beliefs = tuple[Distribution, ...]

SHAKEN: Distribution = (1 / len(FACES),) * len(FACES)
BLUFF = 0.05
"""How likely a player is to break the rules of thumb, relative to keeping them."""


def believe(view: View, seat: int) -> Beliefs:
    """The odds for each cup. A view lacks the seat's earlier dice, so those count as unknown."""
    assert view.die is not None
    cups = (SHAKEN,) * len(view.chips)
    token: Token = "high"
    for played, turn in enumerate(view.log):
        if turn.seat != seat:
            late = may_be_last_turn(view.cards_left + len(view.log) - played, len(cups))
            odds = _infer_from_choice(cups[turn.seat], turn, token, view, late=late)
            cups = with_item(cups, turn.seat, odds)
        if turn.did == "flip":
            token = flipped(token)
        else:
            cups = _after(cups, turn, token)
    return with_item(cups, seat, _exactly(view.die))


def _after(cups: Beliefs, turn: Turn, token: Token) -> Beliefs:
    """The beliefs once a card has been followed."""
    target = turn.seats[0] if turn.seats else turn.seat
    if turn.die:
        return with_item(cups, target, _exactly(turn.die))
    if band := turn.range:
        within = _weighed(cups[target], lambda face: band[0] <= face <= band[1])
        return with_item(cups, target, within)
    match turn.card:
        case "set":
            return with_item(cups, target, _chosen(token, paid=bool(turn.paid)))
        case "reroll":
            return with_item(cups, target, SHAKEN)
        case "reroll_all":
            return (SHAKEN,) * len(cups)
    return moved(cups, turn.card, turn.seats)


def _tactic_shown(turn: Turn) -> Tactic:
    if turn.did == "flip":
        return "flip"
    if turn.card == "set":
        return "set_paid" if turn.paid else "set_free"
    return "change_own" if turn.card in FOR_EVERY_CUP or turn.seat in turn.seats else "follow"


def _infer_from_choice(
    odds: Distribution, turn: Turn, token: Token, view: View, *, late: bool
) -> Distribution:
    """What a player's choice says of the die that they held."""
    shown, players = _tactic_shown(turn), len(view.chips)
    rich = bool(turn.paid) or view.chips[turn.seat] > 1

    def likelihood(face: int) -> float:
        usual = usual_tactic(turn.card, strength(face, token), players, late, rich)
        return 1 if usual == shown else BLUFF

    return _weighed(odds, likelihood)


def _chosen(token: Token, *, paid: bool) -> Distribution:
    """Whoever sets a die most likely took the best number at that price."""
    faces = [face for face in FACES if (face not in FREE_FACES) == paid]
    best = best_face(FACES if paid else FREE_FACES, token)
    return _weighed(SHAKEN, lambda face: 1 if face == best else (face in faces) * BLUFF / 2)


def _exactly(die: int) -> Distribution:
    return tuple(float(face == die) for face in FACES)


def _weighed(odds: Distribution, weight: Callable[[int], float]) -> Distribution:
    weights = [chance * weight(face) for face, chance in zip(FACES, odds, strict=True)]
    total = sum(weights)
    return tuple(each / total for each in weights)
