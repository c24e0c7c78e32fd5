"""From a tap to six browsers having their new page, beside a move reaching six laptops.

Run with `python -m tests.bench.taps`. Neither side's figure includes drawing: a laptop has decoded
its view, and a browser's WebSocket message has been parsed.
"""

import json
import select
import tempfile
import time
from random import Random
from statistics import median
from urllib.parse import urlsplit

from PySide6.QtCore import QCoreApplication

from tests.bench import moves
from tests.bench._tools import percentile, python
from tests.loopback import free_port
from tests.web.clients import SocketClient
from tests.web.pages import fill_in, parts

PLAYERS, TURNS = 6, 5
GAP = 0.01
"""Seconds between taps, as between the laptops' moves."""
_PATIENCE = 30


class _Page(SocketClient):
    """Keeps the latest page, and answers pings."""

    page = None
    shown = 0

    def read(self):
        assert not self.poll(), "the host hung up"
        for message in self.messages:
            if message["type"] == "ping":
                self.say(type="pong")
            elif message["type"] == "show":
                self.page, self.shown = message["page"], self.shown + 1
        self.messages.clear()

    def press(self, command, values):
        self.say(type="press", step=self.page["step"], command=command, values=values)


def _read_until(pages, done, seconds=_PATIENCE):
    """False if the time ran out."""
    by_socket, deadline = {page.socket: page for page in pages}, time.monotonic() + seconds
    while not done():
        if (left := deadline - time.monotonic()) <= 0:
            return False
        for socket in select.select(by_socket, [], [], left)[0]:
            by_socket[socket].read()
    return True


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
        for number in range(PLAYERS):
            pages.append(page := _Page(url.port))
            page.hello(invitation=url.fragment)
            assert _read_until(pages, lambda page=page: page.page)
            page.press("join", {"name": [f"Player {number}"], "look": ["0"]})
        assert _read_until(pages, lambda: all("players" in page.page for page in pages))
        times, random = [], Random(1)
        for _ in range(count):
            _read_until(pages, lambda: False, GAP)
            page, command, values = _next_tap(pages, random)
            for each in pages:
                each.shown = 0
            sent = time.monotonic()
            page.press(command, values)
            assert _read_until(pages, lambda: all(each.shown for each in pages))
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
