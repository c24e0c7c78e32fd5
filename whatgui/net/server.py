"""A host's end: the replies to queries, a SUB for what guests say, and an XPUB for their views."""

import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any

import zmq
from nacl.exceptions import CryptoError
from zmq.utils import z85

from whatgui.net import ports, udp
from whatgui.net.connection import LAST_WORDS_MS
from whatgui.net.interfaces import Interface
from whatgui.net.jobs import Jobs
from whatgui.net.keys import Identity, Seal, padded_size
from whatgui.net.pump import Pump, next_frame, next_message
from whatgui.rules.refusal import Refused
from whatgui.table.environment import Address, ServerHandler
from whatgui.table.protocol.limits import MAX_FRAME_UP, QUERY_RATE
from whatgui.table.protocol.rate_limit import RateLimiter
from whatgui.table.protocol.refusals import TableWhy

log = logging.getLogger(__name__)

_MAX_SEALS = 512
_CURVE_OVERHEAD = 64
_QUEUE = 256
"""Frames held for one peer, each way."""


class _Listener:
    """One ZeroMQ socket, bound to the same port on every interface."""

    def __init__(self, pump: Pump[Any], first_port: int) -> None:
        self.pump = pump
        self.port = 0
        self._first_port = first_port
        self._bound: set[str] = set()

    def bind(self, ip: str) -> bool:
        # A TCP listener outlasts its address, and works again if the address comes back.
        if ip in self._bound:
            return True
        for port in [self.port] if self.port else ports.for_hosting(self._first_port):
            with suppress(zmq.ZMQError):
                self.pump.socket.bind(f"tcp://{ip}:{port or '*'}")
                endpoint = self.pump.socket.getsockopt_string(zmq.LAST_ENDPOINT)
                self.port = int(endpoint.rpartition(":")[2])
                self._bound.add(ip)
                return True
        return False


