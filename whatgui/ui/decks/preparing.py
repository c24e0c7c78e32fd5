"""Reading large decks, and going through a mix of them, while the table goes on."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from whatgui.decks.library import Library


class Preparation(QObject):
    finished = Signal()

    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self._library = library
        self._under_way = False

    def prepare(self, ids: Sequence[str]) -> bool:
        """True if the library and this mix can be used now. If not, ask again once `finished`."""
        library = self._library
        if not (self._under_way or library.is_ready(ids)):
            from whatgui.ui.decks.background_task import LIBRARY, BackgroundTask

            self._under_way = True
            BackgroundTask(
                self, LIBRARY, lambda _: library.prepare(ids), self._finish, self._finish
            )
        return not self._under_way

    def _finish(self, _outcome: object) -> None:
        self._under_way = False
        self.finished.emit()
