"""A host's sockets: ports, confinement, and frames that break the limits."""

import os
import socket
import sys
from contextlib import ExitStack, closing, suppress
from ipaddress import IPv4Interface

import pytest

from tests.loopback import until
from tests.net.strangers import discovery_reply_of, foreign_table, udp_socket
from whatgui.net import ports, udp
from whatgui.net.interfaces import Interface
from whatgui.net.jobs import JobQueue
from whatgui.net.keys import Identity
from whatgui.net.server import ZmqServer
from whatgui.rules.refusal import Refused
from whatgui.table.protocol import limits
from whatgui.table.protocol import messages as m
from whatgui.table.protocol import requests as r

KNOCK = m.encode(m.Presence("Mallory", 0, "play"))


def knocking(host):
    return [visitor.name for visitor in host.laptop.guest.door]


def test_with_all_its_ports_taken_a_host_is_still_reached_at_the_address_it_shows(loopback):
    with ExitStack() as taken:
        for port in ports.block(loopback.port):
            for kind in (socket.SOCK_DGRAM, socket.SOCK_STREAM):
                with suppress(OSError):
                    taken.enter_context(socket.socket(type=kind)).bind(("127.0.0.1", port))
        with suppress(OSError):
            taken.enter_context(udp_socket()).bind(("127.255.255.255", loopback.port))
        (host,) = loopback.table("cup", ["Ana"])
        (address,) = host.laptop.addresses
        assert address.port not in ports.block(loopback.port)
        guest = loopback.laptop("Bo")
        guest.laptop.ask(address)
        loopback.seat(host, guest)
        assert guest.laptop.table.id == host.laptop.table.id


@pytest.mark.parametrize("broadcasts", sorted({False, udp.LOOPBACK_BROADCASTS}))
def test_two_tables_never_mix_and_another_version_says_who_must_update(
    loopback, monkeypatch, broadcasts
):
    monkeypatch.setattr(udp, "LOOPBACK_BROADCASTS", broadcasts)  # macOS and Windows have none.
    ana, bo = loopback.table("cup", ["Ana", "Bo"])
    cy, di = loopback.table("what", ["Cy", "Di"])
    seeker = loopback.laptop("Ed")
    with foreign_table(loopback.port, m.PROTOCOL + 1, "Zed", ports="now a string"):
        seeker.laptop.search()
        until(lambda: len(seeker.laptop.tables) == 3)
    listed = {each.name: (each.reach, each.game) for each in seeker.laptop.tables}
    assert listed == {"Ana": ("open", "cup"), "Cy": ("open", "what"), "Zed": ("update_here", "")}
    assert ana.laptop.addresses[0].port == loopback.port
    assert loopback.order(ana, r.Start()) is None
    until(lambda: bo.laptop.guest.view)
    assert [each.name for each in di.laptop.table.members] == ["Cy", "Di"]
    assert cy.laptop.table.match is di.laptop.table.match is None


def _sockets():
    """The ends of every IP socket in this process."""
    found = set()
    for number in map(int, os.listdir("/proc/self/fd")):  # noqa: PTH208
        with suppress(OSError), socket.fromfd(number, socket.AF_INET, socket.SOCK_DGRAM) as each:
            family = each.getsockopt(socket.SOL_SOCKET, socket.SO_DOMAIN)
            if family in (socket.AF_INET, socket.AF_INET6):
                kind = each.getsockopt(socket.SOL_SOCKET, socket.SO_TYPE)
                listens = each.getsockopt(socket.SOL_SOCKET, socket.SO_ACCEPTCONN)
                found.add((*each.getsockname()[:2], kind, bool(listens)))
    return found


@pytest.mark.skipif(sys.platform != "linux", reason="it lists its sockets from /proc")
def test_only_the_named_interface_is_bound_only_the_host_listens_and_all_is_closed(loopback):
    before = _sockets()
    loopback.table("cup")
    opened = _sockets() - before
    assert {ip for ip, *_ in opened} == {"127.0.0.1", "127.255.255.255"}
    assert sum(listens for *_, listens in opened) == 2
    loopback.close()
    assert _sockets() <= before


