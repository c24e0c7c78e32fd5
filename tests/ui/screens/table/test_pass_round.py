"""Several players on one laptop, through the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from tests.cli.sizes import slow
from tests.loopback import until
from tests.ui.driver import Key, play, play_to_the_winner, short_plan
from tests.ui.games.inspection import picture, spoken
from tests.ui.tour import skip_waits
from whatgui.presenter import passing
from whatgui.presenter.passing import PassingRules, Privacy
from whatgui.rules.catalog import games
from whatgui.storage.profile import Profile
from whatgui.table.protocol import requests
from whatgui.table.protocol.snapshot import Plan
from whatgui.ui.games.contract import GameScreen
from whatgui.ui.kit.motion import settle

CONTROL = Qt.KeyboardModifier.ControlModifier


def names(driver):
    return [member.name for member in driver.guest.table.members if not member.gone]


def one_laptop(windows, game, seed=1):
    """Ana, Bo and Cy on Ana's laptop, with the game begun. Ana goes first."""
    ana = windows.launch("Ana")
    ana.laptop.colour = 0
    ana.laptop.open_table(Plan(game, {game: {"first": 0}}), seed=seed)
    ana.add_players("Bo", "Cy")
    until(lambda: len(ana.running.players.seats) == 3)
    ana.press("Start")
    ana.reaches("Curtain")
    return ana


def two_laptops(windows, game):
    """Ana hosts; Bo and Cy share the other laptop."""
    ana, bo = windows.table(game, ("Ana", "Bo"))
    bo.add_players("Cy")
    ana.press("Let in")
    until(lambda: len(bo.running.players.seats) == 2)
    ana.press("Start")
    until(lambda: ana.guest.view and all(seat.view for seat in bo.running.players.seats))
    return ana, bo


def play_on(*drivers):
    """Until each of three players has had a move to make."""
    moves = drivers[0].guest.table.match.moves
    play(drivers, lambda: drivers[0].guest.table.match.moves >= moves + 6)


def finish(windows, host, *others):
    windows.loopback.order(host.running, requests.EndAfterRound())
    play_to_the_winner([host, *others])


@pytest.mark.parametrize("game", games())
@slow
def test_three_friends_play_on_one_laptop_from_home_by_keyboard(windows, game):
    ana = windows.launch("Ana", keyboard=True, plan=short_plan(game))
    ana.press("Play on this laptop")
    for name in ("Bo", "Cy"):
        ana.type("The next player’s name", f"{name}\r")
    ana.press("Done")
    until(lambda: sorted(names(ana)) == ["Ana", "Bo", "Cy"])
    ana.press("Start")
    ana.reaches("Curtain")
    finish(windows, ana)
    assert "You" not in ana.words
    assert all(
        until(lambda s=seat: s.keepsake).fair is not False for seat in ana.running.players.seats
    )


@pytest.mark.parametrize("game", games())
def test_the_curtain_is_the_same_whatever_the_last_player_saw_or_typed(windows, game):
    curtains, secrets = [], []
    for seed in (1, 2):
        ana = one_laptop(windows, game, seed)
        play([ana], lambda ana=ana: "Pass the laptop to Bo" in ana.words)
        secrets.append(ana.guest.view)
        until(lambda ana=ana: not ana.window.findChildren(GameScreen))
        curtains.append((picture(ana.window), spoken(ana.window)))
        windows.switch_off(ana)
    assert secrets[0] != secrets[1]
    assert curtains[0] == curtains[1]


def test_no_key_brings_back_the_last_players_answer(windows):
    ana = one_laptop(windows, "what")
    play([ana], lambda: ana.guest.view.phase == "write")
    ana.type("Your response", "Walrus")
    ana.key(Key.Key_A, CONTROL)
    ana.key(Key.Key_C, CONTROL)
    assert QGuiApplication.clipboard().text() == "Walrus"
    ana.press("Hand it in")
    ana.sees("Pass the laptop to Bo")
    curtain = picture(ana.window)
    for key, modifier in ((Key.Key_P, Qt.KeyboardModifier.NoModifier), (Key.Key_Z, CONTROL)):
        QTest.keyPress(ana.window.windowHandle(), key, modifier)
        assert picture(ana.window) == curtain
        QTest.keyRelease(ana.window.windowHandle(), key, modifier)
    ana.press("I am Bo")
    ana.reach("Your response")[0].setFocus()
    for key in (Key.Key_Z, Key.Key_V):
        ana.key(key, CONTROL)
    until(lambda: len(ana.window.findChildren(GameScreen)) == 1)
    assert {field.text() for field in ana.window.findChildren(QLineEdit)} == {""}


