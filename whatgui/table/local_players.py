"""The players who share one laptop.

Each added player is an ordinary `Laptop` in this process, with a key, a store and a connection of
their own. So a host of any version seats them, and a restart or a take-over treats them like any
other guest. They run only while the laptop is at a table, and follow its owner there.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, Protocol

from whatgui.rules.refusal import Refused
from whatgui.rules.words import gist
from whatgui.table.environment import Address
from whatgui.table.events import Event, Events
from whatgui.table.protocol import names, requests
from whatgui.table.protocol.limits import COLOURS, MAX_PLAYERS
from whatgui.table.protocol.refusals import Refusal, TableWhy
from whatgui.table.protocol.snapshot import Table
from whatgui.table.session import SeatSession, Session

NUMBERS = range(2, MAX_PLAYERS + 1)
"""Of the added players' profiles. The owner's is 1."""


class StoredPlayer(NamedTuple):
    """Somebody who has played on this laptop beside its owner."""

    number: int
    name: str
    colour: int | None


class PlayerLauncher(Protocol):
    """Starts and stops the added players' laptops. The app and the simulation each have one."""

    sharing: tuple[int, ...]
    """The numbers of those who share the laptop now. It outlives the process."""

    def stored(self) -> Sequence[StoredPlayer]: ...

    def start(self, number: int, name: str | None = None, colour: int = 0) -> Session | None:
        """A laptop that searches unseen, or None if its profile cannot be opened.

        With a `name`, the profile takes that, and the `colour` too unless it has one.
        """

    def stop(self, number: int) -> None: ...


