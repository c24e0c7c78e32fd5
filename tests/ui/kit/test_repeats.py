import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.hold import Hold
from whatgui.ui.kit.repeats import Repeats

PRESS, RELEASE = QEvent.Type.KeyPress, QEvent.Type.KeyRelease


class FromTheKeyboard(QKeyEvent):
    def __init__(self, kind, instant):
        super().__init__(kind, Qt.Key.Key_Space, Qt.KeyboardModifier.NoModifier)
        self.setTimestamp(instant)

    def spontaneous(self):
        return True


@pytest.mark.parametrize(("again", "expected"), [(700, [True, False]), (705, [True, False] * 2)])
def test_a_release_and_a_press_at_one_instant_are_a_repeat(qtbot, qapp, again, expected):
    widget, changes = QWidget(), []
    qtbot.addWidget(widget)
    with qtbot.waitActive(widget):
        widget.show()
    window = widget.windowHandle()
    repeats, hold = Repeats(window), Hold(widget)
    hold.changed.connect(changes.append)
    for kind, instant in ((PRESS, 1), (RELEASE, 700), (PRESS, again), (RELEASE, 900)):
        if not repeats.eventFilter(window, FromTheKeyboard(kind, instant)):
            qapp.sendEvent(
                window, QKeyEvent(kind, Qt.Key.Key_Space, Qt.KeyboardModifier.NoModifier)
            )
    qtbot.waitUntil(lambda: not hold.held)
    assert changes == expected
