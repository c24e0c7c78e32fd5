"""Peers that send too much, or connect too often, at a table that the test opens on loopback."""

import socket
import struct
import sys
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest
import zmq
from zmq.utils import z85

from tests.loopback import until
from tests.net.strangers import discovery_reply_of
from whatgui.net import connection, peer_limits, tcp
from whatgui.net.jobs import JobQueue
from whatgui.net.keys import Identity
from whatgui.net.lan import Lan
from whatgui.table.environment import Route
from whatgui.table.protocol import limits
from whatgui.table.protocol import requests as r

LOOPBACK = "127.0.0.1"


def is_wine():
    import ctypes

    return sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")


needs_byte_counts = pytest.mark.skipif(is_wine(), reason="wine has no SIO_TCP_INFO")


@pytest.fixture(
    params=sorted({False, peer_limits.CAN_SHUT_DOWN}), ids=lambda can: f"shutdown={can}"
)
def either_way(request, monkeypatch):
    """With Windows' way of ending a connection too."""
    monkeypatch.setattr(peer_limits, "CAN_SHUT_DOWN", request.param)
    monkeypatch.setattr(peer_limits, "BLOCK_SECONDS", 0)  # Here everybody has one address.


def is_closed(client):
    """Whether the other end has hung up on a plain TCP client."""
    client.setblocking(False)
    try:
        while client.recv(4096):
            pass
    except BlockingIOError:
        return False
    except ConnectionError:
        pass
    return True


def disconnected_by(peer, send):
    """Sends, and waits until the other end hangs up on that ZeroMQ socket."""
    with peer.get_monitor_socket(zmq.EVENT_DISCONNECTED) as monitor:
        send()
        try:
            return until(lambda: monitor.poll(0))
        finally:
            peer.disable_monitor()


@needs_byte_counts
def test_the_system_counts_the_bytes_received_and_not_those_sent():
    with (
        socket.create_server((LOOPBACK, 0)) as listener,
        socket.create_connection(listener.getsockname()) as client,
        listener.accept()[0] as server,
    ):
        server.sendall(bytes(5000))
        client.sendall(bytes(1000))
        assert len(server.recv(1000, socket.MSG_WAITALL)) == 1000
        with tcp.borrowed(server.fileno()) as same:
            assert tcp.bytes_received(same) in (1000, 1001)  # Some count the SYN.


def test_the_count_is_read_from_macos_statistics(monkeypatch):
    def getsockopt(level, option, size):
        assert (level, option) == (socket.IPPROTO_TCP, 0x106)
        # tcp_connection_info: four bytes, thirteen words, and seven counters.
        return struct.pack("=4B13I7Q", *range(17), 1, 2, 3, 4, 12345, 6, 7)[:size]

    monkeypatch.setattr(tcp, "sys", SimpleNamespace(platform="darwin"))
    assert tcp.bytes_received(SimpleNamespace(getsockopt=getsockopt)) == 12345


def test_the_descriptor_limit_of_macos_is_raised():
    resource = pytest.importorskip("resource", reason="Windows has no such limit")
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, before[1]))
        tcp.raise_descriptor_limit()
        assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] >= 4 * peer_limits.MAX_CONNECTIONS
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)


def test_there_are_connections_for_everybody():
    everybody = limits.MAX_PLAYERS + limits.MAX_WATCHERS + limits.MAX_STRANGERS
    assert everybody < peer_limits.MAX_CONNECTIONS


@needs_byte_counts
def test_a_message_of_many_frames_ends_that_connection(loopback, stranger, either_way):
    host, bo = loopback.table("cup", ["Ana", "Bo"])
    outsider, links = stranger(host), []
    bo.laptop.events.link.connect(links.append)
    assert disconnected_by(outsider.up, lambda: outsider.up.send_multipart([bytes(1000)] * 1000))
    assert loopback.order(bo, r.SlipIn(())) is None
    assert links == [] or not peer_limits.CAN_SHUT_DOWN


@needs_byte_counts
def test_endless_subscriptions_end_that_connection(loopback, stranger, either_way):
    host, bo = loopback.table("cup", ["Ana", "Bo"])
    down = stranger(host).down
    assert disconnected_by(down, lambda: [down.subscribe(f"{n:0500}") for n in range(100)])
    assert loopback.order(bo, r.SlipIn(())) is None


