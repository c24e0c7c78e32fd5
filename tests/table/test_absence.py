"""Guests who drop out and come back, and timers that must not run meanwhile."""

import pytest

from whatgui.rules.catalog import games
from whatgui.rules.cup.actions import Shake
from whatgui.table import limits
from whatgui.table import requests as r
from whatgui.table.host import Habits
from whatgui.table.public import Plan, Quota

PHASES = [(id, phase) for id, game in games().items() for phase in game.tempo]


def test_a_silent_cut_is_noticed_within_4_s_and_mended_within_2(club):
    ana, bo, cy = club.game("cup")
    bo.island = 1
    bo.laptop.guest.play(Shake())
    assert club.until(lambda: not bo.laptop.guest.connected) < 4
    assert club.ask(bo, r.SlipIn(())) == "link_lost"
    club.wait(30)
    assert [member.away for member in cy.laptop.table.members] == [False, True, False]
    bo.island = 0
    assert club.until(lambda: bo.laptop.guest.connected) < 2
    club.until(lambda: ana.laptop.guest.view.waiting_on == (0, 2))
    assert ana.laptop.table.match.moves == 1


@pytest.mark.parametrize("mover", [0, 1], ids=["host", "guest"])
def test_a_lid_closed_mid_answer_and_opened_on_a_new_address(club, mover):
    everybody = ana, bo, _ = club.game("what")
    club.advance(ana, lambda view: view.phase == "write")
    bo.laptop.guest.draft = "half a jo"
    everybody[mover].stalled_until = club.room.now + 60
    everybody[mover].move()
    club.wait(60)
    club.until(lambda: bo.laptop.guest.connected and not ana.laptop.table.members[1].away, 5)
    assert (bo.laptop.guest.seat, bo.laptop.guest.draft) == (1, "half a jo")


def test_a_draft_outlives_the_process_and_not_its_prompt(club):
    ana, bo, _ = club.game("what")
    club.advance(ana, lambda view: view.phase == "write")
    bo.laptop.guest.draft = "half a jo"
    club.restart(bo)
    club.until(lambda: bo.laptop.guest)
    assert bo.laptop.guest.draft == "half a jo"
    club.advance(ana, lambda view: view.round == 2 and view.phase == "write")
    assert bo.laptop.guest.draft == ""


@pytest.mark.parametrize(("game", "phase"), PHASES)
def test_a_restarted_guest_gets_the_same_seat_and_secrets(club, game, phase):
    ana, bo, _ = club.game(game, first=0)
    club.advance(ana, lambda view: view.round == 2 and view.phase == phase)
    before = bo.laptop.guest.view
    club.restart(bo)
    club.until(lambda: bo.laptop.guest)
    assert (bo.laptop.guest.seat, bo.laptop.guest.view) == (1, before)


@pytest.mark.parametrize("how", ["leaves", "is removed", "dies"])
@pytest.mark.parametrize(("game", "phase"), PHASES)
def test_a_stand_in_finishes_this_round_and_the_next(club, game, phase, how):
    everybody = ana, *_ = club.game(game, first=1)
    club.advance(ana, lambda view: view.phase == phase and set(view.waiting_on) - {0})
    leaver, this_round = (
        everybody.pop(ana.laptop.guest.view.waiting_on[-1]),
        ana.laptop.guest.view.round,
    )
    assert club.ask(ana, r.StandIn(leaver.key, until_back=True)) == "not_away"
    if how == "is removed":
        club.ask(ana, r.Remove(leaver.key))
    else:
        (leaver.laptop.leave if how == "leaves" else leaver.kill)()
    club.until(lambda: ana.laptop.table.member(leaver.key).away)
    assert club.ask(ana, r.StandIn(leaver.key, until_back=True)) is None
    club.autoplay(*everybody)
    club.until(lambda: ana.laptop.guest.view.round == this_round + 2)


def test_a_player_who_misses_a_turn_keeps_their_seat(club):
    ana, bo, _ = club.game("cup")
    bo.island = 1
    club.wait(5)
    assert club.ask(ana, r.StandIn(bo.key)) is None
    assert club.ask(ana, r.StandIn(bo.key)) == "not_awaited"
    club.ask(ana, r.StandIn(bo.key, until_back=True))
    bo.island = 0
    club.until(lambda: bo.laptop.guest.connected)
    club.wait(1)
    guest = bo.laptop.guest
    assert (guest.seat, guest.me.stand_in, guest.view.die is None) == (1, False, False)


