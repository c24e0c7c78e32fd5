"""A move late in a 150-round game should cost what an early one does.

Run with `python -m tests.bench.long_game`. Six real laptops share this process, so the figure is
the processor time of the host and all guests together, sealing and saving included.
"""

import tempfile
import time
from pathlib import Path
from statistics import median

from PySide6.QtCore import QCoreApplication

from tests.party import Party, until
from whatgui.table import requests

ROUNDS, SPAN = 150, 15
LONG = {"cup": {"chips": 60, "max_rounds": ROUNDS}, "what": {"rounds": ROUNDS}}


def costs(game):
    """Milliseconds a move, by round; None if somebody went broke too soon."""
    with tempfile.TemporaryDirectory() as folder:
        party = Party(Path(folder))
        everybody = party.table(game, [f"Player {n}" for n in range(6)], **LONG[game])
        guest, marks = everybody[-1].laptop.guest, {}

        def on_shown():
            marks.setdefault(guest.view.round, (time.process_time(), guest.table.match.moves))

        everybody[-1].laptop.events.shown.connect(on_shown)
        party.autoplay(*everybody)
        party.order(everybody[0], requests.Start())
        until(lambda: guest.keepsake, 600)
        party.close()
    if len(marks) < ROUNDS:
        return None
    pairs = ((marks[round], marks[round + 1]) for round in range(1, ROUNDS))
    return [1000 * (after[0] - before[0]) / (after[1] - before[1]) for before, after in pairs]


def measure():
    """By game: milliseconds a move in the first rounds, and in the last."""
    _app = QCoreApplication.instance() or QCoreApplication([])
    figures = {}
    for game in LONG:
        by_round = next(filter(None, (costs(game) for _ in range(20))))
        figures[game] = (median(by_round[:SPAN]), median(by_round[-SPAN:]))
    return figures


if __name__ == "__main__":
    for game, (early, late) in measure().items():
        print(f"{game}: {early:.2f} ms early, {late:.2f} ms late, {late / early:.2f} times")
