"""An overlay that goes away with its page, as when a game begins in the middle of an edit."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.overlay import Overlay


class Sheet(Overlay):
    def __init__(self, page: QWidget, title: str, text: str = "", *, width: float = 620) -> None:
        super().__init__(page, title, text, width=width)
        page.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self.finish()
        return super().eventFilter(watched, event)
