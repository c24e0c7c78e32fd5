"""Going through a large mix of decks for the first time, while the table goes on."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from whatgui.decks.library import Library
from whatgui.ui.decks.errands import LIBRARY, Errand


class Preparation(QObject):
    finished = Signal()

    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self._library = library
        self.under_way = False

    def begin(self, ids: Sequence[str]) -> None:
        """Does nothing if the mix is ready, or until an earlier one is."""
        library = self._library
        if not (self.under_way or library.is_ready(ids)):
            self.under_way = True
            Errand(self, LIBRARY, lambda _: library.prepare(ids), self._finish, self._finish)

    def _finish(self, _outcome: object) -> None:
        self.under_way = False
        self.finished.emit()
