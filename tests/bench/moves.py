"""From an action to every player having the new view, in separate processes, beside the peer.

Run with `python -m tests.bench.moves`. The peer is boardgame.io, which needs node and npm.
"""

import json
import shutil
import subprocess
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import fmean, median

from tests.bench._tools import CONFINED, megabytes, percentile, python
from tests.loopback import free_port

WARM_UP, MOVES, TURNS = 20, 500, 7
PEER = Path(__file__).parent / "peer"


def ours(players, watchers=0):
    port, total = free_port(), WARM_UP + MOVES
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        table = f"--game what --players {players} --option rounds=30 --port {port}".split()
        host = stack.enter_context(
            python("-m", "whatgui", "host", "--headless", *table, "--profile", f"{folder}/host")
        )
        host.stdout.readline()
        seats = []
        for number, role in enumerate(["watch"] * watchers + ["play"] * players):
            seat = python("-m", "tests.bench._seat", port, f"{folder}/player{number}", total, role)
            seats.append(stack.enter_context(seat))
            assert seats[-1].stdout.readline() == "seated\n"
        reports = [json.loads(seat.stdout.readline()) for seat in seats[watchers:]]
        memory = megabytes(host.pid)
    sent = {move: at for report in reports for move, at in report[0].items()}
    times = [
        1000 * (max(seen[str(move)] for _, seen, _ in reports) - sent[str(move)])
        for move in range(WARM_UP + 1, total + 1)
    ]
    return {
        "median_ms": median(times),
        "p99_ms": percentile(times, 0.99),
        "server_rss_mb": memory,
        "view_bytes": fmean(size for report in reports for size in report[2]),
    }


def peer(folder, view_bytes):
    sizes = {"VIEW_BYTES": str(round(view_bytes)), "MOVES": str(MOVES)}
    run = subprocess.run(
        ["node", "bench.js"], cwd=folder, env=CONFINED | sizes, capture_output=True, check=True
    )
    return json.loads(run.stdout)


def measure(quick=False):
    """Each figure is the median of several runs, taken in turns."""
    runs = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(PEER, folder, dirs_exist_ok=True)
        subprocess.run(["npm", "install", "--silent"], cwd=folder, check=True)
        for _ in range(1 if quick else TURNS):
            runs["6 players"].append(ours(6))
            runs["peer"].append(peer(folder, runs["6 players"][-1]["view_bytes"]))
            if not quick:
                runs["17 players, 20 watchers"].append(ours(17, 20))
    return {
        name: {figure: median(run[figure] for run in each) for figure in runs["6 players"][0]}
        for name, each in runs.items()
    }


if __name__ == "__main__":
    for name, figures in measure().items():
        print(name, {figure: round(value, 2) for figure, value in figures.items()})