def test_when_a_timer_ends_a_stand_in_moves(club):
    ana, bo, _ = club.game("cup", timer="brisk")
    club.wait(5)
    assert bo.laptop.guest.seconds_left == pytest.approx(10, abs=1)
    waited = club.until(lambda: ana.laptop.guest.view.phase == "draw")
    assert waited == pytest.approx(10 + limits.TIMER_GRACE, abs=1.5)


def test_without_timers_nobody_is_hurried(club):
    ana, *_ = club.game("cup")
    club.wait(120)
    assert (ana.laptop.table.match.moves, ana.laptop.guest.seconds_left) == (0, None)


@pytest.mark.parametrize("trouble", ["every guest drops", "the host sleeps", "pause"])
def test_the_game_waits_and_no_timer_runs_out(club, trouble):
    ana, bo, _ = club.game("cup", timer="brisk")
    club.wait(12)
    if trouble == "pause":
        club.ask(ana, r.Pause(True))
        assert club.ask(bo, Shake()) == "paused"
    elif trouble == "the host sleeps":
        ana.stalled_until = club.room.now + 120
    else:
        ana.island = 1
    club.wait(120.5)
    assert ana.laptop.table.match.moves == 0
    ana.island = 0
    club.ask(ana, r.Pause(False))
    club.until(lambda: ana.laptop.table.match.moves)


def headless(club):
    server = club.machine("Server", Habits(bots_pause=False, stand_in_after=20))
    server.laptop.open_table(Plan("cup"), quota=Quota(players=2, bots=1))
    guests = []
    for name in ("Ana", "Bo"):
        guests.append(club.machine(name))
        guests[-1].laptop.knock(server.laptop.table.id)
        club.until(lambda: guests[-1].laptop.guest)
    club.until(lambda: all(guest.laptop.guest.view for guest in guests))
    return server, *guests


def test_a_headless_host_seats_the_first_to_knock_and_all_watchers(club):
    server, *_ = headless(club)
    assert [each.name for each in server.laptop.table.seated] == ["Ana", "Bo", "Biscuit"]
    late = club.machine("Late")
    late.laptop.knock(server.laptop.table.id)
    club.until(lambda: late.dismissals == ["table_full"])
    late.laptop.knock(server.laptop.table.id, watch=True)
    club.until(lambda: late.laptop.guest)


def test_a_headless_host_stands_in_unless_everybody_is_absent(club):
    server, ana, bo = headless(club)
    ana.island, bo.island = 1, 2
    club.wait(100)
    assert not any(member.stand_in for member in server.laptop.table.members)
    ana.island = 0
    assert 20 <= club.until(lambda: server.laptop.table.member(bo.key).stand_in) < 23


def test_a_cut_off_guest_does_not_win_a_tie_with_a_headless_table(club):
    server, ana, _ = headless(club)
    ana.island = 1
    club.wait(5)
    ana.laptop.take_over(insist=True)
    club.wait(5)
    ana.island = 0
    club.until(lambda: ana.laptop.guest.connected and ana.laptop.table.host == server.key)


def test_without_a_window_a_resumed_game_is_not_left_paused(club):
    ana, *_ = club.game("cup")
    club.ask(ana, r.Pause(True))
    ana.habits = Habits(stand_in_after=20)
    club.restart(ana)
    ana.laptop.resume()
    assert not ana.laptop.table.match.paused


def test_a_headless_lobby_that_is_taken_over_still_starts(club):
    habits = Habits(bots_pause=False, stand_in_after=20)
    server, ana, bo = (club.machine(name, habits) for name in ("Server", "Ana", "Bo"))
    server.laptop.open_table(Plan("cup"), quota=Quota(players=2, bots=0))
    ana.laptop.knock(server.laptop.table.id)
    club.until(lambda: ana.laptop.guest)
    server.kill()
    club.wait(5)
    ana.laptop.take_over()
    bo.laptop.knock(ana.laptop.table.id)
    club.until(lambda: bo.laptop.guest and bo.laptop.guest.view)


def test_the_winner_stays_on_screen_when_a_headless_host_has_gone(club):
    server, ana, bo = headless(club)
    keepsake = club.finish(ana, bo)[0]
    server.laptop.leave()
    club.wait(10)
    assert (ana.laptop.guest.keepsake, ana.laptop.guest.connected) == (keepsake, True)
    assert ana.dismissals == ["table_closed"]
    ana.laptop.leave()
    assert (ana.laptop.guest, ana.laptop.unfinished()) == (None, None)
