"""A phone that scans the code during a game does not knock, so the host has to be told."""

import pytest

from tests.loopback import until
from tests.ui.driver import play
from tests.web.tabs import Tab


@pytest.fixture
def host(windows):
    (host,) = windows.game("what", ["Ana"], bots=3)
    host.running.browsers.set_enabled(True)
    return host


def scan(host, name, command="join"):
    browsers = host.running.browsers
    tab = Tab(invitation=browsers.url.partition("#")[2]).connect(browsers.group)
    tab.join(name, command)
    until(lambda: tab.seated and any(each.name == name for each in host.guest.table.members))
    return tab


def test_the_host_is_offered_a_seat_for_a_late_phone(host):
    tab = scan(host, "Bo")
    assert "You are watching this game." in tab.words
    host.sees("Bo has no seat yet")
    host.press("Seat next round")
    until(lambda: "You play from the next round." in tab.words)
    play([host], lambda: any(each.get("you") for each in tab.page["players"]))


def test_no_seat_is_offered_to_a_watcher_or_twice(host):
    scan(host, "Bo", "watch")
    scan(host, "Cy")
    host.sees("Cy has no seat yet")
    host.press("Not now")
    scan(host, "Dev")
    host.sees("Dev has no seat yet")
