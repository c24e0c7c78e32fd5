"""Compared on pixels: what is not held must not show, in any way."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from tests.ui.games.cup.hands import LEFT, click, control, press
from tests.ui.games.cup.tables import draw, follow, rig, shaken
from whatgui.ui.games.cup import screen as screen_module
from whatgui.ui.kit import sound
from whatgui.ui.kit.comfort import Comfort, comfort
from whatgui.ui.kit.motion import settle

Key = Qt.Key


def own_die(number):
    return rig(shaken(), dice=(number, 2, 2))


def spied_die(number):
    return follow(draw(rig(shaken(), dice=(7, number, 2)), "spy"))


def die_spied_earlier(number):
    return follow(draw(spied_die(number), "raise"))


def number_set_earlier(number):
    return rig(follow(draw(shaken(), "set"), number), dice=(7, 2, 2))


def picture(screen):
    settle(screen)
    return screen.grab().toImage()


def spoken(screen):
    faces = map(QAccessible.queryAccessibleInterface, screen.findChildren(QWidget))
    kinds = QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value
    return [face.text(kind) for face in faces for kind in kinds]


def at_dial(sit, die=1):
    desk = sit(draw(own_die(die), "set"))
    press(control(desk.screen, "follow"))
    return desk, control(desk.screen, "dial")


@pytest.mark.parametrize("game", [own_die, spied_die, die_spied_earlier, number_set_earlier])
def test_a_secret_shows_only_while_held(sit, game):
    shut, held, heard = [], [], []
    for number in (4, 9):
        screen = sit(game(number)).screen
        shut.append(picture(screen))
        QTest.keyPress(screen, Key.Key_P)
        held.append(picture(screen))
        heard.append(spoken(screen))
        QTest.keyRelease(screen, Key.Key_P)
        assert screen.grab().toImage() == shut[-1], "it must vanish at once"
    assert shut[0] == shut[1]
    assert held[0] != held[1]
    assert heard[0] == heard[1]


def test_the_number_being_set_shows_only_while_held(sit):
    shut, held = [], []
    for die, presses in ((1, 0), (8, 4)):
        desk, dial = at_dial(sit, die)
        QTest.keyPress(dial, Key.Key_Space)
        for _ in range(presses):
            QTest.keyClick(dial, Key.Key_Right)
        held.append(picture(desk.screen))
        QTest.keyRelease(dial, Key.Key_Space)
        shut.append((picture(desk.screen), spoken(desk.screen)))
    assert shut[0] == shut[1]
    assert held[0] != held[1]


@pytest.mark.parametrize("way", ["key", "button", "cup", "dial"])
def test_leaving_the_window_hides_the_secret(sit, way):
    desk, dial = at_dial(sit)
    screen = desk.screen
    if way == "button":
        control(screen, "peek").setFocus()
    shut = picture(screen)
    match way:
        case "key":
            QTest.keyPress(dial, Key.Key_P)
        case "cup":
            QTest.mousePress(screen.board.cups[0], LEFT)
        case _:
            QTest.keyPress(screen.focusWidget(), Key.Key_Space)
    assert picture(screen) != shut
    QApplication.sendEvent(screen, QEvent(QEvent.Type.WindowDeactivate))
    assert screen.grab().toImage() == shut


def test_a_new_prompt_ends_a_peek_and_a_repeat_does_not(sit):
    comfort.apply(Comfort(peek_by_toggle=True))
    desk = sit(shaken(), seat=2)
    QTest.keyClick(desk.screen, Key.Key_P)
    held = picture(desk.screen)
    desk.show()
    assert picture(desk.screen) == held
    draw(desk.playthrough, "raise")
    desk.show()
    assert picture(desk.screen) == picture(sit(desk.playthrough, seat=2).screen)


def test_a_screen_reader_hears_secrets_on_request(sit, monkeypatch):
    said = []
    monkeypatch.setattr(screen_module, "announce", lambda _, text: said.append(text))
    screen = sit(spied_die(11)).screen
    assert not said
    click(control(screen, "peek"))
    assert said == ["Your die shows 7\nYou saw \u2068Bo\u2069’s die: 11"]


@pytest.mark.parametrize("card", ["spy", "set", "reroll", "swap"])
def test_no_sound_or_movement_depends_on_a_secret(sit, monkeypatch, card):
    sounds, seen = [], []
    monkeypatch.setattr(sound, "play", lambda name, table_wide=False: sounds.append(name))
    for number in (4, 9):
        desk = sit(draw(rig(shaken(), dice=(number,) * 3), card))
        sounds.clear()
        follow(desk.playthrough, number)
        desk.show()
        settle(desk.screen, 0.5)
        seen.append((desk.screen.grab().toImage(), list(sounds)))
    assert seen[0] == seen[1]
    assert sounds
