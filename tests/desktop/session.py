"""A virtual screen with a window manager and a taskbar, and a player at it."""

import os
import re
import subprocess
from collections import deque
from itertools import cycle

from PySide6.QtCore import QMargins, QRect

from tests.packaging.desktop import TIMEOUT, VirtualDisplay, eventually
from tests.packaging.installed import KEYS, SHORT, shows_table

_TASKBAR = 48
"""Windows 11's, before scaling."""
_OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <margins><bottom>{taskbar}</bottom></margins>
  <theme><name>Clearlooks</name><font place="ActiveWindow"><size>{font}</size></font></theme>
</openbox_config>"""


class Desktop(VirtualDisplay):
    """Openbox on Xvfb. Its title bar and taskbar grow with `scale`, as Windows' do."""

    def __init__(self, folder, width=1366, height=900, scale=1.0):
        super().__init__(folder, width, height)
        self.folder = folder
        self.env |= {"QT_QPA_PLATFORM": "xcb", "QT_SCALE_FACTOR": str(scale)}
        self.work_area = QRect(0, 0, width, height - round(_TASKBAR * scale))
        self._processes = []
        config = folder / "rc.xml"
        config.write_text(_OPENBOX.format(taskbar=round(_TASKBAR * scale), font=round(16 * scale)))
        self.start("openbox", "--config-file", config)
        eventually(lambda: "=" in self.ask("xprop", "-root", "_NET_WORKAREA"), "Openbox")

    def start(self, *command, **options):
        """A program that ends with the desktop."""
        env = os.environ | self.env | {"HOME": str(self.folder)}
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
        self._processes.append(subprocess.Popen(list(map(str, command)), env=env, **options))
        return self._processes[-1]

    def window(self):
        """The id of the app's window, once it has the keyboard."""
        active = "xdotool", "getactivewindow"
        eventually(lambda: self.ask(*active, "getwindowname") == "WhatGUI", "the window")
        return self.ask(*active)

    def frame(self):
        """Where the app's window is, with its frame."""
        window = self.window()
        facts = self.ask("xwininfo", "-id", window)
        inside = QRect(*map(int, re.findall(r"(?:Absolute.*|Width|Height): +(-?\d+)", facts)))
        extents = self.ask("xprop", "-id", window, "_NET_FRAME_EXTENTS")
        left, right, top, bottom = map(int, re.findall(r"\d+", extents))
        return inside + QMargins(left, top, right, bottom)

    def wait_until_still(self):
        """Until the picture has stayed the same for a second."""
        pictures = deque(maxlen=5)

        def is_still():
            pictures.append(self.image())
            return pictures.count(pictures[0]) == pictures.maxlen

        eventually(is_still, "a still picture", every=0.25)

    def close(self):
        for process in reversed(self._processes):
            process.terminate()
            process.communicate(timeout=TIMEOUT)
        super().close()

    def ask(self, *command):
        """Run a tool on this desktop, and return what it prints."""
        env = os.environ | self.env
        ended = subprocess.run(command, env=env, capture_output=True, text=True, timeout=TIMEOUT)
        return ended.stdout.strip()


def sit_down(computer, desktop, game, name):
    """Ana's window at a one-round game with two bots. Returns the host's process and hers."""
    host = computer.host(game, 1, "--bots", 2, *SHORT[game], "--seed", 1)
    window = computer.run("join", "localhost", "--name", "Ana", env=desktop.env)
    desktop.wait_for(name, shows_table(game))
    desktop.window()
    return host, window


def play_to_the_end(desktop, game, host):
    keys = cycle(KEYS[game])
    eventually(lambda: host.all("over") or desktop.do("key", next(keys)), "the end", every=0.5)
