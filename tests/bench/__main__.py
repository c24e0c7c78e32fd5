"""python -m tests.bench: the real product against its targets, as one table.

Needs Linux, and node and npm for the peer. Takes about ten minutes, and wants a quiet machine.
"""

import json
import subprocess
import sys

from tests.bench._tools import CONFINED

FLAT = 1.1
"""The most that a figure may grow and still be called flat."""


def measured(module):
    """Each has a process to itself, so that one's memory does not become another's."""
    print(f"Measuring {module}...", file=sys.stderr)
    code = f"import json, tests.bench.{module} as it; print(json.dumps(it.measure()))"
    return json.loads(subprocess.check_output([sys.executable, "-c", code], env=CONFINED))


def against(what, ours, reference, unit, most):
    ratio = ours / reference
    figures = f"{ours:.4g} {unit} against {reference:.4g}: {ratio:.2f} times"
    return what, figures, f"{most:g} times", ratio <= most


def under(what, ours, unit, limit):
    return what, f"{ours:.3g} {unit}", f"under {limit:g} {unit}", ours < limit


def rows():
    six, peer, crowd = measured("moves").values()
    for figure, name in (("median_ms", "median"), ("p99_ms", "p99")):
        yield against(f"Move, 6 players, {name}; the peer", six[figure], peer[figure], "ms", 0.8)
        yield against(f"Move, 17 and 20 watching, {name}; 6", crowd[figure], six[figure], "ms", 5)
    memory = "server_rss_mb"
    yield against("Headless host's memory; the peer", six[memory], peer[memory], "MB", 0.7)

    for game, (early, late) in measured("long_game").items():
        yield against(f"Move late in 150 rounds of {game}; early", late, early, "ms", FLAT)

    window = measured("window")
    yield against("First frame; an empty window", window["frame_ms"], window["empty_ms"], "ms", 1.5)
    yield against(
        "Memory in a game; an empty window", window["game_mb"], window["empty_mb"], "MB", 1.8
    )
    yield under("Table listed, after the first frame", window["listed_ms"], "ms", 100)
    yield under("CPU at a still table", window["still_cpu_percent"], "%", 1)

    first, *_, last = measured("many_games").values()
    for figure, unit in (("mb", "MB"), ("widgets", "widgets"), ("descriptors", "descriptors")):
        yield against("After 100 games; after 20", last[figure], first[figure], unit, FLAT)


def main():
    table = [(*row[:3], "met" if row[3] else "MISSED") for row in rows()]
    table.insert(0, ("What; against what", "Measured", "Target", ""))
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        print(
            "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        )


main()
