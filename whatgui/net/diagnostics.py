"""Tries each step of finding a table, and reports how far it got."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import QNetworkProxy, QTcpSocket

from whatgui.net import interfaces, udp
from whatgui.net.interfaces import Interface
from whatgui.table.environment import Address
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.limits import MAX_ROUTES, MAX_TABLES
from whatgui.table.status import Reach

_STEP_MS = 250
_QUERIES = 5
"""Several, because Wi-Fi does not repeat a broadcast that is lost."""
_MOST_STEPS = 14
"""Time for a call to be tried twice."""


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
    confined: bool
    port: int
    port_free: bool
    sent: bool
    heard_self: bool
    others: int
    """Other laptops whose queries arrived."""
    tables: tuple[FoundTable, ...]


class _Probe(QObject):
    """Calls both of a table's TCP ports at one address, and says nothing."""

    def __init__(self, parent: QObject, sign: m.ReplyHeader, source: Address) -> None:
        super().__init__(parent)
        self.sign, self.source = sign, source
        self._unanswered = {sign.up, sign.down} if isinstance(sign, m.DiscoveryReply) else set()
        self._calls: list[QTcpSocket] = []
        for port in tuple(self._unanswered):
            call = QTcpSocket(self)
            call.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
            call.connected.connect(partial(self._unanswered.discard, port))
            call.connectToHost(source.ip, port)
            self._calls.append(call)

    @property
    def ringing(self) -> bool:
        return any(call.state() == QTcpSocket.SocketState.ConnectingState for call in self._calls)

    @property
    def reach(self) -> Reach:
        if self.sign.whatgui != m.PROTOCOL:
            return "update_here" if self.sign.whatgui > m.PROTOCOL else "update_there"
        return "unreachable" if self._unanswered else "open"

    def close(self) -> None:
        for call in self._calls:
            call.abort()
        self.deleteLater()


class NetworkCheck(QObject):
    finished = Signal(NetworkReport)

    def __init__(self, only: Sequence[str], port: int, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._only = only
        self._port = port
        self._searcher = udp.Searcher(port, confined=bool(only))
        self._interfaces: list[Interface] = []
        self._ears: list[udp.Socket] = []
        self._askers: set[str] = set()
        self._probes: dict[tuple[str, str], _Probe] = {}
        self._steps = 0
        self._timer = QTimer(self, interval=_STEP_MS)
        self._timer.timeout.connect(self._step)

    def start(self) -> None:
        """Begin afresh. `finished` follows within four seconds."""
        self.stop()
        found = interfaces.usable(self._only)
        self._interfaces = [each for each in found if self._only or each.kind != "loopback"]
        ears = (udp.ear(each, self._port, self._on_query) for each in self._interfaces)
        self._ears = [ear for ear in ears if ear]
        self._timer.start()
        self._step()

    def stop(self) -> None:
        self._timer.stop()
        self._searcher.close()
        for ear in self._ears:
            ear.close()
        for probe in self._probes.values():
            probe.close()
        self._ears, self._askers, self._probes, self._steps = [], set(), {}, 0

    def _step(self) -> None:
        self._steps += 1
        ringing = any(probe.ringing for probe in self._probes.values())
        if self._steps <= _QUERIES:
            self._searcher.search(self._interfaces, (), self._on_reply)
        elif self._steps > _MOST_STEPS or not ringing:
            report = self._report()
            self.stop()
            self.finished.emit(report)

    def _on_query(self, datagram: bytes, ip: str, _port: int) -> None:
        try:
            m.read_query(datagram)
        except m.Malformed:
            return
        self._askers.add(ip)

    def _on_reply(self, datagram: bytes, source: Address) -> None:
        try:
            sign = m.read_reply(datagram)
        except m.Malformed:
            return
        place = (sign.table, source.ip)
        if place not in self._probes and len(self._probes) < MAX_TABLES * MAX_ROUTES:
            self._probes[place] = _Probe(self, sign, source)

    def _report(self) -> NetworkReport:
        own = {interface.ip for interface in self._interfaces}
        tables: dict[str, FoundTable] = {}
        for probe in sorted(self._probes.values(), key=lambda probe: probe.reach != "open"):
            found = FoundTable(probe.sign.name, probe.source, probe.reach, probe.source.ip in own)
            tables.setdefault(probe.sign.table, found)
        return NetworkReport(
            interfaces=tuple(self._interfaces),
            confined=bool(self._only),
            port=self._port,
            port_free=bool(self._ears) or not any(each.broadcast for each in self._interfaces),
            sent=self._searcher.trouble is None,
            heard_self=bool(self._askers & own),
            others=len(self._askers - own),
            tables=tuple(tables.values())[:MAX_TABLES],
        )
