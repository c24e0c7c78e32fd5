"""An evening with all that a group may bring. Run it with `check.sh evening`.

Ana hosts in English, from the source. Bo has the installed package, in German, and Cy has the first
release. Di's phone is in English and Ed's in German. Half-way, Ana's lid closes.
"""

from contextlib import closing
from itertools import cycle

import pytest

from tests.cli.playing import move
from tests.compat import release
from tests.packaging.desktop import PICTURES, eventually
from tests.packaging.installed import KEYS, NO_AIMING, InstalledApp, shows_table, unpack_deb
from tests.web.chromium import Chromium
from tests.web.hands import has_result, sit, tap_something
from tests.web.test_evenings import WindowProcess
from whatgui.storage.settings import SettingsFile

OPTIONS = {"what": {"rounds": 4}, "cup": {"max_rounds": 4, "cards": NO_AIMING}}


@pytest.fixture
def installed(wifi, tmp_path):
    unpack_deb(tmp_path)
    laptop = wifi.laptop()
    with closing(InstalledApp(laptop, tmp_path / "opt/whatgui/whatgui")) as computer:
        yield computer, laptop.ip


@pytest.fixture
def chromium(qapp, wifi, tmp_path):
    with closing(Chromium(tmp_path / "chromium", wifi.laptop().prefix)) as chromium:
        yield chromium


@pytest.mark.parametrize("game", OPTIONS)
def test_the_evening_goes_on_while_the_hosts_lid_is_closed(
    wifi, installed, chromium, desktop, tmp_path, game
):
    ana = WindowProcess(wifi.laptop(), "Ana")
    ana(f"window.laptop.open_table(Plan({game!r}, { ({game: OPTIONS[game]})!r}), seed=1)")
    computer, bos_address = installed
    (profile := tmp_path / "bo").mkdir()
    SettingsFile(profile / "settings.json").change(language="de")
    bo = computer.run("join", "--name", "Bo", profile=profile, env=desktop.env)
    ana.press("Let in")
    cy = wifi.laptop(program=release.PROGRAM).join("Cy")
    ana.press("Let in")
    phones = {"Di": chromium.phone(), "Ed": chromium.phone(language="de-DE")}
    for name, phone in phones.items():
        sit(phone, ana.url, name)
    ana.press("Start")
    desktop.wait_for(f"evening-{game}-start", shows_table(game))
    desktop.focus()
    keys, answered = cycle(KEYS[game]), []

    def play_until(done, what):
        def step():
            line = cy.latest
            if line and line["you"] in line["view"]["waiting_on"] and line not in answered:
                answered.append(line)
                cy.send(move(line))
            for phone in phones.values():
                tap_something(phone)
            desktop.do("key", next(keys))
            return done()

        try:
            eventually(step, what)
        finally:
            desktop.screenshot(f"evening-{game}-{what}")
            for name, phone in phones.items():
                (PICTURES / f"evening-{game}-{what}-{name}.png").write_bytes(phone.screenshot())

    def play_to_round(number):
        play_until(lambda: cy.latest and cy.view["round"] >= number, f"round-{number}")

    ana.play()
    play_to_round(2)
    with ana.process.suspended():
        eventually(lambda: not cy.connected, "the silence")
        # F6 goes to the banner's first button, which carries the table on.
        carry_on = ("key", "F6", "space")
        eventually(lambda: cy.latest["epoch"] > 1 or desktop.do(*carry_on), "a new host", 2)
        for phone in phones.values():
            phone.wait(f"location.hostname == '{bos_address}' && document.querySelector('.strip')")
        play_to_round(3)
        woke = len(cy.lines)
    play_to_round(4)
    play_until(lambda: all(map(has_result, phones.values())), "result")

    assert min(line["view"]["round"] for line in cy.all("view", woke)) >= 3
    ana("window.reaches('WinnerScreen')")
    assert ana("window.laptop.table.match.outcome.scores") == cy.expect("over")["scores"]
    assert cy.expect("over")["fair"] is not False
    assert [phone.run("document.documentElement.lang") for phone in phones.values()] == ["en", "de"]
    assert not any(phone.errors for phone in phones.values())
    assert "Traceback" not in bo.errors and not ana.process.failed
