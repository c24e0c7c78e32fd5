import threading

import pytest
from PySide6.QtCore import QRectF, Qt

from tests.loopback import until
from tests.ui.driver import plain
from tests.ui.screens.hands import answer, click, focusable, key, tab_stops
from tests.ui.screens.lobby.helpers import answered
from whatgui.decks import built_in, deckfile, library
from whatgui.decks.model import Deck
from whatgui.decks.wording import make_question
from whatgui.rules.catalog import games
from whatgui.rules.questions import Question
from whatgui.storage.settings import SettingsFile
from whatgui.table.protocol import requests
from whatgui.table.protocol.snapshot import Plan
from whatgui.ui.games.contract import look_of
from whatgui.ui.kit.labels import Label

SHIPPED = [built_in.path_of(id).stem for id in built_in.BUILT_IN]


def remembered(running):
    return SettingsFile(running.profile.folder / "settings.json").now.plan


def open_rules(lobby):
    click(lobby.rules)
    return lobby.dialog


def longest_minutes(dialog):
    return int(dialog.form.length.text().split()[-2])


def test_quick_changes_add_up_and_are_shown_to_all_and_remembered(loopback, lobby_of):
    host, guest = loopback.table("what", ["Ana", "Bo"])
    theirs, lobby = lobby_of(guest), lobby_of(host)
    assert "No house rules" in theirs.note.text()
    dialog = open_rules(lobby)
    click(dialog.controls["rounds"].minus)
    key(lobby, Qt.Key.Key_Down)
    click(dialog.controls["blind_questioner"])
    click(dialog.timers.options[2])
    plan = Plan("what", {"what": {"rounds": 13, "blind_questioner": True}}, timer="brisk")
    until(lambda: guest.laptop.table.plan == plan)
    assert "13" in theirs.note.text()
    assert "Timers: Brisk" in theirs.note.text()
    assert remembered(host) == plan


@pytest.mark.parametrize("game", games())
def test_a_short_game_is_shorter_and_by_the_book_undoes_it(loopback, lobby_of, game):
    (host,) = loopback.table(game, ["Ana"], bots=2)
    lobby = lobby_of(host)
    dialog = open_rules(lobby)
    assert set(tab_stops(lobby)) <= set(focusable(dialog))
    assert all(widget.accessibleName() for widget in focusable(dialog))
    usual = longest_minutes(dialog)
    click(dialog.short)
    answered(host)
    assert host.laptop.table.plan.options[game] == look_of(game).short_game
    assert longest_minutes(dialog) < usual
    click(dialog.first.plus)
    click(dialog.reset)
    answered(host)
    assert host.laptop.table.plan == remembered(host) == Plan(game)


def test_a_cup_game_shows_its_range_and_is_made_15_minutes_in_one_click(loopback, lobby_of):
    host, guest = loopback.table("cup", ["Ana", "Bo"])
    theirs, lobby = lobby_of(guest), lobby_of(host)
    assert "Usually 22 to 136 min" in theirs.caption.text()
    assert not theirs.timed.isVisible()
    click(lobby.timed)
    until(lambda: "About 15 min" in theirs.caption.text())
    assert remembered(host).options["cup"]["max_rounds"] == 8
    answered(host)
    assert not lobby.timed.isVisible()


def test_house_rules_say_what_each_card_does(loopback, lobby_of):
    (host,) = loopback.table("cup", ["Ana"])
    dialog = open_rules(lobby_of(host))
    shown = [label.text() for label in dialog.findChildren(Label) if label.isVisible()]
    assert "Make any two cups change places." in shown


def test_a_dial_can_be_off_and_an_unplayable_deck_is_refused_in_place(loopback, lobby_of):
    none_but_four = dict.fromkeys(("range", "show", "set", "raise", "reroll", "reroll_all"), 0)
    cards = none_but_four | {"pass_left": 0, "pass_right": 0}
    (host,) = loopback.table("cup", ["Ana"], cards=cards, max_rounds=1)
    dialog = open_rules(lobby_of(host))
    click(dialog.controls["max_rounds"].minus)
    assert dialog.controls["max_rounds"].minus.accessibleDescription() == "No limit"
    click(dialog.controls["cards.spy"].minus)
    answered(host)
    assert "at least 4" in dialog.form.notice.text()
    assert dialog.controls["cards.spy"].value == 2
    assert host.laptop.table.plan.options == {"cup": {"cards": cards}}


