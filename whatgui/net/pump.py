"""ZeroMQ sockets on the Qt event loop, with no threads of ours."""

import logging
from collections import deque
from collections.abc import Callable
from typing import ParamSpec

import zmq
from PySide6.QtCore import QSocketNotifier, QTimer

log = logging.getLogger(__name__)
P = ParamSpec("P")

_BATCH = 64
"""Messages read before other work gets a turn."""
# Plain numbers: the enums' own operators cost more than the calls that take them.
_EVENTS, _POLLIN, _DONTWAIT = int(zmq.EVENTS), int(zmq.POLLIN), int(zmq.DONTWAIT)


def guarded(job: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
    try:
        job(*args, **kwargs)
    except Exception:
        log.exception("A handler failed; the game goes on")


class Jobs:
    """Runs jobs in order, on the event loop's next turn."""

    def __init__(self) -> None:
        self._jobs: deque[Callable[[], None]] = deque()
        self._timer = QTimer(singleShot=True, interval=0)
        self._timer.timeout.connect(self._run)

    def soon(self, job: Callable[[], None]) -> None:
        if not self._timer.isActive():
            self._timer.start()
        self._jobs.append(job)

    def close(self) -> None:
        self._timer.stop()
        self._jobs.clear()

    def _run(self) -> None:
        for _ in range(len(self._jobs)):
            if self._jobs:
                guarded(self._jobs.popleft())


class Pump:
    """Hands on every message of one socket.

    The socket's descriptor is edge-triggered and any call can swallow its wake-up, so the socket
    is asked again after set-up, after each send, and on each tick.
    """

    def __init__(
        self,
        socket: zmq.Socket[bytes],
        jobs: Jobs,
        on_message: Callable[[list[zmq.Frame]], None],
    ) -> None:
        self.socket = socket
        self._open = True
        self._jobs = jobs
        self._on_message = on_message
        self._notifier = QSocketNotifier(socket.fileno(), QSocketNotifier.Type.Read)
        self._notifier.activated.connect(self._drain)
        jobs.soon(self._drain)

    def send(self, *frames: bytes) -> None:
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
        for _ in range(_BATCH):
            if not self._readable():
                return
            parts = [self.socket.recv(_DONTWAIT, copy=False)]
            while parts[-1].more:
                parts.append(self.socket.recv(_DONTWAIT, copy=False))
            guarded(self._on_message, parts)
        self.check()
