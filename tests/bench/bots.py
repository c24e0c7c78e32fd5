"""One sharp bot should win 1.2 times its fair share of rounds against three casual ones.

Run with `python -m tests.bench.bots [--rounds N]`.
"""

import argparse
import statistics
import time
from typing import NamedTuple

from whatgui.rules.chance import derive
from whatgui.rules.contract import Box, Wits
from whatgui.rules.cup.game import GAME
from whatgui.rules.cup.options import Options
from whatgui.rules.questions import Phrasebook

TARGET = 1.2
SLOWEST_ALLOWED = 0.050


class Round(NamedTuple):
    share: float
    """Of a win, as a multiple of the fair share. Tied winners split the win."""
    chips: int
    seconds: list[float]


def wits(level, seed):
    return Wits(derive(seed, "bots"), Phrasebook((), {}), (), level)


def contest(rounds, players=4, challenger=GAME.bot, level="sharp", seed=b"contest"):
    """Independent first rounds. The challenger sits at each distance from the starter in turn."""
    results = []
    for number in range(rounds):
        box, seat, seconds = Box(derive(seed, number)), number % players, []
        options = Options(first=number // players % players)
        own, casual = wits(level, box.seed), wits("casual", box.seed)
        state = GAME.start(players, options, box)
        while state.phase != "reveal":
            mover = GAME.awaited(state)[0]
            view = GAME.view(state, mover)
            began = time.thread_time()
            action = challenger(view, seat, own) if mover == seat else GAME.bot(view, mover, casual)
            if mover == seat and view.phase == "choose":
                seconds.append(time.thread_time() - began)
            state = GAME.apply(state, mover, action, box)
        share = players * (seat in state.winners) / len(state.winners)
        results.append(Round(share, state.chips[seat] - options.chips, seconds))
    return results


def interval(samples):
    """The mean, and the ends of its 95% confidence interval."""
    mean = statistics.fmean(samples)
    margin = 1.96 * statistics.stdev(samples) / len(samples) ** 0.5
    return mean, mean - margin, mean + margin


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20_000)
    parser.add_argument("--players", type=int, default=4, choices=GAME.players)
    parser.add_argument("--level", default="sharp", choices=("sharp", "casual"))
    parser.add_argument("--seed", default="measure", help="tune on one, and measure on another")
    given = parser.parse_args()
    results = contest(given.rounds, given.players, level=given.level, seed=given.seed.encode())
    share = interval([each.share for each in results])
    chips = interval([each.chips for each in results])
    seconds = [taken for each in results for taken in each.seconds]
    print(f"{given.level} against {given.players - 1} casual, {given.rounds} rounds")
    print("wins:  {:.3f} times its fair share (95%: {:.3f} to {:.3f})".format(*share))
    print("chips: {:+.3f} a round (95%: {:+.3f} to {:+.3f})".format(*chips))
    median, slowest = statistics.median(seconds), max(seconds)
    print(f"CPU time a choice: median {1000 * median:.2f} ms, slowest {1000 * slowest:.2f} ms")
    missed = given.level == "sharp" and (share[0] < TARGET or slowest > SLOWEST_ALLOWED)
    raise SystemExit(missed)


if __name__ == "__main__":
    main()
