"""python -m tests.web.smoke URL: checks a host of the cup that waits for one player.

The packages' tests run it in the host's network namespace. It needs no browser.
"""

import sys
from urllib.parse import urlsplit

from PySide6.QtCore import QCoreApplication

from tests.loopback import until
from tests.web.clients import RawClient, SocketClient, request
from tests.web.pages import parts
from whatgui.web.files import static_files


def check(url):
    """Every file is the source's, byte for byte, and a browser can sit down and shake its cup."""
    url = urlsplit(url)
    for path, file in static_files().items():
        client = RawClient(url.port, url.hostname)
        client.send(request(client.host, path))
        head, _, body = client.response().partition(b"\r\n\r\n")
        assert body == file.body and file.content_type.encode() in head, path

    client, pages = SocketClient(url.port, url.hostname), []

    def page_with(wanted):
        assert not client.poll(), "the host hung up"
        for message in client.messages:
            if message["type"] == "ping":
                client.say(type="pong")
            elif message["type"] == "show":
                pages.append(message["page"])
        client.messages.clear()
        return pages and wanted(pages[-1]) and pages[-1]

    client.hello(invitation=url.fragment)
    until(lambda: page_with(lambda page: page["step"] == "join"))
    client.say(type="press", step="join", command="join", values={"name": ["Zoë"], "look": ["0"]})
    page = until(lambda: page_with(lambda page: parts(page, "Cup")))
    client.say(type="press", step=page["step"], command="shake", values={})
    until(lambda: page_with(lambda page: any("die" in cup for cup in parts(page, "Cup"))))
    client.close()


if __name__ == "__main__":
    _app = QCoreApplication([])
    check(sys.argv[1])
