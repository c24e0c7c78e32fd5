"""The real network, as the table wants it."""

from collections.abc import Iterable, Sequence
from time import monotonic

import zmq
from nacl.exceptions import CryptoError

from whatgui.net import interfaces
from whatgui.net.connection import ZmqConnection
from whatgui.net.jobs import Jobs
from whatgui.net.keys import Identity, Seal
from whatgui.net.server import ZmqServer
from whatgui.net.udp import Searcher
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

_LOOK_AGAIN = 0.9
"""Seconds for which the list of interfaces is trusted."""


class _DeadLine:
    """To a key that nobody can hold."""

    def send(self, frame: bytes) -> None:
        pass

    def close(self) -> None:
        pass


class Lan:
    def __init__(self, identity: Identity, jobs: Jobs, only: Sequence[str], port: int) -> None:
        self._identity = identity
        self._jobs = jobs
        self._only = only
        self._port = port
        self._searcher = Searcher(port, confined=bool(only))
        self._context: zmq.Context[zmq.Socket[bytes]] = zmq.Context()
        self._ends: list[ZmqConnection | ZmqServer] = []
        self._interfaces: list[interfaces.Interface] = []
        self._looked = float("-inf")

    @property
    def trouble(self) -> NetworkFault | None:
        return self._searcher.trouble

    def search(self, also: Iterable[Address], on_reply: OnReply) -> None:
        self._searcher.search(self._usable(), also, on_reply)

    def call(self, route: Route, table: str, host: str, handler: ConnectionHandler) -> Connection:
        try:
            seal = Seal(self._identity, host, table)
        except CryptoError:
            return _DeadLine()
        line = ZmqConnection(self._context, self._jobs, self._identity, host, seal, route, handler)
        self._ends.append(line)
        return line

    def open(self, table: str, handler: ServerHandler) -> Server:
        door = ZmqServer(
            self._jobs,
            self._identity,
            table,
            handler,
            self._port,
            self._usable,
            confined=bool(self._only),
        )
        self._ends.append(door)
        return door

    def tick(self) -> None:
        self._ends = [end for end in self._ends if not end.closed]
        for end in self._ends:
            end.tick()

    def close(self) -> None:
        for end in self._ends:
            end.close()
        self._searcher.close()
        self._context.term()

    def _usable(self) -> list[interfaces.Interface]:
        if monotonic() - self._looked > _LOOK_AGAIN:
            self._interfaces, self._looked = interfaces.usable(self._only), monotonic()
        return self._interfaces
