"""How long a game takes: moves counted in simulation, at assumed seconds for each."""

from whatgui.rules.what.options import Options

SECONDS = {"ask": 12, "write": 50, "read": 6, "pick": 15, "guess": 6, "reveal": 12}
"""Assumed, not measured. All write at once, so a round's writing counts as one step."""

STEPS = {
    "ask": (1.0, 0.0),
    "write": (1.0, 0.0),
    "read": (0.0, 1.0),
    "pick": (1.0, 0.0),
    "guess": (-1.0, 1.0),
    "reveal": (1.0, 0.0),
}
"""A round's steps in each phase: so many, and so many more per player. From tests.bench.lengths."""


def minutes(players: int, options: Options) -> int:
    steps = STEPS | {"guess": (1.0, 0.0)} if options.guess_at_once else STEPS
    a_round = sum(
        SECONDS[phase] * (fixed + per_player * players)
        for phase, (fixed, per_player) in steps.items()
    )
    return max(1, round(options.rounds * a_round / 60))
