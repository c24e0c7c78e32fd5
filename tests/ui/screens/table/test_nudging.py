"""Keeping the game moving, through the window."""

import pytest

from tests.loopback import until
from tests.ui.driver import play
from tests.ui.tour import skip_waits
from whatgui.rules.catalog import games
from whatgui.table.host import timers
from whatgui.ui.kit import sound


def waiting_for_bo(windows, game):
    ana, bo = windows.game(game, ("Ana", "Bo"), bots=1)
    play([ana], lambda: ana.guest.view.waiting_on == bo.guest.view.waiting_on == (1,))
    return ana, bo


@pytest.mark.parametrize("game", games())
def test_a_nudge_is_offered_after_a_while_and_knocks_on_that_laptop(windows, game, monkeypatch):
    ana, bo = waiting_for_bo(windows, game)
    played = []
    monkeypatch.setattr(sound, "play", lambda name, **_: played.append(name))
    skip_waits(bo)
    assert not ana.find("Nudge") and not bo.find("Nudge")
    skip_waits(ana)
    ana.sees("Waiting for Bo")
    ana.press("Nudge")
    bo.sees("Ana nudges you")
    ana.sees("You nudged Bo")
    assert not ana.find("Nudge")
    assert played.count("knock") == 1
    assert bo.move()
    until(lambda: "nudges you" not in bo.words or bo.move())


def test_a_guest_can_nudge_at_once_from_the_menu_but_not_start_the_clock(windows):
    ana, bo = windows.game("cup", ("Ana", "Bo"))
    assert bo.move()
    bo.press("Menu")
    assert not bo.find("Give 30 seconds")
    bo.press("Nudge")
    ana.sees("Bo nudges you")


def test_one_click_gives_thirty_seconds_and_then_the_draft_is_handed_in(windows, monkeypatch):
    ana, bo = windows.game("what", ("Ana", "Bo"), bots=1)
    play([ana, bo], lambda: ana.guest.view.phase == bo.guest.view.phase == "write")
    bo.type("Your response", "Half a thought")
    play([ana], lambda: ana.guest.view.waiting_on == (1,))
    monkeypatch.setattr(timers, "TIMER_GRACE", 3600)  # So that no bot beats a slow machine to it.
    skip_waits(ana)
    ana.press("Give 30 seconds")
    bo.sees("The host has started the clock")
    bo.sees("Seconds left")
    until(lambda: not ana.find("Give 30 seconds"))
    monkeypatch.setattr(timers, "HURRY", 0.1)
    ana.press("Menu", "Pause", "Play on")  # Any update carries the shortened countdown.
    until(lambda: bo.guest.view.sheet[0] == "Half a thought")
