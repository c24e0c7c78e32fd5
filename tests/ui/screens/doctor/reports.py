from ipaddress import IPv4Interface

from whatgui.net.diagnostics import FoundTable, NetworkReport
from whatgui.net.interfaces import Interface
from whatgui.table.environment import Address

WIFI = Interface("wlan0", IPv4Interface("192.0.2.23/24"), "wifi")
DOCKER = Interface("docker0", IPv4Interface("198.51.100.1/24"), "virtual")
VPN = Interface("tun0", IPv4Interface("203.0.113.2/32"), "tunnel")


def table(name, reach="open", here=False):
    return FoundTable(name, Address("192.0.2.7", 24317), reach, here)


def report(**changes):
    healthy = {"interfaces": (WIFI,), "confined": False, "port": 24317, "port_free": True}
    healthy |= {"sent": True, "heard_self": True, "others": 0, "tables": (), "fault": None}
    return NetworkReport(**healthy | changes)
