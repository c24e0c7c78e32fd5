"""The window's own pages and states, and each game inside the real window."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.loopback import LoopbackTables
from tests.ui.driver import WindowGroup
from tests.ui.tour import TOURS
from whatgui.rules.catalog import games
from whatgui.ui.kit.comfort import Comfort, comfort


def pictures(camera):
    for name, stops in TOURS.items():
        prefix = f"{name}-" if name.partition("-")[0] in games() else ""
        with (
            TemporaryDirectory() as folder,
            closing(LoopbackTables(Path(folder))) as loopback,
            closing(WindowGroup(loopback)) as windows,
        ):
            for stop, window in stops(windows):
                camera.shoot(prefix + stop, window)
    comfort.apply(Comfort())
