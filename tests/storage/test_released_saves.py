"""Profiles as a release left them in mid-game. Every later version must open them, whole.

Never edit or remove one. When a format changes, add a folder with:
python -m tests.storage.test_released_saves NAME
"""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

import msgspec
import pytest
from PySide6.QtWidgets import QApplication

from tests.loopback import LoopbackTables, until
from whatgui.rules.catalog import games
from whatgui.table.protocol import requests

RELEASED = Path(__file__).parent / "released"
KEPT = ("identity.json", "settings.json", "table.sqlite", "seat.sqlite")
NAMES = ("Ana", "Bo")


def seen(runtime):
    return json.loads(msgspec.json.encode(runtime.laptop.guest.view))


@pytest.mark.parametrize("folder", sorted(RELEASED.iterdir()), ids=lambda folder: folder.name)
def test_a_released_save_resumes_and_plays_to_the_end(loopback, folder):
    copy = shutil.copytree(folder, loopback.folder / "copy")
    everybody = host, guest = [loopback.laptop(None, profile=copy / name) for name in NAMES]
    host.laptop.resume()
    guest.laptop.search()
    until(lambda: all(each.laptop.guest and each.laptop.guest.connected for each in everybody))

    views = json.loads((folder / "views.json").read_bytes())
    for name, each in zip(NAMES, everybody, strict=True):
        assert seen(each).items() >= views[name].items()
        assert (each.laptop.name, each.laptop.warning) == (name, None)
        assert each.profile.settings.now.text_size == 1.2
    assert guest.laptop.guest.draft == "half a jo"

    loopback.autoplay(*everybody)
    loopback.order(host, requests.EndAfterRound())
    keepsake = until(lambda: guest.laptop.guest.keepsake)
    assert len(keepsake.recaps) >= 2
    assert keepsake.fair or not guest.laptop.guest.game.provable


def record(game, target):
    with tempfile.TemporaryDirectory() as scratch:
        loopback = LoopbackTables(Path(scratch))
        everybody = host, guest = loopback.table(game, NAMES, bots=1)
        loopback.order(host, requests.Start())
        seat, moves = host.laptop.guest, 0
        while moves < 5:
            awaited = until(lambda: [n for n in getattr(seat.view, "waiting_on", ()) if n < 2])
            loopback.order(host, requests.StandIn(seat.table.match.seats[awaited[0]]))
            moves += seat.view.round > 1
        until(lambda: min(seat.view.waiting_on) < 2 and 2 not in seat.view.waiting_on)
        until(lambda: guest.laptop.guest.seq == seat.seq)
        guest.laptop.guest.draft = "half a jo"
        views = {name: seen(each) for name, each in zip(NAMES, everybody, strict=True)}
        for each in everybody:
            each.profile.settings.change(colour=4, text_size=1.2, plan=seat.table.plan)
        loopback.close()
        for name, each in zip(NAMES, everybody, strict=True):
            (target / name).mkdir(parents=True)
            for file in KEPT:
                if (each.profile.root / file).exists():
                    shutil.copyfile(each.profile.root / file, target / name / file)
        (target / "views.json").write_text(json.dumps(views) + "\n")


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication([])
    for id in games():
        record(id, RELEASED / f"{sys.argv[1]}-{id}")
