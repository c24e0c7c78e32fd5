"""The real implementation of `table.environment.Network`."""

from collections.abc import Iterable, Sequence

from nacl.exceptions import CryptoError

from whatgui.net.connection import ZmqConnection
from whatgui.net.interfaces import InterfaceCache
from whatgui.net.jobs import JobQueue
from whatgui.net.keys import FrameCipher, Identity
from whatgui.net.peer_limits import new_context
from whatgui.net.server import ZmqServer
from whatgui.net.udp import DiscoveryClient
from whatgui.rules.refusal import Refused
from whatgui.table.environment import (
    Address,
    Connection,
    ConnectionHandler,
    NetworkFault,
    OnReply,
    Route,
    Server,
    ServerHandler,
)
from whatgui.table.protocol.refusals import TableWhy


class _NullConnection:
    """Stands for a connection to a host whose key is invalid. It never opens."""

    def send(self, frame: bytes) -> None:
        pass

    def close(self) -> None:
        pass


class Lan:
    """Owns all of one laptop's sockets. With names in `only`, it uses no other interface."""

    def __init__(self, identity: Identity, jobs: JobQueue, only: Sequence[str], port: int) -> None:
        self._identity = identity
        self._jobs = jobs
        self._only = only
        self.port = port
        """The discovery port."""
        self._discovery = DiscoveryClient(port, confined=bool(only))
        self._context = new_context()
        self._endpoints: list[ZmqConnection | ZmqServer] = []
        self._interfaces = InterfaceCache(only)

    @property
    def trouble(self) -> NetworkFault | None:
        return self._interfaces.fault or self._discovery.trouble

    @property
    def ips(self) -> Sequence[str]:
        """This laptop's addresses, the likeliest first. Loopback only if there is no other."""
        usable = self._interfaces.current()
        return [each.ip for each in usable if each.kind != "loopback"] or [e.ip for e in usable]

    def search(self, also: Iterable[Address], on_reply: OnReply) -> None:
        self._discovery.search(self._interfaces.current(), also, on_reply)

    def call(self, route: Route, table: str, host: str, handler: ConnectionHandler) -> Connection:
        try:
            cipher = FrameCipher(self._identity, host, table)
        except CryptoError:
            return _NullConnection()
        connection = ZmqConnection(
            self._context, self._jobs, self._identity, host, cipher, route, handler
        )
        self._endpoints.append(connection)
        return connection

    def open(self, table: str, handler: ServerHandler) -> Server:
        if not self._interfaces.current() and self._interfaces.fault == "ipv6_only":
            raise Refused(TableWhy.IPV6_ONLY)
        server = ZmqServer(
            self._jobs,
            self._identity,
            table,
            handler,
            self.port,
            self._interfaces.current,
            confined=bool(self._only),
        )
        self._endpoints.append(server)
        return server

    def tick(self) -> None:
        self._endpoints = [endpoint for endpoint in self._endpoints if not endpoint.closed]
        for endpoint in self._endpoints:
            endpoint.tick()

    def close(self) -> None:
        for endpoint in self._endpoints:
            endpoint.close()
        self._discovery.close()
        self._context.term()
