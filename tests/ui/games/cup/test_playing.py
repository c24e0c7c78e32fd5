from dataclasses import replace

import pytest
from msgspec import structs
from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from tests.scenes import NAMES, Playthrough
from tests.ui.games.cup.hands import LEFT, click, control, drag, move, press, tab_to
from tests.ui.games.cup.rigged import draw, follow, rig, shaken, stack
from tests.ui.games.inspection import assert_all_is_named, picture_without_focus
from whatgui.rules.cup.actions import Draw, Follow, Next, Shake
from whatgui.rules.cup.cards import FREE_FACES, MIX
from whatgui.ui.games.cup.dial import NOTCH
from whatgui.ui.kit import sound
from whatgui.ui.kit.comfort import Comfort, comfort
from whatgui.ui.kit.motion import Tween, settle
from whatgui.ui.kit.scrolling import ScrollList


@pytest.mark.parametrize("keyboard", [False, True], ids=["mouse", "keyboard"])
def test_a_whole_game_with_every_card(sit, keyboard):
    game = Playthrough("cup", NAMES[:3], max_rounds=2, cards=dict.fromkeys(MIX, 1), seed=2)
    player = sit(game)
    done = set()
    while waiting := game.view().waiting_on:
        player.seat, moves = waiting[0], game.moves
        player.show()
        scene = game.scene(player.seat)
        assert_all_is_named(player.screen)
        move(player.screen, scene, keyboard, flip=(scene.view.card, "follow") in done)
        assert game.moves == moves + 1
        done |= {(turn.card, turn.did) for turn in game.view().log}
    assert not player.refused
    assert {card for card, did in done if did == "follow"} == set(MIX)
    assert any(did == "flip" for _, did in done)


@pytest.mark.parametrize("card", ["swap", "set"])
def test_the_steps_of_a_choice_are_named(sit, card):
    screen = sit(draw(shaken(), card)).screen
    press(control(screen, "follow"))
    assert control(screen, "back").isVisible()
    assert_all_is_named(screen)


def test_the_cup_follows_the_hand_rattles_and_lands_with_a_knock(sit, qtbot, monkeypatch):
    sounds = []
    monkeypatch.setattr(sound, "play", lambda name, table_wide=False: sounds.append(name))
    player = sit(Playthrough("cup"))
    window, cup = player.screen.windowHandle(), player.screen.board.cups[0]
    home = cup.geometry()
    QTest.mousePress(window, LEFT, pos=home.center())
    QTest.mouseMove(window, home.center() + QPoint(60, 0))
    qtbot.waitUntil(lambda: cup.x() > home.x() + 20)
    assert not player.played
    QTest.mouseRelease(window, LEFT, pos=home.center())
    assert player.played == [Shake()]
    qtbot.waitUntil(lambda: cup.geometry() == home and "knock" in sounds)
    assert sounds[0] == "rattle"


def test_arrow_keys_go_round_the_cups_that_may_be_chosen(sit):
    player = sit(draw(shaken(NAMES), "spy"))
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Return):
        QTest.keyClick(player.screen.focusWidget(), key)
    assert player.played == [Follow(seats=(3,))]


def test_the_whole_log_can_be_read_by_keyboard(sit):
    screen = sit(shaken().until(lambda view: len(view.log) == 9)).screen
    entries = screen.findChild(ScrollList).rows
    assert entries[0].visibleRegion().isEmpty()
    tab_to(entries[-1])
    for _ in entries:
        QTest.keyClick(screen.focusWidget(), Qt.Key.Key_Up)
    assert entries[0].hasFocus()
    assert not entries[0].visibleRegion().isEmpty()


def test_sliding_the_dial_chooses_a_number(sit):
    player = sit(draw(rig(shaken(), dice=(6, 1, 1)), "set"))
    click(control(player.screen, "follow"))
    drag(
        control(player.screen, "dial"),
        QPoint(2, 0),
        QPoint(2 - round(2.5 * NOTCH * player.screen.unit), 0),
    )
    click(control(player.screen, "set"))
    assert player.played == [Follow(value=2)]


@pytest.mark.parametrize("way", ["button", "enter"])
def test_a_number_that_was_never_looked_at_cannot_be_played(sit, way):
    player = sit(draw(shaken(), "set"))
    click(control(player.screen, "follow"))
    if way == "button":
        click(control(player.screen, "set"))
    else:
        press(control(player.screen, "dial"))
    assert not player.played


