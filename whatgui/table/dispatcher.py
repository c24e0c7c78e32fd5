"""The network's side of the state machine: what each message, and each silence, means."""

import logging
from collections.abc import Callable

from msgspec.structs import replace

from whatgui.rules.refusal import Refused
from whatgui.table.connections import Connections
from whatgui.table.discovery.discovery import Discovery
from whatgui.table.discovery.link import Link
from whatgui.table.discovery.seeker import Seeker
from whatgui.table.environment import Address, Environment
from whatgui.table.events import Events
from whatgui.table.failover import first_release
from whatgui.table.failover.contest import Contest, contests
from whatgui.table.failover.rivals import Decision, decide_as_guest, lineage_of
from whatgui.table.guest.guest import Guest
from whatgui.table.guest.store import GuestStore
from whatgui.table.host.config import HostConfig
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.limits import SILENCE
from whatgui.table.protocol.rank import Rank
from whatgui.table.protocol.refusals import Refusal, TableWhy
from whatgui.table.protocol.snapshot import Table
from whatgui.table.recent import Recent
from whatgui.table.state_machine import LaptopState, StateMachine

log = logging.getLogger(__name__)


class Dispatcher:
    """Handles what arrives from hosts, by making the `StateMachine`'s transitions."""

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
        self._awaited_choice: Recent[Rank] = Recent(env.now, SILENCE)
        self._told_in_use: Recent[bool] = Recent(env.now, SILENCE)
        self.discovery = Discovery(env, self._on_open, self._on_message, self.refresh)
        self.seeker = Seeker(self.discovery, store)
        self.machine = StateMachine(env, config, store, events, self._send_to_host, self)
        self.connections = Connections(env, self.machine, self.discovery, self.seeker, store)

    @property
    def identity_in_use(self) -> bool:
        """Whether another laptop nearby has this one's key."""
        seeking = self.machine.state is LaptopState.SEEKING
        return bool(self._told_in_use.value or (seeking and self.discovery.same_key_host))

    @property
    def disputed(self) -> Rank | None:
        """The other copy of this table, while somebody has to choose between the two."""
        if server := self.machine.server:
            asking = (each.theirs for each in self._contests() if each.decision is Decision.ASK)
            return next(asking, server.disputed)
        return None if self.machine.state is LaptopState.SEATED else self._awaited_choice.value

    def heartbeat(self) -> None:
        """Say everything again, and search if there is anybody to find."""
        self.connections.repeat_everything()
        self.refresh()
        if self.machine.guest and self.machine.is_host:
            self.machine.guest.heartbeat()
        self.connections.search()

    def refresh(self) -> None:
        """Make any transition that is due, and bring the connections into line with the state."""
        machine, link = self.machine, self.connections.host_link
        if machine.state is LaptopState.SEATED and link and not link.live:
            log.warning("The host has fallen silent")
            machine.lose_host()
            self.connections.search()
        elif machine.state is LaptopState.HANDING_OVER:
            self._follow_hand_over()
        elif machine.server:
            self._give_way_if_beaten(machine.server.rank)
        self.connections.update()
        self._on_refreshed()

    def look_for_heir(self) -> None:
        """Called at every tick of a hand-over, because the whole table is waiting."""
        hand_over = self.machine.hand_over
        if hand_over and not hand_over.heirs_link(self.connections.rivals):
            self.machine.remind_heir()
            self.connections.search()

    # What this laptop's own server reports and asks.

    def on_own_frame(self, frame: bytes) -> None:
        self._from_host(m.read_down(frame), ())

    def on_claim_changed(self) -> None:
        self.machine.complete_claim()
        self.refresh()

    def rank_for_first_release(self, key: str, ours: Rank) -> Rank:
        found = next((each for each in self._contests() if each.link.host == key), None)
        if not found or self.machine.state is LaptopState.HANDING_OVER:
            return first_release.stated_rank(ours, None, None)
        return first_release.stated_rank(ours, found.theirs, found.decision)

    # Rivals.

    def _contests(self) -> list[Contest]:
        server = self.machine.server
        if not (server and (rivals := self.connections.rivals)):
            return []
        return list(contests(rivals, server.table, server.rank, hosting_for=server.hosting_for))

    def _give_way_if_beaten(self, ours: Rank) -> None:
        other = self.discovery.same_key_host
        # A UDP reply can be forged, so it can stop only a host that has not got going yet.
        if other and other.rank.settled and not ours.settled and self.machine.is_host:
            self._dismiss(Refusal.of(TableWhy.IDENTITY_IN_USE), forget_seat=False)
        elif self._own_guest_is_behind():
            return  # Its update is already queued, and it needs that as its checkpoint.
        elif lost := [each for each in self._contests() if each.decision is Decision.THEIRS]:
            log.info("Giving way to host %.8s", lost[0].link.host)
            self.machine.give_way(lineage_of(lost[0].theirs))

    def _own_guest_is_behind(self) -> bool:
        guest, server = self.machine.guest, self.machine.server
        host = server.host if server else None
        return bool(guest and host and guest.table.lineage != host.table.lineage)

    def _follow_hand_over(self) -> None:
        hand_over, guest = self.machine.hand_over, self.machine.guest
        assert hand_over and guest
        link = hand_over.heirs_link(self.connections.rivals)
        if link and hand_over.is_done(link):
            self.connections.send(link, replace(guest.presence(), wish="left"))
            self.seeker.mark_left(guest.table.id)
            self.machine.complete_hand_over()
        elif hand_over.has_failed(link):
            self.machine.cancel_hand_over()

    # What comes in.

    def _send_to_host(self, message: m.Up) -> None:
        self.connections.send_to_host(message)

    def _on_open(self, link: Link) -> None:
        self.connections.greet(link)

    def _on_message(self, link: Link, message: m.Down) -> None:
        wanted = self.connections.wants_seat_at(link)
        if isinstance(message, m.Update):
            if (message.table.id, message.table.host) != (link.table, link.host):
                raise m.Malformed("the update is of another table")
            if wanted and message.instance in ("", self._env.instance):
                self._on_offered_table(link, message)
        elif isinstance(message, m.JoinStatus):
            if wanted and message.refusal:
                self._on_turned_away(link, message.refusal)
            self.refresh()
        elif isinstance(message, m.IdentityInUse):
            self._on_identity_in_use(message)
        elif isinstance(message, m.Farewell):
            from_own_host = link is self.connections.host_link
            link.mark_gone()
            if self.machine.guest and from_own_host:
                self._on_farewell(self.machine.guest, message)
            self.heartbeat()
        elif isinstance(message, m.RankReply):
            self.refresh()
        elif link is self.connections.host_link:
            self._from_host(message, link.addresses)

    def _known(self, table: str) -> Table | None:
        """This laptop's checkpoint of that table."""
        guest, seat = self.machine.guest, self._store.seat
        known = guest.table if guest else seat.table if seat else None
        return known if known and known.id == table else None

    def _on_offered_table(self, link: Link, update: m.Update) -> None:
        """Sit down, unless that would undo rounds which this laptop knows of."""
        key, known, status = self._env.key, self._known(link.table), update.status
        table, from_first_release = update.table, not update.table.lineage
        if from_first_release:
            arriving = "" if self.machine.state is LaptopState.SEATED else key
            table, status = first_release.completed_table(table, known, arriving)
        decision = Decision.THEIRS
        if known and known.may_correct(key, table.host):
            decision = decide_as_guest(known, table, status)
        if not known or decision is Decision.THEIRS:
            self._from_host(replace(update, table=table), link.addresses)
            return
        if self.machine.state is LaptopState.SEATED:
            self.machine.lose_host()
        self.connections.send(
            link, m.Presence(self.seeker.sent_name, 0, "seated", checkpoint=known)
        )
        if decision is Decision.ASK:
            self._awaited_choice.set(Rank(True, 0, table.progress, table.epoch, table.host))
        elif from_first_release and not first_release.would_adopt(table, known, key):
            # That host will ignore the checkpoint, but it does give way to a rival.
            self._host_from(known)

    def _on_turned_away(self, link: Link, refusal: Refusal) -> None:
        unseated, known = refusal.code == TableWhy.NOT_SEATED.code, self._known(link.table)
        # A host with an old save has never heard of a player who joined later.
        behind = known and link.reply and link.reply.rank.progress < known.progress
        if not (unseated and behind) or self.machine.state is LaptopState.SEATED:
            self._dismiss(refusal, forget_seat=unseated)

    def _on_identity_in_use(self, message: m.IdentityInUse) -> None:
        if message.instance == self._env.instance and not self.machine.is_host:
            self._told_in_use.set(True)
            if self.machine.guest or self.seeker.knocking:
                self._dismiss(Refusal.of(TableWhy.IDENTITY_IN_USE), forget_seat=False)
            self.refresh()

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
            elif isinstance(message, m.Nudged):
                self._events.nudged.emit(message)
            return
        self._events.changed.emit()

    def _on_update(self, update: m.Update, addresses: tuple[Address, ...]) -> None:
        table, guest = update.table, self.machine.guest
        if not table.member(self._env.key):
            raise m.Malformed("this laptop is not at the table")
        try:
            view = m.read_view(table, update.view)
        except m.Malformed:
            # A later version is playing something that this one cannot show.
            self.seeker.mark_left(table.id)
            self._dismiss(Refusal.of(TableWhy.UPDATE_TO_PLAY), forget_seat=True)
            return
        arriving = not (guest and guest.connected)
        if not guest:
            self.seeker.mark_joined(table.id)
        self.machine.receive_update(update, view, addresses)
        if arriving:
            self.refresh()

    def _on_farewell(self, guest: Guest, farewell: m.Farewell) -> None:
        if not farewell.closed:
            self.machine.lose_host()
            if farewell.heir == self._env.key and guest.me.is_player:
                table = guest.table if farewell.waiting else guest.table.without_host()
                self._host_from(table, farewell)
            return
        guest.finish_game()
        closed = Refusal.of(TableWhy.TABLE_CLOSED)
        # A headless host exits as soon as the game ends, while its players still want the result.
        if guest.keepsake and guest.table.host == guest.table.keeper:
            self.machine.stay_for_result()
            self._events.dismissed.emit(closed)
        else:
            self._dismiss(closed, forget_seat=not guest.table.playing)

    def _host_from(self, checkpoint: Table, farewell: m.Farewell | None = None) -> None:
        if not self.machine.guest and (seat := self._store.seat):
            self.machine.return_to_seat(seat)
        try:
            self.machine.claim(checkpoint, self.seeker.sent_name, insist=True)
        except Refused as refused:
            # A host that is waiting keeps the table and says so, and this player asked for nothing.
            if not (farewell and farewell.waiting):
                self._events.answered.emit(Refusal.caught(refused))
            return
        if farewell and farewell.slipped and self.machine.server and self.machine.server.host:
            self.machine.server.host.inherit_questions(farewell.slipped)

    def _dismiss(self, why: Refusal, *, forget_seat: bool) -> None:
        self.machine.leave(m.Farewell(), forget_seat=forget_seat)
        self.seeker.stop_knocking()
        self._events.dismissed.emit(why)
