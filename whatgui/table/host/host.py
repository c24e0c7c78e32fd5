"""The host's main loop: frames and ticks in, changes saved, frames out."""

import logging
from collections.abc import Sequence
from typing import Protocol

from msgspec.structs import replace

from whatgui.rules.questions import Question
from whatgui.rules.refusal import Refused
from whatgui.table.host import admission, commands
from whatgui.table.host.auto_host import AutoHost
from whatgui.table.host.config import HostConfig
from whatgui.table.host.join_queue import JoinQueue
from whatgui.table.host.peers import Peers
from whatgui.table.host.publisher import Publisher, Send
from whatgui.table.host.quorum import Quorum
from whatgui.table.host.saves import Saver
from whatgui.table.host.slipped import LEFT_BEHIND
from whatgui.table.host.table_state import TableState
from whatgui.table.host.timers import Timers
from whatgui.table.protocol import limits
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.capabilities import NUDGE
from whatgui.table.protocol.rank import HostStatus, Rank
from whatgui.table.protocol.rate_limit import RateLimiter
from whatgui.table.protocol.refusals import Refusal, TableWhy
from whatgui.table.protocol.requests import DoorOrder, Play
from whatgui.table.protocol.snapshot import Table

log = logging.getLogger(__name__)


class Failover(Protocol):
    """What a host leaves to the code that knows about other copies of its table."""

    def rank_for(self, key: str, query: m.RankQuery) -> Rank: ...

    def on_checkpoint(self, key: str, checkpoint: Table) -> bool:
        """Returns whether this table goes on, and so whether that player should be seated."""