def test_reading_guessing_and_the_reveal_need_no_passing_and_hold_no_secret(windows):
    ana = one_laptop(windows, "what")
    play([ana], lambda: ana.guest.view.phase == "read")
    switcher, phases = ana.router.table.switcher, set()

    def watch():
        scene = switcher.scene
        if scene and scene.match.moves == ana.guest.table.match.moves:
            assert scene.view == ana.guest.public_view
            phases.add(scene.view.phase)
        return ana.screen == "Curtain"

    play([ana], watch)
    assert phases == {"read", "pick", "guess", "reveal"}
    ana.sees("Pass the laptop to Bo")


@slow
def test_everybody_can_like_and_own_up_without_taking_the_laptop(windows):
    ana = one_laptop(windows, "what")
    play([ana], lambda: ana.guest.view.phase == "read" and ana.find("Like"))
    for button, count in (("Like", 1), ("Like", 2), ("Like", 3), ("Liked", 2)):
        ana.press(button)
        seats = ana.running.players.seats
        until(lambda count=count, seats=seats: all(s.side_view.likes == (count,) for s in seats))

    play([ana], lambda: ana.guest.view.phase == "reveal")
    settle(ana.content)
    first, second = (seat for seat in range(3) if seat != ana.guest.view.author)
    ana.press("Own up to yours", names(ana)[first])
    until(lambda: "would give somebody else away" in ana.content.headline.accessibleDescription())
    assert not ana.guest.side_view.owners
    ana.press("Own up to yours")
    assert not ana.find(names(ana)[first])
    ana.press(names(ana)[second])
    for seat in (first, second):
        ana.sees(f"{names(ana)[seat]} owns up to “idea 1 of seat {seat}”")
    assert not ana.find("Own up to yours")


@slow
def test_a_player_can_take_the_laptop_out_of_turn_to_peek(windows):
    ana = one_laptop(windows, "cup")
    play([ana], lambda: ana.guest.view.phase == "draw" and "Pass it on" in ana.words)
    ana.press("Pass the laptop", "Bo", "I am Bo")
    bo = ana.running.players.sessions[1].guest
    assert (ana.router.table.switcher.scene.you, ana.router.table.switcher.scene.view) == (
        1,
        bo.view,
    )
    ana.press("Pass it on")
    ana.sees("Pass the laptop to Ana")


@slow
def test_a_game_with_no_public_view_stays_behind_the_curtain(windows, monkeypatch):
    unknown = PassingRules(lambda _view: Privacy.PRIVATE_UNTIL_DONE)
    monkeypatch.setattr(passing, "passing_rules", lambda _game: unknown)
    ana, bo = two_laptops(windows, "cup")
    play([bo], lambda: bo.find("Put it down"))
    bo.press("Put it down")
    bo.sees("Waiting for Ana")
    assert bo.screen == "Curtain"
    play_on(ana, bo)


@slow
def test_the_players_of_a_guests_laptop_come_back_after_a_restart(windows):
    ana, bo = two_laptops(windows, "cup")
    play([ana, bo], lambda: ana.guest.view.phase == "draw")
    dice = until(lambda: all(d := [seat.view.die for seat in bo.running.players.seats]) and d)
    windows.switch_off(bo)
    again, shown = windows.launch("", profile=bo.running.profile.root), []
    players = again.running.players
    players.events.changed.connect(
        lambda: shown.append(again.router.table and again.router.table.switcher.scene)
    )
    until(lambda: [seat.view.die for seat in players.seats if seat.connected] == dice)
    assert not any(scene.view.die for scene in shown if scene)
    play_on(ana, again)


