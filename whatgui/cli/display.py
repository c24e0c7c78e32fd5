"""Starting Qt's widgets, with a plain message where they cannot start."""

import os
import sys
from typing import TYPE_CHECKING

from whatgui.cli.output import Unusable, complain
from whatgui.cli.startup_tuning import do_without_pyside_features

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

_NO_DISPLAY = (
    "There is no display to open a window on. Start WhatGUI from a desktop, or do without one: "
    "`whatgui host --headless` and `whatgui join --bot`."
)
_NO_LIBRARIES = (
    "The window needs system libraries that are missing. On Debian and Ubuntu: sudo apt install "
    "libegl1 libgl1 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 "
    "libxcb-keysyms1 libxcb-shape0"
)
_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def start_qt() -> "QApplication":
    """Raises Unusable, or ends the process as that would: Qt cannot be stopped from aborting."""
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        raise Unusable(_NO_DISPLAY)
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise Unusable(f"{_NO_LIBRARIES} ({error})") from None
    do_without_pyside_features()
    said: list[str] = []

    def on_message(kind: QtMsgType, _context: object, message: str) -> None:
        said.append(message)
        if kind == QtMsgType.QtFatalMsg:
            status = complain(_why(" ".join(said)))
            sys.stderr.flush()
            os._exit(status)

    before = qInstallMessageHandler(on_message)
    app = QApplication(["whatgui"])
    qInstallMessageHandler(before)
    return app


def _why(said: str) -> str:
    if "could not connect to display" in said or "Failed to create wl_display" in said:
        return _NO_DISPLAY
    if "Could not load the Qt platform plugin" in said and sys.platform == "linux":
        return _NO_LIBRARIES
    return f"The window cannot be opened. {said.splitlines()[0]}"
