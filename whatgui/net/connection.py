"""A guest's sockets. Guests never bind a port, so their firewalls need no rule."""

import zmq
from zmq.utils import z85

from whatgui.net.jobs import JobQueue
from whatgui.net.keys import OVERHEAD, FrameCipher, Identity
from whatgui.net.peer_limits import MAX_SUBSCRIPTION_BYTES, SUBSCRIPTION_QUEUE, LimitedZmqSocket
from whatgui.net.zmq_socket import next_frame
from whatgui.table.environment import ConnectionHandler, Route
from whatgui.table.protocol.limits import MAX_FRAME_DOWN

LINGER_MS = 200
"""How long a closed socket keeps trying to send, so that a last "left" message gets out."""
_MAX_UNDELIVERED = MAX_FRAME_DOWN + 1024 * 1024


class ZmqConnection:
    """A connection to one host: an XPUB to send on, and a SUB for this laptop's own topic."""

    def __init__(
        self,
        context: zmq.Context[zmq.Socket[bytes]],
        jobs: JobQueue,
        identity: Identity,
        host: str,
        cipher: FrameCipher,
        route: Route,
        handler: ConnectionHandler,
    ) -> None:
        self._cipher = cipher
        self._handler = handler
        self._answered = False
        up, down = context.socket(zmq.XPUB), context.socket(zmq.SUB)
        up.xpub_verbose = True
        up.maxmsgsize = 1024
        up.rcvhwm = SUBSCRIPTION_QUEUE
        down.maxmsgsize = MAX_FRAME_DOWN + OVERHEAD + 1024
        down.subscribe(cipher.topic)
        # A laptop on Home connects to every table nearby, so a host is not trusted either.
        self._up = LimitedZmqSocket(
            up, jobs, next_frame, self._on_subscription, MAX_SUBSCRIPTION_BYTES
        )
        self._down = LimitedZmqSocket(down, jobs, next_frame, self._on_message, _MAX_UNDELIVERED)
        for socket, port in ((up, route.up), (down, route.down)):
            socket.curve_secretkey = z85.encode(identity.secret)
            socket.curve_publickey = z85.encode(identity.public)
            socket.curve_serverkey = z85.encode(bytes.fromhex(host))
            # By default, TCP would wait half a minute between attempts on a dead link.
            socket.connect_timeout = 1000
            socket.connect(f"tcp://{route.ip}:{port}")

    @property
    def closed(self) -> bool:
        return self._up.raw.closed

    def send(self, frame: bytes) -> None:
        self._up.send([frame])

    def tick(self) -> None:
        self._up.tick()
        self._down.tick()

    def close(self) -> None:
        if not self.closed:
            self._up.close(LINGER_MS if self._answered else 0)
            self._down.close()

    def _on_subscription(self, frame: bytes) -> None:
        self._up.enforce_limits()
        if frame.startswith(b"\x01"):
            self._handler.on_open()

    def _on_message(self, frame: bytes) -> None:
        self._down.note_delivered(len(frame))
        if (message := self._cipher.decrypt(frame)) is not None:
            self._answered = True
            self._handler.on_frame(message)
