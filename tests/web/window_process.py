"""A laptop with a real window, in a process that a test can put in a namespace, and kill.

Each line of input is a Python expression about `window`, a `WindowDriver`. Its value is printed as
a JSON line. While `playing.on` is set, the window's players make their moves.
"""

import json
import os
import sys
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from msgspec.structs import replace
from PySide6.QtCore import QSocketNotifier
from PySide6.QtWidgets import QApplication

from tests.loopback import until
from tests.ui.driver import WindowDriver
from whatgui.cli import log
from whatgui.cli.runtime import Runtime
from whatgui.net.ports import DEFAULT_PORT
from whatgui.storage.profile import Profile
from whatgui.table.host.config import HostConfig
from whatgui.table.protocol import requests
from whatgui.table.protocol.snapshot import Plan
from whatgui.ui.kit import theme


def benching_all_but(laptop, count):
    table = laptop.table
    return replace(table.plan, benched=tuple(each.id for each in table.members[count:]))


def main(name):
    theme.install(QApplication(["window", "-platform", "offscreen"]))
    profile = Profile(Path(os.environ["WHATGUI_PROFILE"]))
    profile.settings.change(name=name)
    log.start(profile.log, verbose=False)
    runtime = Runtime(profile, [], DEFAULT_PORT, HostConfig(bots_pause=False), has_window=True)
    window, playing, lines = WindowDriver(runtime), SimpleNamespace(on=False), []
    scope = {"window": window, "playing": playing, "requests": requests, "Plan": Plan}
    scope["benching_all_but"] = partial(benching_all_but, runtime.laptop)
    reader = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read)
    reader.activated.connect(lambda: lines.append(sys.stdin.readline()))
    while True:
        until(lambda: lines or (playing.on and window.move()), seconds=900)
        if lines:
            if not (line := lines.pop(0)):
                return
            value = eval(json.loads(line), scope)
            print(json.dumps({"event": "value", "value": value}, default=repr), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
