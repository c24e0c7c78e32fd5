"""Real laptops in this process: real sockets on loopback, and real profiles."""

import os
import secrets
import socket
from itertools import count

from PySide6.QtCore import QDeadlineTimer, QEvent, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from whatgui.cli.runtime import Runtime
from whatgui.storage.profile import Profile
from whatgui.table.autoplay import Autoplay
from whatgui.table.host.config import HostConfig
from whatgui.table.protocol import requests
from whatgui.table.protocol.snapshot import Plan


def free_port():
    """A discovery port that no other test is using, below those that the system hands out."""
    # A port can be chosen long before it is bound, so each worker has its own share.
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:]) % 8
    while True:
        port = 10_000 + 16 * (8 * secrets.randbelow(100) + worker)
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


def until(condition, seconds=30):
    """Run the event loop until the condition gives something, and return that."""
    deadline = QDeadlineTimer(round(seconds * 1000))
    waker = QTimer(interval=20)
    waker.start()
    while not (found := condition()):
        assert not deadline.hasExpired(), "the condition never came true"
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return found


class LoopbackTables:
    """Starts laptops on one private discovery port, seats them, and closes them all."""

    def __init__(self, folder):
        self.folder = folder
        self.port = free_port()
        self.runtime = []
        self._numbers = count()

    def laptop(self, name, *, profile=None, config=None, has_window=False):
        """A `Runtime`. Give an earlier one's `profile.root` to start the same player again."""
        profile = Profile(profile or self.folder / f"laptop-{next(self._numbers)}")
        if name:
            profile.settings.change(name=name)
        config = config or HostConfig(bots_pause=False)
        runtime = Runtime(profile, ["loopback"], self.port, config, has_window=has_window)
        self.runtime.append(runtime)
        return runtime

    def table(self, game, names=("Ana", "Bo", "Cy"), *, bots=0, seed=None, **options):
        """Laptops seated in the lobby, the host's first."""
        host, *guests = [self.laptop(name) for name in names]
        host.laptop.open_table(Plan(game, {game: options}), seed=seed)
        until(lambda: host.laptop.guest)
        for guest in guests:
            self.seat(host, guest)
        for _ in range(bots):
            self.order(host, requests.AddBot())
        return [host, *guests]

    def seat(self, host, guest, *, watch=False):
        guest.laptop.search()
        guest.laptop.knock(host.laptop.table.id, watch=watch)
        key = guest.laptop.key
        until(lambda: any(each.key == key and each.knocking for each in host.laptop.guest.door))
        self.order(host, requests.LetIn(key))
        until(lambda: guest.laptop.guest)

    def order(self, runtime, body):
        """Make a request and wait for it. Returns its refusal, or None."""
        answers = []
        runtime.laptop.events.answered.connect(answers.append)
        runtime.laptop.guest.request(body)
        until(lambda: answers)
        runtime.laptop.events.answered.disconnect(answers.append)
        return answers[0]

    def autoplay(self, *everybody):
        for runtime in everybody:
            Autoplay(runtime.laptop, runtime.library.phrasebook(), runtime.profile.secret)
            runtime.laptop.events.changed.emit()

    def stop(self, runtime):
        self.runtime.remove(runtime)
        runtime.close()

    def close(self):
        for runtime in self.runtime[::-1]:
            self.stop(runtime)
