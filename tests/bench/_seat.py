"""One laptop of the moves benchmark: the real guest, with a stopwatch.

Arguments: PORT PROFILE MOVES play|watch. Prints when it sent each of its moves, and when it had
the view after each move, on the clock that all processes share.
"""

import json
import sys
import time
from pathlib import Path

import msgspec
from PySide6.QtCore import QTimer

from whatgui.cli.runtime import Runtime, start_without_window
from whatgui.rules.contract import Wits
from whatgui.storage.profile import Profile
from whatgui.table.host.config import HostConfig

GAP_MS = 10


def main(port, profile, moves, role):
    app = start_without_window()
    runtime = Runtime(Profile(Path(profile)), ["loopback"], int(port), HostConfig())
    laptop, phrasebook = runtime.laptop, runtime.library.phrasebook()
    laptop.name = Path(profile).name
    sent, seen, sizes = {}, {}, []

    def knock():
        if laptop.tables and not laptop.tables[0].knocking:
            laptop.knock(laptop.tables[0].id, watch=role == "watch")

    def move():
        guest = laptop.guest
        action = guest.game.bot(
            guest.view, guest.seat, Wits(b"", phrasebook, ("Ada",), rank=guest.seat)
        )
        sizes.append(len(msgspec.json.encode(guest.view)))
        sent[guest.table.match.moves + 1] = time.monotonic()
        guest.play(action)

    def on_shown():
        now, guest = time.monotonic(), laptop.guest
        made = guest.table.match.moves
        if made in seen:
            return
        seen[made] = now
        if made >= int(moves):
            # Later, so that printing does not slow the others' last view.
            QTimer.singleShot(200, lambda: print(json.dumps([sent, seen, sizes]), flush=True))
        elif guest.view.waiting_on[0] == guest.seat:
            QTimer.singleShot(GAP_MS if made else 1000, move)

    runtime.ticked.connect(knock)
    laptop.events.seated.connect(lambda: print("seated", flush=True))
    laptop.events.shown.connect(on_shown)
    laptop.search(visible=False)
    QTimer.singleShot(120_000, app.quit)
    app.exec()


main(*sys.argv[1:])
