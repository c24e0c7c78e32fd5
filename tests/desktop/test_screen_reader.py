"""A real AT-SPI client at both games. What it hears is checked against the others' JSON lines."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.cli.processes import Process, until
from tests.cli.sizes import slow
from tests.packaging.desktop import eventually
from tests.ui.driver import plain
from whatgui.presenter.cup.names import card_name
from whatgui.presenter.language import ENGLISH

pytestmark = slow

_CLIENT = Path(__file__).with_name("atspi_client.py")
_MOST_TABS = 60


ANA = 2
"""Her seat. She has the first turn."""


class BlindPlayer:
    """Ana, with a keyboard and a screen reader. Bo and Cy move only when the test says."""

    def __init__(self, computer, desktop, game, options, client_options):
        self.desktop = desktop
        start_accessibility_bus(desktop)
        command = ["/usr/bin/python3", _CLIENT, *client_options]
        self.reader = Process(command, os.environ | desktop.env, None)
        computer.processes.append(self.reader)
        self.reader.expect("listening")
        self._unread = 0
        computer.host(game, 3, "--seed", 1, *(f"--option={x}" for x in (f"first={ANA}", *options)))
        self.others = computer.sit("Bo"), computer.sit("Cy")
        self.window = computer.run("join", "localhost", "--name", "Ana", env=desktop.env)
        until(lambda: all(other.views for other in self.others), self.window, self.reader)
        desktop.window()

    @property
    def view(self):
        """What Bo is shown."""
        return self.others[0].view

    def heard(self, event="news", since=0):
        return "\n".join(plain(line["text"]) for line in self.reader.all(event, since))

    def hears(self, *phrases):
        """Since the latest move, whoever made it."""
        for words in map(str.casefold, phrases):
            self._wait(lambda w=words: w in self.heard(since=self._unread).casefold(), repr(words))

    def move(self, seat, action):
        """For Bo or Cy."""
        self._play(lambda: self.others[seat].send(action))

    def press(self, name, *, held=False):
        """Tab to the control that is called that, press it, and wait for the move."""
        self.tab_to(name)
        self._play(lambda: self.hold("space") if held else self.desktop.do("key", "space"))

    def tab_to(self, name):
        for _ in range(_MOST_TABS):
            if self._tab().casefold().startswith(name.casefold()):
                return
        raise AssertionError(f"Tab never reaches {name!r} in:\n{self.heard('focus')}")

    def is_taken_to(self, name):
        """Wait until the game has put the focus there."""
        self._wait(lambda: self.reader.all("focus")[-1]["text"] == name, f"the focus on {name}")

    def can_reach(self, *phrases):
        """By going round the window with Tab."""
        missing = set(map(str.casefold, phrases))
        for _ in range(_MOST_TABS):
            said = self._tab().casefold()
            if not (missing := {words for words in missing if words not in said}):
                return
        raise AssertionError(f"Tab never reaches {missing} in:\n{self.heard('focus')}")

    def hold(self, key):
        """For long enough that it repeats some 25 times."""
        self.desktop.do("keydown", key, "sleep", 1.7, "keyup", key)

    def _tab(self):
        before = len(self.reader.lines)
        self.desktop.do("key", "Tab")
        return plain(self.reader.expect("focus", since=before)["text"])

    def _play(self, act):
        self._unread, before = len(self.reader.lines), self.others[0].latest["seq"]
        act()
        self._wait(lambda: all(each.latest["seq"] > before for each in self.others), "the move")

    def _wait(self, condition, what):
        try:
            return eventually(condition, what)
        except AssertionError as error:
            said = "\n".join(map(str, self.reader.lines))
            raise AssertionError(f"{error}, after:\n{said}") from None


def start_accessibility_bus(desktop):
    desktop.env["XDG_RUNTIME_DIR"] = str(desktop.folder)
    bus = desktop.start(
        "dbus-daemon", "--session", "--print-address", stdout=subprocess.PIPE, text=True
    )
    desktop.env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
    desktop.env["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
    desktop.start("/usr/libexec/at-spi-bus-launcher", "--launch-immediately")
    eventually(lambda: "=" in desktop.ask("xprop", "-root", "AT_SPI_BUS"), "the bus")


@pytest.fixture(params=[(), ("--like-orca-43",)], ids=["announcements", "notifications"])
def sit_down(request, computer, open_desktop):
    def sit_down(game, *options):
        return BlindPlayer(computer, open_desktop(), game, options, request.param)

    return sit_down


def test_the_cup_game_is_played_by_ear(sit_down):
    ana = sit_down("cup", "max_rounds=1")
    ana.hears("Shake your cup")
    for seat in (0, 1):
        ana.move(seat, {"type": "shake"})
    ana.press("Hold to shake")
    ana.hears("Your turn")

    ana.press("Draw", held=True)
    card = card_name(ana.view["card"], ENGLISH)
    ana.hears(card)
    ana.can_reach(card, "pot", "HIGH", "safe cards", "Bo", "Cy", "Score: 9")
    assert ana.view["log"] == [], "the held key played the card too"

    assert "Your die" not in ana.heard() + ana.heard("focus")
    ana.hold("p")
    ana.hears("Your die shows")
    before = len(ana.reader.lines)
    ana.desktop.do("key", "ctrl+r")
    assert card in ana.reader.expect("news", since=before)["text"]

    while (view := ana.view)["phase"] != "reveal":
        drawing, seat = view["phase"] == "draw", view["turn"]
        if seat == ANA:
            ana.press("Draw" if drawing else "Flip")
        else:
            ana.move(seat, {"type": "draw" if drawing else "flip"})
        ana.hears(card_name(ana.view["card"], ENGLISH) if drawing else "flipped to")
    ana.hears("the pot", *(str(die) for die in view["dice"]))
    assert ana.heard().count("Your die shows") == 1
    assert not ana.window.failed, ana.window


def test_what_is_played_by_ear(sit_down):
    ana = sit_down("what", "rounds=1")
    ana.hears("Your turn to ask")
    told = ana.heard()
    ana.press("Ask it")
    question = ana.view["question"]
    assert question in told
    ana.hears("Write your response")
    ana.can_reach(question, "Bo", "Cy")

    ana.move(0, {"type": "write", "text": "a small goat"})
    ana.move(1, {"type": "write", "text": "cold soup"})
    ana.tab_to("Your response")
    ana.desktop.do("type", "my secret")
    assert "my secret" not in ana.heard().lower()
    ana.press("Hand it in")
    for button in ("Next response", "Next response", "That was the last"):
        ana.hears(ana.view["responses"][-1]["text"])
        ana.press(button)
    ana.hears("Pick your favourite")
    assert "Bo: " not in ana.heard() + ana.heard("focus"), "an author was named unasked"
    ana.tab_to("a small goat")
    ana.desktop.do("key", "space")
    ana.is_taken_to("Pick this one")
    ana.press("Pick this one")
    ana.hears("a small goat")
    ana.move(0, {"type": "guess", "seat": 1})
    ana.hears("Bo says Cy")
    ana.can_reach("a small goat", question)
    ana.move(1, {"type": "guess", "seat": 0})
    ana.hears("And it was written by")
    if ana.view["phase"] == "guess":
        ana.press("Reveal the author")
    ana.hears("It was Bo", "Only Cy knew")
    ana.is_taken_to("See who won")
    ana.press("See who won")
    ana.hears("Cy wins")
    ana.desktop.ask("wmctrl", "-c", ":ACTIVE:")
    assert ana.window.exit_code() == 0