def test_who_goes_first_is_a_person_and_is_never_remembered(loopback, lobby_of):
    host, bo, cy = loopback.table("what", bots=1)
    lobby = lobby_of(host)
    dialog = open_rules(lobby)
    for _ in range(3):
        click(dialog.first.plus)
    click(dialog.timers.options[1])
    answer(dialog, "Done")

    def first():
        answered(host)
        return host.laptop.table.plan.options.get("what", {}).get("first")

    assert first() == 2
    assert remembered(host) == Plan("what", timer="gentle")
    loopback.order(host, requests.Remove(bo.laptop.key))
    assert first() == 1
    lobby.ring.seats[cy.laptop.key].setFocus()
    key(lobby, Qt.Key.Key_Right)
    assert first() == 2
    assert "Cy" in lobby.note.text()
    loopback.order(host, requests.Remove(cy.laptop.key))
    assert first() is None


def test_the_host_mixes_decks_and_is_told_how_gaps_are_filled(loopback, lobby_of, qtbot):
    host, guest = loopback.table("what", ["Ana", "Bo"])
    deck = Deck("R&D", (make_question("What is in the fridge?"),))
    own, temporary = (
        host.library.add(deck),
        host.library.add_temporary(Deck("Lent", deck.questions)),
    )
    theirs, lobby = lobby_of(guest), lobby_of(host)
    click(lobby.decks)
    for id in (own, temporary, "classic"):
        click(lobby.dialog.tiles[id])
    laptops = host.laptop, guest.laptop
    until(lambda: all(set(each.table.plan.decks) == {own, temporary} for each in laptops))
    assert "Classic lends what is missing: Personal, Sticky situation." in lobby.note.text()
    assert "come round again: General (1)" in lobby.dialog.gaps.text()
    assert "the host’s own" in theirs.note.text()
    assert remembered(host).decks == (own,)
    with qtbot.waitSignal(lobby.decks_wanted):
        answer(lobby.dialog, "Edit or add decks")
    lobby.hide()
    host.library.delete(own)
    lobby.show()
    assert "R&D" not in lobby.note.text()


def test_a_large_deck_is_read_and_gone_through_while_the_table_goes_on(
    loopback, lobby_of, monkeypatch
):
    go_on, held_up = threading.Semaphore(0), []

    def hold_up(module, name, when):
        function = getattr(module, name)

        def slow(argument):
            if when(argument):
                assert threading.current_thread() is not threading.main_thread()
                held_up.append(name)
                assert go_on.acquire(timeout=30)
            return function(argument)

        monkeypatch.setattr(module, name, slow)

    hold_up(library, "question_hash", lambda text: text == "Large 0?")
    hold_up(deckfile, "load", lambda path: path.stem not in SHIPPED)
    (host,) = loopback.table("what", ["Ana"], bots=2)
    questions = tuple(Question(f"Large {n}?", 1) for n in range(20_000))
    large = library.Library(host.profile.decks).add(Deck("Large", questions))
    lobby = lobby_of(host)
    click(lobby.boxes.boxes["what"])
    click(lobby.decks)
    assert lobby.dialog.gaps.text() == "Going through the questions…"
    go_on.release()
    click(until(lambda: lobby.dialog.tiles.get(large)))
    answered(host)
    assert lobby.dialog.gaps.text() == "Going through the questions…"
    answer(lobby.dialog, "Done")
    click(lobby.start)
    assert (lobby.start.text(), host.laptop.guest.busy) == ("Shuffling…", False)
    go_on.release()
    until(lambda: host.laptop.table.playing)
    assert held_up == ["load", "question_hash"]
    assert "Questions: Classic, Large" in plain(lobby.note.text())


def test_boxes_that_are_squeezed_for_room_stand_upright(loopback, lobby_of):
    (host,) = loopback.table("what", ["Ana"])
    boxes = (lobby := lobby_of(host)).boxes
    lobby.ring.place(boxes, QRectF(0, 0, 120 * len(games()), 260))
    assert all(box.height() > box.width() for box in boxes.boxes.values())


def test_a_game_without_questions_offers_no_decks(loopback, lobby_of):
    (host,) = loopback.table("what", ["Ana"])
    lobby = lobby_of(host)
    click(lobby.boxes.boxes["cup"])
    answered(host)
    assert [id for id, box in lobby.boxes.boxes.items() if box.isChecked()] == ["cup"]
    assert not (lobby.decks.isVisible() or lobby.slip.isVisible())
    assert remembered(host).game == "cup"


def test_the_hosts_note_shows_only_when_the_game_is_not_the_usual_one(loopback, lobby_of):
    host, guest = loopback.table("what", ["Ana", "Bo"])
    theirs, lobby = lobby_of(guest), lobby_of(host)
    assert theirs.note.isVisible() and not lobby.note.isVisible()
    for plan, shown in (
        (Plan("what", timer="brisk"), True),
        (Plan("what", decks=("classic",)), False),
        (Plan("what", decks=tuple(built_in.BUILT_IN)[:2]), True),
        (Plan("cup", decks=tuple(built_in.BUILT_IN)[:2]), False),
    ):
        host.laptop.guest.request(requests.SetPlan(plan))
        answered(host)
        assert lobby.note.isVisible() == shown, plan
