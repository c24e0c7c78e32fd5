"""The listening sockets, and the limits on how many may connect and how often."""

import logging
from collections.abc import Sequence
from functools import partial
from http import HTTPStatus
from time import monotonic

from PySide6.QtNetwork import QHostAddress, QNetworkProxy, QTcpServer, QTcpSocket

from whatgui.net.jobs import call_logging_errors
from whatgui.table.protocol.rate_limit import RateLimiter
from whatgui.web import limits
from whatgui.web.channel import OnUpgrade
from whatgui.web.connection import WebConnection
from whatgui.web.http import refusal

log = logging.getLogger(__name__)

_MAX_REMEMBERED_PEERS = 1024
_TOO_MANY = refusal(HTTPStatus.TOO_MANY_REQUESTS, [("Retry-After", "1")])


class WebServer:
    """Serves the page and its WebSocket for one table, on the same port at each address."""

    def __init__(self, table: str, ports: Sequence[int], on_upgrade: OnUpgrade) -> None:
        """It takes the first free one of `ports`, where 0 means any."""
        self.table = table
        self.port = 0
        self._ports = ports
        self._on_upgrade = on_upgrade
        self._listeners: dict[str, QTcpServer] = {}
        self._connections: list[WebConnection] = []
        self._accepts = RateLimiter(limits.ACCEPT_RATE, monotonic())
        self._rates: dict[str, RateLimiter] = {}

    def listen(self, ip: str) -> bool:
        """Whether it is listening there now. Asking again does no harm."""
        if ip in self._listeners:
            return True
        listener = QTcpServer()
        listener.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        listener.setListenBacklogSize(limits.MAX_CONNECTIONS)
        ports = [self.port] if self.port else self._ports
        if not any(listener.listen(QHostAddress(ip), port) for port in ports):
            return False
        listener.newConnection.connect(partial(call_logging_errors, self._accept, ip))
        self.port, self._listeners[ip] = listener.serverPort(), listener
        log.info("Serving browsers on %s:%d", ip, self.port)
        return True

    def tick(self) -> None:
        for connection in self._open_connections():
            connection.tick()
        for listener in self._listeners.values():
            listener.resumeAccepting()

    def close(self) -> None:
        for connection in self._open_connections():
            connection.close()
            connection.abort()
        for listener in self._listeners.values():
            listener.newConnection.disconnect()
            listener.close()
        self._listeners = {}

    def _accept(self, ip: str) -> None:
        listener = self._listeners[ip]
        while socket := listener.nextPendingConnection():
            if not self._accepts.take(monotonic()):
                listener.pauseAccepting()  # Until the next tick.
            peer = socket.peerAddress().toString()
            if self._within_rate(peer) and self._make_room(peer):
                self._connections.append(WebConnection(socket, self.table, self._on_upgrade))
            else:
                _turn_away(socket)

    def _within_rate(self, peer: str) -> bool:
        if peer not in self._rates:
            if len(self._rates) >= _MAX_REMEMBERED_PEERS:
                del self._rates[next(iter(self._rates))]
            self._rates[peer] = RateLimiter(limits.CONNECTION_RATE, monotonic())
        return self._rates[peer].take(monotonic())

    def _make_room(self, peer: str) -> bool:
        connections = self._open_connections()
        if sum(each.peer == peer for each in connections) >= limits.MAX_CONNECTIONS_EACH:
            return False
        if len(connections) >= limits.MAX_CONNECTIONS:
            # The oldest request gives way, or stalled ones could keep every player out.
            next(each for each in connections if not each.is_websocket).abort()
        return True

    def _open_connections(self) -> list[WebConnection]:
        self._connections = [each for each in self._connections if not each.is_closed]
        return self._connections


def _turn_away(socket: QTcpSocket) -> None:
    socket.write(_TOO_MANY)
    socket.flush()
    socket.abort()
    socket.deleteLater()
