"""Cuts, new addresses, crashes and lost packets."""

import random
import time
from itertools import groupby

import pytest

from tests.cli.playing import act, finish, move, next_up, play
from tests.cli.processes import until
from tests.cli.sizes import FULL_SIZE, slow
from tests.lan.evening import FEWEST, Evening

pytestmark = pytest.mark.timeout(1200 if FULL_SIZE else 180)

KILLS_EACH = 50 if FULL_SIZE else 2
CUT_SECONDS = 30 if FULL_SIZE else 0
PHASES = {
    "what": ("ask", "write", "read", "pick", "guess", "reveal"),
    "cup": ("shake", "draw", "choose", "reveal"),
}


def test_a_move_made_into_a_cut_counts_once_and_a_new_address_keeps_its_seat(wifi):
    evening = Evening(wifi, "what", rounds=1)
    ana, bo, cy = players = evening.players
    play(players, stop_at={"phase": "write"})
    evening.laptop_of(ana).cut()
    evening.laptop_of(bo).move()
    for player in (ana, bo):
        player.send(move(player.latest))
    ana.expect("link", state="lost")
    until(lambda: cy.view["waiting_on"] == [0, 2], cy)
    time.sleep(CUT_SECONDS)  # The length of the cut is what is being tried.
    evening.laptop_of(ana).heal()
    until(lambda: ana.connected and ana.view["waiting_on"] == [2], ana)
    assert ana.view["sheet"][0] == "secret 1 of seat 0"
    assert (ana.all("refused"), bo.all("refused"), cy.all("link")) == ([], [], [])
    play(players)
    finish(evening.host, *players)
    assert [player.latest["you"] for player in players] == [0, 1, 2]


@slow
def test_the_guests_follow_a_host_to_its_new_address(wifi):
    evening = Evening(wifi, "cup", rounds=1)
    play(evening.players, stop_at={"phase": "choose"})
    evening.hosts_laptop.move()
    play(evening.players)
    finish(evening.host, *evening.players)
    for player in evening.players:
        assert [line["state"] for line in player.all("link")] == ["lost", "connected"]


@slow
@pytest.mark.parametrize("game", FEWEST)
def test_a_killed_guest_comes_back_to_the_same_seat_and_secrets(wifi, game):
    evening = Evening(wifi, game, rounds=1)
    for phase in PHASES[game]:
        play(evening.players, stop_at={"phase": phase})
        player = next_up(evening.players)
        again = evening.restart(player).expect("view")
        assert again | {"seq": 0} == player.latest | {"seq": 0}
    play(evening.players)
    finish(evening.host, *evening.players)


def _story(player):
    return [view for view, _ in groupby(line["view"] for line in player.views)]


@pytest.mark.parametrize("game", ["cup", pytest.param("what", marks=slow)])
def test_a_host_killed_at_random_moments_loses_and_doubles_nothing(wifi, game):
    def evening():
        return Evening(wifi, game, "--seed", 5, rounds=8 if FULL_SIZE else 1, in_order=True)

    calm = evening()
    play(calm.players)
    result = finish(calm.host, *calm.players)

    stormy, chance = evening(), random.Random(game)
    moves = len(_story(calm.players[0])) - 1
    doomed = chance.sample(range(moves - 1), KILLS_EACH)

    def crash():
        time.sleep(chance.uniform(0, 0.004))  # Before the move arrives, as it is saved, or after.
        stormy.host.kill()
        stormy.resume()
        epoch = 1 + sum(each <= number for each in doomed)
        for player in stormy.players:
            player.expect("view", epoch=epoch)

    for number in range(moves):
        act(next_up(stormy.players), meanwhile=crash if number in doomed else None)
    assert finish(stormy.host, *stormy.players) == result
    # A lost move would show as a step back, and a doubled one as a view that never should be.
    for undisturbed, player in zip(calm.players, stormy.players, strict=True):
        assert player.latest["epoch"] == 1 + KILLS_EACH
        assert _story(player) == _story(undisturbed)


@slow
def test_a_host_killed_after_the_last_move_still_shows_everybody_the_end(wifi):
    evening = Evening(wifi, "cup", rounds=1)
    play(evening.players, stop_at={"phase": "reveal"})
    last = next_up(evening.players)
    (other,) = set(evening.players) - {last}
    evening.laptop_of(other).cut()
    act(last)
    evening.host.expect("over")
    evening.host.kill()
    other.expect("link", state="lost")
    evening.resume()
    evening.laptop_of(other).heal()
    finish(evening.host, last, other)


def test_moves_get_through_with_a_fifth_of_all_packets_lost(wifi):
    evening = Evening(wifi, "cup", rounds=1)
    play(evening.players, stop_at={"cards_left": 9})
    wifi.lose(20)
    play(evening.players, stop_at={"cards_left": 5})
    assert wifi.net.counted() > [0]
    wifi.lose(0)
    play(evening.players)
    finish(evening.host, *evening.players)


@slow
@pytest.mark.parametrize("game", FEWEST)
def test_a_game_is_found_and_finished_with_a_fifth_of_all_packets_lost(wifi, game):
    wifi.lose(20)
    evening = Evening(wifi, game, rounds=3 if FULL_SIZE else 1)
    play(evening.players)
    finish(evening.host, *evening.players)
    assert wifi.net.counted() > [0]
