"""Programs that are not WhatGUI, at a table that the test has opened on loopback."""

import json
import secrets
import socket
from contextlib import contextmanager, suppress
from itertools import count
from threading import Event, Thread

import zmq
from zmq.utils import z85

from tests.loopback import until
from whatgui.net import ports, udp
from whatgui.net.keys import FrameCipher, Identity
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.requests import Start

_MARKS = 10**9


@contextmanager
def foreign_table(port, version, name, /, **fields):
    """Answers the query as another version would."""
    reply = json.dumps({"whatgui": version, "table": "foreign", "name": name, **fields}).encode()
    done = Event()

    def answer():
        while not done.is_set():
            with suppress(TimeoutError):
                sender.sendto(reply, listener.recvfrom(2048)[1])

    with udp_socket() as listener, udp_socket() as sender:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        # Without broadcasts, a search asks each port that a table may have.
        last_port = ("127.0.0.1", ports.for_hosting(port)[-2])
        listener.bind(("127.255.255.255", port) if udp.LOOPBACK_BROADCASTS else last_port)
        listener.settimeout(0.05)
        sender.bind(("127.0.0.1", 0))
        thread = Thread(target=answer)
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()


def udp_socket():
    return socket.socket(socket.AF_INET, socket.SOCK_DGRAM)


def discovery_reply_of(runtime):
    """What the table tells anybody who asks."""

    def reply():
        with suppress(BlockingIOError):
            return asker.recv(2048)

    with udp_socket() as asker:
        asker.bind(("127.0.0.1", 0))
        asker.setblocking(False)
        asker.sendto(m.encode(m.DiscoveryQuery(m.PROTOCOL)), runtime.laptop.addresses[0])
        return m.read_reply(until(reply))


class Stranger:
    """Subscribes to everything, and sends whatever it likes. It may hold a player's own key."""

    def __init__(self, host, secret=None):
        notice = discovery_reply_of(host)
        self.identity = Identity(secret or secrets.token_bytes(32))
        self.cipher = FrameCipher(self.identity, notice.rank.host, notice.table)
        self._frames = []
        self._marks = count(_MARKS)
        self._context = zmq.Context()
        self.up, self.down = self._context.socket(zmq.XPUB), self._context.socket(zmq.SUB)
        self.down.subscribe(b"")
        for end, port in ((self.up, notice.up), (self.down, notice.down)):
            end.curve_secretkey = z85.encode(self.identity.secret)
            end.curve_publickey = z85.encode(self.identity.public)
            end.curve_serverkey = z85.encode(bytes.fromhex(notice.rank.host))
            end.sndhwm = end.rcvhwm = 0
            end.connect(f"tcp://127.0.0.1:{port}")

    @property
    def frames(self):
        """All that the table has published since this stranger was first answered."""
        while self.down.poll(0):
            self._frames.append(self.down.recv())
        return self._frames

    @property
    def messages(self):
        """Those of the frames that it can open, but for the answers to `catch_up`."""
        return [each for each in self._opened() if getattr(each, "number", 0) < _MARKS]

    def heard(self, kind):
        return [message for message in self.messages if isinstance(message, kind)]

    def send(self, message):
        self.up.send(message if isinstance(message, bytes) else m.encode(message))

    def catch_up(self):
        """Return once the table has dealt with all that was sent before."""
        mark = m.Request(next(self._marks), Start())

        def answered():
            return any(getattr(each, "number", 0) == mark.number for each in self._opened())

        until(lambda: answered() or self.send(mark))

    def close(self):
        self._context.destroy(linger=0)

    def _opened(self):
        return [m.read_down(each) for each in map(self.cipher.decrypt, self.frames) if each]
