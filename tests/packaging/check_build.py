"""The frozen program in build/, on this system's own desktop. CI runs it on all three systems.

python packaging/bootstrap.py pytest tests/packaging/check_build.py -n0
"""

import os
import sys
from contextlib import closing

import pytest

from project import WORK
from tests.cli.playing import finish
from tests.cli.processes import Computer, until
from tests.loopback import free_port
from whatgui.rules.catalog import games

_MAC = "macos/WhatGUI.app/Contents/MacOS/whatgui"
COMMAND_LINE, WINDOW = {
    "linux": ("linux/WhatGUI/whatgui",) * 2,
    "win32": ("windows/WhatGUI/whatgui-cli.exe", "windows/WhatGUI/WhatGUI.exe"),
    "darwin": (_MAC, _MAC),
}[sys.platform]
DESKTOP = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY") if name in os.environ}


class FrozenApp(Computer):
    def __init__(self, folder, program, port):
        super().__init__(folder, address="localhost")
        self._start = (WORK / program, "--port", port)

    def command(self, *args, hurried=False):
        return list(map(str, (*self._start, *args)))


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def computer(tmp_path, port):
    with closing(FrozenApp(tmp_path / "commands", COMMAND_LINE, port)) as computer:
        yield computer


@pytest.mark.parametrize("game", games())
def test_it_finishes_a_game(computer, game):
    finish(computer.host(game, 0, "--bots", 3))


@pytest.mark.parametrize("game", games())
def test_its_window_opens_and_sits_down_to_a_game(computer, tmp_path, port, game):
    """The app joins only once its window is visible, on the system's real window plugin."""
    computer.host(game, 1, "--bots", 2)
    watcher = computer.sit("Wes", "--watch")
    with closing(FrozenApp(tmp_path / "window", WINDOW, port)) as desktop:
        window = desktop.run("join", "--name", "Ana", "--verbose", env=DESKTOP)
        # It asks to keep the display on at the first tick after the table has been shown.
        until(lambda: (watcher.views and "Keeping awake" in window.errors) or window.ended, window)
        assert not (window.ended or window.failed), window
        assert watcher.latest["players"][0] == "Ana"
