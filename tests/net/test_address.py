from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whatgui.net.address import parse_address
from whatgui.rules.refusal import Refused
from whatgui.table.environment import Address


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" 192.0.2.7 : 24318\n", Address("192.0.2.7", 24318)),
        ("１９２．０．２．７：８０", Address("192.0.2.7", 80)),
        ("LocalHost", Address("127.0.0.1")),
    ],
)
def test_an_address_may_be_typed_loosely(typed, address):
    assert parse_address(typed) == address


@pytest.mark.parametrize(
    "typed",
    [
        *("", "ana.local", "192.0.2", "192.0.2.256", "::1", "0.0.0.0", "224.0.0.1"),
        *("255.255.255.255", "192.0.2.7:", "192.0.2.7:0", "192.0.2.7:65536", "192.0.2.7:1:2"),
        *("192.0.2.7:8_0", "192.0.2.7:+80", pytest.param("192.0.2.7:" + "9" * 5000, id="long")),
    ],
)
def test_what_is_no_tables_address_is_refused(typed):
    with pytest.raises(Refused):
        parse_address(typed)


@given(st.ip_addresses(network="192.0.0.0/3"), st.none() | st.integers(1, 65535))
def test_what_a_host_shows_can_be_typed(ip, port):
    address = Address(str(ip), port)
    assert parse_address(str(address)) == address


@given(st.text() | st.text("0123456789.: ").map("192.0.".__add__))
def test_any_text_gives_an_address_or_a_refusal(typed):
    with suppress(Refused):
        address = parse_address(typed)
        assert parse_address(str(address)) == address
