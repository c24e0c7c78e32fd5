import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.cli.sizes import slow
from tests.loopback import until
from tests.ui.driver import plain, play
from whatgui.presenter.language import ENGLISH
from whatgui.presenter.model import Scene
from whatgui.presenter.narration import narration
from whatgui.presenter.passing import PassingRules, Privacy
from whatgui.rules.cup.cards import MIX
from whatgui.table.protocol import requests
from whatgui.ui.games.contract import GameScreen
from whatgui.ui.kit.motion import settle
from whatgui.ui.kit.screen_reader import announcer
from whatgui.ui.speech.voice import Voice


@pytest.fixture
def said(monkeypatch):
    """Each line that a narrator hands to its voice."""
    said, say = [], Voice.say

    def noted(voice, request):
        said.extend(plain(request.text).splitlines())
        say(voice, request)

    monkeypatch.setattr(Voice, "say", noted)
    yield said
    announcer.self_voicing = False


def switch_on(driver, choice):
    """Returns what the engine has begun to speak."""
    driver.press("Menu", "Settings", choice, "Done")
    voice, spoken = driver.window.findChild(Voice), []
    until(lambda: voice.is_ready)
    voice.speaking.connect(lambda text, _: spoken.append(text))
    return spoken


def deal(windows, game, names, choice, **options):
    drivers = [
        windows.open(each) for each in windows.loopback.table(game, names, seed=1, **options)
    ]
    spoken = switch_on(drivers[0], choice)
    drivers[0].press("Start")
    until(lambda: all(isinstance(driver.content, GameScreen) for driver in drivers))
    return drivers, spoken


def peek(driver):
    driver.turn_to()
    QTest.keyClick(driver.window.windowHandle(), Qt.Key.Key_P)
    announcer.flush()


def test_it_is_off_until_asked_for(windows):
    assert not windows.launch("Ana").window.findChild(Voice)


def test_what_is_read_out_and_nothing_before_its_time(windows, said):
    drivers, spoken = deal(windows, "what", ("Ana", "Bo", "Cy"), "For the table", rounds=1, first=0)
    ana = drivers[0]
    until(lambda: "Last round." in spoken)
    assert said == ["The narrator is on.", "Last round"], "the card is the questioner's secret"
    play(drivers, lambda: ana.guest.view.phase == "write")
    assert ana.move()
    assert said[2:] == [ana.guest.view.question]

    play(drivers, lambda: ana.guest.view.phase == "read")
    ana.press("Like")
    until(lambda: not ana.guest.busy)
    play(drivers, lambda: ana.guest.view.phase == "pick")
    assert said[4:] == [response.text.lower() for response in ana.guest.view.responses]
    play(drivers, lambda: ana.guest.view.phase == "reveal")
    assert ana.content.in_suspense
    assert said[-1] == "And it was written by…"
    settle(ana.content)
    assert said[-2] == f"It was {ana.guest.table.seated[ana.guest.view.author].name}!"
    play(drivers, lambda: ana.screen == "WinnerScreen")
    assert "win" not in said[-1], "the best-liked response is still on show"
    ana.press("Show the winner")
    assert "win" in said[-1]


def test_the_host_says_of_the_cup_game_only_what_a_watcher_knows(windows, said):
    only_secrets = {**dict.fromkeys(MIX, 0), "spy": 4, "set": 4}
    drivers, _ = deal(windows, "cup", ("Ana", "Bo"), "For the table", cards=only_secrets, first=0)
    ana, watcher, public = drivers[0], windows.loopback.laptop("Eve"), {"The narrator is on."}
    windows.loopback.seat(ana.running, watcher, watch=True)

    def watch():
        guest = watcher.laptop.guest
        scene = Scene(guest.view, None, guest.table.seated, guest.table.match)
        for line in narration(scene, ENGLISH, in_suspense=False):
            public.update(plain(line.text).splitlines())

    while True:
        until(lambda: watcher.laptop.guest.table.match == ana.guest.table.match)
        watch()
        peek(ana)
        if ana.guest.view.phase == "reveal":
            break
        until(lambda: any(driver.move() for driver in drivers))
    assert any(turn.die for turn in ana.guest.view.log), "the host has learnt no secret"
    settle(ana.content)
    assert set(said) == public
    assert any("the pot" in line for line in said[-3:])  # Then the prize, and the story.


def test_a_players_own_scene_is_refused():
    scene = Scene(view=None, you=0, players=(), match=None)
    with pytest.raises(ValueError, match="public"):
        narration(scene, ENGLISH, in_suspense=False)


def test_your_own_screen_tells_a_secret_only_when_you_peek(windows, said):
    drivers, _ = deal(windows, "cup", ("Ana", "Bo"), "My screen")
    ana = drivers[0]
    play(drivers, lambda: ana.guest.view.phase == "draw")
    announcer.flush()
    secret = f"Your die shows {ana.guest.view.die}"
    assert {"Shake your cup!", "Hold to shake"} <= set(said)
    assert secret not in said
    peek(ana)
    assert secret in said


@slow
def test_a_guests_laptop_reads_to_the_table_and_keeps_its_own_secrets(windows, said):
    drivers = ana, bo, _ = [windows.open(each) for each in windows.loopback.table("what", first=1)]
    switch_on(bo, "For the table")
    ana.press("Start")
    until(lambda: bo.guest.view and bo.guest.view.card and len(said) > 1)
    assert said == ["The narrator is on.", "Round 1 of 15"], "the card is Bo’s secret"
    play(drivers, lambda: bo.guest.view.phase == "pick")
    assert any(response.author is not None for response in bo.guest.view.responses)
    view = ana.guest.public_view
    assert said[2:] == [view.question] * 2 + [response.text.lower() for response in view.responses]


@slow
def test_in_a_game_with_no_public_view_a_guests_laptop_says_why_it_is_silent(
    windows, said, monkeypatch
):
    unknown = PassingRules(lambda _view: Privacy.PRIVATE_UNTIL_DONE)
    monkeypatch.setattr("whatgui.presenter.narration.passing_rules", lambda _game: unknown)
    _, bo = windows.game("cup", ("Ana", "Bo"))
    bo.press("Menu", "Settings", "For the table")
    bo.sees("only from the host’s or a watcher’s laptop")
    until(lambda: bo.window.findChild(Voice).is_ready)
    assert said == []


def test_with_no_voice_it_says_so_and_the_game_goes_on(windows, monkeypatch):
    monkeypatch.setenv("WHATGUI_SPEECH_ENGINE", "not installed")
    ana = windows.launch("Ana", narrator="table")
    ana.sees("This laptop has no voice for English")
    ana.press("Host a table")
    ana.reaches("LobbyScreen")
    ana.press("Menu", "Settings")
    ana.sees("This laptop has no voice for English")
    ana.press("Off")
    assert "no voice" not in ana.words


@slow
def test_it_needs_a_voice_for_the_language_being_played(windows):
    (ana,) = windows.table("what", ["Ana"], bots=2)
    switch_on(ana, "For the table")
    (german,) = (deck.id for deck in ana.running.library.decks() if deck.language == "de")
    plan = replace(ana.guest.table.plan, decks=(german,))
    windows.loopback.order(ana.running, requests.SetPlan(plan))
    assert "no voice" not in ana.words
    ana.press("Start")
    ana.sees("no voice for Deutsch")
