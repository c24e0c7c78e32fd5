"""The top-level window. It imports little, so that it appears before the rest has loaded."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeySequence,
    QPainter,
    QShortcut,
)
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit import theme
from whatgui.ui.kit.layout import centred
from whatgui.ui.kit.stage import HEIGHT, WIDTH, Stage
from whatgui.ui.wordmark import NAME, paint_wordmark

SMALLEST = (1024, 640)


class Window(Stage):
    """Shows one page at a time. It handles full screen, closing and dropped files."""

    drawn = Signal()
    """The splash, which shows until there is a page, has been painted."""
    dropped = Signal(Path)
    resized = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.page: QWidget | None = None
        self.may_close: Callable[[], bool] = lambda: True
        self.setWindowTitle(NAME)
        room = self.screen().availableSize()
        self.setMinimumSize(min(SMALLEST[0], room.width()), min(SMALLEST[1], room.height()))
        self.resize(WIDTH, HEIGHT)
        keys = {QKeySequence("F11"), *QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen)}
        full_screen = QShortcut(self)
        full_screen.setKeys(list(keys))
        full_screen.activated.connect(self.toggle_full_screen)

    def show_page(self, page: QWidget) -> None:
        """The caller hides or discards the previous page."""
        self.page = page
        page.setParent(self)
        page.setGeometry(self.rect())
        page.lower()
        page.show()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def arrange(self) -> None:
        if self.page:
            self.page.setGeometry(self.rect())
        self.resized.emit()

    def draw(self, painter: QPainter) -> None:
        if not self.page:
            # A flat colour, because the full backdrop would double the time to draw the splash.
            painter.fillRect(self.area, theme.NIGHT)
            paint_wordmark(painter, centred(self.area.center(), 460, 150))
            self.drawn.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.may_close())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        if files := [url for url in event.mimeData().urls() if url.isLocalFile()]:
            # Not the proposed action: after a "move", a file manager deletes the file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.dropped.emit(Path(files[0].toLocalFile()))
