"""The top-level window."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeySequence,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.input_guard import InputGuard
from whatgui.ui.kit.keys import full_screen_keys, say_again_keys
from whatgui.ui.kit.repeats import mend_key_repeat
from whatgui.ui.kit.screen_reader import announcer
from whatgui.ui.kit.stage import HEIGHT, WIDTH, Stage
from whatgui.ui.wayland import FullScreenFixes
from whatgui.ui.wordmark import NAME

# Small enough for any screen with its taskbar and our frame, such as 1024x600 at 125%.
_SMALLEST = QSize(WIDTH // 2, HEIGHT // 2)


class Window(Stage):
    """Shows one page at a time. It handles full screen, closing and dropped files."""

    dropped = Signal(Path)
    resized = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.page: QWidget | None = None
        self.may_close: Callable[[], bool] = lambda: True
        self.setWindowTitle(NAME)
        self.setMinimumSize(_SMALLEST)
        self.resize(WIDTH, HEIGHT)
        self._add_shortcut(full_screen_keys(), self.toggle_full_screen)
        self._add_shortcut(say_again_keys(), self._say_again)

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

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        mend_key_repeat()
        # Only now is there a native window, and a reopened window has a new one.
        if not self.windowHandle().findChild(InputGuard):
            InputGuard(self)
            if QGuiApplication.platformName().startswith("wayland"):
                FullScreenFixes(self)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.may_close())
        out_of_sight = self.isMinimized() or QGuiApplication.focusWindow() is None
        if out_of_sight and not event.isAccepted():
            self.come_forward()  # Quit was chosen in the Dock or taskbar, and we have a question.

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        if files := [url for url in event.mimeData().urls() if url.isLocalFile()]:
            # Not the proposed action: after a "move", a file manager deletes the file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.dropped.emit(Path(files[0].toLocalFile()))

    def _add_shortcut(self, keys: list[QKeySequence], action: Callable[[], None]) -> None:
        shortcut = QShortcut(self)
        shortcut.setAutoRepeat(False)
        shortcut.setKeys(keys)
        shortcut.activated.connect(action)

    def _say_again(self) -> None:
        announcer.repeat(self)
