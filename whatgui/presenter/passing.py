"""One laptop passed round: whose screen it shows, and when the curtain comes down.

The window is in one of three modes, and `advance` says when it goes from one to another:

    CURTAIN   nothing of the game, and the name of the player to pass the laptop to
    PRIVATE   that player's own view, once they have lifted the curtain
    PUBLIC    a watcher's view, on which a player of this laptop can make a public move

Only public facts decide, never a secret: the whole table can see the curtain fall.

A game says which of its moments are public in presenter/GAME/passing.py. Without that file, every
move is made behind the curtain.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from typing import Any, NamedTuple

from whatgui.presenter.game_module import game_module
from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene
from whatgui.rules.contract import BaseSignal, BaseView


class Privacy(Enum):
    """What the awaited player needs for their move."""

    PUBLIC = auto()
    """Nothing but what everybody may see, so the laptop stays where it is."""
    PRIVATE = auto()
    """Their own view. The curtain falls as soon as they have moved."""
    PRIVATE_UNTIL_DONE = auto()
    """Their own view, which they keep afterwards, because the move may give them a new secret."""


class Senders(NamedTuple):
    """The players of this laptop who may have sent a signal from its public screen."""

    seats: Sequence[int]
    question: str = ""
    """Asks which of them it was. If that does not matter, this is empty and the first is taken."""


@dataclass(frozen=True)
class PassingRules:
    privacy: Callable[[Any], Privacy]
    """(view)"""
    without_secrets: Callable[[Any], Any] | None = None
    """(any seat's view): the watcher's view, which a host sends to no seated guest."""
    screen_needs_secrets: Callable[[Any], bool] = lambda _view: False
    """(watcher's view): whether a player's screen cannot even be drawn from it."""
    senders: Callable[[BaseSignal, Scene[Any], Language], Senders] | None = None
    """Without it, a player must take the laptop to send a signal."""


@cache
def passing_rules(game: str) -> PassingRules:
    module = game_module(game, "passing")
    return module.RULES if module else PassingRules(lambda _view: Privacy.PRIVATE_UNTIL_DONE)


class Mode(Enum):
    CURTAIN = auto()
    PRIVATE = auto()
    PUBLIC = auto()


@dataclass(frozen=True)
class Moment:
    """The public facts that decide whose screen is shown."""

    phase: tuple[str, int, str]
    """The match, the round and the game's own phase."""
    privacy: Privacy
    seats: tuple[int, ...]
    """Of the players on this laptop, in order."""
    awaited: tuple[int, ...]
    """Those of `seats` whose move it is."""

    @classmethod
    def of(
        cls, game: str, match: str, view: BaseView, seats: Sequence[int], *, held: bool = False
    ) -> "Moment":
        """While a result is `held` anybody can move on, so the first of `seats` is asked to."""
        own = tuple(sorted(seats))
        awaited = own[:1] if held else tuple(seat for seat in own if seat in view.waiting_on)
        privacy = passing_rules(game).privacy(view)
        return cls((match, view.round, view.phase), privacy, own, awaited)


@dataclass(frozen=True)
class Holder:
    """Who has the laptop, and what it shows."""

    mode: Mode = Mode.PUBLIC
    seat: int | None = None
    """In PUBLIC mode, the seat whose controls are offered, if any."""
    by_choice: bool = False
    """They asked for the laptop, and the table may not be waiting for them."""


def advance(holder: Holder, before: Moment | None, now: Moment) -> Holder:
    """Who has the laptop, now that the game has gone from one moment to another."""
    if not before or before.phase[0] != now.phase[0] or holder.seat not in now.seats:
        return put_down(Holder(), now)
    new_phase, awaited = before.phase != now.phase, holder.seat in now.awaited
    if holder.mode is Mode.PUBLIC or (new_phase and now.privacy is Privacy.PUBLIC):
        return put_down(holder, now)
    if awaited:
        return holder
    if holder.mode is Mode.CURTAIN:
        return holder if holder.by_choice else put_down(holder, now)
    has_moved = holder.seat in before.awaited
    if now.privacy is not Privacy.PRIVATE_UNTIL_DONE and (has_moved or new_phase):
        return put_down(holder, now)
    return holder


def put_down(holder: Holder, now: Moment) -> Holder:
    """The holder has finished: on to the next awaited player, clockwise, or to the public view."""
    last = -1 if holder.seat is None else holder.seat
    next_seat = min(now.awaited, key=lambda seat: (seat <= last, seat), default=None)
    if now.privacy is Privacy.PUBLIC:
        # There is always a seat, for what anybody may do unasked, such as moving a bot's win on.
        # Between moves it stays the same, so that the table does not turn for nothing.
        seats = (next_seat, holder.seat, *now.seats)
        return Holder(Mode.PUBLIC, next(seat for seat in seats if seat is not None))
    return Holder() if next_seat is None else Holder(Mode.CURTAIN, next_seat)


def pass_to(seat: int) -> Holder:
    return Holder(Mode.CURTAIN, seat, by_choice=True)


def lift_curtain(holder: Holder) -> Holder:
    return replace(holder, mode=Mode.PRIVATE) if holder.mode is Mode.CURTAIN else holder
