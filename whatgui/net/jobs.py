"""Work for the Qt event loop, in which a bug is logged and does not end the game."""

import logging
from collections import deque
from collections.abc import Callable
from typing import ParamSpec

from PySide6.QtCore import QTimer

log = logging.getLogger(__name__)
P = ParamSpec("P")


def call_logging_errors(job: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
    try:
        job(*args, **kwargs)
    except Exception:
        log.exception("A handler failed; the game goes on")


class JobQueue:
    """Runs queued jobs in order, on the event loop's next turn."""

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
                call_logging_errors(self._jobs.popleft())
