from unittest.mock import patch

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.buttons import Button
from whatgui.ui.kit.comfort import Comfort, comfort
from whatgui.ui.kit.hold import Hold, HoldButton


@pytest.fixture
def peek(add):
    button = add(HoldButton("Peek"))
    button.setFocus()
    return button


def test_held_only_while_the_key_is_down(qtbot, qapp, peek):
    qtbot.keyPress(peek, Qt.Key_Space)
    repeat = QKeyEvent(QEvent.KeyRelease, Qt.Key_Space, Qt.NoModifier, " ", True)
    qapp.sendEvent(peek, repeat)
    assert peek.hold.held
    qtbot.keyRelease(peek, Qt.Key_Space)
    assert not peek.hold.held


def test_held_only_while_the_mouse_is_down(qtbot, peek):
    qtbot.mousePress(peek, Qt.LeftButton)
    assert peek.hold.held
    qtbot.mouseRelease(peek, Qt.LeftButton)
    assert not peek.hold.held


def test_by_toggle_one_press_shows_and_the_next_hides(qtbot, peek):
    comfort.apply(Comfort(peek_by_toggle=True))
    qtbot.keyClick(peek, Qt.Key_Space)
    assert peek.hold.held
    qtbot.keyClick(peek, Qt.Key_Space)
    assert not peek.hold.held


@pytest.mark.parametrize("by_toggle", [False, True])
@pytest.mark.parametrize("ending", ["focus", "hide", "disable", "window"])
def test_losing_the_focus_or_the_widget_ends_it(qtbot, screen, add, peek, by_toggle, ending):
    comfort.apply(Comfort(peek_by_toggle=by_toggle))
    qtbot.keyPress(peek, Qt.Key_Space)
    assert peek.hold.held
    match ending:
        case "focus":
            add(Button("Other")).setFocus()
        case "hide":
            screen.hide()
        case "disable":
            peek.setEnabled(False)
        case "window":
            other = QWidget()
            qtbot.addWidget(other)
            with qtbot.waitActive(other):
                other.show()
    assert not peek.hold.held


def test_a_screen_hears_its_key_through_the_focused_child(qtbot, screen, add):
    hold = Hold(screen, [Qt.Key_P], mouse=False)
    child = add(Button("Go"))
    child.setFocus()
    qtbot.keyPress(child, Qt.Key_P)
    assert hold.held
    qtbot.keyRelease(child, Qt.Key_P)
    assert not hold.held


@pytest.mark.parametrize(
    ("platform", "scan_code", "virtual_key"),
    [("linux", 33, 0), ("win32", 25, 80), ("darwin", 0, 35)],
)
def test_a_letter_key_works_with_a_russian_layout(qapp, screen, platform, scan_code, virtual_key):
    hold = Hold(screen, [Qt.Key_P], mouse=False)
    press = QKeyEvent(QEvent.KeyPress, ord("З"), Qt.NoModifier, scan_code, virtual_key, 0, "з")
    with patch("sys.platform", platform):
        qapp.sendEvent(screen, press)
    assert hold.held
