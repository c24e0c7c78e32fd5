"""What the window puts round a game."""

import math
import re
import subprocess
import sys

import pytest
from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from tests.cli.sizes import slow
from tests.loopback import until
from tests.ui.driver import Key, play, play_to_the_winner
from tests.ui.screens.hands import click
from whatgui.rules.catalog import games
from whatgui.table.protocol import requests
from whatgui.table.protocol.snapshot import Plan
from whatgui.ui.games.contract import GameScreen, look_of
from whatgui.ui.kit.labels import Headline
from whatgui.ui.kit.overlay import open_overlays
from whatgui.ui.screens.lobby.game_boxes import GameBox
from whatgui.ui.screens.table import timed_news
from whatgui.ui.screens.table.reactions import ReactionBubble

GAME = next(iter(games()))


@pytest.mark.parametrize("game", games())
def test_a_latecomer_is_let_in_and_seated(windows, game):
    (ana,) = windows.game(game, ["Ana"], bots=2)
    bo = windows.launch("Bo")
    bo.press("Join")
    ana.press("Let in")
    bo.press("Full screen")
    assert bo.window.isFullScreen()
    ana.press("Seat next round" if games()[game].admit else "Replace a bot")
    if not games()[game].admit:
        ana.press(ana.guest.table.seated[1].name)
    play([ana], lambda: bo.guest.seat is not None)
    play([ana, bo], lambda: bo.guest.seat in bo.guest.view.waiting_on)
    assert bo.move()


@pytest.mark.parametrize("page", [("Decks", "Edit or add decks"), ("Menu", "Check the network")])
def test_a_knock_is_answered_over_any_page_that_covers_the_lobby(windows, page):
    (ana,) = windows.table(next(id for id, game in games().items() if game.question), ["Ana"])
    bo = windows.launch("Bo")
    bo.press("Join")
    ana.sees("Bo is knocking")
    assert ana.router.banner.isHidden()
    ana.press(*page)
    assert "Bo asks to play" in ana.words
    ana.key(Key.Key_F6)
    ana.key(Key.Key_Space)
    bo.reaches("LobbyScreen")
    until(ana.router.banner.isHidden)
    assert ana.router.subpage.isAncestorOf(ana.window.focusWidget())


def test_a_refusal_is_seen_over_a_page_that_covers_the_game(windows, tmp_path):
    (ana,) = windows.game(GAME, ["Ana"], bots=2)
    ana.press("Menu", "Check the network")
    ana.window.dropped.emit(tmp_path / "ours.csv")
    assert "Finish this game first" in ana.words


@pytest.mark.parametrize("game", games())
def test_the_headline_moves_over_for_the_banner_and_back(windows, game):
    (ana,) = windows.game(game, ["Ana"], bots=2)
    window, banner, headline = ana.window, ana.router.banner, ana.content.findChild(Headline)
    whole = window.rect_of(headline)
    windows.launch("Bo").press("Join")
    ana.sees("Bo asks to play")
    for size in (QSize(1920, 1080), window.size()):
        window.resize(size)
        assert window.rect_of(headline).width() > 400
        assert not window.rect_of(headline).intersects(window.rect_of(banner).adjusted(1, 0, 0, 0))
    ana.press("Turn away")
    until(banner.isHidden)
    assert window.rect_of(headline) == whole


def test_a_table_loads_no_page_or_card_before_it_is_shown():
    def loaded_by(*modules):
        script = f"import sys, {', '.join(modules)}; print(*sys.modules)"
        return subprocess.check_output([sys.executable, "-c", script], text=True)

    at_a_table = loaded_by("whatgui.ui.router", "whatgui.ui.screens.table.page")
    in_the_lobby = loaded_by("whatgui.ui.screens.lobby.screen")
    assert re.findall(r"screens\.(?:lobby|winner|history|help)|decks\.errands", at_a_table) == []
    assert re.findall(r"decks\.(?:errands|reading|wording)|house_rules", in_the_lobby) == []


def test_the_host_pauses_strikes_a_name_and_removes_a_player(windows):
    ana, bo = windows.game(GAME, ("Ana", "Rude"), bots=1)
    ana.key(Key.Key_Escape)
    ana.press("Pause")
    bo.sees("The host has paused the game")
    ana.press("Play on", "Menu", "Players and watchers", "Rude", "Strike out the name")
    until(lambda: "Rude" not in bo.words and "paused" not in bo.words)
    until(lambda: ana.guest.table.member(bo.laptop.key).name != "Rude")
    ana.press("Menu", "Players and watchers", bo.guest.me.name, "Remove from the table", "Remove")
    bo.reaches("HomePage")
    bo.sees("You no longer have a seat")


