"""Losing a player or the host, and getting up, through the window."""

import shutil

import pytest

from tests.cli.sizes import slow
from tests.loopback import free_port, until
from tests.ui.driver import play, play_to_the_winner
from tests.ui.tour import parted, skip_waits, stand_in_until_round
from whatgui.presenter import news
from whatgui.rules.catalog import games
from whatgui.storage import profile
from whatgui.storage.history import History
from whatgui.table.failover import hand_over
from whatgui.table.protocol import requests

GAME = next(iter(games()))


def claiming_alone(windows):
    """Bo takes over a table of three, of which the other two laptops are off."""
    ana, bo, cy = windows.game(GAME)
    windows.switch_off(cy)
    windows.switch_off(ana)
    bo.sees("Lost touch")
    skip_waits(bo)
    bo.press("Carry on from this laptop")
    return bo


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
    bo = claiming_alone(windows)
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
    assert "Handing the table to Cy" in ana.words
    until(lambda: not ana.window.isVisible())
    assert cy.laptop.is_host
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


def test_a_hand_over_that_fails_keeps_the_window_open_and_says_so(windows, monkeypatch):
    ana, bo = windows.game(GAME, ("Ana", "Bo"), bots=1)
    assert not ana.window.close()
    windows.switch_off(bo)
    ana.press("Bo")
    ana.sees("Handing the table to Bo")
    assert not ana.window.close()
    monkeypatch.setattr(hand_over.HandOver, "has_failed", lambda *_: True)
    ana.sees("Bo’s laptop did not take the table")
    ana.press("OK")
    assert ana.laptop.is_host
    ana.press("Menu", "Leave the table")
    ana.press("Close the table" if ana.find("Close the table") else "Leave")
    ana.reaches("HomePage")
    assert ana.window.isVisible()


@slow
def test_the_players_of_a_shared_laptop_stay_until_the_heir_has_the_table(windows):
    ana, bo = windows.table(GAME, ("Ana", "Bo"))
    ana.add_players("Cy")
    until(lambda: len(ana.running.players.seats) == 2)
    ana.press("Menu", "Leave the table")
    assert not ana.find("Cy")
    ana.press("Bo")
    assert len(ana.running.players.seats) == 2
    ana.reaches("HomePage")
    assert len(ana.running.players.sessions) == 1
    until(lambda: [each.name for each in bo.guest.table.members if not each.gone] == ["Bo"])


@slow
def test_two_copies_are_put_to_the_players_and_the_loser_is_told(windows):
    ana, bo = parted(windows)
    bo.sees("The game went on in two places")
    bo.sees("On this laptop it is round 3.\nOn Ana’s laptop it is round 2.")
    bo.press("Use the other")
    bo.sees("has been set aside")
    assert (bo.guest.table.host, bo.guest.view.round) == (ana.laptop.key, 2)
    bo.press("OK")
    until(lambda: "two places" not in ana.words)
    assert "set aside" not in bo.words + ana.words


@slow
def test_a_lost_table_is_looked_for_at_a_typed_address(windows, monkeypatch):
    ana, bo = windows.game(GAME, ("Ana", "Bo"), bots=1)
    windows.switch_off(ana)
    bo.sees("Lost touch")
    skip_waits(bo)
    bo.press("Type an address")
    bo.type("The table’s address", "the kitchen\r")
    bo.sees("That is not an address")
    bo.type("The table’s address", f"127.0.0.1:{(port := free_port())}\r")
    skip_waits(bo)
    bo.sees("No table answered")
    # On another port, where no search would find it.
    monkeypatch.setattr(windows.loopback, "port", port)
    windows.launch("", profile=ana.running.profile.root).press("Resume")
    until(lambda: bo.guest.connected and not bo.find("Connect"))


@slow
def test_a_laptop_that_takes_over_shows_its_address(windows, monkeypatch):
    monkeypatch.setattr(news, "for_friends", list)  # Here there is only loopback.
    bo = claiming_alone(windows)
    bo.sees(f"can type this address: {bo.laptop.addresses[0]}")
    assert "firewall" not in bo.words


def test_a_copied_profile_is_offered_an_identity_of_its_own(windows, tmp_path):
    ana, bo = windows.table(GAME, ("Ana", "Bo"))
    copy = shutil.copytree(bo.running.profile.root, tmp_path / "copy")
    twin = windows.launch("", profile=copy)
    twin.press("Play as a new player")
    assert twin.running.laptop.key != bo.laptop.key
    twin.type("Your name", "Cy")
    twin.press("Join")
    ana.press("Let in")
    twin.reaches("LobbyScreen")
    until(lambda: [each.name for each in ana.guest.table.members] == ["Ana", "Bo", "Cy"])
    assert bo.guest.connected


def test_a_disk_that_takes_no_saves_is_reported_at_the_table_once(windows, monkeypatch):
    monkeypatch.setattr(profile, "_secret", lambda *_, **__: None)  # As on a full disk.
    (ana,) = windows.table(GAME, ["Ana"], bots=2)
    ana.sees("The game cannot be saved")
    ana.press("OK", "Start")
    play([ana], lambda: ana.guest.table.match and ana.guest.table.match.moves > 3)
    assert "cannot be saved" not in ana.words


@pytest.mark.parametrize("game", games())
@slow
def test_leaving_before_the_end_keeps_a_keepsake_so_far(windows, game):
    ana, bo = windows.game(game, ("Ana", "Bo"), bots=1)
    stand_in_until_round(ana, 3)
    until(lambda: bo.guest.view.round == 3)
    ana.press("Menu", "Leave the table", "Close the table")
    bo.reaches("HomePage")
    for driver in (ana, bo):
        (entry,) = History(driver.running.profile.folder / "history").contents().entries
        assert (len(entry.keepsake.recaps), entry.keepsake.outcome.winners) == (2, ())
    ana.press("History")
    ana.sees("Left unfinished")
