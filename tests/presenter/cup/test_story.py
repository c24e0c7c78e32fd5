import pytest

from tests.scenes import NAMES, Playthrough
from tests.ui.games.cup.rigged import holding, play, rig
from whatgui.presenter.cup import narration
from whatgui.presenter.cup.story import journey, reveal_story
from whatgui.presenter.language import ENGLISH


@pytest.fixture
def told(plain):
    def told(game, seat=None):
        story = reveal_story(play(game, "game_over").scene(seat), ENGLISH)
        return story.trail, [plain(line) for line in story.lines]

    return told


def test_there_is_no_story_while_the_lids_are_on():
    assert reveal_story(play(holding(12, 5, 1), "pass_left").scene(0), ENGLISH) is None


def test_it_names_who_gave_the_die_away_and_who_was_too_late_to_flip(told):
    assert told(play(holding(12, 1, 5), ("swap", 0, 2))) == (
        (0, 2),
        [
            "The 12 began in Ana’s cup.",
            "Ana gave it away with Switcheroo!",
            "Bo was one turn too late to flip to LOW and win.",
        ],
    )


@pytest.mark.parametrize(
    ("turns", "seat", "line"),
    [
        ([], None, "The 12 never left Ana’s cup."),
        ([], None, "Nobody flipped. On LOW Cy would have won."),
        ([], 2, "Nobody flipped. On LOW you would have won."),
        (["pass_left"], 0, "You gave it away with Left Luggage!"),
        (["raise", ("swap", 0, 1)], None, "Bo took it from Ana with Switcheroo."),
        (["raise", ("swap", 0, 1)], 1, "You took it from Ana with Switcheroo."),
        (["raise", "pass_right"], None, "Bo sent it to Cy with Right of Way."),
        (["flip"], None, "Ana flipped to LOW, but would have won on HIGH!"),
        (["flip"], 0, "You flipped to LOW, but would have won on HIGH!"),
        (["raise", "flip"], None, "Bo’s flip to LOW cost Ana the pot."),
        (["raise", "flip"], 0, "Bo’s flip to LOW cost you the pot."),
        (["raise", "raise"], 2, "You were one turn too late to flip to LOW and win."),
        (["flip", ("set", 1)], None, "Bo conjured up the 1."),
    ],
)
def test_each_twist_is_told(told, turns, seat, line):
    assert line in told(play(holding(12, 5, 2), *turns), seat)[1]


@pytest.mark.parametrize(
    ("seat", "line"),
    [(0, "Ana shook the 12 into their own cup."), (1, "Ana shook the 12 into Bo’s cup.")],
)
def test_the_story_begins_where_the_die_got_its_number(told, seat, line):
    game = play(holding(3, 4, 5), "pass_left", "raise", "raise", ("reroll", seat))
    trail, lines = told(rig(game, dice=tuple(12 if at == seat else 3 for at in range(3))))
    assert (trail, lines[0]) == ((seat,), line)


def test_nobody_is_blamed_when_all_tie(told):
    assert told(play(holding(6, 6), "flip")) == ((0,), ["The 6 never left Ana’s cup."])


@pytest.mark.parametrize("seed", range(10))
def test_a_journey_begins_at_the_die_that_was_really_there(seed):
    game = Playthrough("cup", NAMES[: 2 + seed % 5], seed=seed, cards={"swap": 5, "pass_left": 3})
    dice = {}
    while game.view().dice is None:
        dice[len(game.state.log)] = game.state.dice
        game.step()
    view = game.view()
    for seat, die in enumerate(view.dice):
        way = journey(view, seat)
        began = next((at + 1 for at, turn in enumerate(view.log) if turn is way.origin), 0)
        assert dice[began][way.seats[0]] == die


def test_the_narrator_tells_it_with_the_result():
    scene = play(holding(12, 5, 1), "pass_left", "game_over").scene(None)
    told = [line for line in narration.lines(scene, ENGLISH) if "gave it away" in line.text]
    assert [line.is_result for line in told] == [True]
