"""The real window, timed, with its buttons pressed by a script.

Arguments: BUTTON,BUTTON,... and then the app's own. Prints each button's name once it is on screen
in a window that takes keys, with the time that all processes share and this one's CPU time.
"""

import sys
import time

from whatgui.cli import main

wanted = sys.argv[1].split(",")
pressed = []
"""Each is pressed once, though it stays on screen until the table has answered."""
start_qt = main.start_qt


def start_and_watch():
    app = start_qt()
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QAbstractButton

    def press_the_next():
        for window in app.topLevelWidgets():
            handle = window.windowHandle()
            if not (handle and handle.isExposed() and window.focusWidget()):
                continue
            for button in window.findChildren(QAbstractButton):
                offered = button.isVisible() and button.isEnabled() and button not in pressed
                if offered and button.text() == wanted[0]:
                    pressed.append(button)
                    app.sendPostedEvents()  # Paints it.
                    print(wanted.pop(0), time.monotonic(), time.process_time(), flush=True)
                    if not wanted:
                        timer.stop()
                    button.click()
                    return

    timer = QTimer(app, interval=5)
    timer.timeout.connect(press_the_next)
    timer.start()
    QTimer.singleShot(120_000, app.exit)
    return app


main.start_qt = start_and_watch
main.main(sys.argv[2:])
