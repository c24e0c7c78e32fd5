"""Gives the orders that a host's player would, where there is no window to give them from."""

from collections.abc import Iterator

from whatgui.rules.refusal import Refused
from whatgui.table.host.join_queue import JoinQueue
from whatgui.table.host.table_state import TableState
from whatgui.table.host.timers import Stopwatch
from whatgui.table.protocol import requests as r
from whatgui.table.protocol.refusals import TableWhy


class AutoHost:
    """Lets guests in, starts the game when the table is full, and replaces absent players."""

    def __init__(self, state: TableState, queue: JoinQueue, stand_in_after: float) -> None:
        self._state = state
        self._queue = queue
        self._stand_in_after = stand_in_after
        self._absences: dict[str, Stopwatch] = {}
        self._anybody_was_here = False

    def orders(self) -> Iterator[r.Order]:
        """Each must be carried out before the next is asked for."""
        yield from self._let_in()
        yield from self._start()
        yield from self._stand_in()
        if (match := self._state.playing) and match.paused:
            yield r.Pause(False)  # Whoever paused it is no longer the host.

    def _seats_left(self) -> int:
        quota = self._state.quota
        return quota.players - len(self._state.seats.players) if quota else 0

    def _let_in(self) -> Iterator[r.Order]:
        for visitor in self._queue.visitors:
            returning = self._state.seats.get(visitor.key) is not None
            if visitor.wish == "play" and not returning and self._seats_left() <= 0:
                self._queue.turn_away(visitor.key, Refused(TableWhy.TABLE_FULL))
            elif visitor.knocking:
                yield r.LetIn(visitor.key)

    def _start(self) -> Iterator[r.Order]:
        quota = self._state.quota
        if quota and self._seats_left() <= 0:
            for _ in range(quota.players + quota.bots - len(self._state.seats.players)):
                yield r.AddBot()
            yield r.Start()

    def _stand_in(self) -> Iterator[r.Order]:
        if not (match := self._state.playing):
            return
        now = self._state.env.now()
        people = [member for id in match.seats if not (member := self._state.seats[id]).bot]
        anybody_here = any(not member.away for member in people)
        self._absences = {
            member.id: self._absences.get(member.id) or Stopwatch(now)
            for member in people
            if member.away and not member.stand_in
        }
        counting, self._anybody_was_here = anybody_here and self._anybody_was_here, anybody_here
        for id, absence in self._absences.items():
            absence.run_to(now, counting=counting)
            if anybody_here and absence.elapsed >= self._stand_in_after:
                yield r.StandIn(id, until_back=True)
