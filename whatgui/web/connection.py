"""One TCP connection: an HTTP request, and then perhaps a WebSocket."""

from http import HTTPStatus
from time import monotonic

from PySide6.QtNetwork import QAbstractSocket, QTcpSocket

from whatgui.net.jobs import call_logging_errors
from whatgui.web import limits
from whatgui.web.channel import ChannelHandler, OnUpgrade
from whatgui.web.http import HttpExchange, Upgrade, refusal
from whatgui.web.websocket import WebSocket


class WebConnection:
    """Moves bytes between a socket and the protocols, and gives up on a peer that is too slow."""

    def __init__(self, socket: QTcpSocket, table: str, on_upgrade: OnUpgrade) -> None:
        self.peer = socket.peerAddress().toString()
        self.is_closed = False
        self._socket = socket
        self._on_upgrade = on_upgrade
        self._exchange: HttpExchange | None = HttpExchange(_own_names(socket), table)
        self._websocket: WebSocket | None = None
        self._handler: ChannelHandler | None = None
        self._deadline = monotonic() + limits.REQUEST_TIME
        # Qt's buffer has no limit otherwise. With one, a flood is read a little at a time.
        socket.setReadBufferSize(limits.MAX_MESSAGE)
        socket.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)
        socket.readyRead.connect(self._on_readable)
        socket.disconnected.connect(self.abort)

    @property
    def is_websocket(self) -> bool:
        return self._handler is not None

    def send(self, message: bytes) -> None:
        if self._websocket and not self.is_closed:
            self._websocket.send(message)

    def close(self) -> None:
        """Hang up once what has been written is sent."""
        if self.is_closed:
            return
        if self._websocket:
            self._websocket.close()
        self._release_handler()
        self._socket.disconnectFromHost()

    def abort(self) -> None:
        if self.is_closed:
            return
        self.is_closed = True
        self._socket.readyRead.disconnect(self._on_readable)
        self._socket.disconnected.disconnect(self.abort)
        self._socket.abort()
        self._socket.deleteLater()
        self._release_handler()

    def tick(self) -> None:
        if self._is_overdue():
            # If this laptop was the one that stalled, what the peer sent is waiting to be read.
            self._socket.waitForReadyRead(0)
        if self._is_overdue():
            if self._exchange:
                self._write(refusal(HTTPStatus.REQUEST_TIMEOUT))
            self.abort()

    def _is_overdue(self) -> bool:
        return not self.is_closed and monotonic() >= self._deadline

    def _on_readable(self) -> None:
        call_logging_errors(self._receive, bytes(self._socket.readAll().data()))

    def _receive(self, data: bytes) -> None:
        if self._exchange and data and (answer := self._exchange.receive(data)):
            self._exchange, self._deadline = None, monotonic() + limits.REQUEST_TIME
            if isinstance(answer, Upgrade):
                self._upgrade(answer)
            else:
                self._write(answer)
                self.close()
        elif self._websocket and self._handler:
            self._receive_frames(self._websocket, data)
        elif not self._exchange:
            self.abort()  # It has had its answer, and is still sending.

    def _upgrade(self, upgrade: Upgrade) -> None:
        self._websocket = websocket = WebSocket(upgrade, self._write, monotonic())
        if websocket.is_open:
            self._handler = self._on_upgrade(self, upgrade.accept_language)
        self._receive_frames(websocket, upgrade.early_data)

    def _receive_frames(self, websocket: WebSocket, data: bytes) -> None:
        for message in websocket.receive(data, monotonic()):
            if self._handler:
                self._deadline = monotonic() + limits.SILENCE
                self._handler.on_message(message)
        if not (websocket.is_open and self._handler):
            self.close()

    def _write(self, data: bytes) -> None:
        if self.is_closed:
            return
        self._socket.write(data)
        self._socket.flush()
        if not self.is_closed and self._socket.bytesToWrite() > limits.MAX_UNSENT:
            self.abort()

    def _release_handler(self) -> None:
        handler, self._handler = self._handler, None
        if handler:
            handler.on_closed()


def _own_names(socket: QTcpSocket) -> list[str]:
    """What a browser puts in the Host header to reach the address that this socket came in on."""
    address, port = socket.localAddress(), socket.localPort()
    names = [address.toString(), *(["localhost"] if address.isLoopback() else [])]
    return [name if port == 80 else f"{name}:{port}" for name in names]
