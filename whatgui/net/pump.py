"""ZeroMQ sockets on the Qt event loop, with no threads of ours."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

import zmq
from PySide6.QtCore import QSocketNotifier

from whatgui.net.jobs import Jobs, guarded

M = TypeVar("M")

_BATCH = 64
"""Messages read before other work gets a turn."""
# Plain numbers: the enums' own operators cost more than the calls that take them.
_EVENTS, _POLLIN, _DONTWAIT = int(zmq.EVENTS), int(zmq.POLLIN), int(zmq.DONTWAIT)


def next_frame(socket: zmq.Socket[bytes]) -> bytes:
    return socket.recv(_DONTWAIT)


def next_message(socket: zmq.Socket[bytes]) -> list[zmq.Frame]:
    """Dearer than `next_frame`, but it tells who sent it, and in how many parts."""
    parts = [socket.recv(_DONTWAIT, copy=False)]
    while parts[-1].more:
        parts.append(socket.recv(_DONTWAIT, copy=False))
    return parts


class Pump(Generic[M]):
    """Hands on every message of one socket.

    The socket's descriptor is edge-triggered and any call can swallow its wake-up, so the socket
    is asked again after set-up, after each send, and on each tick.
    """

    def __init__(
        self,
        socket: zmq.Socket[bytes],
        jobs: Jobs,
        read: Callable[[zmq.Socket[bytes]], M],
        on_message: Callable[[M], None],
    ) -> None:
        self.socket = socket
        self._open = True
        self._jobs = jobs
        self._read = read
        self._on_message = on_message
        self._notifier = QSocketNotifier(socket.fileno(), QSocketNotifier.Type.Read)
        self._notifier.activated.connect(self._drain)
        jobs.soon(self._drain)

    def send(self, frames: Iterable[bytes]) -> None:
        """Each is a message of its own. A publisher drops what a peer has no room for."""
        for frame in frames:
            self.socket.send(frame, _DONTWAIT)
        self.check()

    def check(self) -> None:
        if self._readable():
            self._jobs.soon(self._drain)

    def close(self, linger_ms: int = 0) -> None:
        self._open = False
        self._notifier.setEnabled(False)
        self._notifier.deleteLater()
        self.socket.close(linger_ms)

    def _readable(self) -> bool:
        return self._open and bool(int(self.socket.get(_EVENTS)) & _POLLIN)

    def _drain(self) -> None:
        for _ in range(_BATCH if self._open else 0):
            try:
                message = self._read(self.socket)
            except zmq.Again:
                return
            guarded(self._on_message, message)
            if not self._readable():
                return
        self.check()
