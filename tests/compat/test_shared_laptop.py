"""A laptop that is passed round, at a table that the first release hosts."""

import subprocess

import pytest

from tests.cli.sizes import slow
from tests.compat import release
from tests.loopback import until
from tests.ui.conftest import themed as themed
from tests.ui.conftest import windows as windows
from tests.ui.driver import play, play_to_the_winner
from tests.ui.tour import skip_waits

pytestmark = slow
ROUNDS = {"what": "rounds=2", "cup": "max_rounds=2"}


@pytest.fixture
def old_host(windows, tmp_path, game):
    table = ["--game", game, "--players", "3", "--option", ROUNDS[game]]
    where = ["--profile", str(tmp_path / "old"), "--port", str(windows.loopback.port)]
    command = [*release.PROGRAM, "host", "--headless", *table, *where, "--interface", "loopback"]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    yield process
    process.kill()
    process.wait(10)


@pytest.mark.parametrize(("game", "takes_over"), [("cup", False), ("what", True)])
def test_three_play_on_one_laptop_at_an_old_hosts_table(windows, old_host, game, takes_over):
    ana = windows.launch("Ana")
    ana.press("Join")
    ana.reaches("LobbyScreen")
    ana.add_players("Bo", "Cy")
    ana.reaches("Curtain")
    players = ana.running.players
    assert not any(member.device for member in ana.guest.table.members)
    if takes_over:
        play([ana], lambda: ana.guest.view.round == 2)
        old_host.kill()
        ana.sees("Lost touch")
        skip_waits(ana)
        ana.press("Carry on from this laptop")
        until(lambda: ana.laptop.is_host and all(seat.connected for seat in players.seats))
    play_to_the_winner([ana])
    until(lambda: all(seat.keepsake for seat in players.seats))
    assert [seat.keepsake.fair for seat in players.seats] == [True if game == "cup" else None] * 3
