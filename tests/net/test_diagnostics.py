import socket

import pytest

from tests.loopback import until
from tests.net.strangers import foreign_table, udp_socket
from whatgui.net import udp
from whatgui.net.diagnostics import FoundTable, NetworkCheck
from whatgui.table.protocol.messages import PROTOCOL


def run_check(port):
    reports = []
    check = NetworkCheck(["loopback"], port)
    check.finished.connect(reports.append)
    check.start()
    return until(lambda: reports)[0]


@pytest.mark.parametrize("broadcasts", sorted({False, udp.LOOPBACK_BROADCASTS}))
def test_it_tells_a_table_that_takes_calls_from_one_that_only_replies(
    loopback, monkeypatch, broadcasts
):
    monkeypatch.setattr(udp, "LOOPBACK_BROADCASTS", broadcasts)
    (host,) = loopback.table("cup", ["Ana"])
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        ports = dict.fromkeys(("port", "up", "down"), deaf.getsockname()[1])
        rank = {"settled": True, "present": 1, "progress": [0, 0], "epoch": 1, "host": "ab" * 32}
        rest = {"rank": rank, "game": "cup", "players": 1, "playing": False}
        with foreign_table(loopback.port, PROTOCOL, "Zed", **ports, **rest):
            report = run_check(loopback.port)
    assert (report.port_free, report.sent, report.heard_self) == (True, True, True)
    assert [each.kind for each in report.interfaces] == ["loopback"]
    assert report.tables[0] == FoundTable("Ana", host.laptop.addresses[0], "open", here=True)
    assert [(each.name, each.reach) for each in report.tables[1:]] == [("Zed", "unreachable")]


@pytest.mark.skipif(not udp.LOOPBACK_BROADCASTS, reason="only Linux broadcasts on loopback")
def test_it_notices_a_port_that_is_taken(loopback):
    with udp_socket() as squatter:
        squatter.bind(("127.255.255.255", loopback.port))
        report = run_check(loopback.port)
    assert (report.port_free, report.sent, report.tables) == (False, True, ())
