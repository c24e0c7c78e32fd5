"""How long a game takes: rounds and moves counted in simulation, at assumed seconds for each."""

from bisect import bisect_left
from math import log

from whatgui.rules.cup.cards import MIX
from whatgui.rules.cup.options import MAX_CHIPS, Options

RoundsTable = dict[int, tuple[int, ...]]

SECONDS = {"shake": 7, "draw": 2, "choose": 5, "reveal": 9}
"""Assumed, not measured. All shake at once, so a round's shaking counts as one step."""

# The tables below are printed by `python -m tests.bench.lengths`.
STEPS = {"shake": 1.0, "draw": 14.0, "choose": 13.0, "reveal": 1.0}
"""A round's steps in each phase, with the usual cards."""
CHIPS = (1, 3, 5, 10, 20, 30)
ROUNDS: RoundsTable = {
    2: (1, 3, 8, 28, 107, 244),
    3: (1, 2, 4, 15, 52, 117),
    4: (1, 2, 4, 8, 31, 64),
    5: (1, 2, 3, 7, 22, 45),
    6: (1, 2, 3, 7, 17, 38),
}
"""By players: the median rounds until somebody is broke, for each stack in CHIPS."""
FEW_ROUNDS: RoundsTable = {
    2: (1, 2, 3, 12, 33, 78),
    3: (1, 2, 3, 7, 22, 48),
    4: (1, 2, 3, 6, 18, 31),
    5: (1, 2, 3, 6, 14, 27),
    6: (1, 2, 2, 5, 13, 23),
}
"""Like ROUNDS, but the 10th percentile."""
MANY_ROUNDS: RoundsTable = {
    2: (1, 9, 21, 75, 323, 665),
    3: (1, 4, 9, 36, 122, 286),
    4: (1, 3, 6, 17, 65, 145),
    5: (1, 3, 4, 12, 46, 97),
    6: (1, 3, 4, 11, 30, 68),
}
"""Like ROUNDS, but the 90th percentile."""


def minutes(players: int, options: Options) -> int:
    """Half of all games are shorter than this, and half longer."""
    return _minutes(ROUNDS, players, options)


def minutes_range(players: int, options: Options) -> tuple[int, int]:
    """One game in ten is shorter than this range, and one in ten is longer."""
    median = minutes(players, options)
    # Beyond the tables, each is extrapolated by itself, so they could cross.
    low, high = (_minutes(table, players, options) for table in (FEW_ROUNDS, MANY_ROUNDS))
    return min(low, median), max(high, median)


def options_lasting(wanted: int, options: Options) -> dict[str, int]:
    """The options to change for a game of about `wanted` minutes.

    They are a round limit, and enough chips that nine games in ten reach it. They are
    worked out for the largest table, where games end soonest, so they hold whoever else sits down.
    """
    rounds = max(1, round(wanted * 60 / _seconds_a_round(options)))
    players, stacks = max(FEW_ROUNDS), range(Options().chips, MAX_CHIPS + 1)
    enough = (chips for chips in stacks if round(_rounds(FEW_ROUNDS, players, chips)) >= rounds)
    return {"max_rounds": rounds, "chips": next(enough, MAX_CHIPS)}


def _minutes(table: RoundsTable, players: int, options: Options) -> int:
    rounds = _rounds(table, players, options.chips)
    rounds = min(rounds, options.max_rounds or rounds)
    return max(1, round(rounds * _seconds_a_round(options) / 60))


def _seconds_a_round(options: Options) -> float:
    more_cards = sum(options.mix.values()) - sum(MIX.values())
    usual = sum(SECONDS[phase] * steps for phase, steps in STEPS.items())
    return usual + more_cards * (SECONDS["draw"] + SECONDS["choose"])


def _rounds(table: RoundsTable, players: int, chips: int) -> float:
    # The lobby also asks with too few players or too many, so use the nearest size.
    rounds = table[min(table, key=lambda seats: abs(seats - players))]
    # Rounds grow as a power of the stack, so that is the curve between two columns and beyond.
    high = bisect_left(CHIPS, chips, 1, len(CHIPS) - 1)
    low = high - 1
    power = log(rounds[high] / rounds[low]) / log(CHIPS[high] / CHIPS[low])
    return float(rounds[low] * (chips / CHIPS[low]) ** power)
