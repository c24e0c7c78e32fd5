"""Limits on the TCP connections behind a ZeroMQ socket, which ZeroMQ itself cannot set.

ZeroMQ limits the size of a frame. But it accepts any number of connections, and it keeps all the
frames of a message until the last one arrives, unseen by us. So we learn each connection's
descriptor from ZeroMQ's monitor, compare the bytes that the system has received on it with the
bytes that reached us as whole messages, and shut it down if the gap grows too large. ZeroMQ then
frees what it held, and no other connection is disturbed.

On Windows ZeroMQ aborts the process if it meets a socket that was shut down. There we close and
reopen the whole endpoint instead, and everybody else reconnects. Connections that are too many are
refused at the handshake, which is enough where descriptors do not run out.
"""

import logging
import socket
import struct
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from time import monotonic

import zmq

from whatgui.net import tcp
from whatgui.net.jobs import JobQueue
from whatgui.net.zmq_socket import M, QtZmqSocket

log = logging.getLogger(__name__)

CAN_SHUT_DOWN = sys.platform != "win32"
MAX_CONNECTIONS = 128
"""For each socket. A table has room for 101 laptops, those at the door included."""
BLOCK_SECONDS = 5.0
"""How long an address is refused after it has sent too much."""
FRAME_OVERHEAD = 64
"""ZMTP and CURVE add less than this to a frame."""
MAX_SUBSCRIPTION_BYTES = 16 * 1024
"""All that a subscriber may ever send to a publisher, its handshake included."""
SUBSCRIPTION_QUEUE = 4
"""Short, because a publisher stores every queued subscription before we can check on the sender.
Not 1: the ZAP credential takes up one place for good."""

_FEW_CONNECTIONS = 4
"""Addresses with up to this many connections count as equally modest."""
_MIN_CHECK_INTERVAL = 0.01
_ZERO_COPY_RECV = 10  # pyzmq has no name for it.
_EVENTS = zmq.EVENT_ACCEPTED | zmq.EVENT_CONNECTED | zmq.EVENT_DISCONNECTED
_monitor_numbers = count()

_SocketAddress = tuple[str, int]


def new_context() -> zmq.Context[zmq.Socket[bytes]]:
    context: zmq.Context[zmq.Socket[bytes]] = zmq.Context()
    # Otherwise each tiny frame can pin a whole receive buffer, and bytes say little about memory.
    context.set(_ZERO_COPY_RECV, 0)
    return context


@dataclass
class _TcpPeer:
    """One TCP connection behind a ZeroMQ socket."""

    descriptor: int
    endpoint: str
    """What ZeroMQ bound or connected to."""
    local: _SocketAddress
    remote: _SocketAddress
    delivered: int = 0
    """Bytes that have reached us as messages of use."""

    @property
    def ip(self) -> str:
        return self.remote[0]

    @property
    def was_accepted(self) -> bool:
        return self.endpoint == "tcp://{}:{}".format(*self.local)

    @contextmanager
    def connection(self) -> Iterator[socket.socket]:
        """Raises OSError if ZeroMQ has closed it: the descriptor may be another's by now."""
        with tcp.borrowed(self.descriptor) as connection:
            if (connection.getsockname(), connection.getpeername()) != (self.local, self.remote):
                raise ConnectionError
            yield connection


