"""The frozen app's first frame should come within 1.5 times that of a frozen empty Qt window.

Run with `python -m tests.bench.frozen`, as root on Debian or Ubuntu with xvfb and iproute2,
after `python3 packaging/build.py linux`. Each time runs from starting the program until a
pixel of its window changes on a virtual screen.
"""

import os
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median
from time import perf_counter

from tests.lan.wifi import Namespace
from tests.packaging.desktop import HEIGHT, WIDTH, VirtualDisplay, eventually

ROOT = Path(__file__).parents[2]
APP = ROOT / "build/linux/WhatGUI/whatgui"
RUNS, LIMIT = 21, 1.5
EMPTY = f"""
from PySide6.QtWidgets import QApplication, QWidget
app = QApplication([])
window = QWidget()
window.resize({WIDTH}, {HEIGHT})
window.show()
app.exec()
"""
FREEZE = """
import sys, pathlib, linux.package
print(linux.package.frozen(*map(pathlib.Path, sys.argv[1:])))
"""


def freeze_empty_window(folder):
    """With the app's own spec, so that both are trimmed alike."""
    script = folder / "empty.py"
    script.write_text(EMPTY)
    command = [sys.executable, "-c", FREEZE, folder / "frozen", script]
    return Path(
        subprocess.check_output(command, cwd=ROOT / "packaging", text=True).strip(), APP.name
    )


def first_frame(command, desktop, profile):
    def is_lit():
        return desktop.pixel(WIDTH // 2, HEIGHT // 2)

    env = os.environ | desktop.env | {"QT_QPA_PLATFORM": "xcb", "WHATGUI_PROFILE": str(profile)}
    eventually(lambda: not is_lit(), "an empty screen")
    start = perf_counter()
    with subprocess.Popen(command, env=env) as process:
        try:
            eventually(is_lit, "a frame", every=0.002)
            return perf_counter() - start
        finally:
            process.kill()


def main():
    if not APP.exists():
        sys.exit("First run: python3 packaging/build.py linux")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        programs = {"empty window": freeze_empty_window(folder), "WhatGUI": APP}
        times = {label: [] for label in programs}
        with (
            closing(VirtualDisplay(folder / "desktop")) as desktop,
            closing(Namespace()) as nowhere,
        ):
            for _ in range(RUNS):
                for label, program in programs.items():
                    command = [*nowhere.enter, program]
                    times[label].append(first_frame(command, desktop, folder / "profile"))
    for label, each in times.items():
        print(f"{label:>12}: median {median(each) * 1000:.0f} ms, best {min(each) * 1000:.0f} ms")
    ratio = median(times["WhatGUI"]) / median(times["empty window"])
    print(f"{ratio:.2f} times the empty window, over {RUNS} starts each; the limit is {LIMIT}")
    return int(ratio > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
