"""The window's place, and quitting. tests/desktop tries the first in real window managers."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QRect

from whatgui.ui import placement
from whatgui.ui.window import Window


@pytest.fixture
def open_window(qtbot, tmp_path):
    def open_window():
        window = Window()
        qtbot.addWidget(window)
        placement.place(window, tmp_path / "place")
        return window

    return open_window


@pytest.mark.parametrize("saved", [None, b"", b"\x01\xd9\xd0\xcb damaged"])
def test_a_small_screen_gets_a_maximised_window_that_also_fits_restored(
    open_window, tmp_path, saved
):
    if saved is not None:
        (tmp_path / "place").write_bytes(saved)
    window = open_window()
    assert window.isMaximized()
    assert window.screen().availableGeometry().contains(window.geometry().adjusted(-8, -40, 8, 8))


def test_it_opens_where_it_was_but_never_full_screen(open_window, tmp_path):
    first = open_window()
    first.showNormal()
    first.setGeometry(QRect(60, 70, 700, 400))
    first.toggle_full_screen()
    placement.remember(first, tmp_path / "place")
    second = open_window()
    second.show()
    assert not second.isFullScreen()
    assert second.size().toTuple() == (700, 400)


def test_a_place_that_cannot_be_stored_is_no_error(open_window, tmp_path):
    placement.remember(open_window(), tmp_path / "no such folder" / "place")
    assert not (tmp_path / "no such folder").exists()


def test_quitting_asks_the_main_window_before_it_closes_the_big_screen():
    script = """
from PySide6.QtCore import QEvent, Qt
from whatgui.ui.application import Application
from whatgui.ui.window import Window
app = Application([])
main, *others = windows = [Window() for _ in range(30)]  # Qt would close them in any order.
for window in windows:
    window.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, window is main)
    window.show()
for agreed in (False, True):
    main.may_close = lambda: agreed
    app.sendEvent(app, QEvent(QEvent.Type.Quit))
    print(sum(window.isVisible() for window in windows))
"""
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"30", b"0"]
