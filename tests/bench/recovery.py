"""How soon a table notices trouble and gets over it, in network namespaces. Needs root.

Run with `python -m tests.bench.recovery`.
"""

import random
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path

from tests.cli.processes import until
from tests.lan.evening import Evening
from tests.lan.wifi import Wifi, obstacle

TARGETS = {"cut to lost": 4.0, "link to back": 2.0, "take-over to all following": 5.0}


def _back(players, marks, since):
    """Seconds until the last of them has printed a view after its mark."""
    views = zip(players, marks, strict=True)
    return max(player.time_of(player.expect("view", mark)) for player, mark in views) - since


def _cut(evening, seconds):
    """All are cut at once. Each is healed at its own moment, out of step with its retries."""
    players, began = evening.players, time.monotonic()
    for player in players:
        evening.laptop_of(player).cut()
    for player in players:
        yield "cut to lost", player.time_of(player.expect("link", state="lost")) - began
    time.sleep(max(0, began + seconds - time.monotonic()))
    healed = {}
    for player in players:
        time.sleep(random.uniform(0, 1.5))
        healed[player] = len(player.lines), time.monotonic()
        evening.laptop_of(player).heal()
    for player, (mark, since) in healed.items():
        yield "link to back", _back([player], [mark], since)


def _change(evening, name, players, change):
    marks, since = [len(player.lines) for player in players], time.monotonic()
    change()
    return name, _back(players, marks, since)


def _troubles(evening, cut_seconds):
    ana, *_ = players = evening.players
    time.sleep(random.random())
    yield from _cut(evening, cut_seconds)
    yield _change(evening, "guest's new address to back", [ana], evening.laptop_of(ana).move)
    yield _change(evening, "host's new address to all back", players, evening.hosts_laptop.move)
    evening.host.kill()
    yield _change(evening, "restart to all back", players, evening.resume)
    evening.host.kill()
    until(lambda: not any(player.connected for player in players), *players)
    time.sleep(random.random())
    yield _change(
        evening, "take-over to all following", players, lambda: ana.send({"type": "take_over"})
    )


def measure(runs=4, cut_seconds=30):
    """Seconds by name, such as "link to back, worst"."""
    samples = defaultdict(list)
    for run in range(runs):
        with tempfile.TemporaryDirectory() as folder, closing(Wifi(Path(folder))) as wifi:
            evening = Evening(wifi, ("what", "cup")[run % 2], seats=4)
            for name, seconds in _troubles(evening, cut_seconds):
                samples[name].append(seconds)
    return {
        f"{name}, {which}": pick(seconds)
        for name, seconds in samples.items()
        for which, pick in (("median", statistics.median), ("worst", max))
    }


if __name__ == "__main__":
    if why := obstacle():
        sys.exit(why)
    for name, figure in measure().items():
        target = TARGETS.get(name.partition(",")[0])
        print(f"{name:42}{figure:6.2f} s" + (f"   (target {target:g})" if target else ""))
