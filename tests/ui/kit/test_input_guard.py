import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest

from tests.ui.gestures import Fingers
from whatgui.ui.kit.buttons import Button
from whatgui.ui.kit.controls import Stepper
from whatgui.ui.kit.field import TextField
from whatgui.ui.kit.hold import HoldButton
from whatgui.ui.kit.input_guard import InputGuard

Key = Qt.Key
PRESSES = {
    "mouse": lambda fingers, widget: fingers.click(widget),
    "enter": lambda fingers, _: fingers.tap(Key.Key_Return),
    "space": lambda fingers, _: fingers.tap(Key.Key_Space),
}


@pytest.fixture
def fingers(screen):
    InputGuard(screen)
    return Fingers(screen)


@pytest.fixture
def button(add):
    button = add(Button("Next"))
    button.presses = []
    button.clicked.connect(lambda: button.presses.append("press"))
    button.setFocus()
    return button


@pytest.mark.parametrize("press", PRESSES.values(), ids=PRESSES)
def test_a_triple_press_is_one_and_the_next_press_counts(fingers, button, press):
    for _ in range(3):
        press(fingers, button)
    assert len(button.presses) == 1
    press(fingers, button)
    assert len(button.presses) == 2
    fingers.pause()
    press(fingers, button)
    assert len(button.presses) == 3


@pytest.mark.parametrize("press", PRESSES.values(), ids=PRESSES)
def test_a_secret_that_appears_under_the_finger_stays_hidden(fingers, add, button, press):
    press(fingers, button)
    peek, shown = add(HoldButton("Peek")), []
    peek.hold.changed.connect(shown.append)
    peek.setFocus()
    press(fingers, peek)
    assert shown == []


@pytest.mark.parametrize("press", PRESSES.values(), ids=PRESSES)
def test_a_stepper_counts_quick_presses(fingers, add, press):
    stepper = add(Stepper("Rounds", 0, 9))
    stepper.plus.setFocus()
    for _ in range(3):
        press(fingers, stepper.plus)
    assert stepper.value == 3


def test_quick_clicks_in_different_places_all_count(fingers, button):
    fingers.click_at(button.geometry().center())
    fingers.click_at(button.geometry().topLeft())
    assert len(button.presses) == 2


def test_a_field_takes_double_and_held_keys_but_one_enter(fingers, add):
    field, entered = add(TextField("Name")), []
    field.returnPressed.connect(lambda: entered.append(field.text()))
    field.setFocus()
    fingers.tap(Key.Key_Space)
    fingers.tap(Key.Key_Space)
    for key in (Key.Key_A, Key.Key_Return):
        fingers.key(QEvent.Type.KeyPress, key)
        fingers.repeat(key)
        fingers.key(QEvent.Type.KeyRelease, key)
    fingers.tap(Key.Key_Return)
    assert entered == ["  aa"]


@pytest.mark.parametrize("key", [Key.Key_Space, Key.Key_P])
def test_a_held_key_does_not_type_into_a_field_that_appears(fingers, add, button, key):
    fingers.key(QEvent.Type.KeyPress, key)
    field = add(TextField("Your response"))
    field.setFocus()
    fingers.repeat(key)
    assert field.text() == ""


def test_presses_made_by_a_program_all_count(screen, fingers, button):
    for _ in range(2):
        QTest.keyClick(screen.windowHandle(), Key.Key_Return)
        QTest.mouseClick(screen.windowHandle(), Qt.LeftButton, pos=button.geometry().center())
    assert len(button.presses) == 4
