"""The player's side of the state machine: the commands that a window or a script can give."""

from typing import Literal

from msgspec.structs import replace

from whatgui.rules.refusal import Refused
from whatgui.table.dispatcher import Dispatcher
from whatgui.table.environment import Address, Environment, NetworkFault
from whatgui.table.events import Events
from whatgui.table.guest.guest import Guest
from whatgui.table.guest.store import GuestStore
from whatgui.table.host import saves
from whatgui.table.host.config import HostConfig
from whatgui.table.host.table_state import TableState
from whatgui.table.in_process import browser_environment
from whatgui.table.protocol import names
from whatgui.table.protocol.limits import HEARTBEAT, TICK
from whatgui.table.protocol.messages import Farewell, Presence
from whatgui.table.protocol.refusals import Refusal, TableWhy
from whatgui.table.protocol.snapshot import Plan, Quota, Table, round_at
from whatgui.table.state_machine import LaptopState
from whatgui.table.status import Conflict, Listing, TakeOverProgress


class Laptop:
    """One laptop at a party. `Session` documents the part of it that a window uses.

    Whoever makes one calls `tick` every `limits.TICK` seconds, and `close` at the end.
    """

    def __init__(
        self, env: Environment, config: HostConfig, name: str = "", colour: int = 0
    ) -> None:
        self.events = Events()
        self._env = env
        self._config = config
        self._store = GuestStore(env.guest_store, env.key)
        self._dispatcher = Dispatcher(env, config, self._store, self.events, self._report_changes)
        self._machine = self._dispatcher.machine
        self._seeker = self._dispatcher.seeker
        self._browsers: dict[str, Laptop] = {}
        self._closed = False
        self._next_heartbeat = 0.0
        self._last_reported: object = None
        self.name, self.colour = name, colour

    @property
    def key(self) -> str:
        return self._env.key

    @property
    def name(self) -> str:
        return self._seeker.name

    @name.setter
    def name(self, name: str) -> None:
        self._seeker.name = name

    @property
    def colour(self) -> int:
        return self._seeker.colour

    @colour.setter
    def colour(self, colour: int) -> None:
        self._seeker.colour = colour

    @property
    def state(self) -> LaptopState:
        return self._machine.state

    @property
    def guest(self) -> Guest | None:
        return self._machine.guest

    @property
    def tables(self) -> tuple[Listing, ...]:
        if self.state is not LaptopState.SEEKING and not self._machine.is_alone_in_lobby:
            return ()
        own = self.table.id if self.table else None
        return tuple(listing for listing in self._seeker.listings if listing.id != own)

    @property
    def table(self) -> Table | None:
        return self._machine.table

    @property
    def is_host(self) -> bool:
        return self._machine.is_host

    @property
    def addresses(self) -> tuple[Address, ...]:
        return self._machine.server.addresses if self._machine.server else ()

    @property
    def end_was_seen(self) -> bool:
        """For a host: whether everybody has the game's result."""
        server = self._machine.server
        return bool(server and server.host and server.host.end_was_seen)

    @property
    def trouble(self) -> NetworkFault | None:
        return self._env.network.trouble

    @property
    def warning(self) -> Refusal | None:
        return self._env.host_store.problem or self._env.guest_store.problem

    @property
    def take_over_progress(self) -> TakeOverProgress | None:
        if (server := self._machine.server) and (claim := server.claim):
            return TakeOverProgress(self.key, len(claim.here), claim.needed)
        leader = self._dispatcher.connections.leader
        if leader and (reply := leader.rank_reply) and reply.needed:
            return TakeOverProgress(leader.host, reply.rank.present, reply.needed)
        return None

    @property
    def host_addresses(self) -> tuple[Address, ...]:
        return self.guest.host_addresses if self.guest else ()

    @property
    def handing_over_to(self) -> str | None:
        return self._machine.hand_over.heir if self._machine.hand_over else None

    @property
    def identity_in_use(self) -> bool:
        return self._dispatcher.identity_in_use

    @property
    def conflict(self) -> Conflict | None:
        theirs, seat = self._dispatcher.disputed, self._store.seat
        ours = self.table or (seat.table if seat else None)
        if not (theirs and ours):
            return None
        yours = self.is_host and self._config.asks_player
        return Conflict(theirs.host, round_at(ours.progress), round_at(theirs.progress), yours)

    def unfinished(self) -> Table | None:
        if saved := self._saved_table():
            return saved.snapshot()
        seat = self._store.seat
        return seat.table if seat and seat.table.playing else None

    def search(self, *, visible: bool = True) -> None:
        """Unless `visible`, no host hears from this laptop until it knocks."""
        self._seeker.start(visible=visible)
        self._dispatcher.heartbeat()

    def ask(self, address: Address) -> None:
        self._dispatcher.discovery.add_address(address)

    def knock(self, table: str, *, watch: bool = False) -> None:
        names.checked(self.name)
        self._seeker.knock(table, "watch" if watch else "play")
        self._dispatcher.refresh()

    def stop_knocking(self) -> None:
        self._seeker.stop_knocking()
        self._dispatcher.refresh()

    def decline(self, table: str) -> None:
        self._seeker.decline(table)
        self._dispatcher.refresh()

    def open_table(
        self, plan: Plan, *, seed: int | None = None, quota: Quota | None = None
    ) -> None:
        """With a quota, this laptop takes no seat. Raises Refused."""
        self._require_no_table()
        table = TableState.opened(self._env, plan, seed, quota)
        if not quota:
            name, known = names.checked(self.name), self._env.capabilities
            table.seats.add(self.key, name, self.colour)
            # Otherwise the host would pass for an old laptop until its first heartbeat.
            table.seats.describe(
                self.key, Presence(name, self.colour, "seated", capabilities=known)
            )
        self._seeker.stop_knocking()
        self._machine.host(table, self._seeker.sent_name)
        self._dispatcher.refresh()

    def resume(self) -> None:
        self._require_no_table()
        if saved := self._saved_table():
            saved.resume()
            self._machine.host(saved, self._seeker.sent_name, resumed=True)
            self._seeker.mark_joined(saved.record.id)
        elif seat := self._store.seat:
            self._machine.return_to_seat(seat)
            self._seeker.mark_joined(seat.table.id)
        else:
            raise Refused(TableWhy.NOTHING_TO_RESUME)
        self._dispatcher.heartbeat()

    def forget_unfinished(self) -> None:
        self._require_no_table()
        if table := self.unfinished():
            saves.discard(self._env, table)
            if (seat := self._store.seat) and seat.table.id == table.id:
                self._store.clear()
        self._dispatcher.refresh()

    def take_over(self, *, insist: bool = False) -> None:
        guest = self.guest
        if not guest or self.state not in (LaptopState.CUT_OFF, LaptopState.CLAIMING):
            raise Refused(TableWhy.HOST_IS_HERE)
        if not guest.me.is_player:
            raise Refused(TableWhy.WATCHING)
        self._machine.claim(guest.table, self._seeker.sent_name, insist=insist)
        self._dispatcher.refresh()

    def settle_conflict(self, *, keep_ours: bool) -> None:
        server, theirs = self._machine.server, self._dispatcher.disputed
        if not (server and theirs):
            raise Refused(TableWhy.NO_CONFLICT)
        server.settle_dispute(theirs, keep_ours=keep_ours)
        self._dispatcher.heartbeat()

    def leave(self, heir: str | None = None) -> None:
        if not (table := self.table):
            return
        if heir and self.is_host and self.guest:
            self._machine.begin_hand_over(heir)
        else:
            if self.guest and not self.is_host:
                goodbye = replace(self.guest.presence(), wish="left")
                self._dispatcher.connections.send_to_host(goodbye)
            self._machine.leave(Farewell(closed=True), forget_seat=True)
            # If the table closes in mid-game, its save is kept so that it can be resumed.
            if not table.playing:
                saves.discard(self._env, table)
            self._seeker.mark_left(table.id)
        self._dispatcher.heartbeat()

    def connect_browser(
        self,
        key: str,
        name: str,
        colour: int,
        wish: Literal["play", "watch", "seated"],
        *,
        invited: bool = False,
    ) -> "Laptop":
        """Run a guest for a browser at the table that this laptop hosts. Raises Refused.

        It knocks, or with `seated` asks for the seat that it had. One that is `invited` is let in
        at once. This laptop ticks it until it is closed, or another connects with its key.
        """
        server = self._machine.server
        if not (server and server.host):
            raise Refused(TableWhy.TABLE_CLOSED)
        names.checked(name)
        if earlier := self._browsers.get(key):
            earlier.close()
        if invited:
            server.host.invite(key)
        env = browser_environment(self._env, key, lambda: self._machine.server)
        self._browsers[key] = browser = Laptop(env, self._config, name, colour)
        browser._seeker.knock(server.table.id, wish)
        browser.search(visible=False)
        return browser

    def close(self) -> None:
        """The process is ending. Its seat or its table will be there when it starts again."""
        self._closed = True
        self._store.flush()
        self._machine.leave(Farewell(), forget_seat=False)
        self._seeker.stop()
        self._dispatcher.discovery.connect_only(())

    def tick(self) -> None:
        if self._machine.server:
            self._machine.server.tick()
        self._store.flush()
        self._browsers = {key: each for key, each in self._browsers.items() if not each._closed}
        for browser in tuple(self._browsers.values()):
            browser.tick()
        if self._machine.hand_over:
            self._dispatcher.look_for_heir()
        if self._env.now() >= self._next_heartbeat:
            # Half a tick early, or a timer that fires a moment too soon would delay it by a tick.
            self._next_heartbeat = self._env.now() + HEARTBEAT - TICK / 2
            self._dispatcher.heartbeat()
        else:
            self._dispatcher.refresh()

    def _require_no_table(self) -> None:
        if self.state is not LaptopState.SEEKING:
            raise Refused(TableWhy.ALREADY_SEATED)

    def _saved_table(self) -> TableState | None:
        """The hosted game to go back to."""
        saved, seat = saves.load(self._env), self._store.seat
        if not saved or self._config.headless:
            return saved
        # A window cannot host without a seat. A seat at another table is newer than the save.
        elsewhere = seat and seat.table.playing and seat.table.id != saved.record.id
        return saved if saved.seats.has(self.key) and not elsewhere else None

    def _report_changes(self) -> None:
        status = (
            (self.state is LaptopState.SEEKING, self.guest and self.guest.connected, self.is_host),
            (self.tables, self.take_over_progress, self.addresses, self.trouble, self.warning),
            (self.handing_over_to, self.conflict, self.identity_in_use),
        )
        if status != self._last_reported:
            self._last_reported = status
            self.events.changed.emit()
