"""One laptop at a party: looking for a table, sitting at one, hosting one, or taking one over.

This is all that a window or a command needs. They call its methods, read its properties, and
listen to its `events`; whoever made it calls `tick` every `limits.TICK` seconds.
"""

from msgspec.structs import replace

from whatgui.rules.refusal import Refused
from whatgui.table.environment import Address, Environment, NetworkFault
from whatgui.table.events import Events
from whatgui.table.guest.guest import Guest
from whatgui.table.host import saves
from whatgui.table.host.host import HostConfig
from whatgui.table.host.seats import Seats
from whatgui.table.host.table_state import TableRecord, TableState
from whatgui.table.protocol import names
from whatgui.table.protocol.limits import HEARTBEAT, TICK
from whatgui.table.protocol.messages import Farewell
from whatgui.table.protocol.plans import checked
from whatgui.table.protocol.refusals import Refusal, TableWhy
from whatgui.table.protocol.snapshot import Plan, Quota, Table
from whatgui.table.status import Listing, TakeOverProgress
from whatgui.table.switchboard import Switchboard


class Laptop:
    def __init__(
        self, env: Environment, config: HostConfig, name: str = "", colour: int = 0
    ) -> None:
        self.events = Events()
        self._env = env
        self._config = config
        self._board = Switchboard(env, config, self.events, self._tell_of_changes)
        self._seeker = self._board.seeker
        self._seeker.name, self._seeker.colour = name, colour
        self._next_beat = 0.0
        self._outlook: object = None

    @property
    def key(self) -> str:
        return self._env.key

    @property
    def name(self) -> str:
        """As typed. It is checked on knocking or hosting."""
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
    def guest(self) -> Guest | None:
        return self._board.guest

    @property
    def tables(self) -> tuple[Listing, ...]:
        return () if self.table else self._seeker.listings

    @property
    def table(self) -> Table | None:
        """The one that this laptop sits at or, with no seat, hosts."""
        return self._board.table

    @property
    def is_host(self) -> bool:
        return self._board.is_host

    @property
    def addresses(self) -> tuple[Address, ...]:
        """What a guest can type to reach this laptop's table, the likeliest first."""
        hosting = self._board.hosting
        return tuple(hosting.door.addresses) if hosting else ()

    @property
    def end_was_seen(self) -> bool:
        hosting = self._board.hosting
        return bool(hosting and hosting.host and hosting.host.end_was_seen)

    @property
    def trouble(self) -> NetworkFault | None:
        return self._env.network.trouble

    @property
    def warning(self) -> Refusal | None:
        """Something is wrong with saving. Play goes on."""
        return self._env.host_store.problem or self._env.guest_store.problem

    @property
    def take_over_progress(self) -> TakeOverProgress | None:
        if (hosting := self._board.hosting) and (claim := hosting.claim):
            return TakeOverProgress(self.key, len(claim.here), claim.needed)
        if (leader := self._board.leader) and leader.muster and leader.muster.needed:
            return TakeOverProgress(leader.host, leader.muster.rank.present, leader.muster.needed)
        return None

    def unfinished(self) -> Table | None:
        """What `resume` would go back to. Reads the disk."""
        if party := self._saved():
            return party.table()
        place = self._board.notebook.place
        return place.table if place and place.table.playing else None

    def search(self, *, mingle: bool = True) -> None:
        """Look for tables whenever this laptop has none. Mingling, it is seen by their hosts."""
        self._seeker.searching, self._seeker.mingling = True, mingle
        self._board.beat()

    def ask(self, address: Address) -> None:
        """From now on, query this address too."""
        self._board.nearby.also_ask(address)
        self._board.nearby.search()

    def knock(self, table: str, *, watch: bool = False) -> None:
        """Ask for a seat, or accept an invitation. Raises Refused without a name."""
        names.checked(self.name)
        self._seeker.knock = (table, "watch" if watch else "play")
        self._board.review()

    def stop_knocking(self) -> None:
        self._seeker.knock = None
        self._board.review()

    def decline(self, table: str) -> None:
        """Say no to an invitation, and hear no more from that host."""
        self._seeker.muted |= {link.host for link in self._board.nearby if link.table == table}
        self._board.review()

    def open_table(
        self, plan: Plan, *, seed: int | None = None, quota: Quota | None = None
    ) -> None:
        """With a quota, this laptop takes no seat. Raises Refused."""
        self._need_no_table()
        books = TableRecord(id=self._env.new_id(), plan=checked(plan), seed=seed, quota=quota)
        seats = Seats()
        if quota:
            books.keeper = self.key
        else:
            seats.add(self.key, names.checked(self.name), self.colour)
        self._board.open_door(books.id).begin(TableState(self._env, books, seats))
        self._board.review()

    def resume(self) -> None:
        """Host the saved table again, or else go back to the seat at another's. Raises Refused."""
        self._need_no_table()
        if party := self._saved():
            party.books.epoch += 1
            party.seats.call_the_roll({self.key})
            self._board.open_door(party.books.id).begin(party, looking_first=True)
        elif place := self._board.notebook.place:
            self._board.sit(place)
        else:
            raise Refused(TableWhy.NOTHING_TO_RESUME)
        self._board.beat()

    def forget_unfinished(self) -> None:
        self._need_no_table()
        if table := self.unfinished():
            saves.discard(self._env, table)
            if (place := self._board.notebook.place) and place.table.id == table.id:
                self._board.notebook.clear()
        self._board.review()

    def take_over(self, *, insist: bool = False) -> None:
        """Carry on from this laptop: once most players are with it, or now. Raises Refused."""
        guest = self.guest
        if not guest or guest.connected or self.is_host:
            raise Refused(TableWhy.HOST_IS_HERE)
        if not guest.me.is_player:
            raise Refused(TableWhy.WATCHING)
        self._board.claim(guest.table, insist=insist)
        self._board.review()

    def leave(self, heir: str | None = None) -> None:
        """Get up for good. A host hands the table to the heir, or else closes it for everybody."""
        if not (table := self.table):
            return
        if self.guest and not self.is_host:
            self._board.to_host(replace(self.guest.presence(), wish="left"))
        self._board.close_door(Farewell(heir, closed=heir is None))
        # A closed table's unfinished game stays on the shelf, to be resumed.
        if heir or not table.playing:
            saves.discard(self._env, table)
        self._seeker.left.add(table.id)
        self._board.guest = None
        self._board.notebook.clear()
        self._board.beat()

    def close(self) -> None:
        """The process is ending. Its seat or its table will be there when it starts again."""
        self._board.notebook.flush()
        self._board.close_door(Farewell())
        self._board.guest, self._seeker.searching = None, False
        self._board.nearby.keep_lines(())

    def tick(self) -> None:
        if self._board.hosting:
            self._board.hosting.tick()
        self._board.notebook.flush()
        if self._env.now() >= self._next_beat:
            self._next_beat = self._env.now() + HEARTBEAT - TICK / 2
            self._board.beat()
        else:
            self._board.review()

    def _need_no_table(self) -> None:
        if self.table:
            raise Refused(TableWhy.ALREADY_SEATED)

    def _saved(self) -> TableState | None:
        """The hosted game to go back to."""
        party, place = saves.load(self._env), self._board.notebook.place
        if not party or self._config.stand_in_after is not None:
            return party
        # Only a steward can host without a seat; and a seat at another table is the later news.
        elsewhere = place and place.table.playing and place.table.id != party.books.id
        return party if party.seats.has(self.key) and not elsewhere else None

    def _tell_of_changes(self) -> None:
        seat = (self.table is not None, self.guest and self.guest.connected, self.is_host)
        outlook = (
            seat,
            self.tables,
            self.take_over_progress,
            self.addresses,
            self.trouble,
            self.warning,
        )
        if outlook != self._outlook:
            self._outlook = outlook
            self.events.changed.emit()
