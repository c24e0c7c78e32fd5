"""When a bot wins, its reveal waits in real windows for a person to move on."""

import pytest

from tests.loopback import until
from tests.ui.driver import play
from whatgui.rules.cup.cards import MIX
from whatgui.table.host import timers
from whatgui.table.host.config import HostConfig
from whatgui.table.protocol import requests
from whatgui.table.protocol.snapshot import Plan
from whatgui.ui.games.cup.screen import CupScreen
from whatgui.ui.kit.motion import settle


@pytest.mark.parametrize("others", [(), ("Bo",)], ids=["alone", "on a shared laptop"])
def test_a_person_moves_on_from_a_round_that_a_bot_won(windows, monkeypatch, others):
    monkeypatch.setattr(timers.Timers, "_thinking_time", lambda *_: 0)
    host = windows.loopback.laptop("Ana", config=HostConfig())
    cards = dict.fromkeys(MIX, 0) | {"raise": 4}
    host.laptop.open_table(Plan("cup", {"cup": {"cards": cards, "first": 0}}), seed=1)
    until(lambda: host.laptop.guest)
    driver, guest = windows.open(host), host.laptop.guest
    if others:
        driver.add_players(*others)
        until(lambda: len(guest.table.members) == 2)
    for _ in range(4):
        windows.loopback.order(host, requests.AddBot())
    windows.loopback.order(host, requests.Start())
    play([driver], lambda: guest.table.match.held)
    held = guest.view.round
    until(lambda: isinstance(driver.content, CupScreen) and driver.content.board.scene.match.held)
    settle(driver.content)
    assert driver.content.story.isVisible()
    driver.press("Next round")
    until(lambda: guest.view.round == held + 1)
