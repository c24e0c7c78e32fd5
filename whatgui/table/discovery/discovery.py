"""The tables that answer this laptop's queries."""

from collections.abc import Callable, Collection, Iterator

from whatgui.table.discovery.link import Link
from whatgui.table.environment import Address, Environment
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.limits import HEARTBEAT, MAX_ROUTES, MAX_TABLES, SILENCE
from whatgui.table.recent import Recent
from whatgui.table.status import Listing, who_must_update


class Discovery:
    """Sends the query, and keeps a link for each host that replies."""

    def __init__(
        self,
        env: Environment,
        on_open: Callable[[Link], None],
        on_message: Callable[[Link, m.Down], None],
        on_change: Callable[[], None],
    ) -> None:
        self._env = env
        self._on_open = on_open
        self._on_message = on_message
        self._on_change = on_change
        self._links: dict[tuple[str, str], Link] = {}
        self._other_versions: dict[str, tuple[Listing, float]] = {}
        self._typed: list[Address] = []
        self._searched_at = env.now()
        self._same_key_host: Recent[m.DiscoveryReply] = Recent(env.now, SILENCE)

    def __iter__(self) -> Iterator[Link]:
        return iter(tuple(self._links.values()))

    @property
    def other_versions(self) -> list[Listing]:
        """Tables that speak another version of the protocol."""
        return [listing for listing, _ in self._other_versions.values()]

    @property
    def same_key_host(self) -> m.DiscoveryReply | None:
        """A table that another laptop is hosting with this one's key."""
        return self._same_key_host.value

    def link(self, table: str, host: str) -> Link:
        if (table, host) not in self._links:
            link = Link(self._env, table, host, self._on_open, self._on_message)
            self._links[table, host] = link
        return self._links[table, host]

    def add_address(self, address: Address) -> None:
        others = (each for each in self._typed if each != address)
        self._typed = [address, *others][:MAX_ROUTES]
        self.search()

    def was_typed(self, source: Address) -> bool:
        return source in self._typed or Address(source.ip) in self._typed

    def search(self, also: Collection[Address] = ()) -> None:
        self._searched_at = self._env.now()
        self._env.network.search({*self._typed, *also}, self._on_reply)

    def connect_only(self, wanted: Collection[Link]) -> None:
        """Connect to these hosts, disconnect from the rest, and forget those that have gone."""
        for name, link in tuple(self._links.items()):
            if link in wanted:
                link.keep_connected()
            else:
                link.disconnect()
                if not link.discovered:
                    del self._links[name]
        now = self._env.now()
        self._other_versions = {
            id: each for id, each in self._other_versions.items() if now - each[1] < SILENCE
        }

    def _on_reply(self, datagram: bytes, source: Address) -> None:
        try:
            reply = m.read_reply(datagram)
        except m.Malformed:
            return
        if not isinstance(reply, m.DiscoveryReply):
            if reply.table in self._other_versions or len(self._other_versions) < MAX_TABLES:
                reach = who_must_update(reply.whatgui)
                listing = Listing(
                    reply.table, reply.name, reach, source, asked=self.was_typed(source)
                )
                self._other_versions[reply.table] = (listing, self._env.now())
        elif reply.rank.host == self._env.key:
            if reply.instance != self._env.instance:
                self._same_key_host.set(reply)
        else:
            # The list is full: make room by dropping a table that cannot be reached.
            if len(self._links) >= MAX_TABLES and (reply.table, reply.rank.host) not in self._links:
                dead = next((link for link in self if link.unreachable and link.discovered), None)
                if not dead:
                    return
                self._links.pop((dead.table, dead.host)).disconnect()
            round_trip = min(self._env.now() - self._searched_at, HEARTBEAT)
            self.link(reply.table, reply.rank.host).on_reply(reply, source.ip, round_trip)
        self._on_change()
