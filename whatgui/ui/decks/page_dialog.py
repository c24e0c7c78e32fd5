"""The base class of the Decks page's dialogs."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.overlay import Overlay


class PageDialog(Overlay):
    """An overlay that closes when its page is hidden, as when a game begins during an edit."""

    def __init__(self, page: QWidget, title: str, text: str = "", *, width: float = 620) -> None:
        super().__init__(page, title, text, width=width)
        page.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self.finish()
        return super().eventFilter(watched, event)
