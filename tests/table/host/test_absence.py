"""Guests who drop out and come back, and timers that must not run meanwhile."""

import pytest

from whatgui.rules.catalog import games
from whatgui.rules.cup.actions import Shake
from whatgui.table.host.config import HostConfig
from whatgui.table.protocol import limits
from whatgui.table.protocol import requests as r
from whatgui.table.protocol.snapshot import Plan, Quota

PHASES = [(id, phase) for id, game in games().items() for phase in game.tempo]


def test_a_silent_cut_is_noticed_within_4_s_and_mended_within_2(sim):
    ana, bo, cy = sim.game("cup")
    bo.island = 1
    bo.laptop.guest.play(Shake())
    assert sim.until(lambda: not bo.laptop.guest.connected) < 4
    assert sim.ask(bo, r.SlipIn(())) == "link_lost"
    sim.wait(30)
    assert [member.away for member in cy.laptop.table.members] == [False, True, False]
    bo.island = 0
    assert sim.until(lambda: bo.laptop.guest.connected) < 2
    sim.until(lambda: ana.laptop.guest.view.waiting_on == (0, 2))
    assert ana.laptop.table.match.moves == 1


@pytest.mark.parametrize("mover", [0, 1], ids=["host", "guest"])
def test_a_lid_closed_mid_answer_and_opened_on_a_new_address(sim, mover):
    everybody = ana, bo, _ = sim.game("what")
    sim.advance(ana, lambda view: view.phase == "write")
    bo.laptop.guest.draft = "half a jo"
    everybody[mover].stalled_until = sim.world.now + 60
    everybody[mover].move()
    sim.wait(60)
    sim.until(lambda: bo.laptop.guest.connected and not ana.laptop.table.members[1].away, 5)
    assert (bo.laptop.guest.seat, bo.laptop.guest.draft) == (1, "half a jo")


def test_a_draft_outlives_the_process_and_not_its_prompt(sim):
    ana, bo, _ = sim.game("what")
    sim.advance(ana, lambda view: view.phase == "write")
    bo.laptop.guest.draft = "half a jo"
    sim.restart(bo)
    sim.until(lambda: bo.laptop.guest)
    assert bo.laptop.guest.draft == "half a jo"
    sim.advance(ana, lambda view: view.round == 2 and view.phase == "write")
    assert bo.laptop.guest.draft == ""


@pytest.mark.parametrize(("game", "phase"), PHASES)
def test_a_restarted_guest_gets_the_same_seat_and_secrets(sim, game, phase):
    ana, bo, _ = sim.game(game, first=0)
    sim.advance(ana, lambda view: view.round == 2 and view.phase == phase)
    before = bo.laptop.guest.view
    sim.restart(bo)
    sim.until(lambda: bo.laptop.guest)
    assert (bo.laptop.guest.seat, bo.laptop.guest.view) == (1, before)


@pytest.mark.parametrize("how", ["leaves", "is removed", "dies"])
@pytest.mark.parametrize(("game", "phase"), PHASES)
def test_a_stand_in_finishes_this_round_and_the_next(sim, game, phase, how):
    everybody = ana, *_ = sim.game(game, first=1)
    sim.advance(ana, lambda view: view.phase == phase and set(view.waiting_on) - {0})
    leaver, this_round = (
        everybody.pop(ana.laptop.guest.view.waiting_on[-1]),
        ana.laptop.guest.view.round,
    )
    assert sim.ask(ana, r.StandIn(leaver.key, until_back=True)) == "not_away"
    if how == "is removed":
        sim.ask(ana, r.Remove(leaver.key))
    else:
        (leaver.laptop.leave if how == "leaves" else leaver.kill)()
    sim.until(lambda: ana.laptop.table.member(leaver.key).away)
    assert sim.ask(ana, r.StandIn(leaver.key, until_back=True)) is None
    sim.autoplay(*everybody)
    sim.until(lambda: ana.laptop.guest.view.round == this_round + 2)


def test_a_player_who_misses_a_turn_keeps_their_seat(sim):
    ana, bo, _ = sim.game("cup")
    bo.island = 1
    sim.wait(5)
    assert sim.ask(ana, r.StandIn(bo.key)) is None
    assert sim.ask(ana, r.StandIn(bo.key)) == "not_awaited"
    sim.ask(ana, r.StandIn(bo.key, until_back=True))
    bo.island = 0
    sim.until(lambda: bo.laptop.guest.connected)
    sim.wait(1)
    guest = bo.laptop.guest
    assert (guest.seat, guest.me.stand_in, guest.view.die is None) == (1, False, False)


def test_when_a_timer_ends_a_stand_in_moves(sim):
    ana, bo, _ = sim.game("cup", timer="brisk")
    sim.wait(5)
    assert bo.laptop.guest.seconds_left == pytest.approx(10, abs=1)
    waited = sim.until(lambda: ana.laptop.guest.view.phase == "draw")
    assert waited == pytest.approx(10 + limits.TIMER_GRACE, abs=1.5)


