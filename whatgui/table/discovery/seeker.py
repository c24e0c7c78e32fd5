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
    def __init__(self, nearby: Discovery, notebook: GuestStore) -> None:
        self._nearby = nearby
        self._notebook = notebook
        self.name = ""
        self.colour = 0
        self.searching = False
        self.mingling = False
        """Whether hosts see this laptop, and its old table gets it back, without a knock."""
        self.knock: tuple[str, Wish] | None = None
        self.muted: set[str] = set()
        self.left: set[str] = set()

    @property
    def sent_name(self) -> str:
        """As much as can be sent of a name that may still be being typed."""
        return tidy(self.name)[:MAX_NAME]

    @property
    def listings(self) -> tuple[Listing, ...]:
        open_tables = [self._listing(link) for link in self._best_links()]
        return tuple(open_tables + self._nearby.foreign)

    def links(self) -> list[Link]:
        """The hosts to be in touch with."""
        links = self._best_links() if self.searching else []
        return [link for link in links if self.mingling or self.wants_seat_at(link)]

    def presence(self, link: Link) -> Presence:
        return Presence(self.sent_name, self.colour, self._wish(link))

    def wants_seat_at(self, link: Link) -> bool:
        return self._wish(link) in ("play", "watch", "seated")

    def remembers(self, link: Link) -> bool:
        place = self._notebook.place
        return (
            place is not None and place.table.id == link.table and place.table.may_host(link.host)
        )

    def _wish(self, link: Link) -> Wish:
        if self.knock and self.knock[0] == link.table:
            return self.knock[1]
        if self.mingling and self.remembers(link):
            return "seated"
        if link.table in self.left:
            return "left"
        return "declined" if link.host in self.muted else "idle"

    def _best_links(self) -> list[Link]:
        """One for each table: a host that we know of, else one that picks up."""

        def merit(link: Link) -> tuple[bool, ...]:
            assert link.notice
            return self.remembers(link), not link.unreachable, link.notice.rank.settled

        best: dict[str, Link] = {}
        for link in self._nearby:
            visible = link.notice and (link.sighted or link.live)
            if visible and (link.table not in best or merit(link) > merit(best[link.table])):
                best[link.table] = link
        return list(best.values())

    def _listing(self, link: Link) -> Listing:
        assert link.notice
        knocking = self.wants_seat_at(link)
        return Listing(
            id=link.table,
            name=link.notice.name,
            reach="unreachable" if link.unreachable else "open",
            address=link.addresses[0],
            game=link.notice.game,
            players=link.notice.players,
            playing=link.notice.playing,
            invited=link.live
            and link.outside.invited
            and not (knocking or link.host in self.muted),
            knocking=knocking,
            asked=any(map(self._nearby.was_asked, link.addresses)),
            remembered=self.remembers(link),
        )
