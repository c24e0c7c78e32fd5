"""A laptop's open ports, and what answers on them: first perhaps a claim, then a host."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from whatgui.rules.refusal import Refused
from whatgui.table.environment import Address, ConnectionHandler, Environment
from whatgui.table.failover import first_release
from whatgui.table.failover.claim import Claim
from whatgui.table.failover.rivals import Decision, decide_as_guest, rank_of_checkpoint
from whatgui.table.guest.store import GuestStore
from whatgui.table.host.config import HostConfig
from whatgui.table.host.host import Host
from whatgui.table.host.table_state import TableState
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.limits import SILENCE
from whatgui.table.protocol.rank import Rank
from whatgui.table.protocol.refusals import Refusal, TableWhy
from whatgui.table.protocol.snapshot import Table
from whatgui.table.recent import Recent


class ServerEvents(Protocol):
    """What a server reports to the laptop that runs it."""

    def on_own_frame(self, frame: bytes) -> None:
        """The host has sent its own player a frame."""

    def on_claim_changed(self) -> None: ...

    def rank_for_first_release(self, key: str, ours: Rank) -> Rank: ...


class TableServer:
    """Answers discovery queries, and passes frames between the network and the claim or host.

    The ports stay open when a claim becomes a host, so its backers need not connect again.
    """

    def __init__(
        self, env: Environment, table: str, name: str, config: HostConfig, events: ServerEvents
    ) -> None:
        """Raises Refused if no port can be opened."""
        self._env = env
        self._name = name
        self._config = config
        self._events = events
        self._open = True
        self._hosting_since = 0.0
        self._disputed: Recent[Rank] = Recent(env.now, SILENCE)
        self._local: dict[str, ConnectionHandler] = {}
        self.claim: Claim | None = None
        self.host: Host | None = None
        self._sockets = env.network.open(table, self)

    @property
    def addresses(self) -> tuple[Address, ...]:
        return tuple(self._sockets.addresses)

    @property
    def table(self) -> Table:
        return self._handler.table

    @property
    def rank(self) -> Rank:
        return self._handler.rank

    @property
    def hosting_for(self) -> float | None:
        """Seconds; None while it is only a claim."""
        return self._env.now() - self._hosting_since if self.host else None

    @property
    def disputed(self) -> Rank | None:
        """A returning player's copy of the table, if the host's player must choose between them."""
        return self._disputed.value

    @property
    def _handler(self) -> Claim | Host:
        handler = self.host or self.claim
        assert handler
        return handler

    def start_claim(self, store: GuestStore, checkpoint: Table) -> None:
        self.claim = Claim(self._env, store, checkpoint, self._send, self.rank_for)

    def start_host(self, state: TableState, *, resumed: bool = False) -> None:
        if self.host:
            self.host.stop()
        self.claim, self._hosting_since = None, self._env.now()
        self.host = Host(state, self._config, self._send, self, resumed=resumed)
        self.host.start()

    def settle_dispute(self, theirs: Rank, *, keep_ours: bool) -> None:
        """Rank this table just above or below the other. The usual rule then does the rest."""
        if self.host and theirs.lineage:
            self.host.set_preference(theirs.lineage.preference + (1 if keep_ours else -1))
            self._disputed.set(None)

    def tick(self) -> None:
        if self.host:
            self.host.tick()

    def close(self, farewell: m.Farewell) -> None:
        if self.host:
            self.host.stop(farewell)
        self._open = False
        self._sockets.close()

    def attach(self, key: str, handler: ConnectionHandler) -> None:
        """Connect a guest that runs in this process, under that key."""
        self._local[key] = handler
        self._deliver_in_process(handler.on_open)

    def detach(self, key: str, handler: ConnectionHandler) -> None:
        if self._local.get(key) is handler:
            del self._local[key]

    def from_local_guest(self, key: str, frame: bytes) -> None:
        self._deliver_in_process(lambda: self.on_frame(key, frame))

    def on_query(self, datagram: bytes) -> bytes | None:
        try:
            m.read_query(datagram)
        except m.Malformed:
            return None
        table, (port, up, down) = self.table, self._sockets.ports
        me = table.member(self._env.key)
        reply = m.DiscoveryReply(
            whatgui=m.PROTOCOL,
            table=table.id,
            name=me.name if me else self._name,
            port=port,
            up=up,
            down=down,
            rank=replace(self.rank, lineage=None),
            game=table.match.game if table.match and table.playing else table.plan.game,
            players=sum(not (member.watcher or member.gone) for member in table.members),
            playing=table.playing,
            instance=self._env.instance,
        )
        return m.encode(reply)

    def on_open(self, key: str) -> None:
        self._handler.on_open(key)

    def on_frame(self, key: str, frame: bytes) -> None:
        self._handler.on_frame(key, frame)
        if self.claim:
            self._events.on_claim_changed()

    def rank_for(self, key: str, query: m.RankQuery) -> Rank:
        rank = self.rank
        return rank if query.reads_lineage else self._events.rank_for_first_release(key, rank)

    def on_checkpoint(self, key: str, checkpoint: Table) -> bool:
        """A player knows of rounds that this table lacks. Returns whether it goes on regardless."""
        assert self.host
        table = self.host.table
        if checkpoint.id != table.id or not checkpoint.may_correct(key, table.host):
            return True
        status = self.host.status()
        insists = not checkpoint.lineage and first_release.would_adopt(table, checkpoint, key)
        if insists and not status.asks:
            status = replace(status, steady=False)  # With nobody to ask, do as that release does.
        if not checkpoint.lineage:
            checkpoint, _ = first_release.completed_table(checkpoint, table)
        decision = decide_as_guest(checkpoint, table, status)
        if decision is Decision.ASK:
            self._disputed.set(replace(rank_of_checkpoint(checkpoint), host=key))
        elif decision is Decision.OURS:
            with suppress(Refused):
                self.start_host(self._carried_on(self.host, checkpoint, key))
        elif insists:
            # Only this refusal makes it drop its checkpoint. Its seat is kept, and it can rejoin.
            self._send({key: m.encode(m.JoinStatus(refusal=Refusal.of(TableWhy.NOT_SEATED)))})
            return False
        return decision is Decision.THEIRS

    def _carried_on(self, host: Host, checkpoint: Table, key: str) -> TableState:
        """Raises Refused."""
        table = host.table
        match = host.state.match if checkpoint.games == table.games else None
        shared = table.rounds_shared_with(checkpoint)
        recaps = {n: recap for n, recap in match.recaps.items() if n <= shared} if match else {}
        later = replace(checkpoint, epoch=max(checkpoint.epoch, table.epoch))
        state = TableState.from_checkpoint(
            self._env, later, recaps, match.box.questions if match else ()
        )
        state.seats.mark_only_present({self._env.key, key})
        if not checkpoint.own_lineage.contains(table.own_lineage):
            self._env.host_store.archive()
        return state

    def _send(self, frames: Mapping[str, bytes]) -> None:
        local = {key: handler.on_frame for key, handler in self._local.items()}
        local[self._env.key] = self._events.on_own_frame
        self._sockets.publish({key: frame for key, frame in frames.items() if key not in local})
        for key in filter(local.__contains__, frames):
            self._deliver_in_process(partial(local[key], frames[key]))

    def _deliver_in_process(self, deliver: Callable[[], None]) -> None:
        """Queued like a network frame, so that the host is never re-entered by its own guest."""
        self._env.soon(lambda: deliver() if self._open else None)
