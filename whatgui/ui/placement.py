"""Where the window opens: where it was last closed, or else in a size that fits the screen."""

import logging
from pathlib import Path

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.stage import HEIGHT, WIDTH

log = logging.getLogger(__name__)

# A frame's size is unknown until the window is shown, and Wayland does not report panels at all.
_FRAME_AND_PANELS = QSize(24, 100)


def place(window: QWidget, file: Path) -> None:
    """Call before showing the window. `file` is what `remember` wrote, and may be missing."""
    if _restore(window, file):
        return
    screen = window.screen().availableGeometry()
    usual = QSize(WIDTH, HEIGHT)
    rect = QRect(screen.topLeft(), usual.boundedTo(screen.size() - _FRAME_AND_PANELS))
    rect.moveCenter(screen.center())
    window.setGeometry(rect)
    # On a small screen every pixel counts, and only the window manager knows how many there are.
    small = rect.size() != usual
    window.setWindowState(Qt.WindowState.WindowMaximized if small else Qt.WindowState.WindowNoState)


def remember(window: QWidget, file: Path) -> None:
    try:
        file.write_bytes(window.saveGeometry().data())
    except OSError as error:
        log.info("Cannot write %s: %s", file.name, error)


def _restore(window: QWidget, file: Path) -> bool:
    """Qt moves the window onto a screen that is still there, and refuses a damaged file."""
    try:
        restored = window.restoreGeometry(file.read_bytes())
    except OSError:
        return False
    # Full screen hides the close button, and the next player may not know the key to leave it.
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowFullScreen)
    return restored
