"""The window's own pages and states, and each game inside the real window."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.loopback import LoopbackTables
from tests.ui.desks import Room
from tests.ui.tour import TOURS
from whatgui.rules.catalog import games
from whatgui.ui.kit.comfort import Comfort, comfort


def pictures(camera):
    for name, stops in TOURS.items():
        prefix = f"{name}-" if name in games() else ""
        with (
            TemporaryDirectory() as folder,
            closing(LoopbackTables(Path(folder))) as party,
            closing(Room(party)) as room,
        ):
            for stop, window in stops(room):
                camera.shoot(prefix + stop, window)
    comfort.apply(Comfort())
