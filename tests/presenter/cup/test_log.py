import pytest

from tests.scenes import NAMES
from tests.ui.games.cup.rigged import draw, follow, rig, shaken
from whatgui.presenter.cup.log import secret_line, turn_line
from whatgui.presenter.language import ENGLISH
from whatgui.presenter.model import Secret
from whatgui.rules.cup.actions import Follow


@pytest.mark.parametrize(
    ("seats", "line"), [((1, 2), "Ana swapped Bo and Cy"), ((0, 2), "Ana swapped cups with Cy")]
)
def test_a_swap_is_told_without_naming_anybody_twice(seats, line):
    game = draw(shaken(), "swap")
    game.play(0, Follow(seats))
    assert turn_line(game.view().log, NAMES, ENGLISH) == line


@pytest.mark.parametrize(
    ("card", "public", "secret"),
    [
        ("spy", "Ana spied on Bo", Secret("You saw Bo’s die: 11")),
        ("set", "Ana set their die for free", Secret("You set your die to 5")),
        ("show", "Ana showed: Bo had 11", None),
    ],
)
def test_a_private_number_comes_only_as_a_secret(card, public, secret):
    log = follow(draw(rig(shaken(), dice=(1, 11, 2)), card)).view(0).log
    assert turn_line(log, NAMES, ENGLISH) == public
    assert secret_line(log[-1], NAMES, ENGLISH) == secret
