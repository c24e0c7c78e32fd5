"""The table's addresses, as they are offered to friends."""

from collections.abc import Iterable
from ipaddress import ip_address

from whatgui.table.environment import Address


def for_friends(addresses: Iterable[Address]) -> list[Address]:
    """Without this laptop's loopback, which on a friend's laptop would mean their own."""
    return [each for each in addresses if not ip_address(each.ip).is_loopback]
