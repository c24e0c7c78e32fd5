"""A double or triple press, or a held key, does one thing on every button of every screen."""

from contextlib import contextmanager

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QAbstractButton, QWidget
from shiboken6 import isValid

from tests.cli.sizes import slow
from tests.loopback import until
from tests.ui import tour
from tests.ui.driver import play
from tests.ui.gestures import Fingers
from whatgui.ui.kit.controls import Stepper
from whatgui.ui.kit.hold import Hold
from whatgui.ui.kit.motion import settle

Key, _Type = Qt.Key, QEvent.Type
_PRESSES = (_Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.KeyPress)
_RELEASES = (_Type.MouseButtonRelease, _Type.KeyRelease)


def gestures(fingers, point):
    """Each as its first press, and the rest."""
    yield "clicks", lambda: fingers.click_at(point), lambda: fingers.click_at(point)
    for key in (Key.Key_Return, Key.Key_Space):
        yield f"{key.name} taps", lambda k=key: fingers.tap(k), lambda k=key: fingers.tap(k)
        yield (
            f"{key.name} held",
            lambda k=key: fingers.key(_Type.KeyPress, k),
            lambda k=key: fingers.repeat(k),
        )


class PressCounter(QObject):
    """Counts the presses that reach a widget, and swallows them so that the page stays as it is."""

    presses = 0

    def eventFilter(self, watched, event):
        self.presses += event.type() in _PRESSES
        if event.type() in _PRESSES + _RELEASES:
            event.accept()
            return True
        return False


@contextmanager
def counting(widget):
    counter = PressCounter()
    widget.installEventFilter(counter)
    yield counter
    widget.removeEventFilter(counter)


def may_repeat(button):
    """Where a second press is meant, and shows its result: steppers, peeks and ideas."""
    peeks = any(isinstance(child, Hold) for child in button.children())
    return peeks or isinstance(button.parent(), Stepper) or button.text() == "Stuck?"


def faults_of(button, window, fingers):
    point = button.mapTo(window, button.rect().center())
    button.setFocus()
    for name, first, more in gestures(fingers, point):
        if not (window.childAt(point) is button if name == "clicks" else button.hasFocus()):
            continue
        with counting(button) as counter:
            fingers.pause()
            first(), more(), more()
        if counter.presses != 1 and not (counter.presses and may_repeat(button)):
            yield f"{name} press it {counter.presses} times"

        # Now the first press is on something else, which gives way to this button.
        cover = QWidget(button.parentWidget())
        cover.setGeometry(button.geometry())
        cover.show()
        cover.setFocus()
        with counting(cover), counting(button) as counter:
            fingers.pause()
            first()
            button.setFocus()
            cover.hide()
            more(), more()
        cover.deleteLater()
        if counter.presses:
            yield f"{name} reach it as it appears"


@pytest.mark.parametrize(
    "stops",
    [
        pytest.param(each, id=name, marks=() if name == "home" else slow)
        for name, each in tour.TOURS.items()
    ],
)
def test_on_every_button_of_every_screen(stops, windows):
    faults, tried, fingers = [], 0, {}
    for page, window in stops(windows):
        focus = window.focusWidget()
        window.activateWindow()
        until(window.isActiveWindow)
        for button in window.findChildren(QAbstractButton):
            if button.isVisible() and button.isEnabled():
                tried += 1
                found = faults_of(button, window, fingers.setdefault(window, Fingers(window)))
                faults += [f"{page}: {button.accessibleName()}: {fault}" for fault in found]
        if focus and isValid(focus):  # A banner may have gone meanwhile, with its buttons.
            focus.setFocus()
    assert tried
    assert faults == []


@pytest.mark.parametrize("gesture", [1, *(pytest.param(at, marks=slow) for at in (0, 2, 3, 4))])
@pytest.mark.parametrize(
    ("game", "phase", "button"), [("cup", "draw", "Draw"), ("what", "read", "Next response")]
)
def test_the_rest_of_a_gesture_makes_no_second_move(windows, game, phase, button, gesture):
    """The host answers, and the next button appears, between the presses."""
    drivers = windows.game(game, ("Ana", "Bo", "Cy"))
    host = drivers[0].guest
    play(drivers, lambda: host.view.phase == phase)
    driver = drivers[host.view.waiting_on[0]]
    widget, point = driver.reach(button)
    widget.setFocus()
    fingers, moves = Fingers(driver.window), host.table.match.moves
    name, first, more = list(gestures(fingers, point))[gesture]
    first()
    for _ in range(2):
        until(lambda: not driver.guest.busy)
        settle(driver.window)
        more()
    if name == "Key_Space held":
        fingers.key(_Type.KeyRelease, Key.Key_Space)
    until(lambda: not driver.guest.busy)
    assert driver.guest.table.match.moves == moves + 1
