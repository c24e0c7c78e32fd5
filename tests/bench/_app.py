"""The real window, timed, with its buttons pressed by a script.

Arguments: BUTTON,BUTTON,... and then the app's own. Prints `frame` at its first frame, and each
button's name when it is on screen and has been pressed, with the time that all processes share
and this one's CPU time.
"""

import sys
import time

from whatgui.cli import display
from whatgui.cli.main import main

wanted = [name for name in sys.argv[1].split(",") if name]
start_qt = display.start_qt


def say(what):
    print(what, time.monotonic(), time.process_time(), flush=True)


def start_and_watch():
    app = start_qt()
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QAbstractButton

    from whatgui.ui.window import Window

    def first_paint(window, event):
        Window.paintEvent = paint
        paint(window, event)
        say("frame")

    def look():
        buttons = (
            each for top in app.topLevelWidgets() for each in top.findChildren(QAbstractButton)
        )
        usable = {each.text(): each for each in buttons if each.isVisible() and each.isEnabled()}
        if not wanted:
            timer.stop()
        elif button := usable.get(wanted[0]):
            button.window().repaint()
            say(wanted.pop(0))
            button.click()

    paint, Window.paintEvent = Window.paintEvent, first_paint
    timer = QTimer(app, interval=2)
    timer.timeout.connect(look)
    timer.start()
    QTimer.singleShot(120_000, app.exit)
    return app


display.start_qt = start_and_watch
main(sys.argv[2:])