def test_frames_of_one_change_have_one_size_whatever_they_hold(loopback, stranger, monkeypatch):
    servers, tick = [], ZmqServer.tick
    monkeypatch.setattr(ZmqServer, "tick", lambda server: (servers.append(server), tick(server)))
    (host,) = loopback.table("cup", ["Ana"])
    outsider = stranger(host)
    keys = [Identity(bytes([number]) * 32).key for number in (1, 2, 3)]
    no_laptops_key = "00" * 32
    frames = zip([*keys, no_laptops_key], (b"{}", b"1" * 5000, b"null", b"0"), strict=True)
    servers[0].publish(dict(frames))
    outsider.catch_up()
    sizes = [len(each) for each in outsider.frames if not each.startswith(outsider.cipher.topic)]
    assert len(sizes) == 3 and len(set(sizes)) == 1


@pytest.mark.parametrize(
    ("interfaces", "code"),
    [
        ([], "no_network"),
        # An address that this computer does not have, so nothing can be bound to it.
        ([Interface("gone0", IPv4Interface("192.0.2.1/24"), "wifi")], "cannot_listen"),
    ],
)
def test_a_server_that_cannot_open_says_why(loopback, interfaces, code):
    with closing(JobQueue()) as jobs, pytest.raises(Refused) as refusal:
        ZmqServer(
            jobs, Identity(bytes(32)), "t", None, loopback.port, lambda: interfaces, confined=True
        )
    assert refusal.value.reason.code == code


def test_frames_in_parts_are_dropped_and_unreadable_ones_refused(loopback, stranger):
    (host,) = loopback.table("cup", ["Ana"])
    outsider = stranger(host)
    outsider.up.send_multipart([KNOCK, KNOCK])
    unreadable = [b"", b"\x01", b"\xff" * 100, b"[" * 30_000, b" " * (limits.MAX_FRAME_UP + 1)]
    for frame in unreadable:
        outsider.send(frame)
    outsider.catch_up()
    assert [each.refusal.code for each in outsider.heard(m.Denied)] == ["unreadable"] * 5
    assert not outsider.heard(m.JoinStatus)
    outsider.send(KNOCK)
    until(lambda: knocking(host) == ["Mallory"])


def test_an_oversize_frame_never_reaches_the_table(loopback, stranger):
    host, bo = loopback.table("cup", ["Ana", "Bo"])
    outsider = stranger(host)
    outsider.send(KNOCK.ljust(4 * limits.MAX_FRAME_UP))
    outsider.catch_up()
    assert loopback.order(bo, r.SlipIn(())) is None
    assert knocking(host) == [] and not outsider.heard(m.Denied)


def test_a_flood_is_refused_and_the_game_goes_on(loopback, stranger):
    everybody = loopback.table("cup", max_rounds=1)
    outsider, flood = stranger(everybody[0]), 10_000
    loopback.autoplay(*everybody)
    for number in range(1, flood):
        outsider.send(m.Request(number, r.Start()))
    assert loopback.order(everybody[0], r.Start()) is None
    until(lambda: all(each.laptop.guest.keepsake for each in everybody))
    outsider.catch_up()
    assert 0 < len(outsider.heard(m.Denied)) < flood // 2


def test_stray_datagrams_get_no_reply_and_do_no_harm(loopback):
    (host,) = loopback.table("cup", ["Ana"])
    with udp_socket() as stray:
        stray.bind(("127.0.0.1", 0))
        for datagram in (b"", b"\x00", b"{}", b'{"whatgui": "1"}', b"[" * 8000):
            stray.sendto(datagram, host.laptop.addresses[0])
        assert discovery_reply_of(host).name == "Ana"
        stray.setblocking(False)
        with pytest.raises(BlockingIOError):
            stray.recv(2048)
