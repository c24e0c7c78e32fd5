"""Workarounds for full screen on Wayland desktops where Qt draws the window's frame itself."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QWindowStateChangeEvent
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.stage import Screen


class FullScreenFixes(QObject):
    """Repaints the window when its frame goes, and gives it back its size when the frame returns.

    Qt 6.11 swaps in a blank buffer as the frame goes, and repaints only if the size changed too.
    On the way back, it takes the frame's size off the window each time.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window.windowHandle())
        self._window = window
        self._normal_size: QSize | None = None
        window.installEventFilter(self)
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        window = self._window
        if isinstance(event, QWindowStateChangeEvent):
            # Updating a widget skips its opaque children, which screens are.
            for widget in (window, *window.findChildren(Screen)):
                widget.update()
            was_normal = event.oldState() == Qt.WindowState.WindowNoState
            if watched is window and was_normal and window.isFullScreen():
                self._normal_size = window.size()
        elif watched is window and event.type() == QEvent.Type.Resize:
            self._restore_size()
        return False

    def _restore_size(self) -> None:
        if self._normal_size and self._window.windowState() == Qt.WindowState.WindowNoState:
            size, self._normal_size = self._normal_size, None
            QTimer.singleShot(0, self._window, partial(self._window.resize, size))