class LimitedZmqSocket(QtZmqSocket[M]):
    """Ends those of its connections that are too many, or hold too much of our memory.

    Make it before the socket binds or connects.
    """

    def __init__(
        self,
        raw: zmq.Socket[bytes],
        jobs: JobQueue,
        read: Callable[[zmq.Socket[bytes]], M],
        on_message: Callable[[M], None],
        max_undelivered: int,
    ) -> None:
        super().__init__(raw, jobs, read, on_message)
        self._max_undelivered = max_undelivered
        self._peers: dict[int, _TcpPeer] = {}
        """By descriptor, the oldest first."""
        self._blocked_until: dict[str, float] = {}
        self._to_reopen: list[_TcpPeer] = []
        """On Windows, the peers because of whom an endpoint is closed."""
        self._checked_at = float("-inf")
        self._has_warned = False
        address = f"inproc://monitor-{next(_monitor_numbers)}"
        raw.monitor(address, _EVENTS)
        events = raw.context.socket(zmq.PAIR)
        events.rcvhwm = 0  # A full queue would stop ZeroMQ's thread, and all traffic with it.
        events.connect(address)
        self._events = QtZmqSocket(events, jobs, _next_event, self._on_event)

    def note_delivered(self, size: int, descriptor: int | None = None) -> None:
        """A whole message has arrived. A socket with one connection need not say which."""
        for each in self._peers if descriptor is None else [descriptor]:
            if peer := self._peers.get(each):
                peer.delivered += size + FRAME_OVERHEAD

    def admits(self, ip: str) -> bool:
        """Whether a handshake from this address may go on."""
        self._events.drain()
        if len(self._peers) > MAX_CONNECTIONS and self._counts()[ip] > _FEW_CONNECTIONS:
            self._warn(ip, "there are too many connections")
            return False
        return ip not in self._blocked_until

    def tick(self) -> None:
        self._to_reopen = [peer for peer in self._to_reopen if not self._reopen_endpoint(peer)]
        self.check()
        self.enforce_limits()

    def enforce_limits(self) -> None:
        """Call on any sign of trouble, too. Calling often costs little."""
        now = monotonic()
        if now - self._checked_at < _MIN_CHECK_INTERVAL:
            return
        self._checked_at = now
        self._events.drain()
        self._blocked_until = {ip: at for ip, at in self._blocked_until.items() if at > now}
        for peer in list(self._peers.values()):
            if peer.descriptor in self._peers and _undelivered(peer) > self._max_undelivered:
                self._warn(peer.ip, "it sent too much")
                self._blocked_until[peer.ip] = now + BLOCK_SECONDS
                (self._shut_down if CAN_SHUT_DOWN else self._close_endpoint)(peer)

    def close(self, linger_ms: int = 0) -> None:
        self.raw.disable_monitor()  # First: with no reader, the monitor would block ZeroMQ.
        self._events.close()
        super().close(linger_ms)

    def _on_event(self, event: tuple[int, int, str]) -> None:
        kind, descriptor, endpoint = event
        self._peers.pop(descriptor, None)
        if kind == zmq.EVENT_DISCONNECTED or not (peer := _peer_at(descriptor, endpoint)):
            return
        self._peers[descriptor] = peer
        if CAN_SHUT_DOWN and peer.ip in self._blocked_until:
            self._shut_down(peer)
        elif CAN_SHUT_DOWN and len(self._peers) > MAX_CONNECTIONS:
            surplus = self._least_needed()
            self._warn(surplus.ip, "there are too many connections")
            self._shut_down(surplus)

    def _counts(self) -> Counter[str]:
        return Counter(peer.ip for peer in self._peers.values())

    def _least_needed(self) -> _TcpPeer:
        """Of the address with most connections: the oldest silent one, or else the newest."""
        counts = self._counts()
        most = max(counts.values())
        peers = [p for p in self._peers.values() if max(counts[p.ip], _FEW_CONNECTIONS) >= most]
        return next((peer for peer in peers if not peer.delivered), peers[-1])

    def _shut_down(self, peer: _TcpPeer) -> None:
        del self._peers[peer.descriptor]
        # Not `close`: the descriptor is ZeroMQ's, which closes it on seeing the connection end.
        with suppress(OSError), peer.connection() as connection:
            connection.shutdown(socket.SHUT_RDWR)

    def _close_endpoint(self, offender: _TcpPeer) -> None:
        for peer in [each for each in self._peers.values() if each.endpoint == offender.endpoint]:
            del self._peers[peer.descriptor]
            # A connection that was left half closed would keep the port from being bound again.
            with suppress(OSError), peer.connection() as connection:
                tcp.reset_on_close(connection)
        self.raw.linger = 0
        with suppress(zmq.ZMQError):
            (self.raw.unbind if offender.was_accepted else self.raw.disconnect)(offender.endpoint)
            self._to_reopen.append(offender)

    def _reopen_endpoint(self, offender: _TcpPeer) -> bool:
        """False if it is too soon: ZeroMQ frees a port in its own time."""
        if not offender.was_accepted and offender.ip in self._blocked_until:
            return False
        with suppress(zmq.ZMQError):
            (self.raw.bind if offender.was_accepted else self.raw.connect)(offender.endpoint)
            return True
        return False

    def _warn(self, ip: str, reason: str) -> None:
        if not self._has_warned:  # Once, or a flood of connections would be a flood of lines.
            self._has_warned = True
            log.warning("Closed a connection with %s: %s", ip, reason)


def _next_event(monitor: zmq.Socket[bytes]) -> tuple[int, int, str]:
    # pyzmq has a parser, but importing it loads all of asyncio.
    head, endpoint = monitor.recv_multipart(zmq.DONTWAIT)
    kind, descriptor = struct.unpack("=HI", head)
    return kind, descriptor, endpoint.decode()


def _peer_at(descriptor: int, endpoint: str) -> _TcpPeer | None:
    """None if the connection has ended since the monitor told of it."""
    with suppress(OSError), tcp.borrowed(descriptor) as connection:
        if connection.family == socket.AF_INET:
            ends = connection.getsockname(), connection.getpeername()
            if endpoint in (f"tcp://{ip}:{port}" for ip, port in ends):
                return _TcpPeer(descriptor, endpoint, *ends)
    return None


def _undelivered(peer: _TcpPeer) -> int:
    with suppress(OSError), peer.connection() as connection:
        if (received := tcp.bytes_received(connection)) is not None:
            # The overhead is overestimated, and a peer must not be able to save the excess up.
            peer.delivered = min(peer.delivered, received)
            return received - peer.delivered
    return 0
