"""A game that was added by the manual plays on a phone, with no JavaScript of its own."""

from pathlib import Path

import pytest

from tests.cli.sizes import slow
from tests.loopback import until
from tests.third_game.installing import coin_installed
from tests.ui.conftest import default_comfort, themed, windows  # noqa: F401
from tests.web.hands import has_result, sit, tap_something

pytestmark = slow


@pytest.fixture
def coin_with_a_page():
    with coin_installed(presenter=Path(__file__).with_name("coin_presenter")):
        yield


def test_it_is_played_on_a_phone_to_the_result(coin_with_a_page, windows, phones):  # noqa: F811
    (laptop,) = windows.loopback.table("coin", ["Ana"], first=0)
    ana = windows.open(laptop)
    ana.running.browsers.set_enabled(True)
    sit(phone := phones(), ana.running.browsers.url, "Bo")
    ana.press("Start")
    ana.press("Heads")
    ana.press("Pass the coin")
    phone.press("tails")
    phone.wait_for_text("It is ")
    assert phone.text("h1") == f"It is {ana.guest.view.coin}"

    def play_until_the_result():
        for label in ("Heads", "Pass the coin"):
            if not ana.guest.busy and ana.find(label):
                ana.press(label)
        tap_something(phone)
        return has_result(phone)

    until(play_until_the_result, 60)
    best = max(ana.guest.keepsake.outcome.scores)
    assert phone.text(".podium [data-place='1'] .block").split()[1] == str(best)
