"""Slow work on another thread, so that the window and the table keep running."""

import gc
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from shiboken6 import isValid

from whatgui.decks.model import Progress
from whatgui.decks.problems import DeckError, Problem

T = TypeVar("T")

# One thread each: changes are made in the order asked, and never wait behind a long file.
LIBRARY = ThreadPoolExecutor(1, "library")
READING = ThreadPoolExecutor(1, "reading")

_SWITCH_INTERVAL = 0.0002


class _Cancelled(Exception):
    pass


class BackgroundTask:
    """Runs `work`, which must not touch Qt, then calls `done` or `failed` on the window's thread.

    Neither is called once the task is cancelled or its owner is deleted.
    """

    def __init__(
        self,
        owner: QObject,
        thread: ThreadPoolExecutor,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Callable[[Problem], object],
    ) -> None:
        self.progress = 0.0
        self.on_progress: Progress | None = None
        self._owner = owner
        self._done: Callable[[Any], object] = done
        self._failed = failed
        self._cancelled = False
        self._tracker = _tracker()
        self._tracker.add(self)
        thread.submit(work, self._report).add_done_callback(
            lambda future: self._tracker.posted.emit(partial(self._finish, future))
        )

    @staticmethod
    def all_done() -> bool:
        return not _tracker().running

    def cancel(self) -> None:
        """Stops the work at its next report of progress, if it makes any."""
        self._cancelled = True

    def _report(self, share: float) -> None:
        if self._cancelled:
            raise _Cancelled
        self._tracker.posted.emit(partial(self._show_progress, share))

    def _show_progress(self, share: float) -> None:
        self.progress = share
        if not isValid(self._owner):
            self.cancel()
        elif self.on_progress and not self._cancelled:
            self.on_progress(share)

    def _finish(self, future: Future[Any]) -> None:
        try:
            if self._cancelled or not isValid(self._owner):
                return
            if isinstance(error := future.exception(), DeckError):
                self._failed(error.problem)
            else:
                self._done(future.result())
        finally:
            self._tracker.remove(self)


class _TaskTracker(QObject):
    """Carries calls from the workers to the window's thread, and tunes Python while any runs.

    There is one for all tasks, so that no worker emits from an object that is being deleted.
    """

    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.running: set[BackgroundTask] = set()
        self._settings_before = gc.isenabled(), sys.getswitchinterval()
        self.posted.connect(self._call, Qt.ConnectionType.QueuedConnection)
        app = QCoreApplication.instance()
        assert app is not None
        app.aboutToQuit.connect(self._cancel_all)

    def add(self, task: BackgroundTask) -> None:
        if not self.running:
            self._settings_before = gc.isenabled(), sys.getswitchinterval()
            # Each call from Qt into Python waits for the worker to release the GIL, usually 5 ms.
            sys.setswitchinterval(_SWITCH_INTERVAL)
            # A collection would stall both threads, and might free Qt objects on the wrong one.
            gc.disable()
        self.running.add(task)

    def remove(self, task: BackgroundTask) -> None:
        self.running.remove(task)
        if not self.running:
            collecting, interval = self._settings_before
            sys.setswitchinterval(interval)
            if collecting:
                gc.enable()

    def _call(self, call: Callable[[], object]) -> None:
        call()

    def _cancel_all(self) -> None:
        for task in self.running:
            task.cancel()


_tracker = cache(_TaskTracker)
