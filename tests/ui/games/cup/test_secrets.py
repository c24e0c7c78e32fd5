"""Compared on pixels: what is not held must not show, in any way."""

from functools import partial

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from tests.ui.games.cup.hands import LEFT, click, control, press
from tests.ui.games.cup.rigged import draw, follow, holding, play, rig, shaken
from tests.ui.games.inspection import picture, spoken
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


def spied_die_passed_on(number):
    return play(holding(7, number, 2), ("spy", 1), ("swap", 1, 2), "flip")


def number_set_earlier(number):
    return rig(follow(draw(shaken(), "set"), number), dice=(7, 2, 2))


def at_dial(sit, die=1):
    player = sit(draw(own_die(die), "set"))
    press(control(player.screen, "follow"))
    return player, control(player.screen, "dial")


@pytest.mark.parametrize(
    "game", [own_die, spied_die, die_spied_earlier, spied_die_passed_on, number_set_earlier]
)
def test_a_secret_shows_only_while_held(sit, game):
    unpeeked, shut, held, heard = [], [], [], []
    for number in (4, 9):
        screen = sit(game(number)).screen
        unpeeked.append((picture(screen), spoken(screen)))
        QTest.keyClick(screen, Key.Key_P)  # The first peek takes the tags that ask for one away.
        shut.append(picture(screen))
        QTest.keyPress(screen, Key.Key_P)
        held.append(picture(screen))
        heard.append(spoken(screen))
        QTest.keyRelease(screen, Key.Key_P)
        assert screen.grab().toImage() == shut[-1], "it must vanish at once"
    assert unpeeked[0] == unpeeked[1]
    assert shut[0] == shut[1]
    assert held[0] != held[1]
    assert heard[0] == heard[1]


def test_a_die_that_you_saw_and_passed_on_shows_only_while_held(sit):
    shut, held = [], []
    for number in (4, 9):
        player = sit(own_die(number))
        QTest.keyClick(player.screen, Key.Key_P)
        play(player.playthrough, "pass_left")
        player.show()
        shut.append((picture(player.screen), spoken(player.screen)))
        QTest.keyPress(player.screen, Key.Key_P)
        settle(player.screen)
        held.append(player.screen.board.cups[1].showing)
    assert shut[0] == shut[1]
    assert held == [4, 9]


def test_the_number_being_set_shows_only_while_held(sit):
    shut, held = [], []
    for die, presses in ((1, 0), (8, 4)):
        player, dial = at_dial(sit, die)
        QTest.keyPress(dial, Key.Key_Space)
        for _ in range(presses):
            QTest.keyClick(dial, Key.Key_Right)
        held.append(picture(player.screen))
        QTest.keyRelease(dial, Key.Key_Space)
        shut.append((picture(player.screen), spoken(player.screen)))
    assert shut[0] == shut[1]
    assert held[0] != held[1]


@pytest.mark.parametrize("way", ["key", "button", "cup", "dial"])
def test_leaving_the_window_hides_the_secret(sit, way):
    player, dial = at_dial(sit)
    screen = player.screen
    QTest.keyClick(dial, Key.Key_P)
    QTest.keyClick(dial, Key.Key_Space)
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


def hold_peek(screen, way):
    if way == "key":
        QTest.keyPress(screen.focusWidget() or screen, Key.Key_P)
    else:
        held = control(screen, "peek") if way == "button" else screen.board.cups[2]
        at = held.mapTo(screen, held.rect().center())
        QTest.mousePress(screen.windowHandle(), LEFT, pos=at)


@pytest.mark.parametrize("way", ["key", "button", "cup"])
def test_a_held_peek_outlasts_other_players_moves_and_your_turn_waits(sit, way):
    player = sit(rig(shaken(), dice=(3, 5, 7)), seat=2)
    screen, cup = player.screen, player.screen.board.cups[2]
    hold_peek(screen, way)
    settle(screen)
    for card, die in (("raise", 7), ("pass_left", 5)):
        draw(player.playthrough, card)
        player.show()
        follow(player.playthrough)
        player.show()
        assert cup.showing == (die if card == "raise" else None), "it travels with its lid down"
        settle(screen)
        assert cup.showing == die
    if way == "key":
        QTest.keyRelease(screen.focusWidget() or screen, Key.Key_P)
    else:
        QTest.mouseRelease(screen.windowHandle(), LEFT)
    assert cup.showing is None
    assert control(screen, "draw").hasFocus()


def test_a_toggled_peek_ends_before_it_would_show_another_die(sit):
    comfort.apply(Comfort(peek_by_toggle=True))
    player = sit(rig(shaken(), dice=(3, 5, 7)), seat=2)
    QTest.keyClick(player.screen, Key.Key_P)
    for move, showing in ((partial(draw, card="pass_left"), 7), (follow, None)):
        move(player.playthrough)
        player.show()
        settle(player.screen)
        assert player.screen.board.cups[2].showing == showing


def test_nothing_tells_the_winner_before_the_lids_are_off(sit):
    seen = []
    for dice in ((2, 12, 3), (2, 3, 12)):
        player = sit(rig(shaken(), dice=dice), seat=1)
        draw(player.playthrough, "game_over")
        player.show()
        settle(player.screen, 0.2)
        seen.append((player.screen.grab().toImage(), spoken(player.screen)))
        settle(player.screen)
        assert player.screen.findChild(QWidget, "next").hasFocus() == (dice[1] == 12)
    assert seen[0] == seen[1]


def test_a_screen_reader_hears_secrets_on_request(sit, announcements):
    screen = sit(spied_die(11)).screen
    assert "11" not in "".join(announcements())
    click(control(screen, "peek"))
    assert announcements()[-1] == "Your die shows 7\n\u2068Bo\u2069’s die shows 11"


@pytest.mark.parametrize("card", ["spy", "set", "reroll", "swap"])
def test_no_sound_or_movement_depends_on_a_secret(sit, monkeypatch, card):
    sounds, seen = [], []
    monkeypatch.setattr(sound, "play", lambda name, table_wide=False: sounds.append(name))
    for number in (4, 9):
        player = sit(draw(rig(shaken(), dice=(number,) * 3), card))
        sounds.clear()
        follow(player.playthrough, number)
        player.show()
        settle(player.screen, 0.5)
        seen.append((player.screen.grab().toImage(), list(sounds)))
    assert seen[0] == seen[1]
    assert sounds
