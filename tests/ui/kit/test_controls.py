import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QInputMethodEvent

from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Button, Pressable
from whatgui.ui.kit.controls import Choice, Stepper, Toggle
from whatgui.ui.kit.field import TextField
from whatgui.ui.kit.motion import settle
from whatgui.ui.kit.scrolling import ScrollList
from whatgui.ui.kit.seat import Player, Seat


def test_a_wide_window_gets_more_stage(screen, add):
    screen.resize(3440, 1440)
    button = add(Button("Go"))
    screen.place(button, QRectF(10, 20, 100, 50))
    assert screen.area == QRectF(0, 0, 1720, 720)
    assert button.geometry().getRect() == (20, 40, 200, 100)


def test_a_toggle_looks_the_same_however_it_was_switched(qtbot, screen, add):
    by_key, by_code = add(Toggle("Sound")), add(Toggle("Sound"))
    off = by_key.grab().toImage()
    qtbot.keyClick(by_key, Qt.Key_Return)
    by_code.setChecked(True)
    settle(screen)
    assert by_key.grab().toImage() == by_code.grab().toImage() != off


def test_a_choice_reports_only_the_players_changes(qtbot, add):
    choice, heard = add(Choice("Pace", ["Slow", "Easy", "Fast"])), []
    choice.chosen.connect(heard.append)
    choice.set_index(1)
    choice.options[1].setFocus()
    qtbot.keyClick(choice.options[1], Qt.Key_Right)
    assert heard == [2]


def test_a_stepper_stops_at_its_limits(qtbot, add):
    stepper, heard = add(Stepper("Rounds", 1, 2)), []
    stepper.changed.connect(heard.append)
    for key in (Qt.Key_Up, Qt.Key_Space, Qt.Key_Down, Qt.Key_Down):
        qtbot.keyClick(stepper.plus, key)
    assert heard == [2, 1]


def test_a_field_takes_input_methods_and_keeps_its_round_corners(qapp, screen, add):
    field = add(TextField("Name"))
    typed = QInputMethodEvent()
    typed.setCommitString("你好")
    qapp.sendEvent(field, typed)
    assert field.text() == "你好"
    image = screen.grab(field.geometry()).toImage()
    assert image.pixelColor(250, 30) == theme.PAPER != image.pixelColor(1, 1)


def test_only_a_target_takes_the_focus(add):
    seat = add(Seat())
    seat.show_player(Player("Ana", 0, target=True))
    assert seat.focusPolicy() == Qt.StrongFocus
    seat.show_player(Player("Ana", 0))
    assert seat.focusPolicy() == Qt.NoFocus


def test_tab_goes_through_a_list_in_its_place_and_scrolls_it(qtbot, screen, add):
    before, scroller, after = add(Button("Before")), add(ScrollList()), add(Button("After"))
    rows = [Button(str(number)) for number in range(4)]
    scroller.set_rows(rows)
    before.setFocus()
    for expected in (*rows, after):
        qtbot.keyClick(screen.focusWidget(), Qt.Key_Tab)
        assert screen.focusWidget() is expected
        assert not expected.visibleRegion().isEmpty()


def test_a_seat_shows_each_change(screen, add):
    seat, pictures = add(Seat()), []
    for change in ({}, {"score": 1}, {"score": 2}, {"away": True}, {"awaited": True}):
        seat.show_player(Player("Ana", 0, **change))
        settle(screen)
        picture = seat.grab().toImage()
        assert picture not in pictures
        pictures.append(picture)


@pytest.mark.parametrize("make", [Button, Pressable], ids=["button", "any control"])
@pytest.mark.parametrize("press", ["mouse", Qt.Key_Space, Qt.Key_Return])
def test_a_press_is_on_screen_before_it_is_acted_on(qtbot, qapp, screen, add, make, press):
    def shown():
        return screen.screen().grabWindow(screen.winId()).toImage()

    control, when_acted_on = add(make("Go")), []
    control.setFocus()
    qapp.processEvents()
    before = shown()
    control.pressed.connect(lambda: when_acted_on.append(shown()))
    if press == "mouse":
        qtbot.mouseClick(control, Qt.LeftButton)
    else:
        qtbot.keyClick(control, press)
    assert when_acted_on[0] != before
    qtbot.waitUntil(lambda: shown() == before)
