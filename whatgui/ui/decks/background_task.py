"""Slow work on another thread, while this one keeps the window and the table going."""

import gc
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal
from shiboken6 import isValid

from whatgui.decks.model import Progress
from whatgui.decks.problems import DeckError, Problem

T = TypeVar("T")

# One thread each: changes are made in the order asked, and never wait behind a long file.
LIBRARY = ThreadPoolExecutor(1, "library")
READING = ThreadPoolExecutor(1, "reading")

_POLL_MS = 10
_BRIEF_TURN = 0.0002


class _CalledOff(Exception):
    pass


class BackgroundTask(QObject):
    """Runs `work`, which must not touch Qt, and hands its outcome back on the window's thread.

    It belongs to the application, so that it is seen out even if its owner is deleted first.
    """

    progressed = Signal(float)

    _running = 0
    _usual = (True, 0.0)

    def __init__(
        self,
        owner: QObject,
        thread: ThreadPoolExecutor,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Callable[[Problem], object],
    ) -> None:
        app = QCoreApplication.instance()
        assert app is not None
        super().__init__(app)
        self._owner = owner
        self._done: Callable[[Any], object] = done
        self._failed = failed
        self._share = 0.0
        self._wanted = True
        self._make_way()
        self._outcome: Future[Any] = thread.submit(work, self._report)
        app.aboutToQuit.connect(self.call_off)
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._timer.start()

    @classmethod
    def all_done(cls) -> bool:
        return not cls._running

    def call_off(self) -> None:
        """Stops the work at its next report of progress, if it makes any. Nobody is told."""
        self._wanted = False

    def _report(self, share: float) -> None:
        if not self._wanted:
            raise _CalledOff
        self._share = share

    def _poll(self) -> None:
        self._wanted = self._wanted and isValid(self._owner)
        if not self._outcome.done():
            self.progressed.emit(self._share)
            return
        self._timer.stop()
        self.deleteLater()
        try:
            if self._wanted:
                self._deliver()
        finally:
            self._back_to_usual()

    def _deliver(self) -> None:
        error = self._outcome.exception()
        if isinstance(error, DeckError):
            self._failed(error.problem)
        else:
            self._done(self._outcome.result())

    @classmethod
    def _make_way(cls) -> None:
        if not cls._running:
            cls._usual = gc.isenabled(), sys.getswitchinterval()
            # Each time Qt calls into Python it waits out the other thread's turn, usually 5 ms.
            sys.setswitchinterval(_BRIEF_TURN)
            # A collection would stall both threads, and might free Qt objects on the wrong one.
            gc.disable()
        cls._running += 1

    @classmethod
    def _back_to_usual(cls) -> None:
        cls._running -= 1
        if not cls._running:
            collecting, turn = cls._usual
            sys.setswitchinterval(turn)
            if collecting:
                gc.enable()
