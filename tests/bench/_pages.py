"""Browsers without the browser: the page's end of each WebSocket, all in one process."""

import select
import time

from tests.web.clients import SocketClient

_PATIENCE = 30


class Page(SocketClient):
    """Keeps the latest page, and answers pings."""

    page = None
    shown = 0

    def read(self):
        assert not self.poll(), "the host hung up"
        for message in self.messages:
            if message["type"] == "ping":
                self.say(type="pong")
            elif message["type"] == "show":
                self.page, self.shown = message["page"], self.shown + 1
        self.messages.clear()

    def press(self, command, values):
        self.say(type="press", step=self.page["step"], command=command, values=values)


def read_until(pages, done, seconds=_PATIENCE):
    """False if the time ran out."""
    by_socket, deadline = {page.socket: page for page in pages}, time.monotonic() + seconds
    while not done():
        if (left := deadline - time.monotonic()) <= 0:
            return False
        for socket in select.select(by_socket, [], [], left)[0]:
            by_socket[socket].read()
    return True


def join(pages, port, invitation=""):
    """Adds one to `pages`. Without an invitation, it is left knocking."""
    pages.append(page := Page(port))
    page.hello(invitation=invitation)
    assert read_until(pages, lambda: page.page)
    page.press("join", {"name": [f"Player {len(pages)}"], "look": ["0"]})
