"""The limits on real connections. Past each, the refusal is quick and the others are served."""

import socket
from contextlib import closing

import pytest
from wsproto import events
from wsproto.frame_protocol import CloseReason

from tests.loopback import until
from tests.web.clients import RawClient, SocketClient, request, status
from whatgui.web import connection, limits
from whatgui.web.server import WebServer


class Echo:
    def __init__(self, channel, _accept_language):
        self.channel = channel
        self.closed = False

    def on_message(self, message):
        self.channel.send(message.encode())

    def on_closed(self):
        self.closed = True


class Served:
    """A server whose WebSockets echo, and the clients that a test has opened."""

    def __init__(self):
        self.handlers, self.clients = [], []
        self.server = WebServer("table-id", [0], self._on_upgrade)
        assert self.server.listen("127.0.0.1")

    def _on_upgrade(self, *arguments):
        self.handlers.append(Echo(*arguments))
        return self.handlers[-1]

    def client(self, kind=RawClient, **options):
        self.clients.append(kind(self.server.port, **options))
        return self.clients[-1]

    def get(self, **options):
        client = self.client(**options)
        client.send(request(client.host))
        return status(client.response())

    def close(self):
        for client in self.clients:
            client.close()
        self.server.close()


@pytest.fixture
def served(qapp):
    with closing(Served()) as served:
        yield served


def echoes(client):
    client.messages.clear()
    client.say(word="héllo")
    until(lambda: client.poll() or client.messages)
    return client.messages == [{"word": "héllo"}]


def pass_time(served, monkeypatch, seconds):
    now = connection.monotonic()
    monkeypatch.setattr(connection, "monotonic", lambda: now + seconds)
    served.server.tick()


def test_one_port_serves_the_page_and_its_socket(served):
    assert served.get() == 200
    assert echoes(served.client(SocketClient))


def test_it_listens_only_where_it_was_told_to(served):
    with pytest.raises(OSError), socket.socket() as elsewhere:
        elsewhere.settimeout(2)
        elsewhere.connect(("127.0.0.2", served.server.port))


def test_a_taken_port_is_passed_over(served):
    with closing(WebServer("other", [served.server.port, 0], Echo)) as second:
        assert second.listen("127.0.0.1") and second.port != served.server.port


def test_a_request_that_never_ends_is_dropped(served, monkeypatch):
    slow = served.client()
    slow.send(b"GET / HTTP/1.1\r\nHost")
    assert served.get() == 200
    pass_time(served, monkeypatch, limits.REQUEST_TIME)
    assert status(slow.response()) == 408


def test_a_silent_socket_is_dropped(served, monkeypatch):
    client = served.client(SocketClient)
    assert echoes(client)
    pass_time(served, monkeypatch, limits.SILENCE)
    until(client.poll)
    assert served.handlers[0].closed


def test_a_socket_is_not_blamed_for_the_host_s_own_stall(served, monkeypatch):
    client = served.client(SocketClient)
    client.say(word="sent while the host was busy")
    pass_time(served, monkeypatch, limits.SILENCE)
    until(lambda: client.poll() or client.messages)
    assert echoes(client)


def test_nor_is_a_request(served, monkeypatch):
    client = served.client()
    assert served.get() == 200
    client.send(request(client.host))
    pass_time(served, monkeypatch, limits.REQUEST_TIME)
    assert status(client.response()) == 200


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        ([events.TextMessage("a" * (limits.MAX_MESSAGE + 1))], CloseReason.MESSAGE_TOO_BIG),
        ([events.TextMessage("a" * 999, message_finished=False)] * 17, CloseReason.MESSAGE_TOO_BIG),
        ([events.BytesMessage(b"{}")], CloseReason.UNSUPPORTED_DATA),
        ([events.Ping()] * 3 * limits.FRAME_RATE[1], CloseReason.POLICY_VIOLATION),
    ],
    ids=["long", "long in pieces", "binary", "fast"],
)
def test_a_socket_past_a_limit_is_closed_and_its_neighbour_is_not(served, sent, code):
    rude, polite = served.client(SocketClient), served.client(SocketClient)
    rude.send(b"".join(map(rude.protocol.send, sent)))
    until(rude.poll)
    assert rude.close_code == code and served.handlers[0].closed
    assert echoes(polite)


def test_a_browser_that_does_not_read_is_dropped(served):
    served.client(SocketClient)
    (handler,) = served.handlers
    for _ in range(200):
        handler.channel.send(b"a" * 200_000)
    assert handler.closed


def test_one_address_cannot_take_every_connection(served, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CONNECTIONS_EACH", 3)
    idle = [served.client() for _ in range(3)]
    assert status(served.client().response()) == 429
    idle[0].send(request(idle[0].host))
    assert status(idle[0].response()) == 200


def test_one_address_cannot_connect_without_end(served, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTION_RATE", (0, 3))
    assert [served.get() for _ in range(3)] == [200] * 3
    assert status(served.client().response()) == 429


def test_stalled_requests_give_way_to_a_newcomer_and_a_player_does_not(served, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CONNECTIONS", 3)
    player = served.client(SocketClient)
    oldest, _ = served.client(), served.client()
    assert served.get() == 200
    until(oldest.poll)
    assert echoes(player)
