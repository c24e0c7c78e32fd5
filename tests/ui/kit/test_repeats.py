import pytest
from PySide6.QtCore import QEvent, Qt

from tests.ui.gestures import Fingers
from whatgui.ui.kit import repeats
from whatgui.ui.kit.repeats import Repeats

PRESS, RELEASE = QEvent.Type.KeyPress, QEvent.Type.KeyRelease


@pytest.fixture
def flags(screen, monkeypatch):
    """For each press that reaches the screen, whether it is marked as a repeat."""
    flags = []
    monkeypatch.setattr(screen, "keyPressEvent", lambda event: flags.append(event.isAutoRepeat()))
    monkeypatch.setattr(repeats, "monotonic", lambda: 0)
    Repeats(screen.windowHandle())
    return flags


def test_a_press_of_a_key_that_is_down_is_a_repeat(screen, flags):
    fingers = Fingers(screen)
    for kind in (PRESS, PRESS, PRESS, RELEASE, PRESS):
        fingers.key(kind, Qt.Key.Key_Space)
    assert flags == [False, True, True, False]


def test_a_key_whose_release_was_lost_works_again(screen, flags, monkeypatch):
    fingers = Fingers(screen)
    fingers.key(PRESS, Qt.Key.Key_Return)
    monkeypatch.setattr(repeats, "monotonic", lambda: 2)
    fingers.key(PRESS, Qt.Key.Key_Return)
    assert flags == [False, False]
