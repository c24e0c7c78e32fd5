"""One WebSocket's frames and their limits, with no I/O."""

from collections.abc import Callable, Iterator
from http import HTTPStatus

import h11
from wsproto import ConnectionType, WSConnection, events
from wsproto.connection import ConnectionState
from wsproto.frame_protocol import CloseReason
from wsproto.utilities import ProtocolError

from whatgui.table.protocol.rate_limit import RateLimiter
from whatgui.web.http import SOCKET_PATH, Upgrade, refusal
from whatgui.web.limits import FRAME_RATE, MAX_MESSAGE


class WebSocket:
    """Turns received bytes into text messages, and messages into bytes for `write`.

    Anything past a limit closes it. The owner then sees that `is_open` is false, and hangs up.
    """

    def __init__(self, upgrade: Upgrade, write: Callable[[bytes], object], now: float) -> None:
        self._write = write
        self._frames = RateLimiter(FRAME_RATE, now)
        self._pieces: list[str] = []
        self._size = 0
        self._protocol = WSConnection(ConnectionType.SERVER)
        try:
            self._protocol.initiate_upgrade_connection(upgrade.headers, SOCKET_PATH)
            list(self._protocol.events())
            self._send(events.AcceptConnection())
        except (ProtocolError, h11.ProtocolError, UnicodeError):
            write(refusal(HTTPStatus.BAD_REQUEST))

    @property
    def is_open(self) -> bool:
        return self._protocol.state is ConnectionState.OPEN

    def receive(self, data: bytes, now: float) -> Iterator[str]:
        """The messages that this data completes."""
        if not self.is_open:
            return
        self._protocol.receive_data(data)
        for event in self._protocol.events():
            if isinstance(event, events.CloseConnection):
                self.close(event.code)
            elif not self._frames.take(now):
                self.close(CloseReason.POLICY_VIOLATION)
            elif isinstance(event, events.Ping):
                self._send(event.response())
            elif isinstance(event, events.BytesMessage):
                self.close(CloseReason.UNSUPPORTED_DATA)
            elif isinstance(event, events.TextMessage):
                yield from self._collect(event)
            if not self.is_open:
                return

    def send(self, message: bytes) -> None:
        if self.is_open:
            self._send(events.TextMessage(message.decode()))

    def close(self, code: int = CloseReason.NORMAL_CLOSURE) -> None:
        if self._protocol.state in (ConnectionState.OPEN, ConnectionState.REMOTE_CLOSING):
            self._send(events.CloseConnection(code))

    def _collect(self, piece: events.TextMessage) -> Iterator[str]:
        self._pieces.append(piece.data)
        self._size += len(piece.data.encode())
        if self._size > MAX_MESSAGE:
            self.close(CloseReason.MESSAGE_TOO_BIG)
        elif piece.message_finished:
            message, self._pieces, self._size = "".join(self._pieces), [], 0
            yield message

    def _send(self, event: events.Event) -> None:
        self._write(self._protocol.send(event))
