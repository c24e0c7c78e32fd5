"""Decks and their languages in a lobby and in a game, on real sockets."""

import pytest
from msgspec.structs import replace

from tests.loopback import until
from tests.ui.driver import plain
from whatgui.decks import built_in
from whatgui.decks.model import Deck
from whatgui.presenter import deck_summary
from whatgui.presenter.language import ENGLISH, Language
from whatgui.rules.questions import Question
from whatgui.rules.what.actions import Ask, Write
from whatgui.table.host.match import least_seen
from whatgui.table.protocol import requests
from whatgui.table.protocol.limits import POOL_PER_CATEGORY
from whatgui.table.protocol.snapshot import Plan
from whatgui.ui import translation
from whatgui.ui.decks.background_task import BackgroundTask
from whatgui.ui.speech.narrator import TableNarrator

SPANISH = built_in.main_deck("es")
GERMAN = Deck("Wir", (Question("Was ist in der Kiste?", 1),))


def choose(loopback, host, *decks):
    loopback.order(host, requests.SetPlan(replace(host.laptop.table.plan, decks=decks)))


def test_bots_and_the_narrator_take_the_language_of_the_deck(loopback, qapp):
    (host,) = loopback.table("what", ["Ana"], bots=3, first=0)
    choose(loopback, host, host.library.add(GERMAN))
    loopback.order(host, requests.Start())
    guest = host.laptop.guest
    for action, phase in ((Ask(1, "Ana"), "write"), (Write("Ich"), "read")):
        guest.play(action)
        until(lambda phase=phase: guest.view.phase == phase and not guest.busy)
    loopback.autoplay(host)
    heard = until(lambda: len(guest.view.responses) == 4 and guest.view.responses)
    assert {each.text for each in heard} - set(built_in.general_answers()["de"][1]) == {"Ich"}
    narrator = TableNarrator(qapp)
    narrator.follow(host.laptop, None)
    assert narrator.language.code == "de"
    narrator.close()


def test_after_a_hand_over_the_game_keeps_its_language_and_the_lobbies_agree(loopback):
    ana, bo = loopback.table("what", ["Ana", "Bo"], bots=1)
    choose(loopback, ana, ana.library.add(GERMAN), built_in.main_deck("de"))
    loopback.order(ana, requests.Start())
    until(lambda: bo.laptop.guest.view and bo.laptop.guest._store.pool)
    ana.laptop.leave(bo.laptop.key)
    until(lambda: bo.laptop.is_host and bo.laptop.table.host == bo.laptop.key)
    assert bo.laptop.table.match.language == "de"
    assert bo.laptop.table.plan.decks == (built_in.main_deck("de"),)


def test_guests_are_not_told_of_a_deck_that_an_older_host_lacks(loopback):
    (host,) = loopback.table("what", ["Ana"])
    table, plan = host.laptop.table, Plan("what", decks=(SPANISH,))
    for capabilities, name in (((), "Classic"), (("later_decks",), "Sobremesa")):
        table = replace(table, members=(replace(table.members[0], capabilities=capabilities),))
        line = deck_summary.decks(host.library, table, plan, ENGLISH, is_host=False)
        assert plain(line) == f"Questions: {name}"


def test_the_cut_of_a_large_mix_keeps_the_hosts_few_questions():
    ours = [Question(f"What is {n}?", 1) for n in range(10 * POOL_PER_CATEGORY)]
    own = [Question(f"Our joke {n}?", 1, own=True) for n in range(5)]
    pool = least_seen(ours + own, b"salt")
    assert len(pool) == len(set(pool)) == POOL_PER_CATEGORY
    assert set(own) < set(pool)


@pytest.fixture
def in_spanish(monkeypatch):
    monkeypatch.setattr(translation, "_language", Language("es"))


def test_a_host_is_offered_their_own_language_first(windows, in_spanish):
    ana = windows.launch("Ana", plan=Plan("what"))
    ana.press("Host a table")
    ana.reaches("LobbyScreen")
    assert ana.guest.table.plan.decks == (SPANISH,)
    ana.press("Decks")
    tiles = ana.content.dialog.tiles
    assert [id for id in tiles if tiles[id].isChecked()] == [SPANISH] == list(tiles)[:1]
    assert tiles[built_in.AFTER_DARK].accessibleDescription().endswith("grown-ups · English")


def test_a_deck_that_the_host_brings_in_from_the_lobby_is_ticked(windows, tmp_path):
    ana = windows.launch("Ana", plan=Plan("what"))
    ana.press("Host a table")
    ana.reaches("LobbyScreen")
    (tmp_path / "Cousins.txt").write_text("What is in the shed?")
    ana.window.dropped.emit(tmp_path / "Cousins.txt")
    until(BackgroundTask.all_done)
    ana.press("Add 1 question")
    ana.sees("ticked for the next game")
    ana.press("Back")
    ana.sees("Classic, Cousins")
