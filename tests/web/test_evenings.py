"""Whole games: real windows and real Chromium, each at its own address on the tests' own Wi-Fi."""

import sys
from contextlib import closing
from time import monotonic

import pytest

from tests.cli.processes import Process
from tests.cli.sizes import slow
from tests.loopback import until
from tests.web.chromium import PROGRAM, Chromium
from tests.web.conftest import needs
from tests.web.hands import has_result, join, sit, tap_something
from whatgui.net import ports

pytestmark = [slow, pytest.mark.timeout(900)]

SHORT = {"what": {"rounds": 3}, "cup": {"max_rounds": 2}}
_STALLED = 90
"""Seconds without a move."""


class WindowProcess:
    """The app's window on one laptop of the Wi-Fi. See `window_process`."""

    def __init__(self, laptop, name):
        self.laptop, self.name = laptop, name
        # Behind a firewall, with only the ports open that the firewall steps name.
        block = ports.block(ports.DEFAULT_PORT)
        opened = f"meta l4proto {{ tcp, udp }} th dport {block[0]}-{block[-1]} accept"
        laptop.net.filter("input", "ct state established accept", opened, "drop")
        self.start()

    def start(self):
        profile = self.laptop.folder / "profile"
        command = [*self.laptop.prefix, sys.executable, "-m", "tests.web.window_process", self.name]
        self.process = Process(command, self.laptop.environment(profile), profile)
        self.laptop.processes.append(self.process)

    def __call__(self, expression):
        return self.process.ask(expression)["value"]

    def press(self, *names):
        self(f"window.press(*{names!r})")

    def wait_for(self, condition):
        return self(f"window.wait_for(lambda: {condition}, {condition!r})")

    def play(self, on=True):
        self(f"setattr(playing, 'on', {on})")

    @property
    def url(self):
        return self.wait_for("window.running.browsers.url")

    @property
    def match(self):
        return self("(lambda m: [m.round, m.moves, bool(m.outcome)])(window.laptop.table.match)")


class Evening:
    """Ana hosts. Bo, if he comes, shares his laptop with Cy."""

    def __init__(self, wifi, chromium, game, phones, *, second_laptop=True, **options):
        self.host = WindowProcess(wifi.laptop(), "Ana")
        self.windows = [self.host]
        self.host(f"window.laptop.open_table(Plan({game!r}, { ({game: SHORT[game] | options})!r}))")
        if second_laptop:
            self.windows.append(bo := WindowProcess(wifi.laptop(), "Bo"))
            bo.press("Join")
            self.host.press("Let in")
            bo("window.reaches('LobbyScreen') or window.add_players('Cy')")
            self.host.press("Let in")
        self.phones = [chromium.phone(*((320, 568), (414, 896))[n % 2]) for n in range(phones)]
        for number, phone in enumerate(self.phones):
            # Sixteen tabs cannot all animate on two cores without a GPU.
            still = {"name": "prefers-reduced-motion", "value": "reduce"}
            phone.call("Emulation.setEmulatedMedia", features=[still] if phones > 3 else [])
            sit(phone, self.host.url, f"Phone {number}")
        assert self.phones[0].run("isSecureContext") is False
        if phones > 5 and game == "cup":
            self.host("window.guest.request(requests.SetPlan(benching_all_but(6)))")
        self.host.press("Start")

    def play(self, done):
        for window in self.windows:
            window.play()
        progress, moved_at = None, monotonic()
        while not done():
            if not sum(map(tap_something, self.phones)):
                self.phones[0].run("new Promise(done => setTimeout(done, 100))")
            if (now := self.host.match) != progress:
                progress, moved_at = now, monotonic()
            assert monotonic() - moved_at < _STALLED, [phone.text() for phone in self.phones]
        for window in self.windows:
            window.play(False)

    def finish(self):
        self.play(lambda: all(map(has_result, self.phones)))
        for window in self.windows:
            window("window.reaches('WinnerScreen')")
            assert not window.process.failed
        table = self.host("[(m.name, m.stand_in) for m in window.laptop.table.seated]")
        assert not any(stand_in for name, stand_in in table if name.startswith("Phone"))
        scores = self.host("window.laptop.table.match.outcome.scores")
        for phone in self.phones:
            assert phone.text(".podium [data-place='1'] .block").split()[1] == str(max(scores))
            assert phone.errors == []

    def play_to_writing(self, round):
        """Until the first phone has been asked to write in that round."""
        writing = "!!document.querySelector('main textarea')"
        self.play(lambda: self.phones[0].run(writing) and self.host.match[0] == round)


@pytest.fixture
def hotspot(wifi):
    """Where all the phones are."""
    return wifi.laptop()


@pytest.fixture
def evening(qapp, wifi, hotspot, tmp_path):
    needs(PROGRAM, "Chromium")
    with closing(Chromium(tmp_path / "chromium", hotspot.prefix)) as chromium:
        yield lambda *arguments, **options: Evening(wifi, chromium, *arguments, **options)


def test_what_goes_on_after_the_wi_fi_drops_and_the_host_is_killed_and_resumes(evening, hotspot):
    party = evening("what", 3)
    phone = party.phones[0]
    party.play_to_writing(round=2)
    phone.type("main textarea", "half a thought")
    hotspot.cut()
    phone.wait_for_text("Reconnecting")
    hotspot.heal()
    phone.wait("!document.querySelector('.trouble')")

    party.host.process.kill()
    phone.wait_for_text("Reconnecting")
    party.host.start()
    party.host.press("Resume")
    phone.wait("!document.querySelector('.trouble')")
    assert phone.run("document.querySelector('main textarea').value") == "half a thought"
    party.finish()


@pytest.mark.parametrize("game", SHORT)
def test_the_phones_find_the_laptop_that_takes_over(evening, game):
    party = evening(game, 3)
    ana, bo = party.windows
    phone = party.phones[0]
    party.play(lambda: bo.match[0] == 2)
    ana.process.kill()
    party.host, party.windows = bo, [bo]
    bo.press("Carry on from this laptop")
    for each in party.phones:
        each.wait(f"location.hostname == '{bo.laptop.ip}' && document.querySelector('.strip')")
        assert each.run("location.hash") == ""
    if game == "what":  # The new host never learns the first round's line.
        phone.open_dialog("sheet")
        phone.touch("Start", phone.centre(".dialog .peek"))
        phone.wait_for_text("phone answer")
        phone.touch("End")
        phone.close_dialog()
    party.finish()


def test_the_cup_goes_on_after_a_phone_is_swapped_and_a_latecomer_watches(evening):
    party = evening("cup", 3)
    old, host = party.phones[0], party.host
    party.play(lambda: host.match[1] > 8)
    old.open("about:blank")
    host.wait_for("any(each.away for each in window.laptop.table.members)")
    party.phones[0] = new = old.chromium.phone()
    new.open(host.url)
    new.tap("[data-command^=back-]")
    host("window.sees('Phone 0 asks for their seat back')")
    host.press("Let in")
    new.wait("document.querySelector('.strip [data-you]')?.innerText.includes('Phone 0')")

    join(watcher := old.chromium.phone(), host.url, "Late", "watch")
    watcher.wait_for_text("You are watching")
    party.finish()
    until(lambda: has_result(watcher))


@pytest.mark.parametrize(("game", "options"), [("what", {"rounds": 1}), ("cup", {"max_rounds": 1})])
def test_one_laptop_and_sixteen_phones_finish_a_game(evening, game, options):
    """The cup has six seats, so eleven of the phones sit it out and watch."""
    evening(game, 16, second_laptop=False, **options).finish()
