"""What to show for a view, and what has just happened between two. No painting, no widgets."""

from collections.abc import Sequence
from typing import NamedTuple

from whatgui.rules.cup.cards import FACES, FREE_FACES, OTHERS_ONLY, TAIL, Token, game_over_odds
from whatgui.rules.cup.view import Turn, View
from whatgui.ui.games.contract import Scene


class Purse(NamedTuple):
    chips: tuple[int, ...]
    pot: int


class News(NamedTuple):
    """What one scene adds to the one before it."""

    dealt: bool = False
    shaken: tuple[int, ...] = ()
    turn: Turn | None = None
    drawn: bool = False


def prompt_of(scene: Scene[View]) -> tuple[object, ...]:
    """Differs whenever a half-made choice must be dropped."""
    view = scene.view
    where = view.round, view.phase, len(view.log), scene.you in view.waiting_on
    return scene.match.id, scene.match.prompt, scene.you, where, can_move(scene)


def deal_of(scene: Scene[View]) -> tuple[object, ...]:
    """Differs whenever a held peek must end."""
    view = scene.view
    return scene.match.id, scene.you, view.round, view.die is None, view.dice is None


def has_new_secret(before: Scene[View], scene: Scene[View]) -> bool:
    old, new = (open_dice(each.view, each.you, peeking=True).items() for each in (before, scene))
    return not new <= old


def can_move(scene: Scene[View]) -> bool:
    return scene.you in scene.view.waiting_on and scene.connected and not scene.match.paused


def news(before: Scene[View] | None, scene: Scene[View]) -> News | None:
    """None if the game has jumped, so that there is nothing to act out."""
    if before is None or (before.match.id, before.you) != (scene.match.id, scene.you):
        return None
    old, new = before.view, scene.view
    if new.round != old.round:
        follows = (new.round, old.phase, new.phase) == (old.round + 1, "reveal", "shake")
        return News(dealt=True) if follows else None
    turns, draws = new.log[len(old.log) :], old.cards_left - new.cards_left
    was, now = unshaken(old), unshaken(new)
    if new.log[: len(old.log)] != old.log or len(turns) > 1 or draws not in (0, 1) or now - was:
        return None
    return News(False, tuple(sorted(was - now)), turns[0] if turns else None, draws == 1)


def unshaken(view: View) -> set[int]:
    return set(view.waiting_on) if view.phase == "shake" else set()


def before_payout(view: View) -> Purse:
    share = view.share or 0
    chips = tuple(own - share * (seat in view.winners) for seat, own in enumerate(view.chips))
    return Purse(chips, view.pot + share * len(view.winners))


def reveal_order(view: View) -> list[int]:
    """Clockwise from the starter, whoever has won."""
    seats = len(view.chips)
    return [(view.starter + step) % seats for step in range(seats)]


def targets(view: View) -> list[int]:
    """The cups that the card in play may be followed with."""
    seats = range(len(view.chips))
    return [seat for seat in seats if seat != view.turn or view.card not in OTHERS_ONLY]


def settable(view: View) -> range:
    return FACES if view.chips[view.turn] else FREE_FACES


def open_dice(view: View, you: int | None, *, peeking: bool) -> dict[int, int]:
    """By seat, the dice under tilted lids. What a card found shows until the next turn is made."""
    if view.dice is not None:
        return {}
    dice = {}
    latest = view.log[-1] if view.log else None
    if latest and latest.die and (latest.card == "show" or (latest.card == "spy" and peeking)):
        dice[latest.seats[0]] = latest.die
    if peeking and you is not None and view.die:
        dice[you] = view.die
    return dice


def told_range(view: View, seat: int) -> tuple[int, int] | None:
    if view.dice is None and view.log and view.log[-1].seats == (seat,):
        return view.log[-1].range
    return None


def token_after(log: Sequence[Turn]) -> Token:
    return "low" if sum(turn.did == "flip" for turn in log) % 2 else "high"


def is_secret(turn: Turn) -> bool:
    return turn.did == "follow" and turn.card in ("spy", "set")


def tension(view: View) -> int:
    """From 0, while the next card is safe, to TAIL, when it must be GAME OVER."""
    at_risk = view.dice is None and game_over_odds(view.cards_left)
    return TAIL + 1 - view.cards_left if at_risk else 0
