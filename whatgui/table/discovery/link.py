"""One host that this laptop knows of, and the connection to it."""

import logging
from collections.abc import Callable

from whatgui.table.environment import Address, Connection, Environment, Route
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.limits import MAX_ROUTES, SILENCE, UNREACHABLE
from whatgui.table.protocol.snapshot import Rank

log = logging.getLogger(__name__)
_NEVER = float("-inf")


class Link:
    """Tracks a host's addresses and signs of life, and reconnects whenever it is silent."""

    def __init__(
        self,
        env: Environment,
        table: str,
        host: str,
        on_open: Callable[["Link"], None],
        on_message: Callable[["Link", m.Down], None],
    ) -> None:
        self.table = table
        self.host = host
        self.reply: m.DiscoveryReply | None = None
        self.join_status = m.JoinStatus()
        """What the host last said to this laptop at its door."""
        self._env = env
        self._on_open = on_open
        self._on_message = on_message
        self._routes: dict[Route, Address] = {}
        """The one in use is first."""
        self._connection: Connection | None = None
        self._rank_reply: m.RankReply | None = None
        self._ranked_at = self._discovered_at = self._heard_at = self._dialled_at = _NEVER
        self._trying_since = env.now()

    @property
    def discovered(self) -> bool:
        """Whether it has lately answered the discovery query."""
        return self._env.now() - self._discovered_at < SILENCE + 1

    @property
    def live(self) -> bool:
        """Whether it has lately sent a frame."""
        return self._env.now() - self._heard_at < SILENCE

    @property
    def unreachable(self) -> bool:
        since = max(self._trying_since, self._heard_at)
        return self._connection is not None and self._env.now() - since >= UNREACHABLE

    @property
    def rank_reply(self) -> m.RankReply | None:
        """Its rank, if it has lately stated one over the connection."""
        return self._rank_reply if self._env.now() - self._ranked_at < SILENCE else None

    @property
    def rank(self) -> Rank | None:
        return self.rank_reply.rank if self.rank_reply else None

    @property
    def addresses(self) -> tuple[Address, ...]:
        return tuple(self._routes.values())

    def on_reply(self, reply: m.DiscoveryReply, ip: str) -> None:
        self.reply, self._discovered_at = reply, self._env.now()
        route = Route(ip, reply.up, reply.down)
        if route in self._routes:
            return
        found = {route: Address(ip, reply.port)}
        # A silent host has probably moved to the new address. Otherwise keep it as a fallback.
        moved = not self.live and self._env.now() - self._trying_since > 1
        routes = found | self._routes if moved else self._routes | found
        self._routes = dict(list(routes.items())[:MAX_ROUTES])
        if moved and self._connection:
            self._dial()

    def keep_connected(self) -> None:
        now = self._env.now()
        if not self._connection:
            self._trying_since = now
            self._dial()
        elif not self.live and now - self._dialled_at >= SILENCE:
            # The route that has only just failed gets a second chance before the next is tried.
            if self._heard_at < self._dialled_at:
                route = next(iter(self._routes))
                self._routes[route] = self._routes.pop(route)
            self._dial()

    def disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection, self._heard_at, self._ranked_at = None, _NEVER, _NEVER

    def mark_gone(self) -> None:
        """The host has said goodbye, so there is no need to wait out its silence."""
        self.disconnect()
        self._discovered_at = _NEVER

    def send(self, message: m.Up) -> None:
        if self._connection:
            self._connection.send(m.encode(message))

    def on_open(self) -> None:
        self._on_open(self)

    def on_frame(self, frame: bytes) -> None:
        try:
            message = m.read_down(frame)
            self._heard_at = self._env.now()
            if isinstance(message, m.JoinStatus):
                self.join_status = message
            elif isinstance(message, m.RankReply) and message.rank.host == self.host:
                self._rank_reply, self._ranked_at = message, self._heard_at
            self._on_message(self, message)
        except m.Malformed:
            log.warning("Host %.8s sent a frame that makes no sense", self.host)

    def _dial(self) -> None:
        if self._routes:
            if self._connection:
                self._connection.close()
            route = next(iter(self._routes))
            log.debug("Calling host %.8s at %s", self.host, route)
            self._dialled_at = self._env.now()
            self._connection = self._env.network.call(route, self.table, self.host, self)
