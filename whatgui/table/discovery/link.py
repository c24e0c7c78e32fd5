"""One host that this laptop knows of, and the connection to it."""

import logging
from collections import deque
from collections.abc import Callable

from whatgui.table.environment import Address, Connection, Environment, Route
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.limits import HANDSHAKE, MAX_ROUTES, SILENCE, UNREACHABLE
from whatgui.table.protocol.rank import Rank

log = logging.getLogger(__name__)
_NEVER = float("-inf")
_ROUND_TRIPS_TO_CONNECT = 8
"""TCP, ZeroMQ's handshake, the subscription and a first answer, with some to spare."""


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
        self._replied_at: dict[Route, float] = {}
        self._round_trips: deque[float] = deque([0.0], maxlen=4)
        self._connection: Connection | None = None
        self._dials_unanswered = 0
        self._worked: Route | None = None
        self._rank_reply: m.RankReply | None = None
        self._first_ranked_at = self._ranked_at = self._discovered_at = _NEVER
        self._heard_at = self._opened_at = self._dialled_at = _NEVER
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
        """Whether it has taken so long to connect that a firewall must be in the way."""
        allowed = UNREACHABLE + _ROUND_TRIPS_TO_CONNECT * max(self._round_trips)
        since = max(self._trying_since, self._heard_at)
        return self._connection is not None and self._env.now() - since >= allowed

    @property
    def rank_reply(self) -> m.RankReply | None:
        """Its rank, if it has lately stated one over the connection."""
        return self._rank_reply if self._env.now() - self._ranked_at < SILENCE else None

    @property
    def rank(self) -> Rank | None:
        return self.rank_reply.rank if self.rank_reply else None

    @property
    def is_claiming(self) -> bool:
        return bool(self.rank_reply and self.rank_reply.needed)

    @property
    def ranked_for(self) -> float:
        """Seconds for which it has kept stating a rank."""
        return self._ranked_at - self._first_ranked_at if self.rank_reply else 0.0

    @property
    def addresses(self) -> tuple[Address, ...]:
        return tuple(self._routes.values())

    def on_reply(self, reply: m.DiscoveryReply, ip: str, round_trip: float) -> None:
        now, route = self._env.now(), Route(ip, reply.up, reply.down)
        self.reply, self._discovered_at = reply, now
        self._round_trips.append(round_trip)
        self._replied_at = {each: self._replied_at.get(each, _NEVER) for each in self._routes}
        self._replied_at[route] = now
        if route in self._routes:
            return
        found = {route: Address(ip, reply.port)}
        # A silent host has probably moved to the new address. Otherwise keep it as a fallback.
        moved = not self.live and now - self._trying_since > 1
        routes = found | self._routes if moved else self._routes | found
        self._routes = dict(list(routes.items())[:MAX_ROUTES])
        if moved and self._connection:
            self._dial()

    def keep_connected(self) -> None:
        if not self._connection:
            self._trying_since, self._dials_unanswered = self._env.now(), 0
            self._dial()
        elif not self.live and self._has_waited_enough():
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
        self._opened_at = self._env.now()
        self._on_open(self)

    def on_frame(self, frame: bytes) -> None:
        try:
            message = m.read_down(frame)
        except m.Malformed as error:
            log.info("Ignoring a frame from host %.8s: %.80s", self.host, error)
            return
        now = self._env.now()
        self._heard_at, self._dials_unanswered = now, 0
        self._worked = next(iter(self._routes), None)
        if isinstance(message, m.JoinStatus):
            self.join_status = message
        elif isinstance(message, m.RankReply) and message.rank.host == self.host:
            if not self.rank_reply:
                self._first_ranked_at = now
            self._rank_reply, self._ranked_at = message, now
        try:
            self._on_message(self, message)
        except m.Malformed:
            log.warning("Host %.8s sent a frame that makes no sense", self.host)

    def _has_waited_enough(self) -> bool:
        now, route = self._env.now(), next(iter(self._routes))
        if max(self._opened_at, self._heard_at) >= self._dialled_at:
            return now - self._opened_at >= SILENCE
        # On a slow link a handshake takes longer than SILENCE, and dialling again would cut it off.
        # So wait for it, unless another route is more likely to work.
        replying = now - self._replied_at.get(route, _NEVER) < SILENCE
        likeliest = route == self._worked or self._dials_unanswered > len(self._routes)
        patient = len(self._routes) == 1 or (replying and likeliest)
        return now - self._dialled_at >= (HANDSHAKE if patient else SILENCE)

    def _dial(self) -> None:
        if self._routes:
            if self._connection:
                self._connection.close()
            route = next(iter(self._routes))
            log.debug("Calling host %.8s at %s", self.host, route)
            self._dialled_at, self._opened_at = self._env.now(), _NEVER
            self._dials_unanswered += 1
            self._connection = self._env.network.call(route, self.table, self.host, self)
