"""The real product against its targets, a row at a time.

Needs Linux, Chromium, and node and npm for the peer. It takes about 15 minutes, and wants a
quiet machine.
"""

import argparse
import json
import subprocess
import sys

from tests.bench._tools import CONFINED

FLAT = 1.1
"""The most that a figure may grow and still be called flat."""
FRAME_MS = 16.7
_COLUMNS = "{:50}  {:42}  {:12}  {}"


def measured(function, *arguments):
    """Each has a process to itself, so that one's memory does not become another's."""
    module, name = function.split(".")
    code = f"import json, tests.bench.{module} as it; print(json.dumps(it.{name}(*{arguments})))"
    return json.loads(subprocess.check_output([sys.executable, "-c", code], env=CONFINED))


def against(what, ours, reference, unit, most):
    ratio = ours / reference
    figures = f"{ours:.4g} {unit} against {reference:.4g}: {ratio:.2f} times"
    return what, figures, f"{most:g} times", ratio <= most


def under(what, ours, unit, limit):
    return what, f"{ours:.3g} {unit}", f"under {limit:g} {unit}", ours < limit


def window_rows(quick):
    launch = measured("window.measure_launch", quick)
    what = "Launch until Home lists a table; an empty window"
    yield against(what, launch["launch_ms"], launch["empty_ms"], "ms", 2.2)
    still = measured("window.measure_still_table", quick)
    what = "Memory in a game; an empty window"
    yield against(what, still["game_mb"], launch["empty_mb"], "MB", 1.8)
    yield under("CPU at a still table", still["still_cpu_percent"], "%", 1)
    yield under(
        "CPU at a still table with 16 phones", measured("still_phones.measure", quick), "%", 2
    )


def press_rows(quick):
    for game, slowest in measured("presses.measure", quick).items():
        yield under(f"Press to first pixel in {game}, 200 ms away; p95", slowest, "ms", FRAME_MS)
    for game, (usual, slowest) in measured("page_presses.measure", quick).items():
        yield under(f"Touch to first pixel in {game}, the page; median", usual, "ms", FRAME_MS)
        yield under(f"Touch to first pixel in {game}, the page; p95", slowest, "ms", FRAME_MS)


def move_rows(quick):
    six, peer, *crowds = measured("moves.measure", quick).values()
    for figure, name in (("median_ms", "median"), ("p99_ms", "p99")):
        yield against(f"Move, 6 players, {name}; the peer", six[figure], peer[figure], "ms", 0.8)
        for crowd in crowds:
            what = f"Move, 17 and 20 watching, {name}; 6"
            yield against(what, crowd[figure], six[figure], "ms", 5)
    memory = "server_rss_mb"
    yield against("Headless host's memory; the peer", six[memory], peer[memory], "MB", 0.68)


def tap_rows(quick):
    pages, laptops = (run["median_ms"] for run in measured("taps.measure", quick).values())
    yield against("Tap to 6 pages, median; a move to 6 laptops", pages, laptops, "ms", 1.5)


def long_game_rows(quick):
    for game, (early, late) in ({} if quick else measured("long_game.measure")).items():
        yield against(f"Move late in 150 rounds of {game}; early", late, early, "ms", FLAT)


def many_games_rows(quick):
    (few, first), *_, (many, last) = measured("many_games.measure", quick).items()
    for figure, unit in (("mb", "MB"), ("widgets", "widgets"), ("descriptors", "descriptors")):
        yield against(f"After {many} games; after {few}", last[figure], first[figure], unit, FLAT)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument(
        "--quick", action="store_true", help="under three minutes: fewer rows, and rougher figures"
    )
    quick = parser.parse_args().quick
    print(_COLUMNS.format("What; against what", "Measured", "Target", "").rstrip(), flush=True)
    for rows in (window_rows, press_rows, move_rows, tap_rows, long_game_rows, many_games_rows):
        for *cells, met in rows(quick):
            print(_COLUMNS.format(*cells, "met" if met else "MISSED"), flush=True)


main()
