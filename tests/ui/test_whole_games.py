"""Whole games, in real windows on real sockets, by clicks and keys alone."""

import gc
from collections import Counter

import pytest
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from tests.loopback import until
from tests.ui.driver import play, play_to_the_winner
from whatgui.rules.catalog import games
from whatgui.storage.history import History
from whatgui.table.events import Event
from whatgui.ui.games.contract import GameScreen


def end_after_this_round(host):
    host.wait_for(lambda: isinstance(host.content, GameScreen))
    host.press("Menu", "End after this round", "Make it the last")


def kept(driver):
    entries = History(driver.running.profile.folder / "history").contents().entries
    return [entry.keepsake.game for entry in entries]


@pytest.mark.parametrize("game", games())
def test_three_friends_go_from_home_to_the_winner_and_on_to_another_game(windows, game):
    drivers = ana, bo, cy = windows.launch(""), windows.launch("Bo"), windows.launch("")
    ana.type("Your name", "Ana")
    ana.press("Host a table")
    ana.wait_for(lambda: ana.guest and ana.guest.door)
    ana.press("Invite")
    bo.sees("Ana invites you to play")
    assert not bo.guest
    bo.press("Sit down")
    bo.reaches("LobbyScreen")
    cy.type("Your name", "Cy")
    cy.press("Join")
    ana.press("Let in")
    cy.reaches("LobbyScreen")

    ana.press(games()[game].title, "Start")
    play(drivers, lambda: ana.guest.view and ana.guest.view.round == 2)
    end_after_this_round(ana)
    play_to_the_winner(drivers)
    assert [member.name for member in cy.guest.table.seated] == ["Ana", "Bo", "Cy"]
    assert len({driver.guest.keepsake.outcome for driver in drivers}) == 1

    other = next((each for each in games() if each != game), game)
    ana.press("Back to the lobby", games()[other].title, "Start")
    until(lambda: all(isinstance(driver.content, GameScreen) for driver in drivers))
    for driver in drivers:
        assert (driver.guest.game.id, driver.guest.view.round) == (other, 1)
        assert driver.window.findChildren(GameScreen) == [driver.content]
        assert kept(driver) == [game]


@pytest.mark.parametrize("game", games())
def test_a_game_with_bots_is_played_by_keyboard_alone(windows, game):
    ana = windows.launch("", keyboard=True)
    ana.type("Your name", "Ana")
    ana.press("Practise with bots", games()[game].title)
    screens = set()
    until(lambda: screens.add(ana.screen) or isinstance(ana.content, GameScreen))
    assert "LobbyScreen" not in screens
    play_to_the_winner([ana])
    assert ana.guest.keepsake.game == game
    ana.press("Menu", "Leave the table")
    ana.reaches("HomePage")


def test_games_in_a_row_leave_nothing_behind(windows):
    ana = windows.launch("Ana")

    def play_each_game():
        for game in games().values():
            ana.press("Practise with bots", game.title)
            end_after_this_round(ana)
            play_to_the_winner([ana])
            ana.press("Back to the lobby", "Menu", "Open the big screen")
            ana.press("Menu", "Leave the table")
            ana.reaches("HomePage")
        until(lambda: len(QApplication.topLevelWidgets()) == top_level and not ana.router.table)

    def live_objects():
        # First, because finding them makes wrappers, which are counted below.
        children = len(ana.window.children()) + len(ana.window.page.findChildren(QObject))
        gc.collect()
        events = [each for each in vars(ana.laptop.events).values() if isinstance(each, Event)]
        return Counter(
            (type(each).__name__ for each in gc.get_objects() if isinstance(each, QObject)),
            children=children,
            listeners=sum(len(event._listeners) for event in events),
        )

    gc.collect()
    top_level = len(QApplication.topLevelWidgets())
    play_each_game()
    before = until(live_objects)  # Inside `until`, so that its own timer is counted both times.
    play_each_game()
    # A socket or a timer of the table just left may take a moment to go.
    until(lambda: live_objects() <= before)
