"""Plain sockets that talk to a web server of the test's own, while the Qt event loop runs."""

import json
import secrets
import socket
from contextlib import suppress

from wsproto import ConnectionType, WSConnection, events

from tests.loopback import until


class RawClient:
    """One TCP connection to a server that the test has started."""

    def __init__(self, port, ip="127.0.0.1"):
        self.host = f"{ip}:{port}"
        self.socket = socket.create_connection((ip, port))
        self.socket.setblocking(False)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # As a browser does.
        self.received = b""
        self.ended = False

    def send(self, data):
        with suppress(OSError):  # The server may have hung up already.
            self.socket.sendall(data)

    def poll(self):
        try:
            while data := self.socket.recv(1 << 16):
                self.received += data
            self.ended = True
        except BlockingIOError:
            pass
        except OSError:
            self.ended = True
        return self.ended

    def response(self):
        until(self.poll)
        self.close()
        return self.received

    def close(self):
        self.socket.close()


def request(host, target="/", method="GET", **headers):
    lines = [f"{name.replace('_', '-')}: {value}" for name, value in headers.items()]
    return "\r\n".join([f"{method} {target} HTTP/1.1", f"Host: {host}", *lines, "", ""]).encode()


def status(response):
    return int(response.split(b" ", 2)[1])


class SocketClient(RawClient):
    """The page's end of a WebSocket, without the page."""

    def __init__(self, port, ip="127.0.0.1"):
        super().__init__(port, ip)
        self.messages = []
        self.close_code = None
        self.is_open = False
        self.protocol = WSConnection(ConnectionType.CLIENT)
        self._text = ""
        origin = (b"origin", f"http://{self.host}".encode())
        self.send_event(events.Request(self.host, "/socket", extra_headers=[origin]))
        until(lambda: self.poll() or self.is_open)

    def send_event(self, event):
        self.send(self.protocol.send(event))

    def say(self, **message):
        self.send_event(events.TextMessage(json.dumps(message)))

    def hello(self, token=None, invitation="", memo=""):
        self.token = token or secrets.token_hex(32)
        self.say(type="hello", token=self.token, invitation=invitation, memo=memo)

    def poll(self):
        super().poll()
        data, self.received = self.received, b""
        if data:
            self.protocol.receive_data(data)
        for event in self.protocol.events():
            if isinstance(event, events.AcceptConnection):
                self.is_open = True
            elif isinstance(event, events.CloseConnection):
                self.close_code = event.code
            elif isinstance(event, events.TextMessage):
                self._text += event.data
                if event.message_finished:
                    self.messages.append(json.loads(self._text))
                    self._text = ""
        return self.ended
