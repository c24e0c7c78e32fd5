"""Loading and mixing large decks in the background, so that the lobby does not freeze."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from whatgui.decks.library import Library


class Preparation(QObject):
    """Runs `Library.prepare` in the background whenever the library is not ready."""

    finished = Signal()

    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self._library = library
        self._running = False

    def prepare(self, ids: Sequence[str]) -> bool:
        """True if the library and this mix can be used now. If not, ask again once `finished`."""
        library = self._library
        if not (self._running or library.is_ready(ids)):
            from whatgui.ui.decks.background_task import LIBRARY, BackgroundTask

            self._running = True
            BackgroundTask(
                self, LIBRARY, lambda _: library.prepare(ids), self._finish, self._finish
            )
        return not self._running

    def _finish(self, _outcome: object) -> None:
        self._running = False
        self.finished.emit()
