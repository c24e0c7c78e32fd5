"""From a press to its first changed pixel, in a guest's window, with the host 200 ms away.

The host's process is stopped for that long after each press, as if the answer were on its way.
The window is 1920x1080 and off screen, so the display's own delay is not counted.
"""

import os
import signal
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from tests.bench._tools import percentile, python
from tests.loopback import LoopbackTables, until
from tests.ui.driver import WindowDriver
from whatgui.rules.catalog import games
from whatgui.rules.contract import Wits
from whatgui.ui.games.contract import GameScreen
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Pressable
from whatgui.ui.kit.motion import settle

ROUND_TRIP = 0.2
_LEFT = Qt.MouseButton.LeftButton


def shown(window):
    """What has been flushed to the screen. Unlike QWidget.grab, this paints nothing."""
    return window.screen().grabWindow(window.winId()).toImage()


def time_press(widget, host, press):
    """In milliseconds. A press that shows nothing before the answer counts as the round trip."""
    window = widget.window()
    settle(window)
    QApplication.processEvents()
    before, comparing, changed_after = shown(window), 0, []

    def look():
        nonlocal comparing
        now = time.perf_counter()
        if shown(window) != before:
            changed_after.append(now - began - comparing)
        comparing += time.perf_counter() - now

    widget.pressed.connect(look)  # A button paints itself before it acts.
    host.send_signal(signal.SIGSTOP)
    began = time.perf_counter()
    try:
        press()
        while not changed_after and time.perf_counter() - began < ROUND_TRIP:
            QApplication.processEvents()
            look()
    finally:
        host.send_signal(signal.SIGCONT)
    if isValid(widget):
        widget.pressed.disconnect(look)
    return 1000 * min(changed_after, default=ROUND_TRIP)


def time_prompt(driver, host):
    """Press each control that is on offer by mouse, and the focused one by Enter."""
    window, handle = driver.window, driver.window.windowHandle()
    moves = driver.guest.table.match.moves

    def has_moved():
        return driver.guest.busy or driver.guest.table.match.moves != moves

    for widget in driver.content.findChildren(Pressable):
        point = widget.mapTo(window, widget.rect().center())
        if widget.isEnabled() and window.childAt(point) is widget and not has_moved():
            focus = window.focusWidget()
            yield time_press(widget, host, partial(QTest.mousePress, handle, _LEFT, pos=point))
            QTest.mouseRelease(handle, _LEFT, pos=QPoint(0, 0))  # Elsewhere, so it is no click.
            if focus:
                focus.setFocus()
    focus = window.focusWidget()
    if isinstance(focus, Pressable) and not has_moved():
        yield time_press(focus, host, partial(QTest.keyPress, handle, Qt.Key.Key_Return))
        QTest.keyRelease(handle, Qt.Key.Key_Return)
    until(lambda: not driver.guest.busy)
    if not has_moved():
        guest, phrasebook = driver.guest, driver.running.library.phrasebook()
        guest.play(guest.game.bot(guest.view, guest.seat, Wits(b"", phrasebook, ("Ada",))))
        until(lambda: not guest.busy)


def time_game(game, folder, presses):
    with closing(LoopbackTables(folder)) as loopback:
        table = f"host --headless --game {game} --players 1 --bots 3 --seed 1".split()
        own = "--port", loopback.port, "--profile", folder / "host"
        with python("-m", "whatgui", *table, *own) as host:
            host.stdout.readline()
            driver = WindowDriver(loopback.laptop("Ana", has_window=True))
            driver.running.profile.settings.change(reduced_motion=False)
            driver.window.resize(1920, 1080)
            driver.press("Join")
            until(lambda: isinstance(driver.content, GameScreen))
            guest, times = driver.guest, []
            while len(times) < presses:
                until(lambda: guest.keepsake or guest.seat in guest.view.waiting_on)
                if guest.keepsake:
                    break
                settle(driver.window)
                times += time_prompt(driver, host)
            driver.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            return times


def measure(quick=False):
    """The 95th percentile of each game."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    theme.install(QApplication(["bench"]))
    with tempfile.TemporaryDirectory() as folder:
        return {
            game: percentile(time_game(game, Path(folder, game), 25 if quick else 100), 0.95)
            for game in games()
        }


if __name__ == "__main__":
    print(measure())
