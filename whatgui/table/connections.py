"""Which hosts a laptop is connected to in each state, and what it says to them."""

from msgspec.structs import replace

from whatgui.table.discovery.discovery import Discovery
from whatgui.table.discovery.link import Link
from whatgui.table.discovery.seeker import Seeker
from whatgui.table.environment import Address, Environment
from whatgui.table.failover import contest
from whatgui.table.failover.rivals import rank_of_checkpoint, strength
from whatgui.table.guest.store import GuestStore
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.snapshot import Table
from whatgui.table.state_machine import LaptopState, StateMachine


class Connections:
    """Opens and closes links to suit the state machine, which it reads and never changes."""

    def __init__(
        self,
        env: Environment,
        machine: StateMachine,
        discovery: Discovery,
        seeker: Seeker,
        store: GuestStore,
    ) -> None:
        self._env = env
        self._machine = machine
        self._discovery = discovery
        self._seeker = seeker
        self._store = store
        self._last_said: dict[Link, object] = {}

    @property
    def host_link(self) -> Link | None:
        """To the host that this laptop's seat is with, unless that is this laptop."""
        guest = self._machine.guest
        if not guest or self._machine.is_host or self._machine.state is LaptopState.FINISHED:
            return None
        table = guest.table
        return None if table.host == self._env.key else self._discovery.link(table.id, table.host)

    @property
    def rivals(self) -> list[Link]:
        server, own = self._machine.server, self.host_link
        table = server.table if server else self._machine.table
        others = (link for link in self._discovery if link is not own)
        return contest.rivals_among(others, table) if table else []

    @property
    def leader(self) -> Link | None:
        """The rival that this laptop follows, now that its host is silent."""
        guest = self._machine.guest
        if guest and self._machine.state is LaptopState.CUT_OFF:
            return contest.to_follow(self.rivals, guest.table)
        return None

    def wants_seat_at(self, link: Link) -> bool:
        if self._machine.state is LaptopState.SEEKING:
            return self._seeker.wants_seat_at(link)
        return link is self.host_link or link is self.leader

    def send(self, link: Link, message: m.Up) -> None:
        link.send(self._introduced(message))

    def send_to_host(self, message: m.Up) -> None:
        if link := self.host_link:
            self.send(link, message)
        elif self._machine.server and self._machine.is_host:
            self._machine.server.from_local_guest(
                self._env.key, m.encode(self._introduced(message))
            )

    def repeat_everything(self) -> None:
        """Make the next `update` greet every host again."""
        self._last_said = {}

    def update(self) -> None:
        links = self._wanted()
        self._discovery.connect_only(links)
        self._last_said = {link: said for link, said in self._last_said.items() if link in links}
        for link in links:
            if self._last_said.get(link) != self._role_towards(link):
                self.greet(link)

    def greet(self, link: Link) -> None:
        self._last_said[link] = self._role_towards(link)
        guest = self._machine.guest
        if self._machine.state is LaptopState.SEEKING:
            self.send(link, self._seeker.presence(link))
        elif guest and link is self.host_link:
            guest.heartbeat()
        else:
            link.send(m.RankQuery(reads_lineage=True))
            if guest and link is self.leader:
                ahead = guest.table if _claims_less_than(link, guest.table) else None
                self.send(link, replace(guest.presence(), checkpoint=ahead))

    def search(self) -> None:
        """If there is anybody to find. The table's own laptops are asked by address too."""
        if not self._should_search():
            return
        seat, server = self._store.seat, self._machine.server
        table = server.table if server else seat.table if seat else None
        known = map(Address.parse, table.addresses_but(self._env.key) if table else ())
        self._discovery.search([*(seat.addresses if seat else ()), *filter(None, known)])

    def _should_search(self) -> bool:
        machine = self._machine
        if machine.server and machine.state is LaptopState.HOSTING:
            # A rival can only be a player who is away, or the headless host that opened the table.
            table = machine.server.table
            absent = any(member.can_host and member.away for member in table.members)
            browsing = self._seeker.searching and machine.is_alone_in_lobby
            return absent or browsing or table.keeper not in (None, self._env.key)
        if machine.state is LaptopState.SEEKING:
            return self._seeker.searching
        return machine.state not in (LaptopState.SEATED, LaptopState.FINISHED)

    def _wanted(self) -> list[Link]:
        state = self._machine.state
        if state is LaptopState.SEEKING:
            return self._seeker.links()
        own = [link] if (link := self.host_link) else []
        return own if state in (LaptopState.SEATED, LaptopState.FINISHED) else own + self.rivals

    def _role_towards(self, link: Link) -> object:
        """When this changes, the host is told at once rather than at the next heartbeat."""
        if self._machine.state is LaptopState.SEEKING:
            return self._seeker.presence(link)
        return self._machine.state, self.wants_seat_at(link)

    def _introduced(self, message: m.Up) -> m.Up:
        """Every presence also says what this laptop is, and where it can be found."""
        if not isinstance(message, m.Presence):
            return message
        env = self._env
        return replace(
            message,
            instance=env.instance,
            capabilities=env.capabilities,
            device=env.device,
            addresses=env.own_addresses(),
        )


def _claims_less_than(link: Link, known: Table) -> bool:
    if not (link.rank and link.is_claiming):
        return False
    if not link.rank.lineage:
        return known.progress > link.rank.progress
    return strength(rank_of_checkpoint(known)) > strength(link.rank)
