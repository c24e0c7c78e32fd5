"""What has happened between two scenes, so that a front end can animate it or drop stale input."""

from typing import NamedTuple

from whatgui.presenter.cup.captions import card_line, odds_line, tension
from whatgui.presenter.cup.choices import can_move
from whatgui.presenter.cup.marks import changes_cup, new_die_line
from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene
from whatgui.rules.cup.view import Turn, View


class ChipCounts(NamedTuple):
    """The chips on show. They lag behind the view's while chips are sliding."""

    chips: tuple[int, ...]
    pot: int


class SceneChange(NamedTuple):
    """What one scene adds to the one before it."""

    dealt: bool = False
    shaken: tuple[int, ...] = ()
    turn: Turn | None = None
    drawn: bool = False


def prompt_key(scene: Scene[View]) -> tuple[object, ...]:
    """Differs whenever a half-made choice must be dropped."""
    view = scene.view
    where = view.round, view.phase, len(view.log), scene.you in view.waiting_on
    return scene.match.id, scene.match.prompt, scene.you, where, can_move(scene)


def deal_key(scene: Scene[View]) -> tuple[object, ...]:
    """Differs whenever a held peek must end."""
    view = scene.view
    return scene.match.id, scene.you, view.round, view.die is None, view.dice is None


def change_between(before: Scene[View] | None, scene: Scene[View]) -> SceneChange | None:
    """None if the game has skipped moves or gone back, so that there is nothing to animate."""
    if before is None or (before.match.id, before.you) != (scene.match.id, scene.you):
        return None
    old, new = before.view, scene.view
    if new.round != old.round:
        follows = (new.round, old.phase, new.phase) == (old.round + 1, "reveal", "shake")
        return SceneChange(dealt=True) if follows else None
    turns, draws = new.log[len(old.log) :], old.cards_left - new.cards_left
    was, now = _unshaken(old), _unshaken(new)
    if new.log[: len(old.log)] != old.log or len(turns) > 1 or draws not in (0, 1) or now - was:
        return None
    return SceneChange(False, tuple(sorted(was - now)), turns[0] if turns else None, draws == 1)


def spoken_change(before: Scene[View] | None, scene: Scene[View], language: Language) -> list[str]:
    """For a screen reader, what the caption leaves to the pictures. None of it is a secret."""
    change, view, lines = change_between(before, scene), scene.view, []
    if view.card and (change is None or change.drawn):
        lines.append(card_line(view.card, language))
    if change and change.turn:
        if scene.you is not None and changes_cup(change.turn, scene.you, len(view.chips)):
            lines.append(new_die_line(language))
        if tension(view):
            lines.append(odds_line(view, language))
    return lines


def before_payout(view: View) -> ChipCounts:
    """The chips as they stood when GAME OVER was drawn."""
    share = view.share or 0
    chips = tuple(own - share * (seat in view.winners) for seat, own in enumerate(view.chips))
    return ChipCounts(chips, view.pot + share * len(view.winners))


def _unshaken(view: View) -> set[int]:
    return set(view.waiting_on) if view.phase == "shake" else set()
