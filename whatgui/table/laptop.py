"""One laptop at a party: looking for a table, sitting at one, hosting one, or taking one over.

This is all that a window or a command needs. They call its methods, read its properties, and
listen to its `events`; whoever made it calls `tick` every `limits.TICK` seconds.
"""

import logging
from dataclasses import dataclass

from msgspec.structs import replace

from whatgui.rules.refusal import Refused
from whatgui.table import messages as m
from whatgui.table import names, saves
from whatgui.table.events import Events
from whatgui.table.guest import Guest
from whatgui.table.host import Habits
from whatgui.table.hosting import Hosting
from whatgui.table.limits import BEAT, TICK
from whatgui.table.link import Link
from whatgui.table.nearby import Listing, Nearby
from whatgui.table.notebook import Notebook, Place
from whatgui.table.party import Books, Party, Quota, checked
from whatgui.table.public import Plan, Rank, Table
from whatgui.table.reasons import Refusal, TableWhy
from whatgui.table.seats import Seats
from whatgui.table.seeker import Seeker
from whatgui.table.world import Address, Trouble, World

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Gathering:
    """A take-over that is waiting for players: this laptop's, or the one that it backs."""

    claimant: str
    here: int
    needed: int


class Laptop:
    def __init__(self, world: World, habits: Habits, name: str = "", colour: int = 0) -> None:
        self.events = Events()
        self.name = name
        self.colour = colour
        self.guest: Guest | None = None
        self._world = world
        self._habits = habits
        self._notebook = Notebook(world.guest_shelf)
        self._nearby = Nearby(world, self._greet, self._on_message, self._review)
        self._seeker = Seeker(self._nearby, self._notebook)
        self._hosting: Hosting | None = None
        self._next_beat = 0.0
        self._said: dict[Link, object] = {}
        self._outlook: object = None

    @property
    def key(self) -> str:
        return self._world.key

    @property
    def tables(self) -> tuple[Listing, ...]:
        return () if self.table else self._seeker.listings

    @property
    def table(self) -> Table | None:
        """The one that this laptop sits at or, with no seat, hosts."""
        return self.guest.table if self.guest else self._hosting.table if self._hosting else None

    @property
    def is_host(self) -> bool:
        return self._hosting is not None and self._hosting.host is not None

    @property
    def addresses(self) -> tuple[Address, ...]:
        """What a guest can type to reach this laptop's table, the likeliest first."""
        return tuple(self._hosting.door.addresses) if self._hosting else ()

    @property
    def end_was_seen(self) -> bool:
        return bool(self._hosting and self._hosting.host and self._hosting.host.end_was_seen)

    @property
    def trouble(self) -> Trouble | None:
        return self._world.network.trouble

    @property
    def warning(self) -> Refusal | None:
        """Something is wrong with saving. Play goes on."""
        return self._world.host_shelf.problem or self._world.guest_shelf.problem

    @property
    def gathering(self) -> Gathering | None:
        if self._hosting and (claim := self._hosting.claim):
            return Gathering(self.key, len(claim.here), claim.needed)
        if (leader := self._leader()) and leader.muster and leader.muster.needed:
            return Gathering(leader.host, leader.muster.rank.present, leader.muster.needed)
        return None

    def unfinished(self) -> Table | None:
        """What `resume` would go back to. Reads the disk."""
        if party := self._saved():
            return party.table()
        place = self._notebook.place
        return place.table if place and place.table.playing else None

    def search(self, *, mingle: bool = True) -> None:
        """Look for tables whenever this laptop has none. Mingling, it is seen by their hosts."""
        self._seeker.searching, self._seeker.mingling = True, mingle
        self._beat()

    def ask(self, address: Address) -> None:
        """From now on, query this address too."""
        self._nearby.also_ask(address)
        self._nearby.search()

    def knock(self, table: str, *, watch: bool = False) -> None:
        """Ask for a seat, or accept an invitation. Raises Refused without a name."""
        names.checked(self.name)
        self._seeker.knock = (table, "watch" if watch else "play")
        self._review()

    def stop_knocking(self) -> None:
        self._seeker.knock = None
        self._review()

    def decline(self, table: str) -> None:
        """Say no to an invitation, and hear no more from that host."""
        self._seeker.muted |= {link.host for link in self._nearby if link.table == table}
        self._review()

    def open_table(
        self, plan: Plan, *, seed: int | None = None, quota: Quota | None = None
    ) -> None:
        """With a quota, this laptop takes no seat. Raises Refused."""
        keeper = self.key if quota else None
        books = Books(
            id=self._world.new_id(), plan=checked(plan), seed=seed, quota=quota, keeper=keeper
        )
        seats = Seats()
        if not quota:
            seats.add(self.key, names.checked(self.name), self.colour)
        self._open_door(books.id).begin(Party(self._world, books, seats))
        self._review()

    def resume(self) -> None:
        """Host the saved table again, or else go back to the seat at another's. Raises Refused."""
        if party := self._saved():
            party.books.epoch += 1
            for member in list(party.seats):
                party.seats.change(member.id, away=not member.bot and member.id != self.key)
            self._open_door(party.books.id).begin(party, looking_first=True)
        elif place := self._notebook.place:
            self._sit(place)
        else:
            raise Refused(TableWhy.NOTHING_TO_RESUME)
        self._beat()

    def forget_unfinished(self) -> None:
        self._world.host_shelf.rewrite({})
        self._notebook.clear()
        self._review()

    def take_over(self, *, insist: bool = False) -> None:
        """Carry on from this laptop: once most players are with it, or now. Raises Refused."""
        guest = self.guest
        if not guest or guest.connected or self.is_host:
            raise Refused(TableWhy.HOST_IS_HERE)
        if not guest.me.is_player:
            raise Refused(TableWhy.WATCHING)
        log.info("Taking over table %s", guest.table.id)
        if not (hosting := self._hosting):
            hosting = self._open_door(guest.table.id)
            hosting.stake_claim(self._notebook, guest.table)
        if insist:
            hosting.settle_claim()
        self._review()

    def leave(self, heir: str | None = None) -> None:
        """Get up for good. A host hands the table to the heir, or else closes it for everybody."""
        if not (table := self.table):
            return
        if self.is_host:
            # A closed table's unfinished game can still be resumed.
            if heir or not table.playing:
                self._world.host_shelf.rewrite({})
        elif self.guest:
            self._to_host(replace(self.guest.presence(), wish="left"))
        self._close_door(m.Farewell(heir, closed=heir is None))
        self._seeker.left.add(table.id)
        self._get_up()

    def close(self) -> None:
        """The process is ending. Its seat or its table will be there when it starts again."""
        self._notebook.flush()
        self._close_door(m.Farewell())
        self.guest, self._seeker.searching = None, False
        self._nearby.keep_lines(())

    def tick(self) -> None:
        if self._hosting:
            self._hosting.tick()
        self._notebook.flush()
        if self._world.now() >= self._next_beat:
            self._beat()
        else:
            self._review()

    def _saved(self) -> Party | None:
        """Only a steward can carry on a table at which this laptop has no seat."""
        party = saves.load(self._world)
        steward = self._habits.stand_in_after is not None
        return party if party and (steward or party.seats.has(self.key)) else None

    def _beat(self) -> None:
        self._next_beat = self._world.now() + BEAT - TICK / 2
        self._said = {}
        self._review()
        if self.guest and self.is_host:
            self.guest.beat()
        if self._is_searching():
            place = self._notebook.place
            self._nearby.search(place.addresses if place else ())

    def _is_searching(self) -> bool:
        if self._hosting and self._hosting.host:
            # Any rival is somebody who is not at this table.
            table = self._hosting.table
            absent = any(member.is_player and member.away for member in table.members)
            return absent or table.keeper not in (None, self.key)
        return not self.guest.connected if self.guest else self._seeker.searching

    def _review(self) -> None:
        """Bring the lines into step with where this laptop stands, and tell of any change."""
        if self.guest and self.guest.connected and (own := self._own_link()) and not own.live:
            log.warning("The host has fallen silent")
            self.guest.lose_link()
            self._nearby.search(self.guest.addresses)
        self._yield_if_beaten()
        links = self._links()
        self._nearby.keep_lines(links)
        self._said = {link: self._said[link] for link in links if link in self._said}
        for link in links:
            if self._said.get(link) != self._stance(link):
                self._greet(link)
        connected = self.guest and self.guest.connected
        seated = (self.table is not None, connected, self.is_host, self.gathering, self.addresses)
        outlook = (self.tables, self.trouble, self.warning, seated)
        if outlook != self._outlook:
            self._outlook = outlook
            self.events.changed.emit()

    def _links(self) -> list[Link]:
        if not self.table:
            return self._seeker.links() if self._seeker.searching else []
        own = self._own_link()
        settled_in = own and self.guest and self.guest.connected
        return [*([own] if own else []), *([] if settled_in else self._rivals())]

    def _own_link(self) -> Link | None:
        """To the host that this laptop's seat is with, unless that is this laptop."""
        if not self.guest or self.is_host or self.guest.table.host == self.key:
            return None
        return self._nearby.link(self.guest.table.id, self.guest.table.host)

    def _rivals(self) -> list[Link]:
        """Other laptops that say they host this table, and have the right to."""
        table, own = self._hosting.table if self._hosting else self.table, self._own_link()
        return [
            link
            for link in self._nearby
            if table and link.table == table.id and table.may_host(link.host)
            if link is not own and (link.sighted or link.live)
        ]

    def _strongest(self) -> Link | None:
        best: Link | None = None
        for link in self._rivals():
            if link.rank and not (best and best.rank and best.rank.beats(link.rank)):
                best = link
        return best

    def _leader(self) -> Link | None:
        """Whom to follow, now that the host is silent for this laptop too."""
        if not self.guest or self.guest.connected or self._hosting:
            return None
        best, table = self._strongest(), self.guest.table
        alone = Rank(False, 1, table.progress, table.epoch, self.key)
        # A host that knows less than we do, and has nobody with it, would cost us rounds.
        return (
            best
            if best and best.rank and not (best.rank.settled and alone.beats(best.rank))
            else None
        )

    def _yield_if_beaten(self) -> None:
        best = self._strongest() if self._hosting else None
        if not (self._hosting and best and best.rank and best.rank.beats(self._hosting.rank)):
            return
        if self.is_host and not best.rank.settled:
            return
        log.info("Giving way to host %.8s", best.host)
        table, was_host = self._hosting.table, self.is_host
        self._close_door(m.Farewell())
        if not was_host:
            return
        if not table.member(self.key):
            self._world.host_shelf.rewrite({})
            self.events.dismissed.emit(Refusal.of(TableWhy.TABLE_MOVED))
        elif self.guest:
            self.guest.lose_link()

    def _stance(self, link: Link) -> object:
        if not self.table:
            return self._seeker.wish(link), self.name, self.colour
        return "seated" if link in (self._own_link(), self._leader()) else "rival"

    def _greet(self, link: Link) -> None:
        self._said[link] = stance = self._stance(link)
        if not self.table:
            link.send(m.Presence(names.draft(self.name), self.colour, self._seeker.wish(link)))
        elif self.guest and link is self._own_link():
            self.guest.beat()
        else:
            link.send(m.Challenge())
            if self.guest and stance == "seated" and link.rank:
                table = self.guest.table
                ahead = table if table.progress > link.rank.progress else None
                link.send(replace(self.guest.presence(), checkpoint=ahead))

    def _to_host(self, message: m.Up) -> None:
        if link := self._own_link():
            link.send(message)
        elif (hosting := self._hosting) and hosting.host:
            frame = m.encode(message)
            self._world.soon(lambda: self._to_own_host(hosting, frame))

    def _to_own_host(self, hosting: Hosting, frame: bytes) -> None:
        if hosting is self._hosting:
            hosting.on_frame(self.key, frame)

    def _to_own_guest(self, hosting: Hosting, frame: bytes) -> None:
        if hosting is self._hosting:
            self._hear_host(m.read_down(frame), ())

    def _on_message(self, link: Link, message: m.Down) -> None:
        if isinstance(message, m.Update):
            if (message.table.id, message.table.host) != (link.table, link.host):
                raise m.Malformed("the update is of another table")
            if link in (self._own_link(), self._leader()) or (
                not self.table and self._seeker.wants_seat_at(link)
            ):
                self._hear_host(message, link.addresses)
        elif isinstance(message, m.Outside):
            self._on_outside(link, message)
        elif isinstance(message, m.Farewell) and not self.table:
            link.vanish()
            self._review()
        elif isinstance(message, m.Muster):
            self._review()
        elif link is self._own_link():
            self._hear_host(message, link.addresses)

    def _on_outside(self, link: Link, outside: m.Outside) -> None:
        link.outside = outside
        ours = link in (self._own_link(), self._leader())
        if outside.refusal and (ours or (not self.table and self._seeker.wants_seat_at(link))):
            self._close_door(m.Farewell())
            if ours or self._seeker.remembers(link):
                self._notebook.clear()
            self._seeker.knock, self.guest = None, None
            self.events.dismissed.emit(outside.refusal)
        self._review()

    def _hear_host(self, message: m.Down, addresses: tuple[Address, ...]) -> None:
        guest = self.guest
        if isinstance(message, m.Update):
            self._on_update(message, addresses)
        elif not guest or isinstance(message, m.Tick):
            return
        elif isinstance(message, m.Reaction):
            self.events.reaction.emit(message)
            return
        elif isinstance(message, m.Denied):
            guest.on_denied(message)
        elif isinstance(message, m.Papers):
            guest.on_papers(message)
        elif isinstance(message, m.Farewell):
            self._on_farewell(guest, message)
        self.events.changed.emit()

    def _on_update(self, update: m.Update, addresses: tuple[Address, ...]) -> None:
        if not update.table.member(self.key):
            raise m.Malformed("this laptop is not at the table")
        place = self._notebook.place
        if not (place and place.table.id == update.table.id):
            place = Place(update.table, update.view)
        guest = self.guest or self._sit(place)
        arriving = not guest.connected
        if arriving and update.table.host != self.key:
            self._close_door(m.Farewell())
            party = saves.load(self._world)
            if party and party.books.id == update.table.id:
                self._world.host_shelf.rewrite({})  # The game has moved on from that save.
        guest.addresses = addresses
        guest.on_update(update)
        if arriving:
            self._review()

    def _on_farewell(self, guest: Guest, farewell: m.Farewell) -> None:
        if link := self._own_link():
            link.vanish()
        if farewell.closed:
            guest.finish()
            if not guest.table.playing:
                self._notebook.clear()
            self.guest = None
            self.events.dismissed.emit(Refusal.of(TableWhy.TABLE_CLOSED))
        else:
            guest.lose_link()
            if farewell.heir == self.key:
                self.take_over(insist=True)
        self._beat()

    def _sit(self, place: Place) -> Guest:
        self.guest = Guest(self._world, self._notebook, self.events, self._to_host, place)
        self._seeker.knock = None
        self._seeker.left.discard(place.table.id)
        return self.guest

    def _get_up(self) -> None:
        self.guest = None
        self._notebook.clear()
        self._beat()

    def _open_door(self, table: str) -> Hosting:
        self._seeker.knock = None
        self._hosting = Hosting(
            self._world,
            table,
            names.draft(self.name),
            self._habits,
            self._to_own_guest,
            self._review,
        )
        return self._hosting

    def _close_door(self, farewell: m.Farewell) -> None:
        hosting, self._hosting = self._hosting, None
        if hosting:
            hosting.close(farewell)
