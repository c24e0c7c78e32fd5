"""The estimates are held against games that their tables were not made from."""

import statistics

import pytest

from tests.bench.lengths import simulate
from whatgui.rules.cup import length as cup
from whatgui.rules.cup.game import GAME as CUP
from whatgui.rules.cup.options import MAX_CHIPS
from whatgui.rules.what import length as what
from whatgui.rules.what.game import GAME as WHAT


def simulated_minutes(game, seconds, players, options, games):
    lengths = (simulate(game, players, ("fresh", n), **options) for n in range(games))
    return statistics.median(
        sum(seconds[phase] * steps for phase, steps in length.steps.items()) / 60
        for length in lengths
    )


@pytest.mark.parametrize(("players", "options"), [(3, {}), (8, {"rounds": 5}), (17, {"rounds": 2})])
def test_what(players, options):
    simulated = simulated_minutes(WHAT, what.SECONDS, players, options, games=1)
    assert what.minutes(players, WHAT.options(options)) == pytest.approx(simulated, abs=0.5)


@pytest.mark.parametrize(
    ("players", "options", "games"),
    [
        (4, {}, 50),
        (2, {"chips": 7}, 50),
        (6, {"chips": 4}, 50),
        (3, {"chips": 60, "max_rounds": 5}, 5),
        (3, {"max_rounds": 4, "cards": {"spy": 6, "range": 6, "show": 6}}, 5),
    ],
)
def test_cup(players, options, games):
    simulated = simulated_minutes(CUP, cup.SECONDS, players, options, games)
    assert cup.minutes(players, CUP.options(options)) == pytest.approx(simulated, rel=0.25)


def test_most_cup_games_end_within_the_range():
    options = {"chips": 6}
    low, high = cup.minutes_range(2, CUP.options(options))
    lengths = [simulate(CUP, 2, ("fresh", n), **options) for n in range(40)]
    minutes = [
        sum(cup.SECONDS[phase] * n for phase, n in each.steps.items()) / 60 for each in lengths
    ]
    assert 0.65 <= sum(low <= each <= high for each in minutes) / len(minutes) <= 0.95


@pytest.mark.parametrize("players", CUP.players)
@pytest.mark.parametrize("cards", [{}, {"spy": 6, "swap": 6}, {"spy": 0, "swap": 0, "set": 0}])
def test_a_cup_game_can_be_made_to_last_about_15_minutes(players, cards):
    options = {"cards": cards} | cup.options_lasting(15, CUP.options({"cards": cards}))
    low, high = cup.minutes_range(players, CUP.options(options))
    assert 13 <= low <= high <= 16
    assert simulated_minutes(CUP, cup.SECONDS, players, options, 3) == pytest.approx(15, abs=2)


@pytest.mark.parametrize("players", range(9))
def test_a_lobby_of_any_size_gets_an_estimate_that_grows_with_the_game(players):
    by_chips = [cup.minutes(players, CUP.options({"chips": n + 1})) for n in range(MAX_CHIPS)]
    by_rounds = [what.minutes(players, WHAT.options({"rounds": n + 1})) for n in range(30)]
    for minutes in (by_chips, by_rounds):
        assert minutes == sorted(minutes)
        assert 1 <= minutes[0] < minutes[-1]