def test_the_timer_stops_for_a_pause(sim):
    ana, bo, _ = sim.game("cup", timer="brisk")
    sim.ask(ana, r.Pause(True))
    left = bo.laptop.guest.seconds_left
    sim.wait(60)
    sim.ask(ana, r.Pause(False))
    assert (bo.laptop.table.match.moves, bo.laptop.table.match.countdown.left) == (0, left)


def test_without_timers_nobody_is_hurried(sim):
    ana, *_ = sim.game("cup")
    sim.wait(120)
    assert (ana.laptop.table.match.moves, ana.laptop.guest.seconds_left) == (0, None)


@pytest.mark.parametrize("trouble", ["every guest drops", "the host sleeps", "pause"])
def test_the_game_waits_and_no_timer_runs_out(sim, trouble):
    ana, bo, _ = sim.game("cup", timer="brisk")
    sim.wait(12)
    if trouble == "pause":
        sim.ask(ana, r.Pause(True))
        assert sim.ask(bo, Shake()) == "paused"
    elif trouble == "the host sleeps":
        ana.stalled_until = sim.world.now + 120
    else:
        ana.island = 1
    sim.wait(120.5)
    assert ana.laptop.table.match.moves == 0
    ana.island = 0
    sim.ask(ana, r.Pause(False))
    sim.until(lambda: ana.laptop.table.match.moves)


def headless(sim):
    server = sim.machine("Server", HostConfig(bots_pause=False, stand_in_after=20))
    server.laptop.open_table(Plan("cup"), quota=Quota(players=2, bots=1))
    guests = []
    for name in ("Ana", "Bo"):
        guests.append(sim.machine(name))
        guests[-1].laptop.knock(server.laptop.table.id)
        sim.until(lambda: guests[-1].laptop.guest)
    sim.until(lambda: all(guest.laptop.guest.view for guest in guests))
    return server, *guests


def test_a_headless_host_seats_the_first_to_knock_and_all_watchers(sim):
    server, *_ = headless(sim)
    assert [each.name for each in server.laptop.table.seated] == ["Ana", "Bo", "Biscuit"]
    late = sim.machine("Late")
    late.laptop.knock(server.laptop.table.id)
    sim.until(lambda: late.dismissals == ["table_full"])
    late.laptop.knock(server.laptop.table.id, watch=True)
    sim.until(lambda: late.laptop.guest)


def test_a_headless_host_stands_in_unless_everybody_is_absent(sim):
    server, ana, bo = headless(sim)
    ana.island, bo.island = 1, 2
    sim.wait(100)
    assert not any(member.stand_in for member in server.laptop.table.members)
    ana.island = 0
    assert 20 <= sim.until(lambda: server.laptop.table.member(bo.key).stand_in) < 23


def test_a_cut_off_guest_does_not_win_a_tie_with_a_headless_table(sim):
    server, ana, _ = headless(sim)
    ana.island = 1
    sim.wait(5)
    ana.laptop.take_over(insist=True)
    sim.wait(5)
    ana.island = 0
    sim.until(lambda: ana.laptop.guest.connected and ana.laptop.table.host == server.key)


def test_without_a_window_a_resumed_game_is_not_left_paused(sim):
    ana, *_ = sim.game("cup")
    sim.ask(ana, r.Pause(True))
    ana.config = HostConfig(stand_in_after=20)
    sim.restart(ana)
    ana.laptop.resume()
    assert not ana.laptop.table.match.paused


def test_a_headless_lobby_that_is_taken_over_still_starts(sim):
    config = HostConfig(bots_pause=False, stand_in_after=20)
    server, ana, bo = (sim.machine(name, config) for name in ("Server", "Ana", "Bo"))
    server.laptop.open_table(Plan("cup"), quota=Quota(players=2, bots=0))
    ana.laptop.knock(server.laptop.table.id)
    sim.until(lambda: ana.laptop.guest)
    server.kill()
    sim.wait(5)
    ana.laptop.take_over()
    bo.laptop.knock(ana.laptop.table.id)
    sim.until(lambda: bo.laptop.guest and bo.laptop.guest.view)


def test_the_winner_stays_on_screen_when_a_headless_host_has_gone(sim):
    server, ana, bo = headless(sim)
    keepsake = sim.finish(ana, bo)[0]
    server.laptop.leave()
    sim.wait(10)
    assert (ana.laptop.guest.keepsake, ana.laptop.guest.connected) == (keepsake, True)
    assert ana.dismissals == ["table_closed"]
    ana.laptop.leave()
    assert (ana.laptop.guest, ana.laptop.unfinished()) == (None, None)
