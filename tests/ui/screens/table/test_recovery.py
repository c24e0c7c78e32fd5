"""Losing a player or the host, and getting up, through the window."""

import pytest

from tests.loopback import until
from tests.ui.driver import play, play_to_the_winner
from tests.ui.tour import skip_waits
from whatgui.rules.catalog import games
from whatgui.table.protocol import requests

GAME = next(iter(games()))


def finish(windows, drivers):
    windows.loopback.order(drivers[0].running, requests.EndAfterRound())
    play_to_the_winner(drivers)


@pytest.mark.parametrize("game", games())
def test_one_player_carries_on_from_a_lost_host_and_the_rest_follow(windows, game):
    ana, bo, cy = windows.game(game)
    windows.switch_off(ana)
    for driver in (bo, cy):
        driver.sees("Lost touch with the table")
    assert not bo.find("Carry on from this laptop")
    skip_waits(bo)
    bo.press("Carry on from this laptop")
    until(lambda: bo.laptop.is_host and bo.guest.connected and cy.guest.connected)
    cy.sees("Bo is the host now")
    bo.sees("You are the host now")
    finish(windows, [bo, cy])


def test_a_host_who_comes_back_after_a_take_over_is_told_who_hosts_now(windows):
    ana, bo = windows.game(GAME, ("Ana", "Bo"), bots=1)
    windows.switch_off(ana)
    bo.sees("Lost touch")
    skip_waits(bo)
    bo.press("Carry on from this laptop")
    bo.sees("You are the host now")
    again = windows.launch("", profile=ana.running.profile.root)
    again.sees("Bo is the host now")
    assert again.guest.seat == 0


def test_a_player_whom_nobody_follows_is_helped_and_may_insist(windows):
    ana, bo, cy = windows.game(GAME)
    windows.switch_off(cy)
    windows.switch_off(ana)
    bo.sees("Lost touch")
    skip_waits(bo)
    bo.press("Carry on from this laptop")
    bo.sees("1 of 2")
    skip_waits(bo)
    bo.sees("firewall")
    bo.press("Go on without the rest")
    until(lambda: bo.laptop.is_host and bo.guest.connected)


def test_a_host_who_closes_the_window_hands_the_table_over(windows):
    ana, bo, cy = windows.game(GAME)
    assert not ana.window.close()
    ana.press("Stay")
    assert not ana.window.close()
    ana.press("Cy")
    assert not ana.window.isVisible()
    until(lambda: cy.laptop.is_host and bo.guest.connected and bo.guest.table.host == cy.laptop.key)


def test_a_guest_who_closes_the_window_keeps_the_seat(windows):
    _, bo, _ = windows.game(GAME)
    assert not bo.window.close()
    bo.press("Close")
    assert not bo.window.isVisible()
    windows.switch_off(bo)
    again = windows.launch("", profile=bo.running.profile.root)
    until(lambda: again.guest and again.guest.seat == 1 and again.content)
    assert "the host now" not in again.words


def test_a_restarted_host_resumes_from_home_and_the_guest_comes_back(windows):
    ana, bo = windows.game(GAME, ("Ana", "Bo"), bots=1)
    play([ana, bo], lambda: ana.guest.table.match.moves >= 2)
    match = bo.guest.table.match
    windows.switch_off(ana)
    bo.sees("Lost touch")
    again = windows.launch("", profile=ana.running.profile.root)
    again.press("Host a table")
    again.sees("replaces the unfinished game")
    again.press("Keep it", "Resume")
    until(lambda: bo.guest.connected and again.content)
    assert bo.guest.table.match.id == match.id
    assert bo.guest.table.match.moves >= match.moves


def test_a_game_that_was_left_can_be_forgotten(windows):
    (ana,) = windows.game(GAME, ["Ana"], bots=2)
    ana.press("Menu", "Leave the table", "Leave", "Forget", "Forget it")
    assert "Unfinished game" not in ana.words
    assert ana.laptop.unfinished() is None


@pytest.mark.parametrize("game", games())
def test_the_host_is_offered_a_stand_in_for_a_player_who_left(windows, game):
    ana, bo, cy = windows.game(game)
    cy.press("Menu", "Leave the table", "Leave")
    cy.reaches("HomePage")
    play([ana, bo], lambda: "Cy has left" in ana.words)
    moves = ana.guest.table.match.moves
    ana.press("Bot plays one move")
    until(lambda: ana.guest.table.match.moves > moves)
    play([ana, bo], lambda: "Cy has left" in ana.words)
    ana.press("Wait")
    assert "Cy has left" not in ana.words
    ana.press("Menu", "Players and watchers", "Cy", "Bot plays on")
    until(lambda: ana.guest.table.seated[2].stand_in and not ana.guest.busy)
    finish(windows, [ana, bo])
