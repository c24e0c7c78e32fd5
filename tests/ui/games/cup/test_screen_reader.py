"""All that a sighted player knows can be heard, and reached again with Tab."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.games.cup.hands import control, press
from tests.ui.games.cup.rigged import draw, holding, play, stack
from whatgui.ui.kit.motion import settle

_MOST_TABS = 40


def plain(text):
    return text.translate(str.maketrans("", "", "\u2068\u2069"))


def read_by_tab(screen):
    heard = []
    for _ in range(_MOST_TABS):
        QTest.keyClick(screen.focusWidget() or screen, Qt.Key.Key_Tab)
        widget = screen.focusWidget()
        heard.append(f"{widget.accessibleName()} / {widget.accessibleDescription()}")
    return plain("\n".join(heard))


def test_the_card_that_you_draw_is_said(sit, announcements):
    screen = sit(stack(holding(2, 7, 11), "swap")).screen
    press(control(screen, "draw"))
    assert "Switcheroo: Make any two cups change places." in announcements()[-1]


def test_tab_reaches_all_that_is_public_and_no_secret(sit, announcements):
    game = draw(play(holding(12, 7, 11), ("spy", 2), ("range", 0), "flip"), "swap")
    heard = read_by_tab(sit(game).screen)
    for fact in (
        "Switcheroo: Make any two cups change places.",
        "The token shows LOW",
        "Pot: 3",
        "Deck: 12",
        "Safe cards to go: 7",
        "Round 1",
        "Bo / Score: 9",
        "Your cup: everybody knows that the die is from 9 to 12.",
        "Cy’s cup: peek to see this die.",
        "Cy flipped to LOW / Threw away Sweetener",
    ):
        assert fact in heard
    assert "11" not in heard


def test_the_reveal_is_said_and_can_be_read_again(sit, announcements):
    player = sit(play(holding(12, 5, 1), "pass_left", "pass_left"))
    draw(player.playthrough, "game_over")
    player.show()
    assert "12" not in announcements()[-1]
    settle(player.screen)
    for heard in (plain(announcements()[-1]), read_by_tab(player.screen)):
        for fact in ("Cy takes the pot!", "Ana’s die shows 5", "held in turn by Ana, Bo and Cy."):
            assert fact in heard
