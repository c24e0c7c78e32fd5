"""The real server and page, showing one seat of a game that a test plays by hand."""

import json

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from tests.loopback import until
from whatgui.presenter.game_page import game_page
from whatgui.presenter.language import ENGLISH
from whatgui.presenter.page import Form
from whatgui.web import messages
from whatgui.web.sender import PageSender
from whatgui.web.server import WebServer


class ScriptedHost:
    """Sends its one phone whatever page it is given, and notes what the presses ask for."""

    def __init__(self, phone, language=ENGLISH):
        self.phone = phone
        self._language = language
        self.intents = []
        self._sender = None
        self._shown = 0
        self._server = WebServer("scripted", [0], self._on_upgrade)
        self._server.listen("127.0.0.1")
        self._pings = QTimer(interval=500)
        self._pings.timeout.connect(lambda: self._sender and self.send(messages.Ping()))
        self._pings.start()
        self._latest = None
        phone.open(f"http://127.0.0.1:{self._server.port}/")

    def show_seat(self, play, seat, **changes):
        page = game_page(play.game.id).page(play.scene(seat), self._language)
        self.show(replace(page, **{"prelude": None, **changes}), play.game.id)

    def show(self, page, game):
        """As a new step, and waits until it is drawn."""
        self._shown += 1
        self._latest = replace(page, step=str(self._shown), seated=True), game, self._language
        until(lambda: self._sender).show(*self._latest)
        if not page.prelude:
            self.phone.wait(f"document.querySelector('main[data-step=\"{self._shown}\"]')")

    def send(self, message):
        self._sender.send(message)

    def close(self):
        self._pings.stop()
        self._server.close()

    def _on_upgrade(self, channel, _accept_language):
        self._sender = PageSender(channel)
        if self._latest:
            self._sender.show(*self._latest)
        return self

    def on_message(self, text):
        if (press := json.loads(text))["type"] == "press":
            command = self._sender.command(press["command"])
            self.intents.append(command.intent(Form(press["values"])))
            self.send(messages.Answer())

    def on_closed(self):
        pass
