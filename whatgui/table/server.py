"""A laptop's open ports, and what answers on them: first perhaps a claim, then a host."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Protocol

from msgspec.structs import replace

from whatgui.rules.refusal import Refused
from whatgui.table.environment import Address, Environment
from whatgui.table.failover.claim import Claim
from whatgui.table.failover.rivals import is_outdated
from whatgui.table.guest.store import GuestStore
from whatgui.table.host.config import HostConfig
from whatgui.table.host.host import Host
from whatgui.table.host.table_state import TableState
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.snapshot import Rank, Table


class ServerEvents(Protocol):
    """What a server reports to the laptop that runs it."""

    def on_own_frame(self, frame: bytes) -> None:
        """The host has sent its own player a frame."""

    def on_claim_changed(self) -> None: ...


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
    def _handler(self) -> Claim | Host:
        handler = self.host or self.claim
        assert handler
        return handler

    def start_claim(self, store: GuestStore, checkpoint: Table) -> None:
        self.claim = Claim(self._env, store, checkpoint, self._send)

    def start_host(self, state: TableState, *, resumed: bool = False) -> None:
        if self.host:
            self.host.stop()
        self.claim = None
        self.host = Host(state, self._config, self._send, self._on_checkpoint, resumed=resumed)
        self.host.start()

    def tick(self) -> None:
        if self.host:
            self.host.tick()

    def close(self, farewell: m.Farewell) -> None:
        if self.host:
            self.host.stop(farewell)
        self._open = False
        self._sockets.close()

    def from_own_guest(self, frame: bytes) -> None:
        self._deliver_in_process(lambda: self.on_frame(self._env.key, frame))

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
            rank=self.rank,
            game=table.match.game if table.match and table.playing else table.plan.game,
            players=sum(not (member.watcher or member.gone) for member in table.members),
            playing=table.playing,
        )
        return m.encode(reply)

    def on_open(self, key: str) -> None:
        self._handler.on_open(key)

    def on_frame(self, key: str, frame: bytes) -> None:
        self._handler.on_frame(key, frame)
        if self.claim:
            self._events.on_claim_changed()

    def _on_checkpoint(self, key: str, checkpoint: Table) -> None:
        """A player knows of later rounds than the host does: carry on from those."""
        if not (self.host and is_outdated(self.table, checkpoint, key)):
            return
        old = self.host.state.match if checkpoint.games == self.table.games else None
        recaps, pool = (old.recaps, old.box.questions) if old else ({}, ())
        later = replace(checkpoint, epoch=max(checkpoint.epoch, self.table.epoch))
        with suppress(Refused):
            state = TableState.from_checkpoint(self._env, later, recaps, pool)
            state.seats.mark_only_present({self._env.key, key})
            self.start_host(state)

    def _send(self, frames: Mapping[str, bytes]) -> None:
        own = self._env.key
        self._sockets.publish({key: frame for key, frame in frames.items() if key != own})
        if own in frames:
            self._deliver_in_process(lambda: self._events.on_own_frame(frames[own]))

    def _deliver_in_process(self, deliver: Callable[[], None]) -> None:
        """Queued like a network frame, so that the host is never re-entered by its own guest."""
        self._env.soon(lambda: deliver() if self._open else None)
