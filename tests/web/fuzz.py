"""python -m tests.web.fuzz [--seconds N] [--seed N]: damaged requests, frames and messages.

They go through the real HTTP parser, WebSocket and browser session, into a table of the run's own.
No socket is opened to the server. It fails if anything raises, or if a bug is logged.
"""

import argparse
import json
import logging
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from time import monotonic

from PySide6.QtCore import QCoreApplication
from wsproto import ConnectionType, WSConnection, events

from tests.loopback import LoopbackTables
from tests.web.pages import fill_in
from tests.web.tabs import Tab
from whatgui.table.protocol import requests
from whatgui.web.http import HttpExchange, Upgrade
from whatgui.web.websocket import WebSocket

HOST = "127.0.0.1:24325"
_MOST_CASES = 1_000_000
_ODD = (
    *(b"\x00", b"\xff", b"\r\n", b'"', b"\\ud800", b"-1", b"9" * 5000, b"[" * 3000, b"null"),
    *("\u202e".encode(), "٣".encode(), b"{name}", b"%n", b'","', b"\r\nUpgrade: h2c\r\n"),
)


def damaged(data, random):
    for _ in range(random.choice([0, 1, 1, 2, 5])):
        at = random.randint(0, len(data))
        piece = random.choice([b"", random.randbytes(1), random.choice(_ODD), data[at : at + 20]])
        data = data[:at] + piece + data[at + random.choice([0, 0, 1, 4]) :]
    return data


def bytes_case(random):
    """A handshake and a message, one of them damaged. Returns how far it got."""
    client = WSConnection(ConnectionType.CLIENT)
    origin = [(b"origin", f"http://{HOST}".encode())]
    request = client.send(events.Request(HOST, "/socket", extra_headers=origin))
    if spoilt := random.random() < 0.5:
        request = damaged(request, random)
    if not isinstance(upgrade := HttpExchange([HOST], "table").receive(request), Upgrade):
        return "refused by HTTP"
    written = []
    websocket = WebSocket(upgrade, written.append, 0)
    if spoilt or not websocket.is_open:
        return "upgraded" if websocket.is_open else "refused by the handshake"
    client.receive_data(written[0])
    list(client.events())
    frames = client.send(events.TextMessage('{"type": "pong"}')) + client.send(events.Ping(b"?"))
    list(websocket.receive(damaged(frames, random), 0))
    websocket.send(b"{}")
    websocket.close()
    return "frames"


def message_case(random, tab, group):
    """What the page would send now, damaged."""
    if not tab.handler:
        tab.bookmark = {"memo": damaged(tab.bookmark["memo"].encode(), random).decode("latin-1")}
        tab.connect(group)
        return "reconnected"
    values, commands = fill_in(tab.page, random, "An answer")
    values = {
        name: [damaged(each.encode(), random).decode(errors="replace") for each in chosen]
        for name, chosen in (values | {"question": ["Why ___?"]}).items()
    }
    command = random.choice([*commands, *commands, "slip", "language-en"])
    press = {"type": "press", "step": tab.page["step"], "command": command, "values": values}
    text = json.dumps(press).encode()
    text = damaged(text, random) if random.random() < 0.2 else text
    tab.handler.on_message(text.decode(errors="replace"))
    tab.received = b""
    return "pressed"


def fuzz(loopback, game, seconds, random):
    (host,) = loopback.table(game, ["Ana"], bots=2)
    host.browsers.set_enabled(True)
    loopback.autoplay(host)
    group, seen, deadline = host.browsers.group, Counter(), monotonic() + seconds
    tab = Tab(invitation=group.invitation).connect(group).join("Bo")
    while monotonic() < deadline and seen.total() < _MOST_CASES:
        seen.update([bytes_case(random), message_case(random, tab, group)])
        QCoreApplication.processEvents()
        guest = host.laptop.guest
        if not (guest.table.playing or guest.busy) and random.random() < 0.02:
            guest.request(requests.Start())
    seen["moves in the last game"] = guest.table.match.moves if guest.table.match else 0
    loopback.stop(host)
    return seen


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=0)
    args, bugs, _app = parser.parse_args(), [], QCoreApplication([])
    handler = logging.Handler(logging.ERROR)
    handler.emit = bugs.append
    logging.getLogger("whatgui").addHandler(handler)
    with tempfile.TemporaryDirectory() as folder, closing(LoopbackTables(Path(folder))) as loopback:
        for game in ("what", "cup"):
            print(game, dict(fuzz(loopback, game, args.seconds / 2, Random(args.seed))))
    assert not bugs, handler.format(bugs[0])


if __name__ == "__main__":
    main()
