"""Finding a first address, which ZeroMQ cannot do: a query by UDP, and its reply."""

import sys
from collections.abc import Callable, Iterable, Sequence

from PySide6.QtNetwork import QHostAddress, QNetworkProxy, QUdpSocket

from whatgui.net import ports
from whatgui.net.interfaces import Interface
from whatgui.net.jobs import call_logging_errors
from whatgui.table.environment import Address, NetworkFault, OnReply
from whatgui.table.protocol.messages import PROTOCOL, DiscoveryQuery, encode

QUERY = encode(DiscoveryQuery(PROTOCOL))
LOOPBACK_BROADCASTS = sys.platform == "linux"
_MAX_DATAGRAM = 2048
_BATCH = 256
_SHARED = QUdpSocket.BindFlag.ShareAddress | QUdpSocket.BindFlag.ReuseAddressHint


class UdpSocket:
    """A UDP socket on one address."""

    def __init__(self, on_datagram: Callable[[bytes, str, int], None]) -> None:
        self._on_datagram = on_datagram
        self._socket = QUdpSocket()
        self._socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._socket.readyRead.connect(self._read)

    @property
    def port(self) -> int:
        return self._socket.localPort()

    def bind(self, ip: str, port: int, *, shared: bool = False) -> bool:
        mode = _SHARED if shared else QUdpSocket.BindFlag.DontShareAddress
        return self._socket.bind(QHostAddress(ip), port, mode)

    def send(self, datagram: bytes, ip: str, port: int) -> bool:
        return self._socket.writeDatagram(datagram, QHostAddress(ip), port) >= 0

    def _read(self) -> None:
        for _ in range(_BATCH):
            # Read before asking. Windows also wakes us when an earlier datagram found its port
            # closed, and Qt sends no further signal until somebody has tried to read.
            datagram = self._socket.receiveDatagram(_MAX_DATAGRAM)
            if datagram.isValid():
                data, sender = bytes(datagram.data().data()), datagram.senderAddress().toString()
                call_logging_errors(self._on_datagram, data, sender, datagram.senderPort())
            if not (self._socket.isValid() and self._socket.hasPendingDatagrams()):
                return

    def close(self) -> None:
        self._socket.close()
        self._socket.deleteLater()


def can_broadcast(interface: Interface) -> bool:
    return bool(interface.broadcast) and (interface.kind != "loopback" or LOOPBACK_BROADCASTS)


def open_broadcast_listener(
    interface: Interface, port: int, on_datagram: Callable[[bytes, str, int], None]
) -> UdpSocket | None:
    """A socket that hears the interface's broadcasts, beside any other table on this computer."""
    if not can_broadcast(interface):
        return None
    # Windows delivers broadcasts to the interface's own address, and cannot bind the other.
    ip = interface.ip if sys.platform == "win32" else interface.broadcast
    socket = UdpSocket(on_datagram)
    if ip and socket.bind(ip, port, shared=True):
        return socket
    socket.close()
    return None


class DiscoveryClient:
    """Queries each interface from a socket of its own, so that no default route is needed."""

    def __init__(self, port: int, *, confined: bool) -> None:
        self.trouble: NetworkFault | None = None
        self._port = port
        self._confined = confined
        self._sockets: dict[Interface, UdpSocket] = {}
        self._on_reply: OnReply = lambda _datagram, _source: None

    def search(
        self,
        interfaces: Sequence[Interface],
        also: Iterable[Address],
        on_reply: OnReply,
    ) -> None:
        self._on_reply = on_reply
        self._sync_sockets(interfaces)
        sent = []
        for interface, socket in self._sockets.items():
            target = interface.broadcast if can_broadcast(interface) else None
            went = target and socket.send(QUERY, target, self._port)
            if interface.kind == "loopback":
                # With no broadcast, ask each port that a table on this computer may have taken.
                hosting = [port for port in ports.for_hosting(self._port) if port]
                for port in hosting[:1] if LOOPBACK_BROADCASTS else hosting:
                    socket.send(QUERY, interface.ip, port)
            elif interface.broadcast:
                sent.append(went)
        for address in also:
            for socket in self._sockets_towards(address.ip):
                socket.send(QUERY, address.ip, address.port or self._port)
        offline = not sent and not (self._confined and interfaces)
        self.trouble = "no_network" if offline else "no_route" if sent and not any(sent) else None

    def close(self) -> None:
        self._sync_sockets(())

    def _sockets_towards(self, ip: str) -> list[UdpSocket]:
        near = [socket for interface, socket in self._sockets.items() if interface.reaches(ip)]
        routed = [socket for each, socket in self._sockets.items() if each.kind != "loopback"]
        return near if near or self._confined else routed

    def _sync_sockets(self, interfaces: Sequence[Interface]) -> None:
        for interface in set(self._sockets) - set(interfaces):
            self._sockets.pop(interface).close()
        for interface in interfaces:
            if interface not in self._sockets:
                socket = UdpSocket(self._on_datagram)
                if any(socket.bind(interface.ip, port) for port in self._ports(interface)):
                    self._sockets[interface] = socket
                else:
                    socket.close()

    def _ports(self, interface: Interface) -> list[int]:
        # Linux's firewalls do not match a reply to the broadcast that asked for it, so it needs a
        # port that a rule can name. Elsewhere a fixed port would only raise a firewall's prompt.
        needs_fixed_port = sys.platform == "linux" and interface.kind != "loopback"
        return ports.for_searching(self._port) if needs_fixed_port else [ports.ANY]

    def _on_datagram(self, datagram: bytes, ip: str, port: int) -> None:
        if self._sockets_towards(ip):
            self._on_reply(datagram, Address(ip, port))
