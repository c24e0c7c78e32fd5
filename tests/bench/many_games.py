"""300 games in a row in one window should leave memory, widgets and sockets flat.

Run with `python -m tests.bench.many_games`. The host's window is played by clicks and keys, and
two other laptops by bots. The games take turns, and each is one round long.
"""

import ctypes
import gc
import os
import sys
import tempfile
from itertools import cycle
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from tests.bench._tools import megabytes
from tests.loopback import LoopbackTables, until
from tests.ui.driver import WindowGroup, play_to_the_winner
from whatgui.rules.catalog import games
from whatgui.table.protocol import requests
from whatgui.ui.kit import text, theme

MARKS, QUICK_MARKS = (20, 100, 200, 300), (10, 20)
"""After how many games the figures are taken."""


class _HeapInfo(ctypes.Structure):
    """glibc's `struct mallinfo2`."""

    _NAMES = "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost"
    _fields_ = tuple((name, ctypes.c_size_t) for name in _NAMES.split())


def heap():
    """Megabytes in use, and megabytes that were freed but not given back to the system."""
    mallinfo2 = ctypes.CDLL(None).mallinfo2
    mallinfo2.restype = _HeapInfo
    info = mallinfo2()
    return (info.uordblks + info.hblkhd) / 2**20, info.fordblks / 2**20


def held():
    """The heap is read again with the caches empty, which tells a leak from a cache that fills."""
    gc.collect()
    descriptors = len(list(Path("/proc/self/fd").iterdir()))
    resident, (used, freed) = megabytes(), heap()
    text._fit.cache_clear()
    QPixmapCache.clear()
    return {
        "mb": resident,
        "heap_used_mb": used,
        "heap_freed_mb": freed,
        "heap_without_caches_mb": heap()[0],
        "python_blocks": sys.getallocatedblocks(),
        "widgets": len(QApplication.allWidgets()),
        "descriptors": descriptors,
    }


def measure(quick=False):
    """What the process holds, by the number of games played."""
    theme.install(QApplication.instance() or QApplication([]))
    figures, marks = {}, QUICK_MARKS if quick else MARKS
    with tempfile.TemporaryDirectory() as folder:
        loopback = LoopbackTables(Path(folder))
        windows = WindowGroup(loopback)
        host, *guests = loopback.table(next(iter(games())))
        loopback.autoplay(*guests)
        driver = windows.open(host)
        for played, game in zip(range(1, marks[-1] + 1), cycle(games().values()), strict=False):
            driver.press(game.title, "Start")
            until(lambda: driver.guest.view)
            loopback.order(host, requests.EndAfterRound())
            play_to_the_winner([driver])
            driver.press("Back to the lobby")
            driver.reaches("LobbyScreen")
            if played in marks:
                figures[played] = held()
        windows.close()
        loopback.close()
    return figures


if __name__ == "__main__":
    for played, figures in measure().items():
        print(f"after {played} games:", {name: round(each, 1) for name, each in figures.items()})
