"""A stranger on the tests' own Wi-Fi, who floods the test's own host a bounded number of times.

Arguments: IP up|down KIND. Prints a line when all is sent, and holds on until its input closes.
"""

import json
import resource
import socket
import sys
from ipaddress import IPv4Address, IPv4Network

import zmq
from zmq.utils import z85

from whatgui.net.ports import DEFAULT_PORT
from whatgui.net.udp import QUERY

MESSAGE_BYTES, FRAME_BYTES = 670_000_000, 1000
CONNECTIONS = 1500
TIMEOUT = 60
_TEST_NETWORK = IPv4Network("192.0.2.0/24")


def curve_client(context, kind, ip, reply, side):
    client = context.socket(kind)
    client.curve_publickey, client.curve_secretkey = zmq.curve_keypair()
    client.curve_serverkey = z85.encode(bytes.fromhex(reply["rank"]["host"]))
    client.reconnect_ivl = -1
    monitor = client.get_monitor_socket(zmq.EVENT_HANDSHAKE_SUCCEEDED | zmq.EVENT_DISCONNECTED)
    client.connect(f"tcp://{ip}:{reply[side]}")
    return client, monitor


def huge_message(context, ip, reply, side):
    client, monitor = curve_client(context, zmq.XPUB if side == "up" else zmq.XSUB, ip, reply, side)
    monitor.recv_multipart()
    if side == "up":
        client.recv()  # A publisher sends nothing before the subscription.
    frame = zmq.Frame(b"x" * FRAME_BYTES)
    for _ in range(MESSAGE_BYTES // FRAME_BYTES):
        client.send(frame, zmq.SNDMORE)
    client.send(b"")
    monitor.recv_multipart()  # The host hangs up, or dies.


def idle_connections(_context, ip, reply, side):
    return [socket.create_connection((ip, reply[side]), TIMEOUT) for _ in range(CONNECTIONS)]


def idle_after_handshake(context, ip, reply, side):
    clients = []
    for _ in range(CONNECTIONS):
        client, monitor = curve_client(
            context, zmq.PUB if side == "up" else zmq.SUB, ip, reply, side
        )
        monitor.recv_multipart()
        client.disable_monitor()
        monitor.close()
        clients.append(client)
    return clients


KINDS = {each.__name__: each for each in (huge_message, idle_connections, idle_after_handshake)}


def main(ip, side, kind):
    assert IPv4Address(ip) in _TEST_NETWORK
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with socket.socket(type=socket.SOCK_DGRAM) as asker:
        asker.settimeout(TIMEOUT)
        asker.sendto(QUERY, (ip, DEFAULT_PORT))
        reply = json.loads(asker.recv(2048))
    context = zmq.Context()
    context.max_sockets, context.linger, context.rcvtimeo = 2 * CONNECTIONS, 0, 1000 * TIMEOUT
    _held = KINDS[kind](context, ip, reply, side)
    print('{"event": "flooded"}', flush=True)
    sys.stdin.read()


if __name__ == "__main__":
    main(*sys.argv[1:])
