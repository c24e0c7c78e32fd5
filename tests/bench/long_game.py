"""A move late in a 150-round game should cost what an early one does.

Run with `python -m tests.bench.long_game`. Six real laptops share this process, so the figure is
the processor time of the host and all guests together, sealing and saving included. A new game and
an old one take turns, a round each, so that whatever else the machine does falls on both.
"""

import tempfile
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from statistics import median

from PySide6.QtCore import QCoreApplication

from tests.loopback import LoopbackTables, until
from whatgui.table.protocol import requests

ROUNDS, SPAN = 150, 15
LONG = {"cup": {"chips": 60, "max_rounds": ROUNDS}, "what": {"rounds": ROUNDS}}


class EndedEarly(Exception):
    """The game ended too soon."""


class LongGame:
    """It stands paused, except in `play_to`."""

    def __init__(self, loopback, game):
        everybody = loopback.table(game, [f"Player {n}" for n in range(6)], **LONG[game])
        self._party, self._host = loopback, everybody[0]
        self._guest = self._host.laptop.guest
        loopback.order(self._host, requests.Start())
        until(lambda: self._guest.view)
        loopback.order(self._host, requests.Pause(True))
        loopback.autoplay(*everybody)

    def play_to(self, round):
        """Returns the milliseconds that a move took."""
        guest = self._guest
        began, moves = time.process_time(), guest.table.match.moves
        self._party.order(self._host, requests.Pause(False))
        until(lambda: guest.view.round >= round or guest.keepsake, 600)
        cost = 1000 * (time.process_time() - began) / (guest.table.match.moves - moves)
        if guest.keepsake:
            raise EndedEarly
        self._party.order(self._host, requests.Pause(True))
        return cost


def costs(game):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        parties = (
            stack.enter_context(closing(LoopbackTables(folder / name))) for name in ("new", "old")
        )
        new, old = (LongGame(loopback, game) for loopback in parties)
        old.play_to(ROUNDS - SPAN)
        pairs = [(new.play_to(1 + n), old.play_to(ROUNDS - SPAN + n)) for n in range(1, SPAN + 1)]
    return tuple(map(median, zip(*pairs, strict=True)))


def measure():
    """By game: milliseconds a move in the first rounds, and in the last."""
    _app = QCoreApplication.instance() or QCoreApplication([])
    figures = {}
    for game in LONG:
        for _ in range(20):
            with suppress(EndedEarly):
                figures[game] = costs(game)
                break
    assert figures.keys() == LONG.keys(), "somebody always went broke"
    return figures


if __name__ == "__main__":
    for game, (early, late) in measure().items():
        print(f"{game}: {early:.2f} ms early, {late:.2f} ms late, {late / early:.2f} times")