class ZmqServer:
    def __init__(
        self,
        jobs: Jobs,
        identity: Identity,
        table: str,
        handler: ServerHandler,
        port: int,
        interfaces: Callable[[], Sequence[Interface]],
        *,
        confined: bool,
    ) -> None:
        self._confined = confined
        self._identity = identity
        self._table = table
        self._handler = handler
        self._usual_port = port
        self._own_port = 0
        self._interfaces = interfaces
        self._seals: dict[str, Seal] = {}
        self._queries = RateLimiter(QUERY_RATE, monotonic())
        self._udp: dict[Interface, list[udp.Socket]] = {}

        # A context has one ZAP handler, and without one it admits everybody, unnamed.
        self._context: zmq.Context[zmq.Socket[bytes]] = zmq.Context()
        self._zap = Pump(self._context.socket(zmq.REP), jobs, next_message, self._on_handshake)
        self._zap.socket.bind("inproc://zeromq.zap.01")
        up, down = self._server(zmq.SUB, MAX_FRAME_UP), self._server(zmq.XPUB, 64)
        up.subscribe(b"")
        down.xpub_verbose = True
        self._up = _Listener(Pump(up, jobs, next_message, self._on_message), port)
        self._down = _Listener(Pump(down, jobs, next_frame, self._on_subscription), port)
        self.tick()
        if not self._udp:
            self.close()
            raise Refused(TableWhy.CANNOT_LISTEN if interfaces() else TableWhy.NO_NETWORK)

    @property
    def closed(self) -> bool:
        return self._context.closed

    @property
    def ports(self) -> tuple[int, int, int]:
        return self._own_port, self._up.port, self._down.port

    @property
    def addresses(self) -> Sequence[Address]:
        open_now = (each for each in self._interfaces() if each in self._udp)
        return [Address(interface.ip, self._own_port) for interface in open_now]

    def publish(self, frames: Mapping[str, bytes]) -> None:
        if frames and not self.closed:
            size = padded_size(max(map(len, frames.values())))
            sealed = ((self._seal(key), frame) for key, frame in frames.items())
            # Each is on its way while the next is sealed.
            self._down.pump.send(seal.close(frame, size) for seal, frame in sealed if seal)

    def tick(self) -> None:
        """Follow the laptop to any new address, and catch up with any missed wake-up."""
        interfaces = self._interfaces()
        for interface in set(self._udp) - set(interfaces):
            for socket in self._udp.pop(interface):
                socket.close()
        for interface in interfaces:
            if interface not in self._udp:
                self._listen(interface)
        for pump in (self._zap, self._up.pump, self._down.pump):
            pump.check()

    def close(self) -> None:
        if self.closed:
            return
        for sockets in self._udp.values():
            for socket in sockets:
                socket.close()
        self._udp = {}
        self._up.pump.close()
        self._down.pump.close(LAST_WORDS_MS)
        self._zap.close()
        self._context.term()

    def _server(self, kind: int, max_frame: int) -> zmq.Socket[bytes]:
        socket = self._context.socket(kind)
        socket.curve_server = True
        socket.curve_secretkey = z85.encode(self._identity.secret)
        socket.maxmsgsize = max(max_frame + _CURVE_OVERHEAD, 1024)
        socket.rcvhwm = socket.sndhwm = _QUEUE
        # ZMTP heartbeats can abort the process, so it is TCP that clears away dead peers.
        socket.tcp_keepalive, socket.tcp_keepalive_idle, socket.tcp_keepalive_intvl = 1, 30, 5
        return socket

    def _listen(self, interface: Interface) -> None:
        ip = interface.ip
        if not (self._up.bind(ip) and self._down.bind(ip)):
            return
        on_query = partial(self._on_query, interface)
        # The ear comes first: on Windows the two want one address, and the ear has no other port.
        ear, own = udp.ear(interface, self._usual_port, on_query), udp.Socket(on_query)
        sockets = [own, *([ear] if ear else [])]
        wanted = [self._own_port] if self._own_port else ports.for_hosting(self._usual_port)
        if any(own.bind(ip, port) for port in wanted):
            self._own_port, self._udp[interface] = own.port, sockets
            log.info("Listening on %s (%s), ports %s", ip, interface.name, self.ports)
            if interface.broadcast and interface.kind != "loopback" and not ear:
                log.warning("Port %d is taken: guests must type the address", self._usual_port)
        else:
            for socket in sockets:
                socket.close()

    def _on_query(self, interface: Interface, datagram: bytes, ip: str, port: int) -> None:
        if self._confined and not interface.reaches(ip):
            return  # The reply could leave by another interface.
        if self._queries.take(monotonic()) and (reply := self._handler.on_query(datagram)):
            self._udp[interface][0].send(reply, ip, port)

    def _on_handshake(self, parts: list[zmq.Frame]) -> None:
        """Anybody may call, but only under the key that they have proved to be theirs."""
        version, request, *_, key = (part.bytes for part in parts)
        self._zap.socket.send_multipart([version, request, b"200", b"OK", key.hex().encode(), b""])

    def _on_message(self, parts: list[zmq.Frame]) -> None:
        if len(parts) == 1 and (key := _sender(parts[0])):
            self._handler.on_frame(key, parts[0].bytes)

    def _on_subscription(self, notice: bytes) -> None:
        if notice.startswith(b"\x01"):
            for key in [key for key, seal in self._seals.items() if seal.topic == notice[1:]]:
                self._handler.on_open(key)

    def _seal(self, key: str) -> Seal | None:
        if key not in self._seals:
            if len(self._seals) >= _MAX_SEALS:
                del self._seals[next(iter(self._seals))]
            try:
                self._seals[key] = Seal(self._identity, key, self._table)
            except (CryptoError, ValueError):
                return None
        return self._seals[key]


def _sender(frame: zmq.Frame) -> str | None:
    try:
        return str(frame.get("User-Id"))
    except zmq.ZMQError:
        return None
