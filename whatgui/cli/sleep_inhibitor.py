"""Keeps a laptop at a table from falling asleep, and its display from going dark."""

import logging
import sys
from contextlib import ExitStack
from threading import Event, Thread

from whatgui.net.jobs import call_logging_errors

log = logging.getLogger(__name__)


class SleepInhibitor:
    """Holds the system's keep-awake request for as long as it is wanted."""

    def __init__(self, *, display: bool) -> None:
        """With `display`, the screen stays on too: the laptop on the TV gets no input."""
        self._display = display
        self._release: Event | None = None

    def set(self, wanted: bool) -> None:
        if wanted and not self._release:
            self._release = Event()
            # Asking the desktop can take seconds, which the table must not wait for.
            job = (self._inhibit_until, self._release)
            Thread(target=call_logging_errors, args=job, daemon=True).start()
        elif not wanted and self._release:
            self._release.set()
            self._release = None

    def _inhibit_until(self, release: Event) -> None:
        from wakepy import keep

        with ExitStack() as stack:
            if sys.platform == "darwin":
                import appnope

                # App Nap delays a hidden window's timers until the others think that it has gone.
                stack.enter_context(appnope.nope_scope(reason="At a table"))
            mode = keep.presenting if self._display else keep.running
            method = stack.enter_context(mode(on_fail="pass")).active_method
            log.info("Keeping awake: %s", method or "this system offers no way")
            release.wait()