def test_a_player_whose_connection_is_ended_is_soon_back(loopback, either_way, monkeypatch, caplog):
    host, bo = loopback.table("cup", ["Ana", "Bo"])
    port = discovery_reply_of(host).up
    with monkeypatch.context() as patch:
        patch.setattr(tcp, "bytes_received", lambda each: 10**9 * (each.getsockname()[1] == port))
        until(lambda: "it sent too much" in caplog.text)
    assert loopback.order(bo, r.SlipIn(())) is None
    assert discovery_reply_of(host).up == port


def test_whole_messages_may_add_up_to_any_size(loopback, stranger, caplog):
    (host,) = loopback.table("cup", ["Ana"])
    outsider = stranger(host)
    for _ in range(20):
        for _ in range(3):
            outsider.send(b" " * limits.MAX_FRAME_UP)
        outsider.catch_up()
    ticks = []
    host.ticked.connect(lambda: ticks.append(1))
    until(lambda: len(ticks) > 1)
    assert "Closed a connection" not in caplog.text


def test_on_windows_a_handshake_from_an_address_with_too_many_is_refused(loopback, monkeypatch):
    monkeypatch.setattr(peer_limits, "CAN_SHUT_DOWN", False)
    monkeypatch.setattr(peer_limits, "MAX_CONNECTIONS", 8)
    host, bo = loopback.table("cup", ["Ana", "Bo"])
    reply = discovery_reply_of(host)
    with ExitStack() as stack:
        for _ in range(10):
            stack.enter_context(socket.create_connection((LOOPBACK, reply.up)))
        client = stack.enter_context(stack.enter_context(zmq.Context()).socket(zmq.PUB))
        client.curve_publickey, client.curve_secretkey = zmq.curve_keypair()
        client.curve_serverkey = z85.encode(bytes.fromhex(reply.rank.host))
        assert disconnected_by(client, lambda: client.connect(f"tcp://{LOOPBACK}:{reply.up}"))
        assert loopback.order(bo, r.SlipIn(())) is None
    loopback.seat(host, loopback.laptop("Cy"))


@pytest.mark.skipif(not peer_limits.CAN_SHUT_DOWN, reason="on Windows they time out instead")
def test_idle_connections_make_room_for_a_newcomer_from_the_same_address(loopback, monkeypatch):
    monkeypatch.setattr(peer_limits, "MAX_CONNECTIONS", 8)
    host, bo = loopback.table("cup", ["Ana", "Bo"])
    reply, links = discovery_reply_of(host), []
    bo.laptop.events.link.connect(links.append)
    with ExitStack() as stack:
        for port in (reply.up, reply.down):
            connect = (socket.create_connection((LOOPBACK, port)) for _ in range(20))
            idle = [stack.enter_context(each) for each in connect]
            until(lambda idle=idle: all(map(is_closed, idle[:12])))
            assert not is_closed(idle[-1])
        loopback.seat(host, loopback.laptop("Cy"))
    assert loopback.order(bo, r.SlipIn(())) is None
    assert links == []


@needs_byte_counts
def test_a_guest_hangs_up_on_a_host_that_sends_a_message_of_many_frames(
    loopback, monkeypatch, either_way
):
    monkeypatch.setattr(connection, "_MAX_UNDELIVERED", 10_000)
    hostile = Identity(bytes([8]) * 32)
    with zmq.Context() as context, context.socket(zmq.XPUB) as down, closing(JobQueue()) as jobs:
        down.linger, down.curve_server, down.curve_secretkey = 0, True, z85.encode(hostile.secret)
        port = down.bind_to_random_port(f"tcp://{LOOPBACK}")
        with closing(Lan(Identity(bytes([16]) * 32), jobs, ["loopback"], loopback.port)) as lan:
            lan.call(Route(LOOPBACK, loopback.port, port), "table", hostile.key, None)
            until(lambda: down.poll(0))
            topic = down.recv()[1:]
            with down.get_monitor_socket(zmq.EVENT_DISCONNECTED) as monitor:
                down.send_multipart([topic, *[bytes(1000)] * 1000])
                # Without the event loop nothing is delivered, as if the message had no end.
                hung_up = any(lan.tick() or monitor.poll(10) for _ in range(3000))
                down.disable_monitor()
    assert hung_up
