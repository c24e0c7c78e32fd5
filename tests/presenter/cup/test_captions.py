import pytest

from tests.ui.games.cup.rigged import draw, holding, play, shaken
from whatgui.presenter.cup.captions import caption, round_line
from whatgui.presenter.cup.changes import spoken_change
from whatgui.presenter.cup.choices import Aim, aim
from whatgui.presenter.cup.discards import discards
from whatgui.presenter.cup.lessons import lesson_texts
from whatgui.presenter.cup.names import card_name, card_sentence
from whatgui.presenter.language import ENGLISH
from whatgui.rules.cup.cards import FACES, FREE_FACES, MIX


@pytest.mark.parametrize(
    ("options", "line"),
    [
        ({}, "Round 1"),
        ({"max_rounds": 8}, "Round 1 of 8"),
        ({"max_rounds": 1}, "Round 1: the last!"),
    ],
)
def test_the_round_says_how_many_there_are(options, line):
    assert round_line(shaken(**options).scene(0), ENGLISH) == line


@pytest.mark.parametrize(
    ("bot_moves", "told"),
    [
        (("follow", "draw", "follow"), "A bot played for you, and set your die."),
        (("follow", "draw"), "A bot played for you, and spied on a die."),
        (("draw",), "A bot played for you. Now"),
        (("next",), "Bo flipped"),
    ],
)
def test_only_the_turns_that_a_bot_made_are_put_down_to_it(plain, bot_moves, told):
    game = play(holding(2, 7), ("set", 12), "flip", ("spy", 1), "flip")
    assert plain(caption(game.scene(0, bot_moves=bot_moves), ENGLISH).hint).startswith(told)


def test_the_spy_alone_is_asked_to_peek(plain):
    game = play(holding(2, 7, 11), ("spy", 2))
    hints = [plain(caption(game.scene(seat), ENGLISH).hint) for seat in (0, 1)]
    assert hints == ["Peek to see Cy’s die", "Ana spied on Cy"]


def test_a_drawn_card_is_said_once_with_what_it_does():
    game = shaken()
    before, scene = game.scene(0), draw(game, "swap").scene(0)
    assert spoken_change(before, scene, ENGLISH) == ["Switcheroo: Make any two cups change places."]
    assert spoken_change(scene, scene, ENGLISH) == []


@pytest.mark.parametrize(
    ("card", "chips", "wanted"),
    [
        ("spy", 5, Aim((1, 2), 1)),
        ("swap", 5, Aim((1, 2, 0), 2)),
        ("set", 5, Aim(numbers=FACES)),
        ("set", 1, Aim(numbers=FREE_FACES)),
        ("raise", 5, None),
    ],
)
def test_what_a_card_can_be_aimed_at(card, chips, wanted):
    assert aim(draw(shaken(chips=chips), card).view(0)) == wanted


def test_discards_hold_what_was_followed_and_what_was_thrown_away(plain):
    game = play(shaken(cards={"raise": 3}), "raise", ("spy", 0), "flip")
    assert [tuple(map(plain, each)) for each in discards(game.scene(None), ENGLISH)] == [
        ("raise", "2 of 3 gone", "Followed by Ana\nThrown away by Cy"),
        ("spy", "1 of 2 gone", "Followed by Bo"),
    ]


@pytest.mark.parametrize("card", MIX)
def test_how_to_play_explains_every_card(card):
    manual = "\n".join(lesson.text for lesson in lesson_texts(ENGLISH))
    assert f"{card_name(card, ENGLISH)}: {card_sentence(card, ENGLISH)}" in manual
