"""An address as somebody types it."""

from ipaddress import IPv4Address
from unicodedata import normalize

from whatgui.rules.refusal import Refused
from whatgui.table.environment import Address
from whatgui.table.protocol.refusals import TableWhy


def parse_address(typed: str) -> Address:
    """`IP` or `IP:PORT`. Names are not looked up, since there may be no DNS. Raises Refused."""
    ip, colon, port = "".join(normalize("NFKC", typed).split()).partition(":")
    try:
        address = IPv4Address("127.0.0.1" if ip.lower() == "localhost" else ip)
        number = int(port) if colon else None
    except ValueError:
        raise Refused(TableWhy.BAD_ADDRESS) from None
    unassignable = address.is_multicast or address.is_unspecified or address.is_reserved
    if unassignable or not (number is None or (port.isdigit() and 0 < number < 65536)):
        raise Refused(TableWhy.BAD_ADDRESS)
    return Address(str(address), number)
