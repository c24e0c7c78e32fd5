import pytest

from tests.loopback import until
from whatgui.rules.catalog import games
from whatgui.table.protocol import requests


@pytest.mark.parametrize("game", games())
def test_three_laptops_finish_a_game_and_agree(loopback, game):
    everybody = loopback.table(game, **({"max_rounds": 3} if game == "cup" else {}))
    loopback.autoplay(*everybody)
    assert loopback.order(everybody[0], requests.Start()) is None
    until(lambda: all(each.laptop.guest.keepsake for each in everybody), 120)
    keepsakes = [each.laptop.guest.keepsake for each in everybody]
    assert [each.you for each in keepsakes] == [0, 1, 2]
    assert all(each.outcome == keepsakes[0].outcome for each in keepsakes)
    assert all(each.recaps == keepsakes[0].recaps for each in keepsakes)
