"""The tables that answer this laptop's queries."""

from collections.abc import Callable, Collection, Iterator

from whatgui.table.discovery.link import Link
from whatgui.table.environment import Address, Environment
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.limits import MAX_ROUTES, MAX_TABLES, SILENCE
from whatgui.table.status import Listing, Reach


class Discovery:
    def __init__(
        self,
        env: Environment,
        on_open: Callable[[Link], None],
        on_message: Callable[[Link, m.Down], None],
        on_news: Callable[[], None],
    ) -> None:
        self._env = env
        self._on_open = on_open
        self._on_message = on_message
        self._on_news = on_news
        self._links: dict[tuple[str, str], Link] = {}
        self._foreign: dict[str, tuple[Listing, float]] = {}
        self._typed: list[Address] = []

    def __iter__(self) -> Iterator[Link]:
        return iter(tuple(self._links.values()))

    @property
    def foreign(self) -> list[Listing]:
        """Tables that speak another version of the protocol."""
        return [listing for listing, _ in self._foreign.values()]

    def link(self, table: str, host: str) -> Link:
        if (table, host) not in self._links:
            link = Link(self._env, table, host, self._on_open, self._on_message)
            self._links[table, host] = link
        return self._links[table, host]

    def also_ask(self, address: Address) -> None:
        others = (each for each in self._typed if each != address)
        self._typed = [address, *others][:MAX_ROUTES]

    def was_asked(self, source: Address) -> bool:
        return source in self._typed or Address(source.ip) in self._typed

    def search(self, also: Collection[Address] = ()) -> None:
        self._env.network.search({*self._typed, *also}, self._on_reply)

    def keep_lines(self, wanted: Collection[Link]) -> None:
        """Call these hosts, hang up on the rest, and forget those that have gone."""
        for name, link in tuple(self._links.items()):
            if link in wanted:
                link.keep_calling()
            else:
                link.hang_up()
                if not link.sighted:
                    del self._links[name]
        now = self._env.now()
        self._foreign = {id: each for id, each in self._foreign.items() if now - each[1] < SILENCE}

    def _on_reply(self, datagram: bytes, source: Address) -> None:
        try:
            sign = m.read_reply(datagram)
        except m.Malformed:
            return
        if not isinstance(sign, m.DiscoveryReply):
            if sign.table in self._foreign or len(self._foreign) < MAX_TABLES:
                reach: Reach = "update_here" if sign.whatgui > m.PROTOCOL else "update_there"
                listing = Listing(
                    sign.table, sign.name, reach, source, asked=self.was_asked(source)
                )
                self._foreign[sign.table] = (listing, self._env.now())
        elif sign.rank.host != self._env.key:
            # Tables that never pick up must not crowd out one that does.
            if len(self._links) >= MAX_TABLES and (sign.table, sign.rank.host) not in self._links:
                dead = next((link for link in self if link.unreachable and link.sighted), None)
                if not dead:
                    return
                self._links.pop((dead.table, dead.host)).hang_up()
            self.link(sign.table, sign.rank.host).sight(sign, source.ip)
        self._on_news()
