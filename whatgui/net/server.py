"""A host's sockets."""

import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any, NamedTuple

import zmq
from nacl.exceptions import CryptoError
from zmq.utils import z85

from whatgui.net import ports, udp
from whatgui.net.connection import LINGER_MS
from whatgui.net.interfaces import Interface, worth_typing
from whatgui.net.jobs import JobQueue
from whatgui.net.keys import FrameCipher, Identity, padded_size
from whatgui.net.peer_limits import (
    MAX_SUBSCRIPTION_BYTES,
    SUBSCRIPTION_QUEUE,
    LimitedZmqSocket,
    new_context,
)
from whatgui.net.zmq_socket import QtZmqSocket, next_labelled_frame, next_message
from whatgui.rules.refusal import Refused
from whatgui.table.environment import Address, ServerHandler
from whatgui.table.protocol.limits import MAX_FRAME_UP, QUERY_RATE
from whatgui.table.protocol.rate_limit import RateLimiter
from whatgui.table.protocol.refusals import TableWhy

log = logging.getLogger(__name__)

_MAX_CIPHERS = 512
_CURVE_OVERHEAD = 64
_HIGH_WATER_MARK = 256
"""Frames held for one peer, each way."""
_MAX_UNDELIVERED = 8 * MAX_FRAME_UP
"""Bytes that one guest may have sent, and we have yet to get as whole messages."""
_RECEIVE_BUFFER = MAX_FRAME_UP
"""The system's buffer counts as undelivered too, so it must stay well below that limit."""
_HANDSHAKE_TIMEOUT_MS = 15_000


class _TcpListener:
    """One ZeroMQ socket, bound to the same port on every interface."""

    def __init__(self, socket: LimitedZmqSocket[Any], first_port: int) -> None:
        self.socket = socket
        self.port = 0
        self._first_port = first_port
        self._bound: set[str] = set()

    def bind(self, ip: str) -> bool:
        # A TCP listener outlasts its address, and works again if the address comes back.
        if ip in self._bound:
            return True
        for port in [self.port] if self.port else ports.for_hosting(self._first_port):
            with suppress(zmq.ZMQError):
                self.socket.raw.bind(f"tcp://{ip}:{port or '*'}")
                endpoint = self.socket.raw.getsockopt_string(zmq.LAST_ENDPOINT)
                self.port = int(endpoint.rpartition(":")[2])
                self._bound.add(ip)
                return True
        return False


