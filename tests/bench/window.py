"""Launch, memory and idle CPU of the real window, beside an empty PySide6 window's.

Run with `xvfb-run -s "-screen 0 1920x1080x24" python -m tests.bench.window`. Without a display
the windows are off screen.
"""

import os
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.bench._tools import cpu_seconds, megabytes, python
from tests.party import free_port
from whatgui.rules.catalog import games
from whatgui.storage.settings import SettingsFile

LAUNCHES = 15
SETTLING, STILL = 12, 10
"""Seconds for the bots to make their moves, and then seconds of watching a still table."""
SCREEN = {"QT_QPA_PLATFORM": "xcb" if os.environ.get("DISPLAY") else "offscreen"}
EMPTY = """
import time
from PySide6.QtWidgets import QApplication, QWidget
class Empty(QWidget):
    def paintEvent(self, event):
        print("frame", time.monotonic(), flush=True)
app = QApplication([])
window = Empty()
window.resize(1280, 720)
window.show()
app.exec()
"""


def moment(process, what):
    name, _, when = process.stdout.readline().rpartition(" ")
    assert name == what, f"{name!r} came instead of {what!r}"
    return float(when)


def app(buttons, profile, port, *arguments):
    own = ("--profile", profile, "--port", port)
    return python("-m", "tests.bench._app", buttons, *arguments, *own, **SCREEN)


def launches(folder):
    """Milliseconds from launch to a frame, for both; and from ours to a table being listed."""
    port, times, memory = free_port(), [], []
    table = f"host --headless --game what --players 17 --port {port} --profile {folder}/table"
    with python("-m", "whatgui", *table.split()) as host:
        host.stdout.readline()
        for _ in range(LAUNCHES):
            began = time.monotonic()
            with python("-c", EMPTY, **SCREEN) as empty:
                plain = moment(empty, "frame") - began
                time.sleep(0.2)
                memory.append(megabytes(empty.pid))
            began = time.monotonic()
            with app("Join", f"{folder}/launch", port) as ours:
                frame = moment(ours, "frame")
                times.append((plain, frame - began, moment(ours, "Join") - frame))
    empty_ms, frame_ms, listed_ms = (1000 * median(each) for each in zip(*times, strict=True))
    return {
        "empty_ms": empty_ms,
        "frame_ms": frame_ms,
        "listed_ms": listed_ms,
        "empty_mb": median(memory),
    }


def at_a_still_table(folder, game):
    """The host's window, with a guest and four bots, while the table waits for its player."""
    port, profile = free_port(), Path(folder) / game
    SettingsFile(profile / "settings.json").change(name="Ana")
    guest = f"join --bot --port {port} --profile {profile}-guest".split()
    with (
        app("Let in,Start", profile, port, "host", "--game", game, "--bots", 4) as host,
        python("-m", "whatgui", *guest),
    ):
        for step in ("frame", "Let in", "Start"):
            moment(host, step)
        time.sleep(SETTLING)
        before = cpu_seconds(host.pid)
        time.sleep(STILL)
        return megabytes(host.pid), 100 * (cpu_seconds(host.pid) - before) / STILL


def measure():
    with tempfile.TemporaryDirectory() as folder:
        figures = launches(folder)
        still = {game: at_a_still_table(folder, game) for game in games()}
    figures["game_mb"] = max(memory for memory, _ in still.values())
    figures["still_cpu_percent"] = max(cpu for _, cpu in still.values())
    return figures


if __name__ == "__main__":
    print({name: round(value, 2) for name, value in measure().items()})
