"""A guest's end: an XPUB for what it says, and a SUB for its own topic. Guests never bind."""

import zmq
from zmq.utils import z85

from whatgui.net.jobs import Jobs
from whatgui.net.keys import OVERHEAD, Identity, Seal
from whatgui.net.pump import Pump, next_frame
from whatgui.table.environment import ConnectionHandler, Route
from whatgui.table.protocol.limits import MAX_FRAME_DOWN

LAST_WORDS_MS = 200
"""How long a goodbye may take to leave after its socket is closed."""


class ZmqConnection:
    def __init__(
        self,
        context: zmq.Context[zmq.Socket[bytes]],
        jobs: Jobs,
        identity: Identity,
        host: str,
        seal: Seal,
        route: Route,
        handler: ConnectionHandler,
    ) -> None:
        self._seal = seal
        self._handler = handler
        self._answered = False
        up, down = context.socket(zmq.XPUB), context.socket(zmq.SUB)
        up.xpub_verbose = True
        up.maxmsgsize = 1024
        down.maxmsgsize = MAX_FRAME_DOWN + OVERHEAD + 1024
        down.subscribe(seal.topic)
        for socket, port in ((up, route.up), (down, route.down)):
            socket.curve_secretkey = z85.encode(identity.secret)
            socket.curve_publickey = z85.encode(identity.public)
            socket.curve_serverkey = z85.encode(bytes.fromhex(host))
            # By default, a call into a dead link would back off for half a minute.
            socket.connect_timeout = 1000
            socket.connect(f"tcp://{route.ip}:{port}")
        self._up = Pump(up, jobs, next_frame, self._on_subscription)
        self._down = Pump(down, jobs, next_frame, self._on_message)

    @property
    def closed(self) -> bool:
        return self._up.socket.closed

    def send(self, frame: bytes) -> None:
        self._up.send([frame])

    def tick(self) -> None:
        self._up.check()
        self._down.check()

    def close(self) -> None:
        if not self.closed:
            self._up.close(LAST_WORDS_MS if self._answered else 0)
            self._down.close()

    def _on_subscription(self, frame: bytes) -> None:
        if frame.startswith(b"\x01"):
            self._handler.on_open()

    def _on_message(self, frame: bytes) -> None:
        if (message := self._seal.open(frame)) is not None:
            self._answered = True
            self._handler.on_frame(message)
