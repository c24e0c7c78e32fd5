"""This laptop's open door, and whoever is behind it: a claim, or a host."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from msgspec.structs import replace

from whatgui.rules.refusal import Refused
from whatgui.table.environment import Environment
from whatgui.table.failover.claim import Claim
from whatgui.table.failover.rivals import is_outdated
from whatgui.table.guest.store import GuestStore
from whatgui.table.host.host import Host, HostConfig
from whatgui.table.host.table_state import TableState
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.limits import RESUME_GRACE
from whatgui.table.protocol.snapshot import Rank, Table


class TableServer:
    def __init__(
        self,
        env: Environment,
        table: str,
        name: str,
        config: HostConfig,
        to_own_guest: Callable[[bytes], None],
        on_news: Callable[[], None],
    ) -> None:
        """Raises Refused if no door will open."""
        self._env = env
        self._name = name
        self._config = config
        self._to_own_guest = to_own_guest
        self._on_news = on_news
        self._settles_at = 0.0
        self._open = True
        self.claim: Claim | None = None
        self.host: Host | None = None
        self.door = env.network.open(table, self)

    @property
    def _behind(self) -> Claim | Host:
        behind = self.host or self.claim
        assert behind
        return behind

    @property
    def table(self) -> Table:
        return self._behind.table

    @property
    def rank(self) -> Rank:
        return self._behind.rank

    def stake_claim(self, notebook: GuestStore, checkpoint: Table) -> None:
        self.claim = Claim(self._env, notebook, checkpoint, self._send)
        self._count_heads()

    def settle_claim(self) -> None:
        if self.claim:
            self.begin(self.claim.party())

    def begin(self, party: TableState, *, looking_first: bool = False) -> None:
        if self.host:
            self.host.retire()
        self.claim, self.host = None, Host(party, self._config, self._send, self._catch_up)
        self._settles_at = self._env.now() + RESUME_GRACE * looking_first
        self.host.settled = not looking_first
        self.host.begin()

    def tick(self) -> None:
        if self.host:
            self.host.settled = self._env.now() >= self._settles_at
            self.host.tick()

    def close(self, farewell: m.Farewell) -> None:
        if self.host:
            self.host.say_farewell(farewell)
            self.host.retire()
        self._open = False
        self.door.close()

    def from_own_guest(self, frame: bytes) -> None:
        self._in_process(lambda: self.on_frame(self._env.key, frame))

    def on_query(self, datagram: bytes) -> bytes | None:
        try:
            m.read_query(datagram)
        except m.Malformed:
            return None
        table, (port, up, down) = self.table, self.door.ports
        me = table.member(self._env.key)
        notice = m.DiscoveryReply(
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
        return m.encode(notice)

    def on_open(self, key: str) -> None:
        self._behind.on_open(key)

    def on_frame(self, key: str, frame: bytes) -> None:
        self._behind.on_frame(key, frame)
        if self.claim:
            self._count_heads()
            self._on_news()

    def _catch_up(self, key: str, checkpoint: Table) -> None:
        if not (self.host and is_outdated(self.table, checkpoint, key)):
            return
        old = self.host.party.match if checkpoint.games == self.table.games else None
        recaps, pool = (old.recaps, old.box.questions) if old else ({}, ())
        later = replace(checkpoint, epoch=max(checkpoint.epoch, self.table.epoch))
        with suppress(Refused):
            party = TableState.taken_over(self._env, later, recaps, pool)
            party.seats.call_the_roll({self._env.key, key})
            self.begin(party)

    def _count_heads(self) -> None:
        if self.claim and len(self.claim.here) >= self.claim.needed:
            self.settle_claim()

    def _send(self, frames: Mapping[str, bytes]) -> None:
        own = self._env.key
        self.door.publish({key: frame for key, frame in frames.items() if key != own})
        if own in frames:
            self._in_process(lambda: self._to_own_guest(frames[own]))

    def _in_process(self, deliver: Callable[[], None]) -> None:
        """The host's own player is an ordinary guest, on a line that cannot be cut."""
        self._env.soon(lambda: deliver() if self._open else None)
