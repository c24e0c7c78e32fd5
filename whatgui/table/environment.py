"""All that the table needs from outside. The app hands in real ones, the simulation fakes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from ipaddress import IPv4Address
from typing import Literal, NamedTuple, Protocol

from whatgui.rules.questions import Phrasebook, Question
from whatgui.table.protocol.capabilities import everything
from whatgui.table.protocol.limits import MAX_ADDRESSES
from whatgui.table.protocol.refusals import Refusal

NetworkFault = Literal["no_network", "no_route", "no_broadcast", "ipv6_only"]


class Address(NamedTuple):
    """Where a query can be sent. With no port, it goes to the usual one."""

    ip: str
    port: int | None = None

    @classmethod
    def parse(cls, text: str) -> "Address | None":
        """`IP:PORT`, as another laptop sent it. None if it is anything else."""
        ip, _, port = text.partition(":")
        try:
            address = cls(str(IPv4Address(ip)), int(port))
        except ValueError:
            return None
        return address if address.port in range(1, 65536) else None

    def __str__(self) -> str:
        return f"{self.ip}:{self.port}" if self.port else self.ip


OnReply = Callable[[bytes, Address], None]
"""Takes a reply to the query, and where it came from."""


class Route(NamedTuple):
    """A host's address, with its TCP port for each direction."""

    ip: str
    up: int
    down: int


class Connection(Protocol):
    """A guest's connection to one host. Frames arrive in order, or not at all."""

    def send(self, frame: bytes) -> None: ...

    def close(self) -> None: ...


class ConnectionHandler(Protocol):
    """Takes what arrives on a `Connection`."""

    def on_open(self) -> None:
        """The host is listening. What was sent before may have been lost."""

    def on_frame(self, frame: bytes) -> None: ...


class Server(Protocol):
    """A host's listening sockets."""

    @property
    def ports(self) -> tuple[int, int, int]:
        """For queries, for frames up, and for frames down."""

    @property
    def addresses(self) -> Sequence[Address]:
        """What a guest can type, the likeliest first."""

    def publish(self, frames: Mapping[str, bytes]) -> None:
        """Send each laptop its frame, sealed for it alone, and all of one size."""

    def close(self) -> None: ...


class ServerHandler(Protocol):
    """Takes what arrives at a `Server`."""

    def on_query(self, datagram: bytes) -> bytes | None: ...

    def on_open(self, key: str) -> None:
        """That laptop is listening. What was sent to it before may have been lost."""

    def on_frame(self, key: str, frame: bytes) -> None: ...


class Network(Protocol):
    """Discovery by UDP, and both ends of a connection."""

    @property
    def trouble(self) -> NetworkFault | None:
        """What the latest search ran into."""

    @property
    def ips(self) -> Sequence[str]:
        """This laptop's own addresses, the likeliest first."""

    @property
    def port(self) -> int:
        """The usual port for discovery."""

    def search(self, also: Iterable[Address], on_reply: OnReply) -> None:
        """Query every interface, and these addresses."""

    def call(
        self, route: Route, table: str, host: str, handler: ConnectionHandler
    ) -> Connection: ...

    def open(self, table: str, handler: ServerHandler) -> Server:
        """Raises Refused."""


class BlobStore(Protocol):
    """Named bytes that outlive the process. A failure sets `problem` and never raises."""

    @property
    def problem(self) -> Refusal | None: ...

    def read(self) -> dict[str, bytes]: ...

    def write(self, items: Mapping[str, bytes]) -> None:
        """All or nothing. It survives a kill."""

    def sync(self) -> None:
        """Make what has been written survive a power cut too, without waiting for it."""

    def rewrite(self, items: Mapping[str, bytes]) -> None:
        """Write these in place of everything."""

    def archive(self) -> None:
        """Keep a copy of everything, because it is about to be replaced."""

    def set_aside(self) -> None:
        """What was read makes no sense: keep it for a rescue, and start afresh."""


class QuestionSource(Protocol):
    """The laptop's decks, and its record of which questions have been seen."""

    def questions(self, ids: Sequence[str]) -> tuple[Question, ...]: ...

    def existing(self, ids: Sequence[str]) -> tuple[str, ...]: ...

    def flag_seen(self, questions: Iterable[Question]) -> tuple[Question, ...]: ...

    def mark_seen(self, texts: Iterable[str]) -> None: ...

    def phrasebook(self) -> Phrasebook: ...


@dataclass(frozen=True, kw_only=True)
class Environment:
    """A laptop's identity, network, disk, clock and randomness."""

    key: str
    instance: str
    """Differs for every run of the app, so that two laptops with one key can be told apart."""
    device: str = ""
    """As in `Member`."""
    capabilities: tuple[str, ...] = field(default_factory=everything)
    network: Network
    host_store: BlobStore
    guest_store: BlobStore
    library: QuestionSource
    now: Callable[[], float]
    """Seconds on a monotonic clock, which may stop while the laptop sleeps."""
    wall_clock: Callable[[], float]
    """Seconds on a clock that never stops, but that can be set."""
    entropy: Callable[[], bytes]
    """32 bytes that nobody can foresee."""
    soon: Callable[[Callable[[], None]], None]
    """Runs a job once the present one is done, in the order given."""

    def own_addresses(self) -> tuple[str, ...]:
        """Where the others could find this laptop hosting. Nowhere, for a player without one."""
        ips = () if self.device else self.network.ips[:MAX_ADDRESSES]
        return tuple(str(Address(ip, self.network.port)) for ip in ips)

    def new_id(self) -> str:
        return self.entropy()[:8].hex()
