"""Where the frozen program starts."""

import io
import sys
from contextlib import redirect_stderr

from whatgui.cli.main import main
from whatgui.cli.output import EXIT_FAILED

_ERROR_ICON = 0x10


def main_without_console() -> int:
    """From the Start menu there is no standard error, so a complaint goes into a message box."""
    with redirect_stderr(io.StringIO()) as said:
        try:
            status = main()
        except SystemExit as leaving:
            status = EXIT_FAILED if leaving.code else 0
    if sys.platform == "win32" and status == EXIT_FAILED:
        import ctypes

        complaint = said.getvalue().rpartition("whatgui: ")[2].strip()
        ctypes.windll.user32.MessageBoxW(None, complaint, "WhatGUI", _ERROR_ICON)
    return status


sys.exit(main() if sys.stderr else main_without_console())
