"""One host that this laptop knows of, and a line to it that is made anew whenever it is silent."""

import logging
from collections.abc import Callable

from whatgui.table import messages as m
from whatgui.table.limits import MAX_ROUTES, SILENCE, UNREACHABLE
from whatgui.table.public import Rank
from whatgui.table.world import Address, Line, Route, World

log = logging.getLogger(__name__)
_NEVER = float("-inf")


class Link:
    def __init__(
        self,
        world: World,
        table: str,
        host: str,
        on_open: Callable[["Link"], None],
        on_message: Callable[["Link", m.Down], None],
    ) -> None:
        self.table = table
        self.host = host
        self.notice: m.Notice | None = None
        self.outside = m.Outside()
        """What the host last said to this laptop at its door."""
        self._world = world
        self._on_open = on_open
        self._on_message = on_message
        self._routes: dict[Route, Address] = {}
        """The one in use is first."""
        self._line: Line | None = None
        self._muster: m.Muster | None = None
        self._mustered = self._sighted = self._heard = self._called = _NEVER
        self._trying_since = world.now()

    @property
    def sighted(self) -> bool:
        return self._world.now() - self._sighted < SILENCE + 1

    @property
    def live(self) -> bool:
        return self._world.now() - self._heard < SILENCE

    @property
    def unreachable(self) -> bool:
        since = max(self._trying_since, self._heard)
        return self._line is not None and self._world.now() - since >= UNREACHABLE

    @property
    def muster(self) -> m.Muster | None:
        """Its claim to the table, if it has lately stated one over the line."""
        return self._muster if self._world.now() - self._mustered < SILENCE else None

    @property
    def rank(self) -> Rank | None:
        return self.muster.rank if self.muster else None

    @property
    def addresses(self) -> tuple[Address, ...]:
        return tuple(self._routes.values())

    def sight(self, notice: m.Notice, ip: str) -> None:
        self.notice, self._sighted = notice, self._world.now()
        route = Route(ip, notice.up, notice.down)
        if route in self._routes:
            return
        found = {route: Address(ip, notice.port)}
        # A new address of a silent host is where it is now; otherwise it is a spare.
        moved = not self.live and self._world.now() - self._trying_since > 1
        routes = found | self._routes if moved else self._routes | found
        self._routes = dict(list(routes.items())[:MAX_ROUTES])
        if moved and self._line:
            self._call()

    def keep_calling(self) -> None:
        now = self._world.now()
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
            self._heard = self._world.now()
            if isinstance(message, m.Muster) and message.rank.host == self.host:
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
            self._called = self._world.now()
            self._line = self._world.network.call(route, self.table, self.host, self)
