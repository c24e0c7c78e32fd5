"""Tries each step of finding a table, and reports how far it got."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QNetworkProxy, QTcpSocket

from whatgui.net import interfaces, udp
from whatgui.net.interfaces import Interface
from whatgui.table.environment import Address, NetworkFault
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.limits import MAX_ROUTES, MAX_TABLES
from whatgui.table.status import Reach, who_must_update

_STEP_MS = 250
_QUERIES = 5
"""Several, because Wi-Fi does not repeat a broadcast that is lost."""
_MAX_STEPS = 14
"""Long enough for TCP to try each connection twice."""


@dataclass(frozen=True)
class FoundTable:
    name: str
    address: Address
    reach: Reach
    here: bool
    """It is hosted on this laptop."""


@dataclass(frozen=True, kw_only=True)
class NetworkReport:
    interfaces: tuple[Interface, ...]
    fault: NetworkFault | None
    """What is wrong with the addresses of those interfaces."""
    confined: bool
    port: int
    port_free: bool
    sent: bool
    heard_self: bool
    others: int
    """Other laptops whose queries arrived."""
    tables: tuple[FoundTable, ...]


class _TcpProbe(QObject):
    """Connects to both of a table's TCP ports, only to see whether it can."""

    def __init__(self, parent: QObject, reply: m.ReplyHeader, source: Address) -> None:
        super().__init__(parent)
        self.reply, self.source = reply, source
        self._unanswered = {reply.up, reply.down} if isinstance(reply, m.DiscoveryReply) else set()
        self._sockets: list[QTcpSocket] = []
        for port in tuple(self._unanswered):
            socket = QTcpSocket(self)
            socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
            socket.connected.connect(partial(self._unanswered.discard, port))
            socket.connectToHost(source.ip, port)
            self._sockets.append(socket)

    @property
    def connecting(self) -> bool:
        return any(
            socket.state() == QTcpSocket.SocketState.ConnectingState for socket in self._sockets
        )

    @property
    def reach(self) -> Reach:
        if self.reply.whatgui != m.PROTOCOL:
            return who_must_update(self.reply.whatgui)
        return "unreachable" if self._unanswered else "open"

    def close(self) -> None:
        for socket in self._sockets:
            socket.abort()
        self.deleteLater()


class NetworkCheck(QObject):
    """Broadcasts queries, listens for them, and tries to connect to each table that replies."""

    finished = Signal(NetworkReport)

    def __init__(self, only: Sequence[str], port: int, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._only = only
        self._port = port
        self._discovery = udp.DiscoveryClient(port, confined=bool(only))
        self._interfaces: list[Interface] = []
        self._listeners: list[udp.UdpSocket] = []
        self._query_senders: set[str] = set()
        self._probes: dict[tuple[str, str], _TcpProbe] = {}
        self._steps = 0
        self._timer = QTimer(self, interval=_STEP_MS)
        self._timer.timeout.connect(self._step)

    def start(self) -> None:
        """Begin afresh. `finished` follows within four seconds."""
        self.stop()
        found = interfaces.usable(self._only)
        self._interfaces = [each for each in found if self._only or each.kind != "loopback"]
        listeners = (
            udp.open_broadcast_listener(each, self._port, self._on_query)
            for each in self._interfaces
        )
        self._listeners = [listener for listener in listeners if listener]
        self._timer.start()
        self._step()

    def stop(self) -> None:
        self._timer.stop()
        self._discovery.close()
        for listener in self._listeners:
            listener.close()
        for probe in self._probes.values():
            probe.close()
        self._listeners, self._query_senders, self._probes, self._steps = [], set(), {}, 0

    def _step(self) -> None:
        self._steps += 1
        connecting = any(probe.connecting for probe in self._probes.values())
        if self._steps <= _QUERIES:
            self._discovery.search(self._interfaces, (), self._on_reply)
        elif self._steps > _MAX_STEPS or not connecting:
            report = self._report()
            self.stop()
            self.finished.emit(report)

    def _on_query(self, datagram: bytes, ip: str, _port: int) -> None:
        try:
            m.read_query(datagram)
        except m.Malformed:
            return
        self._query_senders.add(ip)

    def _on_reply(self, datagram: bytes, source: Address) -> None:
        try:
            reply = m.read_reply(datagram)
        except m.Malformed:
            return
        place = (reply.table, source.ip)
        if place not in self._probes and len(self._probes) < MAX_TABLES * MAX_ROUTES:
            self._probes[place] = _TcpProbe(self, reply, source)

    def _report(self) -> NetworkReport:
        own = {interface.ip for interface in self._interfaces}
        tables: dict[str, FoundTable] = {}
        for probe in sorted(self._probes.values(), key=lambda probe: probe.reach != "open"):
            found = FoundTable(probe.reply.name, probe.source, probe.reach, probe.source.ip in own)
            tables.setdefault(probe.reply.table, found)
        broadcasts = any(map(udp.can_broadcast, self._interfaces))
        return NetworkReport(
            interfaces=tuple(self._interfaces),
            fault=interfaces.addressing_fault(self._only, self._interfaces),
            confined=bool(self._only),
            port=self._port,
            port_free=bool(self._listeners) or not broadcasts,
            sent=self._discovery.trouble is None,
            heard_self=bool(self._query_senders & own) or not broadcasts,
            others=len(self._query_senders - own),
            tables=tuple(tables.values())[:MAX_TABLES],
        )
