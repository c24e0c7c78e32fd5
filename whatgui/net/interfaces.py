"""The network interfaces that this laptop may use."""

import re
import sys
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Interface, IPv4Network
from time import monotonic
from typing import NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from whatgui.table.environment import NetworkFault

LOOPBACK = "loopback"

_CHECK_INTERVAL, _MAX_AGE = 0.9, 30.0
_ADDRESS_TABLE_BYTES = 4096
_Flag = QNetworkInterface.InterfaceFlag
_Protocol = QAbstractSocket.NetworkLayerProtocol
_Kind = QNetworkInterface.InterfaceType
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware", "vethernet")
_PHYSICAL = ("wifi", "wired")
_IPV4_OVER_IPV6 = IPv4Network("192.0.0.0/29")
"""What macOS and others give themselves on a network with only IPv6. It reaches no neighbour."""
_TUNNELS = re.compile(r"^(u?tun|tap|wg|zt)|vpn|wireguard|tailscale|zerotier|nordlynx")


class Interface(NamedTuple):
    """One IPv4 address of one network adapter."""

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
        for each in _allowed(only)
        for address in _addresses(each)
    ]
    return sorted(found, key=lambda interface: _ORDER.index(interface.kind))


def addressing_fault(only: Sequence[str], found: Sequence[Interface]) -> NetworkFault | None:
    """Why this laptop cannot search although it is on a network, given what `usable` found."""
    physical = [each for each in found if each.kind in _PHYSICAL]
    physical = [each for each in physical if each.address.ip not in _IPV4_OVER_IPV6]
    # With no DHCP for IPv4, Windows and macOS make an address up. It counts only without IPv6.
    if all(each.address.ip.is_link_local for each in physical) and _has_ipv6(only):
        return "ipv6_only"
    return "no_broadcast" if physical and not any(each.broadcast for each in physical) else None


class InterfaceCache:
    """The usable interfaces, listed again often enough to follow a change of network."""

    def __init__(self, only: Sequence[str]) -> None:
        self.fault: NetworkFault | None = None
        self._only = only
        self._interfaces: list[Interface] = []
        self._checked_at = self._listed_at = float("-inf")
        self._addresses: bytes | None = None

    def current(self) -> list[Interface]:
        now = monotonic()
        if now - self._checked_at > _CHECK_INTERVAL:
            before, self._addresses, self._checked_at = self._addresses, _address_table(), now
            unchanged = before is not None and before == self._addresses
            if not unchanged or now - self._listed_at > _MAX_AGE:
                self._interfaces, self._listed_at = usable(self._only), now
                self.fault = addressing_fault(self._only, self._interfaces)
        return self._interfaces


def _address_table() -> bytes | None:
    """Bytes that change with this laptop's IPv4 addresses. None where listing them is cheap.

    On Windows Qt lists interfaces with GetAdaptersAddresses, which is slow. Another thread would
    not help, because PySide keeps the interpreter locked during the call.
    """
    table = None
    if sys.platform == "win32":
        import ctypes

        buffer = ctypes.create_string_buffer(_ADDRESS_TABLE_BYTES)
        size = ctypes.c_ulong(len(buffer))
        failed = ctypes.windll.iphlpapi.GetIpAddrTable(buffer, ctypes.byref(size), True)
        table = None if failed else buffer.raw
    return table


def _allowed(only: Sequence[str]) -> list[QNetworkInterface]:
    up = (each for each in QNetworkInterface.allInterfaces() if each.flags() & _Flag.IsUp)
    return [each for each in up if not only or set(only) & set(_names(each))]


def _has_ipv6(only: Sequence[str]) -> bool:
    """An address from a network, and not the link-local one that every interface gives itself."""
    physical = (each for each in _allowed(only) if _kind(each) in _PHYSICAL)
    ips = (entry.ip() for each in physical for entry in each.addressEntries())
    return any(ip.protocol() == _Protocol.IPv6Protocol and not ip.isLinkLocal() for ip in ips)


def worth_typing(interfaces: Sequence[Interface]) -> list[Interface]:
    """Without those of a VPN or of virtual machines, unless there is no Wi-Fi or cable.

    A friend in the room cannot usually reach them. With nothing else, one may be the real network:
    Windows moves its address to a "vEthernet" adapter when a virtual machine shares it.
    """
    if any(each.kind in _PHYSICAL for each in interfaces):
        return [each for each in interfaces if each.kind not in ("virtual", "tunnel")]
    return list(interfaces)


def _names(interface: QNetworkInterface) -> list[str]:
    alias = [LOOPBACK] if interface.flags() & _Flag.IsLoopBack else []
    return [interface.humanReadableName(), interface.name(), *alias]


def _addresses(interface: QNetworkInterface) -> list[IPv4Interface]:
    return [
        IPv4Interface((entry.ip().toString(), entry.prefixLength() % 33))
        for entry in interface.addressEntries()
        if entry.ip().protocol() == _Protocol.IPv4Protocol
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
