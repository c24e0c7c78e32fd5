"""Keeps a laptop's lines in step with where it stands, and puts each message through.

Where it stands follows from `guest` and `hosting`, and is never stored:

    stands     guest         hosting    keeps lines to
    seeking    none          none       the tables nearby
    seated     connected     none       its host
    cut off    disconnected  none       its host, and rivals: it follows the strongest
    claiming   disconnected  a claim    its host and rivals, until it wins or gives way
    hosting    its own, or   a host     rivals, which it looks for while a player is away
               none
"""

import logging
from collections.abc import Callable

from msgspec.structs import replace

from whatgui.rules.refusal import Refused
from whatgui.table.discovery.discovery import Discovery
from whatgui.table.discovery.link import Link
from whatgui.table.discovery.seeker import Seeker
from whatgui.table.environment import Address, Environment
from whatgui.table.events import Events
from whatgui.table.failover import rivals
from whatgui.table.failover.claim import carried_on
from whatgui.table.guest.guest import Guest
from whatgui.table.guest.store import GuestStore, SavedSeat
from whatgui.table.host import saves
from whatgui.table.host.host import HostConfig
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.refusals import Refusal, TableWhy
from whatgui.table.protocol.snapshot import Table
from whatgui.table.server import TableServer

log = logging.getLogger(__name__)


