"""A game that was written for the first release still loads and plays."""

import pytest

from tests.loopback import until
from tests.third_game.installing import coin_installed


@pytest.fixture
def installed_coin():
    with coin_installed():
        yield


def test_it_is_played_from_the_lobby_to_the_winner(installed_coin, windows):
    ana, bo = windows.game("coin", ("Ana", "Bo"), bots=1)
    callers = set()

    def play_until_the_winner():
        for player in (ana, bo):
            if not player.guest.busy and player.find("Heads"):
                callers.add(player.guest.me.name)
                player.press("Heads")
            elif not player.guest.busy and player.find("Pass the coin"):
                player.press("Pass the coin")
        return ana.screen == bo.screen == "WinnerScreen"

    until(play_until_the_winner)
    assert callers == {"Ana", "Bo"}
    assert (bo.guest.keepsake.game, len(bo.guest.keepsake.recaps)) == ("coin", 3)
    assert bo.guest.keepsake.outcome == ana.guest.keepsake.outcome
    ana.press("Back to the lobby")
    bo.reaches("LobbyScreen")


def test_it_is_passed_round_with_every_move_behind_the_curtain(installed_coin, windows):
    (ana,) = windows.table("coin", ["Ana"], bots=1)
    ana.add_players("Bo")
    until(lambda: len(ana.running.players.seats) == 2)
    ana.press("Start")
    callers = set()

    def play_until_the_winner():
        page = ana.router.table
        if not (ana.pass_on() or page.pass_round.acting.busy):
            if ana.find("Heads"):
                callers.add(page.switcher.scene.players[page.switcher.scene.you].name)
                ana.press("Heads")
            elif ana.find("Pass the coin"):
                ana.press("Pass the coin")
        return ana.screen == "WinnerScreen"

    until(play_until_the_winner)
    assert callers == {"Ana", "Bo"}
