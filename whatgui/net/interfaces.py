"""The network interfaces that this laptop may use."""

import re
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Interface
from typing import NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

LOOPBACK = "loopback"

_Flag = QNetworkInterface.InterfaceFlag
_Kind = QNetworkInterface.InterfaceType
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware", "vethernet")
_TUNNELS = re.compile(r"^(u?tun|tap|wg|zt)|vpn|wireguard|tailscale|zerotier|nordlynx")


class Interface(NamedTuple):
    name: str
    address: IPv4Interface
    kind: str
    """`wifi`, `wired`, `virtual`, `tunnel` or `loopback`: likeliest to have friends first."""

    @property
    def ip(self) -> str:
        return str(self.address.ip)

    @property
    def broadcast(self) -> str | None:
        network = self.address.network
        return str(network.broadcast_address) if network.prefixlen < 31 else None

    def reaches(self, ip: str) -> bool:
        return IPv4Address(ip) in self.address.network


_ORDER = ("wifi", "wired", "virtual", "tunnel", "loopback")


def known_names() -> list[str]:
    everything = QNetworkInterface.allInterfaces()
    return list(dict.fromkeys([LOOPBACK, *(name for each in everything for name in _names(each))]))


def usable(only: Sequence[str]) -> list[Interface]:
    """Those that are up, the likeliest first. With names given, only those."""
    found = [
        Interface(each.humanReadableName(), address, _kind(each))
        for each in QNetworkInterface.allInterfaces()
        if each.flags() & _Flag.IsUp and (not only or set(only) & set(_names(each)))
        for address in _addresses(each)
    ]
    return sorted(found, key=lambda interface: _ORDER.index(interface.kind))


def _names(interface: QNetworkInterface) -> list[str]:
    alias = [LOOPBACK] if interface.flags() & _Flag.IsLoopBack else []
    return [interface.humanReadableName(), interface.name(), *alias]


def _addresses(interface: QNetworkInterface) -> list[IPv4Interface]:
    return [
        IPv4Interface((entry.ip().toString(), entry.prefixLength() % 33))
        for entry in interface.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    ]


def _kind(interface: QNetworkInterface) -> str:
    if interface.flags() & _Flag.IsLoopBack:
        return "loopback"
    name = interface.humanReadableName().lower()
    if name.startswith(_VIRTUAL):
        return "virtual"
    point_to_point = interface.flags() & _Flag.IsPointToPoint
    if point_to_point or interface.type() in (_Kind.Virtual, _Kind.Ppp) or _TUNNELS.search(name):
        return "tunnel"
    return "wifi" if interface.type() == _Kind.Wifi else "wired"