class LocalPlayers:
    """A laptop's owner and the players added beside them, as one group that comes and goes."""

    def __init__(
        self, owner: Session, launcher: PlayerLauncher, soon: Callable[[Callable[[], None]], None]
    ) -> None:
        self.owner = owner
        self.events = Events()
        """Those of `main`, and every player's `changed` and `answered`."""
        self.turned_out: Event[str, Refusal] = Event()
        """One player, by name, was refused a seat or lost it. Others are still at the table."""
        self._launcher = launcher
        self._soon = soon
        self._added: dict[int, Session] = {}
        self._table: str | None = None
        self._addresses: tuple[Address, ...] = ()
        self._let_in: set[str] = set()
        self._handing_over: Session | None = None
        self._listen(owner)
        self._on_changed()

    @property
    def sessions(self) -> tuple[Session, ...]:
        """The owner's first. It includes those who are still knocking."""
        return self.owner, *self._added.values()

    @property
    def seats(self) -> tuple[SeatSession, ...]:
        return tuple(session.guest for session in self.sessions if session.guest)

    @property
    def main(self) -> Session:
        """The one that speaks for the laptop: the owner's, unless another hosts or outstays it."""
        seated = [session for session in self.sessions if session.guest]
        return max(seated, key=lambda session: session.is_host, default=self.owner)

    def earlier_players(self) -> list[StoredPlayer]:
        """Those who could be added again under the identity that they had. Reads the disk."""
        stored = self._launcher.stored()
        return [each for each in stored if each.name and each.number not in self._added]

    def add(self, typed_name: str) -> None:
        """Knock for one more player at this laptop's table. Raises Refused."""
        name, table = names.checked(typed_name), self.main.table
        if not table:
            raise Refused(TableWhy.NOT_SEATED)
        namesake = next((each for each in self.sessions if gist(each.name) == gist(name)), None)
        if namesake is self.owner and not self.owner.guest:
            self._join(self.owner, table)
        elif namesake:
            raise Refused(TableWhy.ALREADY_ON_THIS_LAPTOP, name=namesake.name)
        else:
            colour = self._free_colour(table)
            started = (self._start(number, name, colour) for number in self._numbers_for(name))
            if not (session := next(filter(None, started), None)):
                raise Refused(TableWhy.NO_ROOM_ON_THIS_LAPTOP)
            self._launcher.sharing = tuple(self._added)
            self._join(session, table)
        self.events.changed.emit()

    def remove(self, key: str) -> None:
        """An added player leaves the table, or stops knocking. Their identity is kept."""
        for number, session in tuple(self._added.items()):
            if session.key == key:
                # Somebody who has only just been let in does not know yet, and so cannot leave.
                host = self.main.guest if self.main.is_host else None
                if host and host.table.member(key) and not session.guest:
                    host.request(requests.Remove(key))
                session.leave()
                self._forget(number)
        self.events.changed.emit()

    def leave(self, heir: str | None = None) -> None:
        """Everybody gets up. A table that is closed keeps all their seats, to be resumed."""
        main = self.main
        if main.is_host and heir:
            main.leave(heir)
            self._handing_over = main  # The others stay until the hand-over has worked.
            self._on_changed()
            return
        if main.is_host:
            for number in [number for number, each in self._added.items() if each is not main]:
                self._stop(number)
        self._leave_all_but(main)
        main.leave()

    def close(self) -> None:
        """The process is ending. Every seat will be there when it starts again."""
        for number in tuple(self._added):
            self._stop(number)

    def _leave_all_but(self, main: Session) -> None:
        others = [session for session in self.sessions if session is not main]
        # Off the list first, or each in turn would become `main` as the one before it left.
        leaving = {
            n: self._added.pop(n) for n, each in tuple(self._added.items()) if each in others
        }
        for session in others:
            session.leave()
        for number in leaving:
            self._launcher.stop(number)
        if leaving:
            self._launcher.sharing = tuple(self._added)

    def _numbers_for(self, name: str) -> Iterator[int]:
        """The profile of that name; else a new one; else, when all are taken, another's."""
        stored = {each.number: each.name for each in self._launcher.stored()}
        free = [number for number in NUMBERS if number not in self._added]
        yield from (number for number in free if gist(stored.get(number, "")) == gist(name))
        yield from (number for number in free if number not in stored)
        yield from reversed(free)

    def _free_colour(self, table: Table) -> int:
        """The lowest, because the first few colours are the easiest to tell apart."""
        taken = {each.colour for each in table.members} | {each.colour for each in self.sessions}
        return min(set(range(COLOURS)) - taken, default=0)

    def _start(self, number: int, name: str | None = None, colour: int = 0) -> Session | None:
        if session := self._launcher.start(number, name, colour):
            self._added[number] = session
            self._listen(session)
        return session

    def _join(self, session: Session, table: Table) -> None:
        self._let_in.discard(session.key)
        for address in self._addresses:
            session.ask(address)
        unfinished = session.unfinished()
        if unfinished and unfinished.id == table.id:
            session.resume()
        else:
            session.knock(table.id)

    def _stop(self, number: int) -> None:
        if self._added.pop(number, None):
            self._launcher.stop(number)

    def _forget(self, number: int) -> None:
        self._stop(number)
        self._launcher.sharing = tuple(each for each in self._launcher.sharing if each != number)

    def _listen(self, session: Session) -> None:
        for name, event in vars(session.events).items():
            if name not in ("changed", "answered", "dismissed"):
                event.connect(partial(self._forward, session, getattr(self.events, name)))
        session.events.answered.connect(self.events.answered.emit)
        session.events.dismissed.connect(partial(self._on_dismissed, session))
        session.events.changed.connect(self._on_changed)

    def _forward(
        self, session: Session, event: "Event[*tuple[object, ...]]", *args: object
    ) -> None:
        if session is self.main:
            event.emit(*args)

    def _on_dismissed(self, session: Session, why: Refusal) -> None:
        closed = why.code == TableWhy.TABLE_CLOSED.code
        if self._handing_over and session is not self._handing_over:
            return  # The heir has unseated them already, and they are about to leave.
        if session is self.owner and closed and not session.guest:
            self.close()
        if session is self.main or not self.seats:
            self.events.dismissed.emit(why)
        elif not closed:
            self.turned_out.emit(session.name, why)
            if session is not self.owner:
                # Later, because that laptop is still in the middle of reading the dismissal.
                self._soon(partial(self.remove, session.key))

    def _on_changed(self) -> None:
        if (host := self._handing_over) and not host.handing_over_to:
            self._handing_over = None
            if not host.table:
                self._leave_all_but(host)
        table = self.main.table
        if (table and table.id) != self._table:
            self._table = table.id if table else None
            if table:
                self._bring_back_players(table)
            else:
                # Later, because this change may have come from one of their own laptops.
                self._soon(self._stop_if_at_no_table)
        self._share_addresses()
        self._let_in_own_players()
        self.events.changed.emit()

    def _stop_if_at_no_table(self) -> None:
        if not self.main.table:
            self.close()

    def _bring_back_players(self, table: Table) -> None:
        """After a restart or a resume, start those who still have a place at this table."""
        for number in self._launcher.sharing:
            if number not in self._added and (session := self._start(number)):
                member = table.member(session.key)
                if member and not member.gone:
                    with suppress(Refused):
                        self._join(session, table)
                        continue
                self._forget(number)

    def _share_addresses(self) -> None:
        """Where broadcasts do not get through, only the owner knows where the host is."""
        main = self.main
        addresses = main.addresses or main.host_addresses
        if addresses != self._addresses:
            self._addresses = addresses
            for session in self.sessions:
                for address in addresses if session is not main else ():
                    session.ask(address)

    def _let_in_own_players(self) -> None:
        """A host need not answer its own knock, unless a game is on and a seat must be chosen."""
        guest = self.main.guest
        if not guest or guest.table.playing:
            return
        knocking = {visitor.key for visitor in guest.door if visitor.knocking}
        for session in tuple(self._added.values()):
            if session.guest or session.key in self._let_in:
                continue
            if session.key not in knocking:
                break  # Wait for this one, so that they sit in the order in which they were added.
            self._let_in.add(session.key)
            guest.request(requests.LetIn(session.key))