class Host:
    """Routes each frame to the part that handles it, and commits whatever that changes.

    A request is applied at most once, however often it is resent.
    """

    def __init__(
        self,
        state: TableState,
        config: HostConfig,
        send: Send,
        failover: Failover,
        *,
        resumed: bool = False,
    ) -> None:
        self.state = state
        self._env = env = state.env
        self._config = config
        self._failover = failover
        self._quorum = Quorum(env)
        self._queue = JoinQueue()
        self._peers = Peers(env.now)
        self._timers = Timers(state, self._peers, bots_pause=config.bots_pause)
        self._saver = Saver(env)
        self._publisher = Publisher(
            state, self._queue, self._timers, self._peers, self.status, send
        )
        after = config.stand_in_after
        self._auto_host = None if after is None else AutoHost(state, self._queue, after)
        self._strangers = RateLimiter(limits.STRANGERS_RATE, env.now())
        self._settles_at = env.now() + (limits.RESUME_GRACE if resumed else 0)
        self._running = True
        self._frozen = False
        """True during a hand-over, when no move is made."""

    @property
    def table(self) -> Table:
        return self._publisher.table

    @property
    def rank(self) -> Rank:
        table, key = self.table, self._env.key
        settled = self._env.now() >= self._settles_at and not self._frozen
        present = len({key, *table.present_players()})
        return Rank(
            settled, present, table.progress, table.epoch, key, self.status(), table.lineage
        )

    @property
    def end_was_seen(self) -> bool:
        """Whether every player, and every watcher who is here, has the game's result."""
        match = self.table.match
        return match is not None and all(
            self._peers[member.id].finished == match.id
            for member in self.table.members
            if member.is_player or (member.watcher and not member.away)
        )

    def status(self) -> HostStatus:
        majority = self._quorum.has_majority(self.state.seats)
        return HostStatus(majority, self._quorum.steady, self._config.asks_player)

    def start(self) -> None:
        self._run_auto_host()
        self._commit()

    def stop(self, farewell: m.Farewell | None = None) -> None:
        if farewell:
            self._publisher.send_to_all(farewell)
        self._running = False

    def offer_table(self, heir: str) -> None:
        """Ask the heir to take over. Play stops until `play_on`, so that they miss nothing."""
        self._frozen = True
        if not self.state.seats.has(heir):
            return  # They have just left, so the hand-over will time out.
        slipped = self.state.slipped_by(self._env.key) + self.state.slipped_by(LEFT_BEHIND)
        self._publisher.send_update(heir)
        self._publisher.send(heir, m.Farewell(heir, waiting=True, slipped=slipped))

    def play_on(self) -> None:
        self._frozen = False

    def inherit_questions(self, questions: Sequence[Question]) -> None:
        self.state.inherit_questions(questions)
        self._commit()

    def set_preference(self, preference: int) -> None:
        self.state.set_preference(preference)
        self._commit()

    def invite(self, key: str) -> None:
        """Let that key in as soon as it knocks."""
        self._queue.expect(key)

    def tick(self) -> None:
        seats = self.state.seats
        self._queue.expire(self._env.now())
        self._peers.keep_only(seats.laptops())
        lost = [key for key in self._peers.silent() if key != self._env.key and not seats[key].away]
        for key in lost:
            log.info("Laptop %.8s is away", key)
            seats.mark_away(key)
            self._quorum.on_silent(key)
        is_keeper = self.table.keeper == self._env.key
        moved = is_keeper and self.state.set_keeper_addresses(self._env.own_addresses())
        if self._run_auto_host() or lost or moved or self._quorum.needs_update:
            self._commit()
        self._publisher.send_visitors()
        self._run_timers()

    def on_open(self, key: str) -> None:
        if self.state.seats.has(key) and key not in self._queue:
            if self._peers[key].frames.take(self._env.now()):
                self._publisher.send_update(key)
        elif key in self._queue and self._strangers.take(self._env.now()):
            self._publisher.send(key, self._queue.status(key))

    def on_frame(self, key: str, frame: bytes) -> None:
        now = self._env.now()
        peer = self._peers[key] if self.state.seats.has(key) else None
        if not peer and not self._strangers.take(now):
            return
        try:
            message = m.read_up(frame)
        except m.Malformed:
            if not peer or peer.frames.take(now):
                self._deny(key, m.request_number(frame), TableWhy.UNREADABLE)
            return
        if peer and isinstance(message, m.Request):
            self._mark_heard(key, message.seen)
            if not self._frozen:
                self._on_request(key, message)
        elif peer and not peer.frames.take(now):
            return
        elif isinstance(message, m.RankQuery):
            self._publisher.send(key, m.RankReply(self._failover.rank_for(key, message)))
        elif isinstance(message, m.Presence):
            self._on_presence(key, message)
        elif isinstance(message, m.Request):
            self._deny(key, message.number, TableWhy.NOT_SEATED)
        elif isinstance(message, m.Nudge):
            if peer:
                self._on_nudge(key, message)
        elif peer and peer.reactions.take(now):
            self._publisher.send_to_all(m.Reaction(key, message.feeling))

    def _on_nudge(self, key: str, nudge: m.Nudge) -> None:
        match, seats, now = self.state.playing, self.state.seats, self._env.now()
        if not match or match.paused or nudge.prompt != match.prompt:
            return
        listening = [id for id in seats.laptops() if NUDGE in seats[id].capabilities]
        awaited = (id for id in match.awaited if id != key and id in listening)
        who = tuple(id for id in awaited if now - self._peers[id].nudged >= limits.NUDGE_GAP)
        for id in who:
            self._peers[id].nudged = now
        for id in listening if who else ():
            self._publisher.send(id, m.Nudged(key, who))

    def _on_presence(self, key: str, presence: m.Presence) -> None:
        seats, playing = self.state.seats, self.state.playing
        if seats.has(key) and not self._peers[key].hear_instance(presence, self._env.now()):
            if self._peers[key].key_is_shared:
                self._publisher.send(key, m.IdentityInUse(presence.instance))
            return
        checkpoint = presence.checkpoint
        if seats.has(key) and checkpoint and not self._failover.on_checkpoint(key, checkpoint):
            return
        if presence.wish == "watch" and playing and key in playing.seats:
            if seats.has(key):
                self._publisher.send(key, m.JoinStatus(refusal=Refusal.of(TableWhy.HAS_A_SEAT)))
                return
            presence = replace(presence, wish="play")  # They left, and their seat is still there.
        if seats.has(key) and presence.wish == "left":
            log.info("Laptop %.8s has left", key)
            self.state.leave(key)
            self._commit()
        if seats.has(key) and presence.wish not in ("idle", "declined"):
            self._on_heartbeat(key, presence)
        else:
            self._on_visitor(key, presence)

    def _on_heartbeat(self, key: str, presence: m.Presence) -> None:
        self._queue.forget(key)
        peer = self._peers[key]
        peer.finished = presence.finished
        seq = self._publisher.seq
        if not presence.seen:
            self._quorum.on_disconnected(key)
        self._mark_heard(key, presence.seen, changed=self.state.seats.describe(key, presence))
        if presence.seen == (self.table.epoch, self._publisher.seq):
            self._publisher.send(key, m.Tick())
        elif self._publisher.seq == seq:
            self._publisher.send_update(key)
        match, need = self.state.match, presence.need
        if match and need and need.match == match.id and peer.histories.take(peer.heard):
            self._publisher.send_history(key, need)

    def _on_visitor(self, key: str, presence: m.Presence) -> None:
        let_in = admission.hear_visitor(self.state, self._queue, key, presence)
        if self._run_auto_host() or let_in:
            self._commit()
        if key in self._queue or not self.state.seats.has(key):
            self._publisher.send(key, self._queue.status(key))
        self._publisher.send_visitors()

    def _on_request(self, key: str, request: m.Request) -> None:
        peer, match, body = self._peers[key], self.state.playing, request.body
        if request.number <= self.state.last_accepted(key):
            if peer.frames.take(peer.heard):
                self._publisher.send_update(key)
            return
        # A refused request is not tried again: the guest may already have shown the refusal.
        request = replace(request, seen=None)
        if not (peer.denied and peer.denied[0] == request):
            awaited = match and isinstance(body, Play) and key in match.awaited
            allowed = awaited or peer.frames.take(peer.heard)
            refusal = self._apply(key, request) if allowed else Refusal.of(TableWhy.TOO_FAST)
            if not refusal:
                self.state.record_accepted(key, request.number)
                self._commit()
                if isinstance(body, DoorOrder) and body.who in self._queue:
                    self._publisher.send(body.who, self._queue.status(body.who))
                return
            peer.denied = (request, m.Denied(request.number, refusal))
        self._publisher.send(key, peer.denied[1])

    def _apply(self, key: str, request: m.Request) -> Refusal | None:
        try:
            commands.apply(self.state, self._queue, key, request.body)
        except Refused as refused:
            details = refused.details
            if isinstance(seat := details.get("seat"), int):
                details = {"name": self.table.seated[seat].name}
            return Refusal.of(refused.reason, **details)
        except Exception:
            log.exception("A request of type %s failed", type(request.body).__name__)
            return Refusal.of(TableWhy.BUG)
        return None

    def _deny(self, key: str, number: int, why: TableWhy) -> None:
        self._publisher.send(key, m.Denied(number, Refusal.of(why)))

    def _mark_heard(self, key: str, seen: tuple[int, int] | None, *, changed: bool = False) -> None:
        self._peers[key].heard = self._env.now()
        if self.state.seats[key].away:
            log.info("Laptop %.8s is back", key)
            self.state.seats.mark_back(key)
            changed = True
        newly_confirmed = (
            seen and seen[0] == self.table.epoch and self._quorum.on_echo(key, seen[1])
        )
        if changed or (newly_confirmed and self._advance_lineage()):
            self._commit()

    def _advance_lineage(self) -> bool:
        return self.state.advance_lineage(majority=self._quorum.has_majority(self.state.seats))

    def _run_auto_host(self) -> bool:
        """Returns whether it changed anything."""
        changed = False
        for order in self._auto_host.orders() if self._auto_host and not self._frozen else ():
            commands.apply(self.state, self._queue, self._env.key, order)
            changed = True
        return changed

    def _run_timers(self) -> None:
        if self._running and not self._frozen and self._timers.step():
            self._commit()

    def _commit(self) -> None:
        """Save before publishing, so that a crash cannot lose a move that somebody has seen."""
        self._advance_lineage()
        self._saver.save(self.state)
        self._publisher.publish()
        self._quorum.on_published(self._publisher.seq)
        if self._timers.due_seat():
            self._env.soon(self._run_timers)