@slow
def test_a_table_that_was_left_resumes_with_everybody(windows):
    ana = one_laptop(windows, "cup")
    ana.press("Menu", "Leave the table", "Leave")
    ana.reaches("HomePage")
    assert len(ana.running.players.sessions) == 1
    ana.press("Resume")
    until(lambda: sum(seat.connected for seat in ana.running.players.seats) == 3)
    play_on(ana)


@slow
def test_a_shared_laptop_takes_over_and_its_players_follow(windows):
    ana, bo = two_laptops(windows, "what")
    windows.switch_off(ana)
    bo.sees("Lost touch")
    skip_waits(bo)
    bo.press("Carry on from this laptop")
    skip_waits(bo)
    if not bo.laptop.is_host:
        bo.press("Go on without the rest")
    until(lambda: bo.laptop.is_host and all(seat.connected for seat in bo.running.players.seats))
    windows.loopback.order(bo.running, requests.StandIn(ana.laptop.key, until_back=True))
    play_on(bo)


def test_a_second_identity_from_before_is_offered_and_kept(windows):
    (ana,) = windows.table("cup", ["Ana"])
    second = Profile(ana.running.profile.root, 2)
    second.settings.change(name="Bo")
    second.close()
    ana.add_players("Cy")
    ana.press("Add a player on this laptop", "Add Bo again")
    until(lambda: sorted(names(ana)) == ["Ana", "Bo", "Cy"])
    ana.press("Take Bo off")
    until(lambda: names(ana) == ["Ana", "Cy"])
    ana.type("The next player’s name", "cy\r")
    ana.press("Done")
    ana.sees("Cy is already playing on this laptop")
    second = Profile(ana.running.profile.root, 2)
    assert second.settings.now.name == "Bo"
    second.close()
    assert ana.running.profile.settings.now.sharing == (3,)


def test_one_who_is_turned_away_is_named_and_the_rest_stay(windows):
    ana, bo = windows.table("cup", ("Ana", "Bo"))
    bo.press("Add a player on this laptop")
    bo.type("The next player’s name", "Cy\r")
    ana.press("Turn away")
    bo.sees("Cy: The host did not let you in.")
    until(lambda: len(bo.running.players.sessions) == 1)
    assert bo.screen == "LobbyScreen"


@slow
def test_a_guests_laptop_leaves_with_all_its_players(windows):
    ana, bo = two_laptops(windows, "cup")
    bo.press("Menu", "Leave the table")
    bo.sees("Everybody who plays on this laptop leaves")
    bo.press("Leave")
    bo.reaches("HomePage")
    until(lambda: names(ana) == ["Ana"])


def test_each_player_slips_in_questions_of_their_own(windows):
    (ana,) = windows.table("what", ["Ana"])
    ana.add_players("Bo")
    _, bo = until(lambda: len(seats := ana.running.players.seats) == 2 and seats)
    ana.press("Slip in a question", "Bo")
    ana.type("Your question", "Why is the goose here?\r")
    until(lambda: bo.slipped)
    assert not ana.guest.slipped


def test_the_next_player_cannot_hear_again_what_the_last_was_told(windows, announcements):
    ana = one_laptop(windows, "what")
    ana.press("I am Ana")
    card = ana.guest.view.card[ana.guest.view.category - 1]
    assert card in "".join(announcements())
    play([ana], lambda: ana.screen == "Curtain")
    before = len(announcements())
    for _ in range(6):
        ana.key(Key.Key_R, CONTROL)
    again = announcements()[before:]
    assert len(again) == 6
    assert card not in "".join(again)


def test_if_the_laptops_owner_is_removed_the_others_play_on_and_can_bring_them_back(windows):
    ana, bo = windows.table("cup", ("Ana", "Bo"))
    bo.add_players("Cy")
    ana.press("Let in")
    players = bo.running.players
    until(lambda: len(players.seats) == 2)
    windows.loopback.order(ana.running, requests.Remove(bo.laptop.key))
    bo.sees("Bo: You no longer have a seat")
    assert (bo.screen, players.main.name) == ("LobbyScreen", "Cy")
    bo.add_players("Bo")
    ana.press("Let in")
    until(lambda: players.main is bo.laptop and len(players.seats) == 2)
