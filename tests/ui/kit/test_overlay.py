import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from whatgui.ui.kit.buttons import Button
from whatgui.ui.kit.overlay import Overlay


@pytest.fixture
def behind(add):
    button = add(Button("Behind"))
    button.setFocus()
    return button


@pytest.fixture
def done():
    return []


@pytest.fixture
def card(screen, behind, done):
    card = Overlay(screen, "Leave?", "A bot will play for you.")
    card.add_button("Stay")
    card.add_button("Leave", lambda: done.append("left"))
    card.open()
    return card


def test_the_focus_stays_on_the_card(qtbot, screen, behind, card):
    for expected in card.buttons * 2:
        assert screen.focusWidget() is expected
        qtbot.keyClick(expected, Qt.Key_Tab)
    behind.setFocus()
    assert screen.focusWidget() in card.buttons


def test_escape_closes_it_and_gives_the_focus_back(qtbot, screen, behind, card, done):
    with qtbot.waitSignal(card.dismissed):
        qtbot.keyClick(screen.focusWidget(), Qt.Key_Escape)
    assert (card.isVisible(), behind.hasFocus(), done) == (False, True, [])


def test_a_button_closes_it_and_acts(qtbot, card, done):
    qtbot.keyClick(card.buttons[1], Qt.Key_Return)
    assert (card.isVisible(), done) == (False, ["left"])


def test_it_covers_the_window_as_that_grows(screen, card):
    screen.resize(1500, 900)
    assert card.geometry() == screen.rect()


@pytest.mark.parametrize(
    ("keys", "swallowed"),
    [("Ctrl+1", True), ("F1", True), ("Ctrl+Q", False), ("Ctrl+H", False), ("F11", False)],
)
def test_it_blocks_the_pages_shortcuts_but_not_the_systems(qapp, screen, card, keys, swallowed):
    """Qt on macOS asks like this before each menu shortcut. It calls Cmd "Ctrl"."""
    pressed = QKeySequence(keys)[0]
    question = QKeyEvent(QEvent.ShortcutOverride, pressed.key(), pressed.keyboardModifiers())
    question.ignore()
    qapp.sendEvent(screen.focusWidget(), question)
    assert question.isAccepted() == swallowed
