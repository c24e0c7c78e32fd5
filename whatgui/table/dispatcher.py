"""The network's side of the state machine: which hosts to talk to, and what their messages mean."""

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
from whatgui.table.guest.guest import Guest
from whatgui.table.guest.store import GuestStore
from whatgui.table.host.config import HostConfig
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.refusals import Refusal, TableWhy
from whatgui.table.protocol.snapshot import Table
from whatgui.table.state_machine import State, StateMachine

log = logging.getLogger(__name__)


class Dispatcher:
    """Keeps the connections that the laptop's state calls for, and handles what comes in on them.

    It changes the state only through the `StateMachine`'s transitions.
    """

    def __init__(
        self,
        env: Environment,
        config: HostConfig,
        store: GuestStore,
        events: Events,
        on_refreshed: Callable[[], None],
    ) -> None:
        self._env = env
        self._store = store
        self._events = events
        self._on_refreshed = on_refreshed
        self._last_said: dict[Link, object] = {}
        self.discovery = Discovery(env, self._greet, self._on_message, self.refresh)
        self.seeker = Seeker(self.discovery, store)
        self.machine = StateMachine(env, config, store, events, self.send_to_host, self)

    @property
    def leader(self) -> Link | None:
        """The rival that this laptop follows, now that its host is silent."""
        return rivals.to_follow(self._rivals()) if self.machine.state is State.CUT_OFF else None

    def send_to_host(self, message: m.Up) -> None:
        if link := self._host_link():
            link.send(message)
        elif self.machine.server and self.machine.state is State.HOSTING:
            self.machine.server.from_own_guest(m.encode(message))

    def heartbeat(self) -> None:
        """Say everything again, and search if there is anybody to find."""
        self._last_said = {}
        self.refresh()
        if self.machine.guest and self.machine.state is State.HOSTING:
            self.machine.guest.heartbeat()
        if self._should_search():
            seat = self._store.seat
            self.discovery.search(seat.addresses if seat else ())

    def refresh(self) -> None:
        """Make any transition that is due, and bring the connections into line with the state."""
        machine = self.machine
        if machine.state is State.SEATED and (link := self._host_link()) and not link.live:
            log.warning("The host has fallen silent")
            machine.lose_host()
            self.discovery.search(link.addresses)
        self._give_way_if_beaten()
        links = self._wanted_links()
        self.discovery.connect_only(links)
        self._last_said = {link: said for link, said in self._last_said.items() if link in links}
        for link in links:
            if self._last_said.get(link) != self._role_towards(link):
                self._greet(link)
        self._on_refreshed()

    # What this laptop's own server reports.

    def on_own_frame(self, frame: bytes) -> None:
        self._from_host(m.read_down(frame), ())

    def on_claim_changed(self) -> None:
        self.machine.complete_claim()
        self.refresh()

    # Whom to talk to.

    def _should_search(self) -> bool:
        machine = self.machine
        if machine.server and machine.state is State.HOSTING:
            # A rival can only be a player who is away, or the headless host that opened the table.
            table = machine.server.table
            absent = any(member.is_player and member.away for member in table.members)
            return absent or table.keeper not in (None, self._env.key)
        if machine.state is State.SEEKING:
            return self.seeker.searching
        return machine.state in (State.CUT_OFF, State.CLAIMING)

    def _wanted_links(self) -> list[Link]:
        if self.machine.state is State.SEEKING:
            return self.seeker.links()
        own = [link] if (link := self._host_link()) else []
        return own if self.machine.state in (State.SEATED, State.FINISHED) else own + self._rivals()

    def _host_link(self) -> Link | None:
        """To the host that this laptop's seat is with, unless that is this laptop."""
        guest = self.machine.guest
        if not guest or self.machine.state in (State.HOSTING, State.FINISHED):
            return None
        table = guest.table
        return None if table.host == self._env.key else self.discovery.link(table.id, table.host)

    def _rivals(self) -> list[Link]:
        server, own = self.machine.server, self._host_link()
        table = server.table if server else self.machine.table
        others = (link for link in self.discovery if link is not own)
        return rivals.among(others, table) if table else []

    def _give_way_if_beaten(self) -> None:
        server, playing = self.machine.server, self.machine.state is State.HOSTING
        if server and (winner := rivals.to_yield_to(self._rivals(), server.rank, playing=playing)):
            log.info("Giving way to host %.8s", winner.host)
            self.machine.give_way()

    # What to say.

    def _role_towards(self, link: Link) -> object:
        """When this changes, the host is told at once rather than at the next heartbeat."""
        if self.machine.state is State.SEEKING:
            return self.seeker.presence(link)
        return "seated" if link in (self._host_link(), self.leader) else "rival"

    def _greet(self, link: Link) -> None:
        self._last_said[link] = self._role_towards(link)
        guest = self.machine.guest
        if self.machine.state is State.SEEKING:
            link.send(self.seeker.presence(link))
        elif guest and link is self._host_link():
            guest.heartbeat()
        else:
            link.send(m.RankQuery())
            if guest and link.rank and link is self.leader:
                behind = not link.rank.settled and guest.table.progress > link.rank.progress
                link.send(replace(guest.presence(), checkpoint=guest.table if behind else None))

    # What comes in.

    def _on_message(self, link: Link, message: m.Down) -> None:
        if self.machine.state is State.SEEKING:
            wanted = self.seeker.wants_seat_at(link)
        else:
            wanted = link is self._host_link() or link is self.leader
        if isinstance(message, m.Update):
            if (message.table.id, message.table.host) != (link.table, link.host):
                raise m.Malformed("the update is of another table")
            if wanted and not self._correct_host(link, message.table):
                self._from_host(message, link.addresses)
        elif isinstance(message, m.JoinStatus):
            if wanted and message.refusal:
                unseated = message.refusal.code == TableWhy.NOT_SEATED.code
                self._dismiss(message.refusal, forget_seat=unseated)
            self.refresh()
        elif isinstance(message, m.Farewell):
            from_own_host = link is self._host_link()
            link.mark_gone()
            if self.machine.guest and from_own_host:
                self._on_farewell(self.machine.guest, message)
            self.heartbeat()
        elif isinstance(message, m.RankReply):
            self.refresh()
        elif link is self._host_link():
            self._from_host(message, link.addresses)

    def _correct_host(self, link: Link, table: Table) -> bool:
        """If the table is out of date, send its host our checkpoint instead of sitting down."""
        guest, seat = self.machine.guest, self._store.seat
        known = guest.table if guest else seat.table if seat else None
        if self.machine.state is State.SEATED or not known:
            return False
        if outdated := rivals.is_outdated(table, known, self._env.key):
            link.send(m.Presence(self.seeker.sent_name, 0, "seated", checkpoint=known))
        return outdated

    def _from_host(self, message: m.Down, addresses: tuple[Address, ...]) -> None:
        guest = self.machine.guest
        if isinstance(message, m.Update):
            self._on_update(message, addresses)
        elif guest and isinstance(message, m.Denied):
            guest.on_denied(message)
        elif guest and isinstance(message, m.MatchHistory):
            guest.on_history(message)
        else:
            if isinstance(message, m.Reaction):
                self._events.reaction.emit(message)
            return
        self._events.changed.emit()

    def _on_update(self, update: m.Update, addresses: tuple[Address, ...]) -> None:
        table, guest = update.table, self.machine.guest
        if not table.member(self._env.key):
            raise m.Malformed("this laptop is not at the table")
        if not table.is_playable:
            self.seeker.mark_left(table.id)
            self._dismiss(Refusal.of(TableWhy.UPDATE_TO_PLAY), forget_seat=True)
            return
        arriving = not (guest and guest.connected)
        if not guest:
            self.seeker.mark_joined(table.id)
        self.machine.receive_update(update, addresses)
        if arriving:
            self.refresh()

    def _on_farewell(self, guest: Guest, farewell: m.Farewell) -> None:
        if not farewell.closed:
            self.machine.lose_host()
            if farewell.heir == self._env.key and guest.me.is_player:
                self._inherit(guest.table)
            return
        guest.finish_game()
        closed = Refusal.of(TableWhy.TABLE_CLOSED)
        # A headless host exits as soon as the game ends, while its players still want the result.
        if guest.keepsake and guest.table.host == guest.table.keeper:
            self.machine.stay_for_result()
            self._events.dismissed.emit(closed)
        else:
            self._dismiss(closed, forget_seat=not guest.table.playing)

    def _inherit(self, table: Table) -> None:
        members = tuple(
            replace(each, gone=each.gone or each.id == table.host) for each in table.members
        )
        try:
            self.machine.claim(replace(table, members=members), self.seeker.sent_name, insist=True)
        except Refused as refused:
            self._events.answered.emit(Refusal.caught(refused))

    def _dismiss(self, why: Refusal, *, forget_seat: bool) -> None:
        self.machine.leave(m.Farewell(), forget_seat=forget_seat)
        self.seeker.stop_knocking()
        self._events.dismissed.emit(why)
