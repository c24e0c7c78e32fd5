"""A laptop with no seat: listing tables, being seen, knocking, and answering invitations."""

from whatgui.rules.words import tidy
from whatgui.table.discovery.discovery import Discovery
from whatgui.table.discovery.link import Link
from whatgui.table.guest.store import GuestStore
from whatgui.table.protocol.limits import MAX_NAME
from whatgui.table.protocol.messages import Presence
from whatgui.table.protocol.snapshot import Wish
from whatgui.table.status import Listing


class Seeker:
    """Remembers what the player wants of each table nearby, and turns that into a presence."""

    def __init__(self, discovery: Discovery, store: GuestStore) -> None:
        self._discovery = discovery
        self._store = store
        self._searching = False
        self._visible = False
        self._knock: tuple[str, Wish] | None = None
        self._declined_hosts: set[str] = set()
        self._left_tables: set[str] = set()
        self.name = ""
        self.colour = 0

    @property
    def searching(self) -> bool:
        return self._searching

    @property
    def knocking(self) -> bool:
        return self._knock is not None

    @property
    def sent_name(self) -> str:
        """As much as can be sent of a name that may still be being typed."""
        return tidy(self.name)[:MAX_NAME]

    @property
    def listings(self) -> tuple[Listing, ...]:
        open_tables = [self._listing(link) for link in self._best_links()]
        return tuple(open_tables + self._discovery.other_versions)

    def start(self, *, visible: bool) -> None:
        """A visible laptop is listed by hosts, and goes back to its old seat without a knock."""
        self._searching, self._visible = True, visible

    def stop(self) -> None:
        self._searching = False

    def knock(self, table: str, wish: Wish) -> None:
        self._knock = (table, wish)

    def stop_knocking(self) -> None:
        self._knock = None

    def decline(self, table: str) -> None:
        self._declined_hosts |= {link.host for link in self._discovery if link.table == table}

    def mark_joined(self, table: str) -> None:
        self._knock = None
        self._left_tables.discard(table)

    def mark_left(self, table: str) -> None:
        """Keep telling that table, in case the first goodbye was lost."""
        self._left_tables.add(table)

    def links(self) -> list[Link]:
        """The hosts to be connected to."""
        links = self._best_links() if self._searching else []
        return [link for link in links if self._visible or self.wants_seat_at(link)]

    def presence(self, link: Link) -> Presence:
        return Presence(self.sent_name, self.colour, self._wish(link))

    def wants_seat_at(self, link: Link) -> bool:
        return self._wish(link) in ("play", "watch", "seated")

    def _had_seat_at(self, link: Link) -> bool:
        seat = self._store.seat
        return seat is not None and seat.table.id == link.table and seat.table.may_host(link.host)

    def _wish(self, link: Link) -> Wish:
        if self._knock and self._knock[0] == link.table:
            return self._knock[1]
        if self._visible and self._had_seat_at(link):
            return "seated"
        if link.table in self._left_tables:
            return "left"
        return "declined" if link.host in self._declined_hosts else "idle"

    def _best_links(self) -> list[Link]:
        """One for each table: a host that we know, or else one that can be reached."""

        def merit(link: Link) -> tuple[bool, ...]:
            assert link.reply
            return self._had_seat_at(link), not link.unreachable, link.reply.rank.settled

        best: dict[str, Link] = {}
        for link in self._discovery:
            visible = link.reply and (link.discovered or link.live)
            if visible and (link.table not in best or merit(link) > merit(best[link.table])):
                best[link.table] = link
        return list(best.values())

    def _listing(self, link: Link) -> Listing:
        assert link.reply
        knocking = self.wants_seat_at(link)
        answered = knocking or link.host in self._declined_hosts
        return Listing(
            id=link.table,
            name=link.reply.name,
            reach="unreachable" if link.unreachable else "open",
            address=link.addresses[0],
            game=link.reply.game,
            players=link.reply.players,
            playing=link.reply.playing,
            invited=link.live and link.join_status.invited and not answered,
            knocking=knocking,
            asked=any(map(self._discovery.was_typed, link.addresses)),
            remembered=self._had_seat_at(link),
        )
