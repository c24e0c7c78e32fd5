"""One host that this laptop knows of, and a line to it that is made anew whenever it is silent."""

import logging
from collections.abc import Callable

from whatgui.table.environment import Address, Connection, Environment, Route
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.limits import MAX_ROUTES, SILENCE, UNREACHABLE
from whatgui.table.protocol.snapshot import Rank

log = logging.getLogger(__name__)
_NEVER = float("-inf")


class Link:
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
        self.notice: m.DiscoveryReply | None = None
        self.outside = m.JoinStatus()
        """What the host last said to this laptop at its door."""
        self._env = env
        self._on_open = on_open
        self._on_message = on_message
        self._routes: dict[Route, Address] = {}
        """The one in use is first."""
        self._line: Connection | None = None
        self._muster: m.RankReply | None = None
        self._mustered = self._sighted = self._heard = self._called = _NEVER
        self._trying_since = env.now()

    @property
    def sighted(self) -> bool:
        return self._env.now() - self._sighted < SILENCE + 1

    @property
    def live(self) -> bool:
        return self._env.now() - self._heard < SILENCE

    @property
    def unreachable(self) -> bool:
        since = max(self._trying_since, self._heard)
        return self._line is not None and self._env.now() - since >= UNREACHABLE

    @property
    def muster(self) -> m.RankReply | None:
        """Its claim to the table, if it has lately stated one over the line."""
        return self._muster if self._env.now() - self._mustered < SILENCE else None

    @property
    def rank(self) -> Rank | None:
        return self.muster.rank if self.muster else None

    @property
    def addresses(self) -> tuple[Address, ...]:
        return tuple(self._routes.values())

    def sight(self, notice: m.DiscoveryReply, ip: str) -> None:
        self.notice, self._sighted = notice, self._env.now()
        route = Route(ip, notice.up, notice.down)
        if route in self._routes:
            return
        found = {route: Address(ip, notice.port)}
        # A new address of a silent host is where it is now; otherwise it is a spare.
        moved = not self.live and self._env.now() - self._trying_since > 1
        routes = found | self._routes if moved else self._routes | found
        self._routes = dict(list(routes.items())[:MAX_ROUTES])
        if moved and self._line:
            self._call()

    def keep_calling(self) -> None:
        now = self._env.now()
        if not self._line:
            self._trying_since = now
            self._call()
        elif not self.live and now - self._called >= SILENCE:
            # The route that has only just failed gets a second chance before the next is tried.
            if self._heard < self._called:
                route = next(iter(self._routes))
                self._routes[route] = self._routes.pop(route)
            self._call()

    def hang_up(self) -> None:
        if self._line:
            self._line.close()
        self._line, self._heard, self._mustered = None, _NEVER, _NEVER

    def vanish(self) -> None:
        """The host has said goodbye, so there is no need to wait out its silence."""
        self.hang_up()
        self._sighted = _NEVER

    def send(self, message: m.Up) -> None:
        if self._line:
            self._line.send(m.encode(message))

    def on_open(self) -> None:
        self._on_open(self)

    def on_frame(self, frame: bytes) -> None:
        try:
            message = m.read_down(frame)
            self._heard = self._env.now()
            if isinstance(message, m.RankReply) and message.rank.host == self.host:
                self._muster, self._mustered = message, self._heard
            self._on_message(self, message)
        except m.Malformed:
            log.warning("Host %.8s sent a frame that makes no sense", self.host)

    def _call(self) -> None:
        if self._routes:
            if self._line:
                self._line.close()
            route = next(iter(self._routes))
            log.debug("Calling host %.8s at %s", self.host, route)
            self._called = self._env.now()
            self._line = self._env.network.call(route, self.table, self.host, self)