class Switchboard:
    def __init__(
        self, env: Environment, config: HostConfig, events: Events, on_reviewed: Callable[[], None]
    ) -> None:
        self.notebook = GuestStore(env.guest_store, env.key)
        self.nearby = Discovery(env, self._greet, self._on_message, self.review)
        self.seeker = Seeker(self.nearby, self.notebook)
        self.guest: Guest | None = None
        self.hosting: TableServer | None = None
        self._env = env
        self._config = config
        self._events = events
        self._on_reviewed = on_reviewed
        self._said: dict[Link, object] = {}

    @property
    def table(self) -> Table | None:
        return self.guest.table if self.guest else self.hosting.table if self.hosting else None

    @property
    def is_host(self) -> bool:
        return self.hosting is not None and self.hosting.host is not None

    @property
    def leader(self) -> Link | None:
        """Whom this laptop follows, now that its host is silent."""
        if not self.guest or self.guest.connected or self.hosting:
            return None
        return rivals.to_follow(self._rivals())

    def sit(self, place: SavedSeat) -> Guest:
        self.guest = Guest(self._env, self.notebook, self._events, self.to_host, place)
        self.seeker.knock = None
        self.seeker.left.discard(place.table.id)
        return self.guest

    def open_door(self, table: str) -> TableServer:
        name, self.seeker.knock = self.seeker.sent_name, None
        self.hosting = TableServer(
            self._env, table, name, self._config, self._from_self, self.review
        )
        return self.hosting

    def close_door(self, farewell: m.Farewell) -> None:
        hosting, self.hosting = self.hosting, None
        if hosting:
            hosting.close(farewell)

    def claim(self, checkpoint: Table, *, insist: bool) -> None:
        """Raises Refused."""
        log.info("Taking over table %s", checkpoint.id)
        if not (hosting := self.hosting):
            carried_on(self._env, self.notebook, checkpoint)  # Fails before any door is open.
            hosting = self.open_door(checkpoint.id)
            hosting.stake_claim(self.notebook, checkpoint)
        if insist:
            hosting.settle_claim()

    def to_host(self, message: m.Up) -> None:
        if link := self._own_link():
            link.send(message)
        elif self.hosting and self.hosting.host:
            self.hosting.from_own_guest(m.encode(message))

    def beat(self) -> None:
        """Say everything again, and search if there is anybody to find."""
        self._said = {}
        self.review()
        if self.guest and self.is_host:
            self.guest.beat()
        if self._is_searching():
            place = self.notebook.place
            self.nearby.search(place.addresses if place else ())

    def review(self) -> None:
        if self.guest and self.guest.connected and (own := self._own_link()) and not own.live:
            log.warning("The host has fallen silent")
            self.guest.lose_link()
            self.nearby.search(self.guest.addresses)
        self._yield_if_beaten()
        links = self._links()
        self.nearby.keep_lines(links)
        self._said = {link: self._said[link] for link in links if link in self._said}
        for link in links:
            if self._said.get(link) != self._stance(link):
                self._greet(link)
        self._on_reviewed()

    def _is_searching(self) -> bool:
        if self.hosting and self.hosting.host:
            # Any rival is somebody who is not at this table.
            table = self.hosting.table
            absent = any(member.is_player and member.away for member in table.members)
            return absent or table.keeper not in (None, self._env.key)
        return not self.guest.connected if self.guest else self.seeker.searching

    def _links(self) -> list[Link]:
        if not self.table:
            return self.seeker.links()
        if not (own := self._own_link()):
            return self._rivals()
        return [own] if self.guest and self.guest.connected else [own, *self._rivals()]

    def _own_link(self) -> Link | None:
        """To the host that this laptop's seat is with, unless that is this laptop."""
        guest = self.guest
        if not guest or guest.lingering or self.is_host or guest.table.host == self._env.key:
            return None
        return self.nearby.link(guest.table.id, guest.table.host)

    def _rivals(self) -> list[Link]:
        table, own = self.hosting.table if self.hosting else self.table, self._own_link()
        return (
            rivals.rivals((link for link in self.nearby if link is not own), table) if table else []
        )

    def _yield_if_beaten(self) -> None:
        if not (hosting := self.hosting):
            return
        was_host = self.is_host
        if not (winner := rivals.to_yield_to(self._rivals(), hosting.rank, playing=was_host)):
            return
        log.info("Giving way to host %.8s", winner.host)
        self.close_door(m.Farewell())
        if not hosting.table.member(self._env.key):
            saves.discard(self._env, hosting.table)
            self._events.dismissed.emit(Refusal.of(TableWhy.TABLE_MOVED))
        elif self.guest:
            self.guest.lose_link()

    def _stance(self, link: Link) -> object:
        if not self.table:
            return self.seeker.presence(link)
        return "seated" if link in (self._own_link(), self.leader) else "rival"

    def _greet(self, link: Link) -> None:
        self._said[link] = self._stance(link)
        if not self.table:
            link.send(self.seeker.presence(link))
        elif self.guest and link is self._own_link():
            self.guest.beat()
        else:
            link.send(m.RankQuery())
            if self.guest and link.rank and link is self.leader:
                table = self.guest.table
                behind = not link.rank.settled and table.progress > link.rank.progress
                link.send(replace(self.guest.presence(), checkpoint=table if behind else None))

    def _from_self(self, frame: bytes) -> None:
        self._from_host(m.read_down(frame), ())

    def _on_message(self, link: Link, message: m.Down) -> None:
        if self.table:
            ours = link is self._own_link() or link is self.leader
        else:
            ours = self.seeker.wants_seat_at(link)
        if isinstance(message, m.Update):
            if (message.table.id, message.table.host) != (link.table, link.host):
                raise m.Malformed("the update is of another table")
            if ours and not self._corrects(link, message.table):
                self._from_host(message, link.addresses)
        elif isinstance(message, m.JoinStatus):
            link.outside = message
            if ours and message.refusal:
                unseated = message.refusal.code == TableWhy.NOT_SEATED.code
                self._dismiss(message.refusal, forget=unseated)
            self.review()
        elif isinstance(message, m.Farewell):
            own = link is self._own_link()
            link.vanish()
            if self.guest and own:
                self._on_farewell(self.guest, message)
            self.beat()
        elif isinstance(message, m.RankReply):
            self.review()
        elif link is self._own_link():
            self._from_host(message, link.addresses)

    def _corrects(self, link: Link, table: Table) -> bool:
        """Rather than sit down at an outdated table, tell its host how far the game has come."""
        known = (
            self.guest.table if self.guest else self.notebook.place and self.notebook.place.table
        )
        if (self.guest and self.guest.connected) or not known:
            return False
        if outdated := rivals.is_outdated(table, known, self._env.key):
            link.send(m.Presence(self.seeker.sent_name, 0, "seated", checkpoint=known))
        return outdated

    def _from_host(self, message: m.Down, addresses: tuple[Address, ...]) -> None:
        if isinstance(message, m.Update):
            self._on_update(message, addresses)
        elif self.guest and isinstance(message, m.Denied):
            self.guest.on_denied(message)
        elif self.guest and isinstance(message, m.MatchHistory):
            self.guest.on_papers(message)
        else:
            if isinstance(message, m.Reaction):
                self._events.reaction.emit(message)
            return
        self._events.changed.emit()

    def _on_update(self, update: m.Update, addresses: tuple[Address, ...]) -> None:
        table, place = update.table, self.notebook.place
        if not table.member(self._env.key):
            raise m.Malformed("this laptop is not at the table")
        if not table.is_playable:
            self.seeker.left.add(table.id)
            self._dismiss(Refusal.of(TableWhy.UPDATE_TO_PLAY), forget=True)
            return
        known = place if place and place.table.id == table.id else None
        guest = self.guest or self.sit(known or SavedSeat(table, update.view))
        arriving = not guest.connected
        if arriving and table.host != self._env.key:
            self.close_door(m.Farewell())
            saves.discard(self._env, table)
        guest.addresses = addresses
        guest.on_update(update)
        if arriving:
            self.review()

    def _on_farewell(self, guest: Guest, farewell: m.Farewell) -> None:
        if farewell.closed:
            guest.finish()
            closed = Refusal.of(TableWhy.TABLE_CLOSED)
            # A headless host goes the moment the game ends; its players have a winner to look at.
            guest.lingering = guest.keepsake is not None and guest.table.host == guest.table.keeper
            if guest.lingering:
                self._events.dismissed.emit(closed)
            else:
                self._dismiss(closed, forget=not guest.table.playing)
        else:
            guest.lose_link()
            if farewell.heir == self._env.key and guest.me.is_player:
                self._inherit(guest.table)

    def _inherit(self, table: Table) -> None:
        members = tuple(
            replace(each, gone=each.gone or each.id == table.host) for each in table.members
        )
        try:
            self.claim(replace(table, members=members), insist=True)
        except Refused as refused:
            self._events.answered.emit(Refusal.caught(refused))

    def _dismiss(self, why: Refusal, *, forget: bool) -> None:
        self.close_door(m.Farewell())
        if forget:
            self.notebook.clear()
        self.seeker.knock = self.guest = None
        self._events.dismissed.emit(why)
