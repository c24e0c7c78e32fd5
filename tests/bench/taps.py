"""From a tap to six browsers having their new page, beside a move reaching six laptops.

Run with `python -m tests.bench.taps`. Neither side's figure includes drawing: a laptop has decoded
its view, and a browser's WebSocket message has been parsed.
"""

import json
import tempfile
import time
from random import Random
from statistics import median
from urllib.parse import urlsplit

from PySide6.QtCore import QCoreApplication

from tests.bench import moves
from tests.bench._pages import join, read_until
from tests.bench._tools import percentile, python
from tests.loopback import free_port
from tests.web.pages import fill_in, parts

PLAYERS, TURNS = 6, 5
GAP = 0.01
"""Seconds between taps, as between the laptops' moves."""


def _next_tap(pages, random):
    """The gold button of whoever is awaited."""
    for page in pages:
        values, commands = fill_in(page.page, random, f"Answer {random.random()}")
        buttons = parts(page.page.get("actions", []), "Button")
        gold = {each.get("command") for each in buttons if "style" not in each}
        if page.page.get("yours") and (command := next((c for c in commands if c in gold), None)):
            return page, command, values
    raise AssertionError("nobody can move")


def taps(count=moves.WARM_UP + moves.MOVES):
    table = f"--game what --players {PLAYERS} --option rounds=30 --port {free_port()}".split()
    with (
        tempfile.TemporaryDirectory() as folder,
        python(
            "-m", "whatgui", "host", "--headless", "--browsers", *table, "--profile", folder
        ) as host,
    ):
        url, pages = urlsplit(json.loads(host.stdout.readline())["url"]), []
        for _ in range(PLAYERS):
            join(pages, url.port, url.fragment)
        assert read_until(pages, lambda: all("players" in page.page for page in pages))
        times, random = [], Random(1)
        for _ in range(count):
            read_until(pages, lambda: False, GAP)
            page, command, values = _next_tap(pages, random)
            for each in pages:
                each.shown = 0
            sent = time.monotonic()
            page.press(command, values)
            assert read_until(pages, lambda: all(each.shown for each in pages))
            times.append(1000 * (time.monotonic() - sent))
    times = times[moves.WARM_UP :]
    return {"median_ms": median(times), "p99_ms": percentile(times, 0.99)}


def measure(quick=False):
    """Each figure is the median of several runs, taken in turns."""
    _app = QCoreApplication([])
    runs = [(taps(), moves.ours(PLAYERS)) for _ in range(1 if quick else TURNS)]
    return {
        name: {figure: median(run[at][figure] for run in runs) for figure in runs[0][0]}
        for at, name in enumerate(("6 pages", "6 laptops"))
    }


if __name__ == "__main__":
    for name, figures in measure().items():
        print(name, {figure: round(value, 2) for figure, value in figures.items()})
