"""This build and the first release play together, as real processes. This test stays for good."""

import subprocess

import pytest

from tests.cli.playing import NAMES, finish, length, play, seated, take_over
from tests.cli.processes import until
from tests.cli.sizes import slow
from tests.compat import release

pytestmark = slow
BUILDS = {"old": release.PROGRAM, "new": None}
both_games = pytest.mark.parametrize("game", ["what", "cup"])


class MixedTable:
    """A headless host and its players, each on a laptop with the build that is named."""

    def __init__(self, wifi, game, rounds, host, *players, joining=()):
        self.laptops = [wifi.laptop(program=BUILDS[build]) for build in (host, *players)]
        first, *rest = self.laptops
        self.host = first.host(game, len(players), *length(game, rounds))
        sitting = zip(rest, NAMES, strict=False)
        self.players = seated([laptop.sit(name, first.ip, *joining) for laptop, name in sitting])

    def move_to_first_seat(self):
        play(self.players, stop_at={"round": 2})
        self.host.popen.terminate()
        take_over(self.players[:1], self.players)


def test_the_old_build_is_not_this_one():
    where = "import whatgui.table.switchboard as old; print(old.__file__)"
    found = subprocess.check_output([release.PYTHON, "-I", "-c", where], text=True)
    assert found.startswith(str(release.FOLDER))


@both_games
@pytest.mark.parametrize("host", BUILDS)
def test_either_build_hosts_the_other_and_the_dice_check(wifi, game, host):
    table = MixedTable(wifi, game, 2, host, "old", "new", "old")
    play(table.players)
    finish(table.host, *table.players)
    assert {each.lines[-1]["fair"] for each in table.players} == {True if game == "cup" else None}


@both_games
@pytest.mark.parametrize(("first", "second"), [("old", "new"), ("new", "old")])
def test_each_build_takes_over_from_the_other_and_the_waking_host_sits_down(
    wifi, game, first, second
):
    table = MixedTable(wifi, game, 5, second, first, second, first)
    players = ana, bo, cy = table.players
    table.move_to_first_seat()
    with ana.suspended():
        take_over([bo], [bo, cy])
        play([bo, cy], stop_at={"round": 4})
        woke = len(cy.lines)
    until(lambda: ana.connected and ana.view["round"] == 4, *players)
    play(players)
    finish(*players)
    assert min(line["view"]["round"] for line in cy.all("view", woke)) >= 4
    assert {each.latest["epoch"] for each in players} == {3}


def test_this_build_hands_the_table_to_an_old_heir(wifi):
    table = MixedTable(wifi, "cup", 2, "new", "new", "old", "new")
    ana, bo, cy = table.players
    table.move_to_first_seat()
    ana.send({"type": "hand_over", "seat": 1})
    assert ana.exit_code() == 0
    until(lambda: cy.connected and bo.latest["epoch"] == cy.latest["epoch"] == 3, bo, cy)
    play([bo, cy])
    finish(bo, cy)


@pytest.mark.parametrize("stale", BUILDS)
def test_a_stale_save_with_company_does_not_rewind_a_guest_of_this_build(wifi, stale):
    table = MixedTable(
        wifi, "cup", 4, "new", stale, "new", "new", stale, joining=("--stand-in-after", 0.5)
    )
    ana, bo, cy, di = table.players
    table.move_to_first_seat()
    ana.kill()
    di.kill()
    take_over([bo], [bo, cy], insist=True)
    play([bo, cy], stop_at={"round": 4})
    bo.kill()
    cy.kill()
    table.laptops[1].resume(ana, "--stand-in-after", 600)
    di = table.laptops[4].join("Di", profile=di.profile)
    assert di.expect("view")["view"]["round"] == 2
    cy = table.laptops[3].join("Cy", "--stand-in-after", 600, profile=cy.profile)
    until(lambda: di.view["round"] == 4, di, cy)
    assert {line["view"]["round"] for line in [cy.expect("view"), *cy.views]} == {4}


@both_games
def test_profiles_of_the_old_build_resume_in_this_one(wifi, game):
    table = MixedTable(wifi, game, 3, "old", "old", "old", "old")
    play(table.players, stop_at={"round": 2})
    views = [each.view for each in table.players]
    for process in (*table.players, table.host):
        process.popen.terminate()
        process.exit_code()
    for laptop in table.laptops:
        laptop.program = None
    host = table.laptops[0].resume(table.host)
    returning = zip(table.laptops[1:], table.players, strict=True)
    players = seated([laptop.join("Anybody", profile=old.profile) for laptop, old in returning])
    assert [each.view for each in players] == views
    play(players)
    finish(host, *players)
    assert not any(each.all("set_aside") for each in players)
    assert {each.lines[-1]["fair"] for each in players} == {True if game == "cup" else None}
