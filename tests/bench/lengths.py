"""Counts the rounds and moves of bots' games, and prints the tables that each length.py holds.

Run with `python -m tests.bench.lengths [--games N]`.
"""

import argparse
import math
import statistics
from collections import Counter
from typing import NamedTuple

from tests.rules.tables import PHRASEBOOK, Table, box
from whatgui.rules.contract import Wits
from whatgui.rules.cup.game import GAME as CUP
from whatgui.rules.cup.length import CHIPS
from whatgui.rules.what.game import GAME as WHAT


class Length(NamedTuple):
    rounds: int
    steps: Counter
    """By phase. What all players do at once is one step."""


def simulate(game, players, seed, **options):
    table = Table(game, players, box(seed), **options)
    state, steps = table.state, Counter()
    wits = [Wits(table.box.seed, PHRASEBOOK, ("Ada",), rank=seat) for seat in range(players)]
    while awaited := game.awaited(state):
        seat = awaited[0]
        view = game.view(state, seat)
        before, state = state, game.apply(state, seat, game.bot(view, seat, wits[seat]), table.box)
        steps[view.phase] += state.step != before.step
    return Length(state.round, steps)


def steps_a_round(lengths):
    rounds = sum(length.rounds for length in lengths)
    steps = sum((length.steps for length in lengths), Counter())
    return {phase: count / rounds for phase, count in steps.items()}


def what_tables():
    counted = [steps_a_round([simulate(WHAT, players, players)]) for players in WHAT.players]
    lines = {
        phase: statistics.linear_regression(WHAT.players, [steps[phase] for steps in counted])
        for phase in WHAT.tempo
    }
    fits = {phase: (round(fit.intercept, 1), round(fit.slope, 1)) for phase, fit in lines.items()}
    print(f"# whatgui/rules/what/length.py\nSTEPS = {fits}")


def cup_tables(games):
    rounds, everything = {"FEW_ROUNDS": {}, "ROUNDS": {}, "MANY_ROUNDS": {}}, []
    for players in CUP.players:
        columns = [
            [simulate(CUP, players, (players, chips, n), chips=chips) for n in range(games)]
            for chips in CHIPS
        ]
        ordered = [sorted(length.rounds for length in column) for column in columns]
        for table, share in zip(rounds.values(), (0.1, 0.5, 0.9), strict=True):
            table[players] = tuple(column[math.ceil(share * games) - 1] for column in ordered)
        everything += [length for column in columns for length in column]
    steps = {phase: round(count, 1) for phase, count in steps_a_round(everything).items()}
    print(f"# whatgui/rules/cup/length.py\nSTEPS = {steps}")
    for name, table in rounds.items():
        print(f"{name} = {table}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each cell of the cup's table")
    games = parser.parse_args().games
    what_tables()
    cup_tables(games)


if __name__ == "__main__":
    main()
