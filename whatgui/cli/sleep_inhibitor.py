"""Keeps the host's laptop from falling asleep in the middle of a game."""

import logging
from threading import Event, Thread

from whatgui.net.jobs import call_logging_errors

log = logging.getLogger(__name__)


class SleepInhibitor:
    """Holds the system's keep-awake request for as long as it is wanted."""

    def __init__(self) -> None:
        self._release: Event | None = None

    def set(self, wanted: bool) -> None:
        if wanted and not self._release:
            self._release = Event()
            # Asking the desktop can take seconds, which the table must not wait for.
            Thread(
                target=call_logging_errors, args=(_inhibit_until, self._release), daemon=True
            ).start()
        elif not wanted and self._release:
            self._release.set()
            self._release = None


def _inhibit_until(release: Event) -> None:
    from wakepy import keep

    with keep.running(on_fail="pass") as mode:
        log.info("Keeping awake: %s", mode.active_method or "this system offers no way")
        release.wait()
