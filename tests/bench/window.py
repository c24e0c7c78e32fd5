"""Launch, memory and idle CPU of the real window, beside an empty PySide6 window's.

Run with `xvfb-run -s "-screen 0 1920x1080x24" python -m tests.bench.window`. Without a display
the windows are off screen.
"""

import os
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tests.bench._tools import cpu_seconds, megabytes, python
from tests.loopback import free_port
from whatgui.rules.catalog import games
from whatgui.storage.settings import SettingsFile

REHEARSING = 3
"""Seconds for a game to import all that it needs, so that its bytecode is cached."""
SETTLING = 12
"""Seconds for the bots to make their moves."""
DESKTOP = {
    "QT_QPA_PLATFORM": "xcb" if os.environ.get("DISPLAY") else "offscreen",
}
EMPTY = """
import time
from PySide6.QtWidgets import QApplication, QWidget
class Empty(QWidget):
    def paintEvent(self, event):
        print("frame", time.monotonic(), time.process_time(), flush=True)
app = QApplication([])
window = Empty()
window.resize(1280, 720)
window.show()
app.exec()
"""


class Moment(NamedTuple):
    """In seconds. CPU time is the steadier of the two on a busy machine."""

    clock: float
    cpu: float

    def since(self, earlier, name):
        return {
            f"{name}_ms": 1000 * (self.clock - earlier.clock),
            f"{name}_cpu_ms": 1000 * (self.cpu - earlier.cpu),
        }


def moment(process, what):
    name, clock, cpu = process.stdout.readline().rsplit(" ", 2)
    assert name == what, f"{name!r} came instead of {what!r}"
    return Moment(float(clock), float(cpu))


def app(buttons, profile, port, *arguments):
    own = ("--profile", profile, "--port", port)
    return python("-m", "tests.bench._app", buttons, *arguments, *own, **DESKTOP)


def launch(folder, port):
    """Until the empty window is painted; and until Home takes keys and lists a table."""
    began = Moment(time.monotonic(), 0)
    with python("-c", EMPTY, **DESKTOP) as empty:
        figures = moment(empty, "frame").since(began, "empty")
        time.sleep(0.2)
        figures["empty_mb"] = megabytes(empty.pid)
    began = Moment(time.monotonic(), 0)
    with app("Join", f"{folder}/launch", port) as ours:
        return figures | moment(ours, "Join").since(began, "launch")


def launches(folder, count):
    port = free_port()
    table = f"host --headless --game what --players 17 --port {port} --profile {folder}/table"
    with python("-m", "whatgui", *table.split()) as host:
        host.stdout.readline()
        rehearsal, *runs = (launch(folder, port) for _ in range(1 + count))
    return {name: median(run[name] for run in runs) for name in rehearsal}


@contextmanager
def in_a_game(profile, game):
    """The host's window, with a guest and four bots."""
    port = free_port()
    SettingsFile(profile / "settings.json").change(name="Ana")
    guest = f"join --bot --port {port} --profile {profile}-guest".split()
    with (
        app("Let in,Start", profile, port, "host", "--game", game, "--bots", 4) as host,
        python("-m", "whatgui", *guest),
    ):
        for step in ("Let in", "Start"):
            moment(host, step)
        yield host


def at_a_still_table(folder, game, seconds):
    """Megabytes and percent of a core, while the table waits for its player."""
    with in_a_game(Path(folder) / f"{game}-rehearsal", game):
        time.sleep(REHEARSING)
    with in_a_game(Path(folder) / game, game) as host:
        time.sleep(SETTLING)
        before = cpu_seconds(host.pid)
        time.sleep(seconds)
        return megabytes(host.pid), 100 * (cpu_seconds(host.pid) - before) / seconds


def measure_launch(quick=False):
    with tempfile.TemporaryDirectory() as folder:
        SettingsFile(Path(folder, "launch", "settings.json")).change(name="Ana")
        return launches(folder, 5 if quick else 15)


def measure_still_table(quick=False):
    """The costlier game's figures."""
    with tempfile.TemporaryDirectory() as folder:
        still = [at_a_still_table(folder, game, 3 if quick else 10) for game in games()]
    memory, cpu = map(max, zip(*still, strict=True))
    return {"game_mb": memory, "still_cpu_percent": cpu}


if __name__ == "__main__":
    for measure in (measure_launch, measure_still_table):
        print({name: round(value, 2) for name, value in measure().items()}, flush=True)
