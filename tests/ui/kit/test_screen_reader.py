from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from whatgui.presenter.model import Secret
from whatgui.ui.kit.buttons import Button
from whatgui.ui.kit.labels import Readout
from whatgui.ui.kit.screen_reader import announce, announcer
from whatgui.ui.kit.seat import Player, Seat


def tab_round(qtbot, screen, start):
    """The names that Tab visits before it is back."""
    start.setFocus()
    names = []
    for _ in range(10):
        qtbot.keyClick(screen.focusWidget(), Qt.Key_Tab)
        if start.hasFocus():
            break
        names.append(screen.focusWidget().accessibleName())
    return names


def test_one_event_makes_one_message_after_it(qtbot, screen, announcements):
    with qtbot.waitSignal(announcer.announced) as sent:
        for text in ("Ana drew Swap", "", "Your move", "Your move"):
            announce(screen, text)
        assert not sent.signal_triggered
    assert sent.args == ["Ana drew Swap\nYour move"]


def test_saying_again_goes_back_through_the_news_and_skips_secrets(screen, announcements):
    for text in ("Round 2", "Your move", Secret("Your die is 9")):
        announce(screen, text)
        announcer.flush()
    announcer.repeat(screen)
    announcer.repeat(screen)
    assert announcements() == ["Round 2", "Your move", "Your die is 9", "Your move", "Round 2"]


def test_the_big_screen_is_not_heard(announcements):
    big_screen = QWidget()
    big_screen.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
    announce(big_screen, "Ana is choosing")
    assert announcements() == []


def test_tab_stops_at_what_can_only_be_read_just_for_a_reader(qtbot, screen, add, monkeypatch):
    button, seat = add(Button("Go")), add(Seat())
    seat.show_player(Player("Ana", 0))
    add(Readout(screen, "The pot has 3 chips"))
    add(Readout(screen))
    assert tab_round(qtbot, screen, button) == []
    monkeypatch.setattr(announcer, "self_voicing", True)
    assert tab_round(qtbot, screen, button) == ["Ana", "The pot has 3 chips"]


def test_a_seat_that_is_being_read_keeps_the_focus_and_takes_no_press(qtbot, add, announcements):
    seat = add(Seat())
    seat.show_player(Player("Ana", 0))
    seat.setFocus()
    seat.show_player(Player("Ana", 0, score=1))
    assert seat.hasFocus()
    with qtbot.assertNotEmitted(seat.clicked):
        qtbot.keyClick(seat, Qt.Key_Return)
        qtbot.keyClick(seat, Qt.Key_Space)
