"""What a player finds who comes back to a game that went on without them."""

import pytest

from tests.cli.sizes import slow
from tests.loopback import until
from tests.ui.driver import play
from whatgui.table.protocol import requests
from whatgui.ui.kit.labels import Headline

pytestmark = slow


def hint(driver):
    headline = driver.content and driver.content.findChild(Headline)
    return headline.accessibleDescription() if headline else ""


@pytest.mark.parametrize("route", [(), ("Not now", "Menu", "Players and watchers", "Cy")])
def test_somebody_who_was_taken_out_comes_back_and_is_dealt_in(windows, route):
    ana, cy = windows.game("what", ("Ana", "Cy"), bots=2)
    host, profile = ana.guest, cy.running.profile.root
    windows.switch_off(cy)
    until(lambda: host.table.seated[1].away)
    ana.press("Menu", "Players and watchers", "Cy", "Play on without them")
    until(lambda: host.view.out == (1,))

    cy = windows.launch("Cy", profile=profile)
    until(lambda: "The host can deal you back in." in hint(cy))
    ana.sees("Cy is back")
    ana.press(*route, "Deal them back in")
    until(lambda: hint(cy) == "You are back in from the next round.")
    until(lambda: "Cy is back" not in ana.words)
    round = host.view.round
    play([ana, cy], lambda: host.view.round == round + 1 and host.view.phase == "pick")
    assert len(host.view.responses) == 4


@pytest.mark.parametrize("game", ["what", "cup"])
def test_a_player_is_told_of_a_bot_s_move_until_they_make_their_own(windows, game):
    everybody = ana, bo = windows.game(game, ("Ana", "Bo"), bots=1)
    play([ana, bo], lambda: ana.guest.view.phase in ("write", "shake"))
    windows.loopback.order(ana.running, requests.StandIn(bo.guest.me.id))
    told = "A bot wrote your response" if game == "what" else "A bot played for you"
    until(lambda: told in hint(bo))
    assert "A bot" not in hint(ana)
    play([ana], lambda: ana.guest.view.waiting_on == (1,))
    play(everybody, lambda: not bo.guest.bot_moves)
    assert "A bot played" not in hint(bo)
