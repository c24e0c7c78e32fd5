"""Gives the orders that a host's player would, where there is no window to give them from."""

from collections.abc import Iterator

from whatgui.rules.refusal import Refused
from whatgui.table.host.join_queue import JoinQueue
from whatgui.table.host.table_state import TableState
from whatgui.table.host.timers import Stopwatch
from whatgui.table.protocol import requests as r
from whatgui.table.protocol.refusals import TableWhy


class AutoHost:
    def __init__(self, party: TableState, doorway: JoinQueue, stand_in_after: float) -> None:
        self._party = party
        self._doorway = doorway
        self._stand_in_after = stand_in_after
        self._absences: dict[str, Stopwatch] = {}

    def orders(self) -> Iterator[r.Order]:
        """Each must be carried out before the next is asked for."""
        yield from self._let_in()
        yield from self._start()
        yield from self._stand_in()
        if (match := self._party.playing) and match.terms.paused:
            yield r.Pause(False)  # Whoever paused it is no longer the host.

    def _seats_left(self) -> int:
        quota = self._party.books.quota
        return quota.players - len(self._party.seats.players) if quota else 0

    def _let_in(self) -> Iterator[r.Order]:
        for visitor in self._doorway.visitors:
            returning = self._party.seats.get(visitor.key) is not None
            if visitor.wish == "play" and not returning and self._seats_left() <= 0:
                self._doorway.turn_away(visitor.key, Refused(TableWhy.TABLE_FULL))
            elif visitor.knocking:
                yield r.LetIn(visitor.key)

    def _start(self) -> Iterator[r.Order]:
        quota = self._party.books.quota
        if quota and self._seats_left() <= 0:
            for _ in range(quota.players + quota.bots - len(self._party.seats.players)):
                yield r.AddBot()
            yield r.Start()

    def _stand_in(self) -> Iterator[r.Order]:
        if not (match := self._party.playing):
            return
        now = self._party.env.now()
        people = [member for id in match.terms.seats if not (member := self._party.seats[id]).bot]
        anybody_here = any(not member.away for member in people)
        self._absences = {
            member.id: self._absences.get(member.id) or Stopwatch(now)
            for member in people
            if member.away and not member.stand_in
        }
        for id, absence in self._absences.items():
            absence.run_to(now, counting=anybody_here)
            if anybody_here and absence.elapsed >= self._stand_in_after:
                yield r.StandIn(id, until_back=True)
