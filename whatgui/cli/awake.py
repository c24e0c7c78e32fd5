"""Keeps the host's laptop from falling asleep in the middle of a game."""

import logging
from threading import Event, Thread

from whatgui.net.jobs import guarded

log = logging.getLogger(__name__)


class Awake:
    def __init__(self) -> None:
        self._release: Event | None = None

    def set(self, wanted: bool) -> None:
        if wanted and not self._release:
            self._release = Event()
            # Asking the desktop can take seconds, which the table must not wait for.
            Thread(target=guarded, args=(_hold, self._release), daemon=True).start()
        elif not wanted and self._release:
            self._release.set()
            self._release = None


def _hold(release: Event) -> None:
    from wakepy import keep

    with keep.running(on_fail="pass") as mode:
        log.info("Keeping awake: %s", mode.active_method or "this system offers no way")
        release.wait()
