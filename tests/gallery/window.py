"""The window's own pages and states, and each game inside the real window."""

from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.party import Party
from tests.ui import tour
from tests.ui.desks import Room
from whatgui.rules.catalog import games
from whatgui.ui.kit.comfort import Comfort, comfort


def pictures(camera):
    tours = [("", tour.home), ("", tour.decks), ("", tour.nearby), ("", tour.mishaps)]
    tours += [(f"{game}-", partial(tour.table, game=game)) for game in games()]
    for prefix, stops in tours:
        with (
            TemporaryDirectory() as folder,
            closing(Party(Path(folder))) as party,
            closing(Room(party)) as room,
        ):
            for name, window in stops(room):
                camera.shoot(prefix + name, window)
    comfort.apply(Comfort())
