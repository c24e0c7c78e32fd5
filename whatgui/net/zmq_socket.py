"""ZeroMQ sockets on the Qt event loop, with no threads of ours."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

import zmq
from PySide6.QtCore import QSocketNotifier

from whatgui.net.jobs import JobQueue, call_logging_errors

M = TypeVar("M")

_BATCH = 64
"""Messages read before other work gets a turn."""
_MAX_PARTS = 8
"""Enough for a ZAP request, which has seven."""
# Plain numbers: the enums' own operators cost more than the calls that take them.
_EVENTS, _POLLIN, _DONTWAIT = int(zmq.EVENTS), int(zmq.POLLIN), int(zmq.DONTWAIT)
_RCVMORE = int(zmq.RCVMORE)


def next_frame(socket: zmq.Socket[bytes]) -> bytes:
    return socket.recv(_DONTWAIT)


def next_labelled_frame(socket: zmq.Socket[bytes]) -> zmq.Frame:
    """Slower than `next_frame`, but it tells who sent it."""
    return socket.recv(_DONTWAIT, copy=False)


def next_message(socket: zmq.Socket[bytes]) -> list[zmq.Frame]:
    """The parts of one message. Any beyond the first few are thrown away."""
    parts = [next_labelled_frame(socket)]
    while parts[-1].more and len(parts) < _MAX_PARTS:
        parts.append(next_labelled_frame(socket))
    more = parts[-1].more
    while more:
        next_frame(socket)
        more = bool(socket.get(_RCVMORE))
    return parts


class QtZmqSocket(Generic[M]):
    """A ZeroMQ socket that calls `on_message` from the Qt event loop for each message.

    The socket's descriptor is edge-triggered and any call can swallow its wake-up, so the socket
    is asked again after set-up, after each send, and on each tick.
    """

    def __init__(
        self,
        socket: zmq.Socket[bytes],
        jobs: JobQueue,
        read: Callable[[zmq.Socket[bytes]], M],
        on_message: Callable[[M], None],
    ) -> None:
        self.raw = socket
        self._open = True
        self._jobs = jobs
        self._read = read
        self._on_message = on_message
        self._notifier = QSocketNotifier(socket.fileno(), QSocketNotifier.Type.Read)
        self._notifier.activated.connect(self.drain)
        jobs.soon(self.drain)

    def send(self, frames: Iterable[bytes]) -> None:
        """Each is a message of its own. A publisher drops what a peer has no room for."""
        for frame in frames:
            self.raw.send(frame, _DONTWAIT)
        self.check()

    def check(self) -> None:
        if self._readable():
            self._jobs.soon(self.drain)

    def close(self, linger_ms: int = 0) -> None:
        self._open = False
        self._notifier.setEnabled(False)
        self._notifier.deleteLater()
        self.raw.close(linger_ms)

    def _readable(self) -> bool:
        return self._open and bool(int(self.raw.get(_EVENTS)) & _POLLIN)

    def drain(self) -> None:
        """Hand on a batch of the messages that are waiting."""
        for _ in range(_BATCH if self._open else 0):
            try:
                message = self._read(self.raw)
            except zmq.Again:
                return
            call_logging_errors(self._on_message, message)
            if not self._readable():
                return
        self.check()
