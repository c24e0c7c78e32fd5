"""An environment for a guest that runs inside its host's process, as a browser's does."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from whatgui.rules.questions import Phrasebook, Question
from whatgui.rules.refusal import Refused
from whatgui.table.environment import (
    Address,
    Connection,
    ConnectionHandler,
    Environment,
    OnReply,
    QuestionSource,
    Route,
    Server,
    ServerHandler,
)
from whatgui.table.protocol import capabilities
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.fields import BROWSER
from whatgui.table.protocol.refusals import TableWhy
from whatgui.table.server import TableServer

_HERE = Address("127.0.0.1")


def browser_environment(
    host: Environment, key: str, server: Callable[[], TableServer | None]
) -> Environment:
    """It has no disk, and its network reaches that server alone."""
    return replace(
        host,
        key=key,
        # The same for every connection, so that a reloaded page is not taken for a second laptop.
        instance=BROWSER,
        device=BROWSER,
        capabilities=capabilities.everything(),
        network=_InProcessNetwork(host, key, server),
        host_store=MemoryStore(),
        guest_store=MemoryStore(),
        library=_ReadOnlyQuestions(host.library),
    )


class MemoryStore:
    """A `BlobStore` that lasts only as long as the process."""

    problem = None

    def __init__(self) -> None:
        self._items: dict[str, bytes] = {}

    def read(self) -> dict[str, bytes]:
        return dict(self._items)

    def write(self, items: Mapping[str, bytes]) -> None:
        self._items.update(items)

    def rewrite(self, items: Mapping[str, bytes]) -> None:
        self._items = dict(items)

    def sync(self) -> None:
        pass

    def archive(self) -> None:
        pass

    def set_aside(self) -> None:
        self._items = {}


class _ReadOnlyQuestions:
    """The host's own guest marks each question as seen, and once is enough."""

    def __init__(self, library: QuestionSource) -> None:
        self._library = library

    def questions(self, ids: Sequence[str]) -> tuple[Question, ...]:
        return self._library.questions(ids)

    def existing(self, ids: Sequence[str]) -> tuple[str, ...]:
        return self._library.existing(ids)

    def flag_seen(self, questions: Iterable[Question]) -> tuple[Question, ...]:
        return self._library.flag_seen(questions)

    def mark_seen(self, texts: Iterable[str]) -> None:
        pass

    def phrasebook(self) -> Phrasebook:
        return self._library.phrasebook()


class _InProcessNetwork:
    """A `Network` on which the only table is the one that this process hosts."""

    trouble = None
    ips = ()
    port = 0

    def __init__(
        self, host: Environment, key: str, server: Callable[[], TableServer | None]
    ) -> None:
        self._soon = host.soon
        self._key = key
        self._server = server

    def search(self, also: Iterable[Address], on_reply: OnReply) -> None:
        server = self._server()
        if server and (reply := server.on_query(m.encode(m.DiscoveryQuery(m.PROTOCOL)))):
            self._soon(lambda: on_reply(reply, _HERE))

    def call(self, route: Route, table: str, host: str, handler: ConnectionHandler) -> Connection:
        server = self._server()
        return _InProcessConnection(
            server if server and server.table.id == table else None, self._key, handler
        )

    def open(self, table: str, handler: ServerHandler) -> Server:
        raise Refused(TableWhy.CANNOT_LISTEN)


class _InProcessConnection:
    """A `Connection` to that table's server. With no server, it never opens."""

    def __init__(self, server: TableServer | None, key: str, handler: ConnectionHandler) -> None:
        self._server = server
        self._key = key
        self._handler = handler
        if server:
            server.attach(key, handler)

    def send(self, frame: bytes) -> None:
        if self._server:
            self._server.from_local_guest(self._key, frame)

    def close(self) -> None:
        if self._server:
            self._server.detach(self._key, self._handler)
        self._server = None