def test_without_a_chip_the_dial_has_only_free_numbers(sit):
    screen = sit(draw(shaken(chips=1), "set")).screen
    press(control(screen, "follow"))
    dial, numbers = control(screen, "dial"), set()
    QTest.keyPress(dial, Qt.Key.Key_Space)
    for _ in range(12):
        QTest.keyClick(dial, Qt.Key.Key_Left)
        numbers.add(dial.number)
    assert numbers == set(FREE_FACES)


def test_a_half_made_choice_outlives_a_repeat_but_not_a_new_deal(sit):
    player = sit(draw(shaken(), "swap"))
    screen, scene = player.screen, player.playthrough.scene(0)
    click(control(screen, "follow"))
    click(screen.board.cups[1])
    screen.show_scene(replace(scene, is_host=True))
    assert screen.board.cups[1].isChecked()
    screen.show_scene(replace(scene, match=structs.replace(scene.match, prompt="again")))
    click(control(screen, "follow"))
    click(screen.board.cups[2])
    assert not player.played


def test_a_move_is_sent_once_until_it_is_refused(sit):
    player, sent = sit(shaken()), []
    player.play = sent.append
    for _ in range(2):
        click(control(player.screen, "draw"))
    assert sent == [Draw()]
    player.screen.on_refused()
    click(control(player.screen, "draw"))
    assert sent == [Draw(), Draw()]


@pytest.mark.parametrize("paused", [True, False], ids=["paused", "cut off"])
def test_no_move_is_offered_while_it_cannot_be_made(sit, paused):
    player = sit(shaken())
    scene, button = player.playthrough.scene(0), control(player.screen, "draw")
    match = structs.replace(scene.match, paused=paused)
    player.screen.show_scene(replace(scene, match=match, connected=paused))
    assert not button.isVisible()
    player.show()
    assert button.hasFocus()


@pytest.mark.parametrize("calm", [False, True])
def test_the_reveal_keeps_its_winner_back_and_then_offers_the_next_round(sit, calm):
    comfort.apply(Comfort(reduced_motion=calm))
    player = sit(stack(rig(shaken(), dice=(12, 1, 1)), "game_over"))
    click(control(player.screen, "draw"))
    assert player.screen.headline.text() == "Lids off!"
    assert not player.screen.findChild(QWidget, "next").isVisible()
    player.screen.animator.reveal.finish()
    click(control(player.screen, "next"))
    assert player.played == [Draw(), Next()]
    assert picture_without_focus(player.screen) == picture_without_focus(
        sit(player.playthrough).screen
    )


@pytest.mark.parametrize(("seat", "calm"), [(1, False), (None, False), (1, True)])
def test_any_scene_looks_the_same_however_it_was_reached(sit, seat, calm):
    comfort.apply(Comfort(reduced_motion=calm))
    game = Playthrough("cup", cards=dict.fromkeys(MIX, 1), max_rounds=1)
    follower, jumper = sit(game, seat), sit(game, seat)
    scenes = []
    while game.view().waiting_on:
        game.step()
        follower.show()
        if game.moves % 5 == 0 or game.view().dice:
            settle(follower.screen)
            scenes.append((game.scene(seat), follower.screen.board.grab().toImage()))
    for scene, expected in reversed(scenes):
        jumper.screen.show_scene(scene)
        settle(jumper.screen)
        assert jumper.screen.board.grab().toImage() == expected, scene.match.moves


def test_a_still_table_has_nothing_running_and_a_repeat_repaints_nothing(sit, qtbot):
    painted = []

    class Spy(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.UpdateRequest:
                painted.append(watched)
            return False

    player = sit(draw(shaken(), "raise"))
    follow(player.playthrough)
    player.screen.installEventFilter(Spy(player.screen))
    player.show()
    settle(player.screen)
    QApplication.processEvents()
    assert painted
    painted.clear()
    player.show()
    QApplication.processEvents()
    qtbot.waitUntil(
        lambda: not any(timer.isActive() for timer in player.screen.findChildren(QTimer))
    )
    assert not painted
    assert not any(tween.running for tween in player.screen.findChildren(Tween))
