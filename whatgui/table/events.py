"""How a laptop tells its window, or its command line, what has happened."""

import logging
from collections.abc import Callable
from typing import Generic, TypeVarTuple

from whatgui.table.keepsake import Keepsake
from whatgui.table.protocol.messages import Nudged, Reaction
from whatgui.table.protocol.refusals import Refusal

log = logging.getLogger(__name__)
Ts = TypeVarTuple("Ts")


class Event(Generic[*Ts]):
    """A signal without Qt. A listener that raises is logged, and the others still run."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[*Ts], object]] = []

    def connect(self, listener: Callable[[*Ts], object]) -> None:
        self._listeners.append(listener)

    def disconnect(self, listener: Callable[[*Ts], object]) -> None:
        self._listeners.remove(listener)

    def emit(self, *args: *Ts) -> None:
        for listener in tuple(self._listeners):
            try:
                listener(*args)
            except Exception:
                log.exception("A listener failed; the game goes on")


class Events:
    """Every event that a laptop reports."""

    def __init__(self) -> None:
        self.changed: Event[()] = Event()
        """Anything that can be read off the laptop is different. It comes after the others."""
        self.seated: Event[()] = Event()
        self.dismissed: Event[Refusal] = Event()
        """A knock was turned away, the seat is gone, or the table has closed."""
        self.link: Event[bool] = Event()
        """False when the host falls silent; True when a host is heard again."""
        self.shown: Event[()] = Event()
        """There is a view after a move, the deal or a rejoin."""
        self.answered: Event[Refusal | None] = Event()
        """A request of the player's was applied, or refused."""
        self.handed_over: Event[()] = Event()
        """The heir has the table, and this laptop has left it."""
        self.set_aside: Event[()] = Event()
        """Rounds that this laptop had seen no longer count: another copy of the table went on."""
        self.reaction: Event[Reaction] = Event()
        self.nudged: Event[Nudged] = Event()
        """Somebody has nudged those who are awaited. The whole table hears of it."""
        self.finished: Event[Keepsake] = Event()
