"""Following a die round the table, looking through the discards, and the reveal's story."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.games.cup.hands import LEFT, click, control, press
from tests.ui.games.cup.rigged import draw, follow, holding, play
from tests.ui.games.inspection import picture, spoken
from whatgui.ui.games.cup.art.tags import CupTags
from whatgui.ui.games.cup.screen import CupScreen
from whatgui.ui.kit.motion import settle
from whatgui.ui.kit.overlay import open_overlays


def test_your_cup_asks_for_a_peek_until_you_take_one(sit):
    player = sit(holding(2, 7, 11), seat=2)
    cup = player.screen.board.cups[2]
    for _ in range(2):
        assert cup.tags.prompt == "New die! Peek"
        click(cup)
        assert not cup.tags.prompt
        play(player.playthrough, "pass_left")
        player.show()


def test_a_peek_is_remembered_when_a_shared_laptop_comes_round_again(sit, qtbot):
    player = sit(holding(2, 7, 11))
    click(player.screen.board.cups[0])
    player.screen = CupScreen(player)
    qtbot.addWidget(player.screen)
    player.show()
    assert not player.screen.board.cups[0].tags.prompt


def test_the_spied_cup_asks_to_be_held_and_opens_under_the_mouse(sit):
    player = sit(draw(holding(2, 7, 11), "spy"))
    screen, cup = player.screen, player.screen.board.cups[1]
    click(control(screen, "follow"))
    click(cup)
    settle(screen)
    assert (cup.tags.prompt, cup.showing) == ("Hold to see", None)
    QTest.mousePress(screen.windowHandle(), LEFT, pos=cup.geometry().center())
    settle(screen)
    assert cup.showing == 7
    QTest.mouseRelease(screen.windowHandle(), LEFT, pos=cup.geometry().center())
    assert (cup.tags, cup.showing) == (CupTags(has_secret=True), None)


def test_what_is_known_of_a_cup_can_be_seen_and_heard_while_choosing_one(sit):
    pictures = []
    for die in (2, 7):
        screen = sit(draw(play(holding(1, 1, die), ("range", 2)), "swap"), seat=1).screen
        press(control(screen, "follow"))
        pictures.append(picture(screen.board.cups[2]))
    assert pictures[0] != pictures[1]
    assert "from 5 to 8" in screen.board.cups[2].accessibleDescription()


@pytest.mark.parametrize("seat", [0, None])
def test_a_spotlit_cup_leaves_the_headline_clear(sit, seat):
    player = sit(draw(holding(1, 2, 3, 4, 5, 6), "show"), seat)
    board, headline = player.screen.board, player.screen.headline.geometry()
    behind = picture(board).copy(headline)
    play(follow(player.playthrough), "flip", ("show", 3))
    player.show()
    settle(board)
    assert board.cups[3].showing == 4
    assert picture(board).copy(headline) == behind


def test_the_discards_open_over_the_game_and_make_way_for_the_reveal(sit):
    player = sit(play(holding(2, 7, 11), ("spy", 1), "flip"))
    click(control(player.screen, "discards"))
    (overlay,) = open_overlays(player.screen)
    assert all(words in spoken(overlay) for words in ("Private Eye", "Sweetener", "Thrown away"))
    draw(player.playthrough, "game_over")
    player.show()
    assert not open_overlays(player.screen)


def test_the_story_waits_for_the_lids_and_goes_with_the_round(sit):
    player = sit(play(holding(12, 5, 1), "pass_left"), seat=1)
    screen = player.screen
    draw(player.playthrough, "game_over")
    player.show()
    assert screen.in_suspense
    assert screen.story.isHidden()
    settle(screen)
    assert screen.story.isVisible()
    assert "gave it away with Left Luggage" in screen.story.text()
    QTest.keyClick(screen.focusWidget(), Qt.Key.Key_Return)
    assert screen.story.isHidden()
