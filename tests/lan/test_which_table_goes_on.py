"""Hosts that sleep, old saves, heirs that fail and hard networks, in real processes."""

import shutil
from time import monotonic

import pytest

from tests.cli.playing import finish, play, take_over
from tests.cli.processes import STOPPING_CLOCK, until
from tests.cli.sizes import slow
from tests.lan.evening import FEWEST, Evening

pytestmark = slow
SOON = ("--stand-in-after", 0.5)


def hosted_by_a_player(wifi, game, rounds, **how):
    """In round 2, at the first seat's laptop: only a player can come back as a guest."""
    evening = Evening(wifi, game, rounds=rounds, seats=3, **how)
    play(evening.players, stop_at={"round": 2})
    evening.host.popen.terminate()
    take_over(evening.players[:1], evening.players)
    return evening


@pytest.mark.parametrize("clock_stops", [False, True])
@pytest.mark.parametrize("game", FEWEST)
def test_a_host_that_wakes_sits_down_as_a_guest(wifi, game, clock_stops):
    program = STOPPING_CLOCK if clock_stops else None
    players = ana, bo, cy = hosted_by_a_player(wifi, game, 7, program=program).players
    with ana.suspended():
        take_over([bo], [bo, cy])
        play([bo, cy], stop_at={"round": 6})
        woke = [len(each.lines) for each in players]
    play(players)
    finish(*players)
    for player, since in zip(players[1:], woke[1:], strict=True):
        assert min(line["view"]["round"] for line in player.all("view", since)) >= 6
        assert not player.all("link", since)
    assert ana.latest["epoch"] == bo.latest["epoch"] == 3


def test_an_old_save_and_an_old_seat_do_not_rewind_the_game(wifi):
    evening = Evening(wifi, "what", rounds=6, seats=4, joining=SOON)
    ana, bo, cy, di = evening.players
    play(evening.players, stop_at={"round": 2})
    evening.host.popen.terminate()
    take_over([ana], evening.players)
    ana.kill()
    di.kill()
    take_over([bo], [bo, cy], insist=True)
    play([bo, cy], stop_at={"round": 6})
    bo.kill()
    cy.kill()

    host = evening.laptop_of(ana).resume(ana, "--stand-in-after", 600)
    di = evening.restart(di)
    assert di.expect("view")["view"]["round"] == 2
    bo, cy = evening.restart(bo), evening.restart(cy)
    assert [each.expect("view")["view"]["round"] for each in (bo, cy)] == [6, 6]
    until(lambda: di.view["round"] == 6, di)
    play([bo, cy, di])
    finish(host, bo, cy, di)


def test_two_players_who_parted_are_asked(wifi):
    evening = Evening(wifi, "cup", rounds=4, joining=("--ask",))
    players = ana, bo = evening.players
    evening.host.popen.terminate()
    take_over([ana], players)
    play(players, stop_at={"round": 2})
    evening.laptop_of(bo).cut()
    take_over([bo], [bo])
    play([bo], stop_at={"round": 4})
    evening.laptop_of(bo).heal()
    assert (ana.expect("conflict")["theirs"], bo.expect("conflict")["ours"]) == (4, 4)
    bo.send({"type": "keep", "ours": False})
    bo.expect("set_aside")
    until(lambda: bo.view["round"] == 2, bo)
    play(players)
    finish(*players)


def test_the_host_keeps_the_table_until_an_heir_has_it(wifi):
    evening = hosted_by_a_player(wifi, "cup", 2)
    ana, bo, cy = evening.players
    evening.laptop_of(bo).cut()
    assert ana.ask({"type": "hand_over", "seat": 1})["code"] == "hand_over_failed"
    assert cy.connected and cy.latest["epoch"] == 2
    ana.send({"type": "hand_over", "seat": 2})
    assert ana.exit_code() == 0
    evening.laptop_of(bo).heal()
    until(lambda: bo.connected and bo.latest["epoch"] == cy.latest["epoch"] == 3, bo, cy)
    play([bo, cy])
    finish(bo, cy)


def test_without_broadcasts_all_follow_whoever_takes_over(wifi):
    wifi.drop_broadcasts()
    evening = Evening(wifi, "cup", rounds=1, seats=3, in_order=True)
    evening.host.kill()
    take_over(evening.players[1:2], evening.players)
    play(evening.players)
    finish(*evening.players)


@pytest.mark.parametrize("round_trip", [0.6, 0.8])
def test_a_slow_link_is_back_soon_after_a_gap(wifi, round_trip):
    hosts, guests = wifi.laptop(), wifi.laptop()
    guests.slow_down(round_trip)
    hosts.host("cup", 1, "--bots", 1)
    guest = guests.join("Bo")
    guest.expect("view")
    guests.cut()
    guest.expect("link", state="lost")
    guests.heal()
    healed = monotonic()
    assert guest.time_of(guest.expect("link", state="connected")) - healed < 10
    assert "firewall" not in guest.errors


@pytest.mark.parametrize("whose", ["host", "guest"])
def test_a_copied_profile_is_turned_away_and_the_dice_still_check(wifi, tmp_path, whose):
    evening = Evening(wifi, "cup", rounds=1)
    original = evening.host if whose == "host" else evening.players[0]
    copy = tmp_path / "copy"
    copy.mkdir()
    shutil.copy(original.profile / "identity.json", copy)
    twin = wifi.laptop().join("Twin", profile=copy)
    assert "copy of this profile" in twin.complaint()
    assert not twin.views
    play(evening.players)
    finish(evening.host, *evening.players)
    assert [each.lines[-1]["fair"] for each in evening.players] == [True, True]
