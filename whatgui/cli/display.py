"""Starting Qt's widgets, with a plain message where they cannot start."""

import os
import sys
from typing import TYPE_CHECKING

from whatgui.cli.output import CommandError, print_error
from whatgui.cli.startup_tuning import skip_pyside_import_hook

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
    """Raises CommandError. Where Qt would abort instead, prints the error and exits 2."""
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAY_VARIABLES)):
        raise CommandError(_NO_DISPLAY)
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler

        from whatgui.ui.application import Application
    except ImportError as error:
        raise CommandError(f"{_NO_LIBRARIES} ({error})") from None
    skip_pyside_import_hook()
    messages: list[str] = []

    def on_message(kind: QtMsgType, _context: object, message: str) -> None:
        messages.append(message)
        if kind == QtMsgType.QtFatalMsg:
            status = print_error(_explain(" ".join(messages)))
            sys.stderr.flush()
            os._exit(status)

    before = qInstallMessageHandler(on_message)
    # The theme is built on Fusion. `setStyle` is slower: PySide would load all QStyle's constants.
    app = Application(["whatgui", "-style", "Fusion"])
    qInstallMessageHandler(before)
    return app


def _explain(messages: str) -> str:
    if "could not connect to display" in messages or "Failed to create wl_display" in messages:
        return _NO_DISPLAY
    if "Could not load the Qt platform plugin" in messages and sys.platform == "linux":
        return _NO_LIBRARIES
    return f"The window cannot be opened. {messages.splitlines()[0]}"