@pytest.mark.parametrize("game", games())
def test_the_big_screen_is_only_ever_shown_what_a_watcher_is(windows, game, monkeypatch):
    (ana,) = windows.table(game, ["Ana"], bots=2)
    watcher = windows.loopback.laptop("TV")
    windows.loopback.seat(ana.running, watcher, watch=True)
    public, shown = [], []
    watcher.laptop.events.shown.connect(lambda: public.append(watcher.laptop.guest.view))
    kind = type(look_of(game).screen(ana.guest))
    show_scene = kind.show_scene

    def watched(screen, scene):
        if screen.window() is not ana.window:
            assert screen.controls is not ana.guest
            shown.append(scene)
        show_scene(screen, scene)

    monkeypatch.setattr(kind, "show_scene", watched)
    ana.press("Menu", "Open the big screen")
    switcher = ana.router.table.menu.big_screen.public_page.switcher
    assert switcher.content.seats[0].text() == "Ana"
    assert [box.text() for box in switcher.content.findChildren(GameBox) if box.isVisible()] == [
        games()[game].title
    ]
    ana.press("Start")
    until(lambda: isinstance(switcher.content, GameScreen))
    windows.loopback.order(ana.running, requests.EndAfterRound())
    play([ana], lambda: type(switcher.content).__name__ == "WinnerScreen")
    until(lambda: watcher.laptop.guest.keepsake)
    assert len(shown) > 5
    assert all(s.you is None and not s.is_host and s.view in public for s in shown)
    winner = switcher.content
    assert not any(each.isVisible() for each in winner.findChildren(QAbstractButton))
    winner.findChild(QTimer, options=Qt.FindChildOption.FindDirectChildrenOnly).timeout.emit()
    assert winner.pages.isVisible()
    switcher.window().close()
    assert ana.router.table.menu.big_screen is None


def test_timed_news_leaves_the_banner_and_covers_nothing_on_the_table(windows, monkeypatch):
    monkeypatch.setattr(timed_news, "_SHOWN_MS", 50)
    (ana,) = windows.game(GAME, ["Ana"], bots=2)
    page, shown = ana.router.table, []
    ana.laptop.events.changed.connect(lambda: shown.append(ana.words))
    ana.press("Menu", "End after this round", "Make it the last")
    until(lambda: any("ends after this round" in words for words in shown))
    assert not page.notice.text()
    until(ana.router.banner.isHidden)


def test_a_reaction_floats_up_on_every_laptop_and_leaves_the_focus(windows):
    ana, bo = windows.game(GAME, ("Ana", "Bo"), bots=1)

    def floats(feeling):
        return any(bubble.feeling == feeling for bubble in ana.window.findChildren(ReactionBubble))

    focus = bo.window.focusWidget()
    bo.press("Groan")
    assert bo.window.focusWidget() is focus
    until(lambda: floats("groan"))
    bo.key(Key.Key_1, Qt.KeyboardModifier.ControlModifier)
    until(lambda: floats("laugh"))


def test_the_timer_shows_only_at_a_table_that_plays_with_one(windows):
    (ana,) = windows.table(GAME, ["Ana"], bots=2)
    assert "Seconds left" not in ana.words
    windows.loopback.order(ana.running, requests.SetPlan(Plan(GAME, timer="brisk")))
    ana.press("Start")
    ana.sees("Seconds left")
    ring, guest = ana.router.table.countdown, ana.guest
    until(lambda: (left := guest.seconds_left) and ring.seconds == math.ceil(left))


def test_the_taskbar_calls_a_player_whose_window_is_behind(windows, monkeypatch):
    called = []
    monkeypatch.setattr(QApplication, "alert", called.append)
    ana, bo = windows.game(GAME, ("Ana", "Bo"), bots=1)
    play([ana], lambda: bo.guest.seat in bo.guest.view.waiting_on)
    assert called == [bo.window]
    bo.laptop.events.changed.emit()
    assert called == [bo.window]


@pytest.mark.parametrize("keyboard", [False, True])
def test_an_open_card_leaves_the_banners_buttons_clear_and_in_reach(windows, keyboard):
    (ana,) = windows.game(GAME, ["Ana"], bots=2)
    ana.press("How to play")
    (card,) = open_overlays(ana.window)
    bo = windows.launch("Bo")
    bo.press("Join")
    banner = ana.router.banner
    let_in = until(lambda: banner.buttons)[0]
    parts = card.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    foot = ana.window.rect_of(let_in).bottom()
    assert all(ana.window.rect_of(part).top() > foot for part in parts if part.accessibleName())
    if keyboard:
        ana.key(Key.Key_F6)
        ana.key(Key.Key_Space)
    else:
        ana.turn_to()
        click(let_in)
    until(lambda: bo.guest and ana.guest.table.member(bo.laptop.key))
    assert open_overlays(ana.window) == [card]
    assert card.isAncestorOf(ana.window.focusWidget())


@slow
def test_show_the_winner_moves_the_big_screen_on_too(windows):
    (ana,) = [
        windows.open(each)
        for each in windows.loopback.table("what", ["Ana"], bots=2, seed=1, first=0, rounds=1)
    ]
    ana.press("Menu", "Open the big screen", "Start")
    play([ana], lambda: ana.guest.view and ana.guest.view.phase == "read")
    ana.press("Like")
    play_to_the_winner([ana])
    finale = ana.router.table.menu.big_screen.public_page.switcher.content
    for screen in (finale, ana.content):
        screen.page_timer.stop()  # Or a slow machine would get there without the press.
    assert finale.in_suspense
    ana.press("Show the winner")
    assert finale.page is finale.ceremony
