"""A virtual X screen that can be looked at and typed on, as a player would."""

import mmap
import os
import struct
import subprocess
from collections import Counter
from pathlib import Path
from time import monotonic, sleep

from PySide6.QtGui import QColor, QImage

WIDTH, HEIGHT = 1280, 720
PICTURES = Path(__file__).parents[2] / "build" / "pictures"
TIMEOUT = 90


def eventually(condition, what, every=0.1):
    """Pixels and other programs' files give no signal when they change, so this asks again."""
    deadline = monotonic() + TIMEOUT
    while not (found := condition()):
        assert monotonic() < deadline, f"waited in vain for {what}"
        sleep(every)
    return found


class VirtualDisplay:
    def __init__(self, folder, width=WIDTH, height=HEIGHT):
        self.width, self.height = width, height
        folder.mkdir(parents=True)
        screen = ("-screen", "0", f"{self.width}x{self.height}x24", "-fbdir", folder, "-nocursor")
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen]
        self._server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.env = {"DISPLAY": f":{int(self._server.stdout.readline())}"}
        with (folder / "Xvfb_screen0").open("rb") as file:
            self._memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def pixel(self, x, y):
        """Quick enough to time a frame with. An empty screen is black, which is 0."""
        at = len(self._memory) - 4 * (self.width * (self.height - y) - x)
        return struct.unpack_from("<I", self._memory, at)[0] & 0xFFFFFF

    def share(self, colour, tolerance=24):
        """How much of the screen has about that colour."""
        points = [(x, y) for y in range(0, self.height, 10) for x in range(0, self.width, 10)]
        wanted = colour.getRgb()

        def is_near(pixel):
            channels = zip(QColor(pixel).getRgb(), wanted, strict=True)
            return all(abs(seen - meant) <= tolerance for seen, meant in channels)

        seen = Counter(self.pixel(*point) for point in points)
        return sum(times for pixel, times in seen.items() if is_near(pixel)) / len(points)

    def is_empty(self):
        return self.share(QColor("black"), tolerance=0) == 1

    def wait_for(self, name, condition):
        """Keeps a picture in build/pictures, whether it comes or not."""
        try:
            eventually(lambda: condition(self), f"the screen to show {name}")
        finally:
            self.screenshot(name)

    def image(self):
        pixels = self._memory[-4 * self.width * self.height :]
        image = QImage(pixels, self.width, self.height, QImage.Format.Format_RGB32)
        return image.convertToFormat(QImage.Format.Format_RGB888)

    def screenshot(self, name):
        PICTURES.mkdir(parents=True, exist_ok=True)
        assert self.image().save(f"{PICTURES / name}.png")

    def focus(self, title="^WhatGUI$"):
        """There is no window manager to do it."""
        self.do("search", "--sync", "--onlyvisible", "--name", title, "windowfocus", "--sync")

    def do(self, *command):
        env = os.environ | self.env
        subprocess.run(["xdotool", *map(str, command)], env=env, check=True, timeout=TIMEOUT)

    def close(self):
        self._memory.close()
        self._server.terminate()
        self._server.communicate()
