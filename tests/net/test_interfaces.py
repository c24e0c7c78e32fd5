import sys
from ipaddress import IPv4Interface

import pytest

from whatgui.net import interfaces
from whatgui.net.interfaces import Interface, worth_typing


@pytest.mark.parametrize(("tables", "listings"), [([None] * 3, 3), ([b"a", b"a", b"b"], 2)])
def test_windows_lists_its_interfaces_only_when_an_address_changes(monkeypatch, tables, listings):
    calls, seconds = [], iter(range(100))
    monkeypatch.setattr(interfaces, "usable", lambda only: calls.append(only) or [])
    monkeypatch.setattr(interfaces, "_address_table", iter(tables).__next__)
    monkeypatch.setattr(interfaces, "monotonic", seconds.__next__)
    cache = interfaces.InterfaceCache(["loopback"])
    for _ in tables:
        cache.current()
    assert len(calls) == listings


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has this table")
def test_windows_address_table_is_steady_and_holds_loopback():
    table = interfaces._address_table()
    assert bytes([127, 0, 0, 1]) in table
    assert table == interfaces._address_table()


def test_a_vpn_or_a_containers_address_is_offered_only_with_no_real_network():
    wifi, docker, vpn = (
        Interface(kind, IPv4Interface("192.0.2.7/24"), kind)
        for kind in ("wifi", "virtual", "tunnel")
    )
    assert worth_typing([wifi, docker, vpn]) == [wifi]
    assert worth_typing([docker, vpn]) == [docker, vpn]