class ZmqServer:
    """Replies to UDP queries, reads guests' frames from a SUB, and publishes on an XPUB."""

    def __init__(
        self,
        jobs: JobQueue,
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
        self._discovery_port = port
        self._query_port = 0
        self._interfaces = interfaces
        self._ciphers: dict[str, FrameCipher] = {}
        self._queries = RateLimiter(QUERY_RATE, monotonic())
        self._udp: dict[Interface, list[udp.UdpSocket]] = {}

        # A context has one ZAP handler, and without one it admits everybody, unnamed.
        self._context = new_context()
        self._zap = QtZmqSocket(
            self._context.socket(zmq.REP), jobs, next_message, self._on_handshake
        )
        self._zap.raw.bind("inproc://zeromq.zap.01")
        up, down = self._server(zmq.SUB, MAX_FRAME_UP), self._server(zmq.XPUB, 64)
        up.subscribe(b"")
        down.xpub_verbose = True
        down.rcvhwm = SUBSCRIPTION_QUEUE
        frames = LimitedZmqSocket(up, jobs, next_message, self._on_message, _MAX_UNDELIVERED)
        subscriptions = LimitedZmqSocket(
            down, jobs, next_labelled_frame, self._on_subscription, MAX_SUBSCRIPTION_BYTES
        )
        self._up, self._down = _TcpListener(frames, port), _TcpListener(subscriptions, port)
        self.tick()
        if not self._udp:
            self.close()
            raise Refused(TableWhy.CANNOT_LISTEN if interfaces() else TableWhy.NO_NETWORK)

    @property
    def closed(self) -> bool:
        return self._context.closed

    @property
    def ports(self) -> tuple[int, int, int]:
        return self._query_port, self._up.port, self._down.port

    @property
    def addresses(self) -> Sequence[Address]:
        open_now = [each for each in self._interfaces() if each in self._udp]
        return [Address(each.ip, self._query_port) for each in worth_typing(open_now)]

    def publish(self, frames: Mapping[str, bytes]) -> None:
        if frames and not self.closed:
            size = padded_size(max(map(len, frames.values())))
            pairs = ((self._cipher(key), frame) for key, frame in frames.items())
            # A generator, so that each frame is on its way while the next is encrypted.
            self._down.socket.send(cipher.encrypt(frame, size) for cipher, frame in pairs if cipher)

    def tick(self) -> None:
        """Follow the laptop to any new address, and catch up with any missed wake-up."""
        interfaces = self._interfaces()
        for interface in set(self._udp) - set(interfaces):
            for socket in self._udp.pop(interface):
                socket.close()
        for interface in interfaces:
            if interface not in self._udp:
                self._listen(interface)
        self._zap.check()
        self._up.socket.tick()
        self._down.socket.tick()

    def close(self) -> None:
        if self.closed:
            return
        for sockets in self._udp.values():
            for socket in sockets:
                socket.close()
        self._udp = {}
        self._up.socket.close()
        self._down.socket.close(LINGER_MS)
        self._zap.close()
        self._context.term()

    def _server(self, kind: int, max_frame: int) -> zmq.Socket[bytes]:
        socket = self._context.socket(kind)
        socket.curve_server = True
        socket.curve_secretkey = z85.encode(self._identity.secret)
        socket.maxmsgsize = max(max_frame + _CURVE_OVERHEAD, 1024)
        socket.rcvhwm = socket.sndhwm = _HIGH_WATER_MARK
        socket.rcvbuf = _RECEIVE_BUFFER
        socket.handshake_ivl = _HANDSHAKE_TIMEOUT_MS
        # ZMTP heartbeats can abort the process, so it is TCP that clears away dead peers.
        socket.tcp_keepalive, socket.tcp_keepalive_idle, socket.tcp_keepalive_intvl = 1, 30, 5
        return socket

    def _listen(self, interface: Interface) -> None:
        ip = interface.ip
        if not (self._up.bind(ip) and self._down.bind(ip)):
            return
        on_query = partial(self._on_query, interface)
        # On Windows the two sockets want one address, and only the listener needs this port.
        listener = udp.open_broadcast_listener(interface, self._discovery_port, on_query)
        own = udp.UdpSocket(on_query)
        sockets = [own, *([listener] if listener else [])]
        wanted = [self._query_port] if self._query_port else ports.for_hosting(self._discovery_port)
        if any(own.bind(ip, port) for port in wanted):
            self._query_port, self._udp[interface] = own.port, sockets
            log.info("Listening on %s (%s), ports %s", ip, interface.name, self.ports)
            if interface.broadcast and interface.kind != "loopback" and not listener:
                log.warning("Port %d is taken: guests must type the address", self._discovery_port)
        else:
            for socket in sockets:
                socket.close()

    def _on_query(self, interface: Interface, datagram: bytes, ip: str, port: int) -> None:
        if self._confined and not interface.reaches(ip):
            return  # The reply could leave by another interface.
        if self._queries.take(monotonic()) and (reply := self._handler.on_query(datagram)):
            self._udp[interface][0].send(reply, ip, port)

    def _on_handshake(self, parts: list[zmq.Frame]) -> None:
        """ZAP: admit any key, and label the peer's frames with the one that it proved to hold."""
        version, request, _domain, ip, *_, key = (part.bytes for part in parts)
        admitted = all(each.socket.admits(ip.decode()) for each in (self._up, self._down))
        status = b"200" if admitted else b"400"
        self._zap.raw.send_multipart([version, request, status, b"", key.hex().encode(), b""])

    def _on_message(self, parts: list[zmq.Frame]) -> None:
        frame = parts[0]
        if len(parts) > 1:
            self._up.socket.enforce_limits()
        elif sender := _sender(frame):
            self._up.socket.note_delivered(len(frame), sender.descriptor)
            self._handler.on_frame(sender.key, frame.bytes)

    def _on_subscription(self, notice: zmq.Frame) -> None:
        sender = _sender(notice)
        cipher = self._cipher(sender.key) if sender else None
        if sender and cipher and notice.bytes == b"\x01" + cipher.topic:
            self._down.socket.note_delivered(len(notice), sender.descriptor)
            self._handler.on_open(sender.key)
        else:
            self._down.socket.enforce_limits()

    def _cipher(self, key: str) -> FrameCipher | None:
        if key not in self._ciphers:
            if len(self._ciphers) >= _MAX_CIPHERS:
                del self._ciphers[next(iter(self._ciphers))]
            try:
                self._ciphers[key] = FrameCipher(self._identity, key, self._table)
            except (CryptoError, ValueError):
                return None
        return self._ciphers[key]


class _Sender(NamedTuple):
    key: str
    descriptor: int


def _sender(frame: zmq.Frame) -> _Sender | None:
    try:
        return _Sender(str(frame.get("User-Id")), int(frame.get(zmq.SRCFD)))
    except zmq.ZMQError:
        return None
