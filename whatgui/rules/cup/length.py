"""How long a game takes: rounds and moves counted in simulation, at assumed seconds for each."""

from bisect import bisect_left
from math import log

from whatgui.rules.cup.cards import MIX
from whatgui.rules.cup.options import Options

SECONDS = {"shake": 7, "draw": 2, "choose": 5, "reveal": 9}
"""Assumed, not measured. All shake at once, so a round's shaking counts as one step."""

# The tables below are printed by `python -m tests.bench.lengths`.
STEPS = {"shake": 1.0, "draw": 14.0, "choose": 13.0, "reveal": 1.0}
"""A round's steps in each phase, with the usual cards."""
CHIPS = (1, 3, 5, 10, 20, 30)
ROUNDS = {
    2: (1, 3, 8, 28, 107, 244),
    3: (1, 2, 4, 15, 52, 117),
    4: (1, 2, 4, 8, 31, 64),
    5: (1, 2, 3, 7, 22, 45),
    6: (1, 2, 3, 7, 17, 38),
}
"""By players: the median rounds until somebody is broke, for each stack in CHIPS."""


def minutes(players: int, options: Options) -> int:
    """Half of all games are shorter than this, and half longer."""
    more_cards = sum(options.mix.values()) - sum(MIX.values())
    a_round = sum(SECONDS[phase] * steps for phase, steps in STEPS.items())
    a_round += more_cards * (SECONDS["draw"] + SECONDS["choose"])
    return max(1, round(_rounds(players, options) * a_round / 60))


def _rounds(players: int, options: Options) -> float:
    # The lobby also asks with too few players or too many, so use the nearest size.
    medians = ROUNDS[min(ROUNDS, key=lambda seats: abs(seats - players))]
    # Rounds grow as a power of the stack, so that is the curve between two columns and beyond.
    high = bisect_left(CHIPS, options.chips, 1, len(CHIPS) - 1)
    low = high - 1
    power = log(medians[high] / medians[low]) / log(CHIPS[high] / CHIPS[low])
    rounds: float = medians[low] * (options.chips / CHIPS[low]) ** power
    return min(rounds, options.max_rounds or rounds)
