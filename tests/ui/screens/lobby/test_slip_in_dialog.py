import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.loopback import until
from tests.ui.screens.hands import LEFT, click, key, middle
from tests.ui.screens.lobby.helpers import answered
from whatgui.rules.questions import GENERAL, PERSONAL, STICKY, Question
from whatgui.table.protocol import requests


@pytest.fixture
def slipping(loopback, lobby_of):
    host, guest = loopback.table("what", ["Ana", "Bo"])
    lobby = lobby_of(guest)
    click(lobby.slip)
    return host, guest, lobby


def write(guest, lobby, text):
    lobby.dialog.form.field.setText(text)
    key(lobby, Qt.Key.Key_Return)
    answered(guest)


def test_three_questions_go_in_and_only_their_count_is_public(slipping, lobby_of):
    host, guest, lobby = slipping
    form = lobby.dialog.form
    for text in ("What is R&D?", "What does [name] hide?", "It rains. What do you do?", "What?!"):
        write(guest, lobby, text)
    assert [each.category for each in guest.laptop.guest.slipped] == [GENERAL, PERSONAL, STICKY]
    assert "full" in form.notice.text()
    assert form.field.text() == "What?!"
    click(form.take_backs[0])
    answered(guest)
    assert guest.laptop.guest.slipped[0].text == "What does _____ hide?"
    note = lobby_of(host).note
    until(lambda: note.text().endswith("Slipped in by players: 2"))


@pytest.mark.parametrize("text", ["???", "What " * 80])
def test_a_bad_question_is_explained_and_stays_to_be_mended(slipping, text):
    _, guest, lobby = slipping
    lobby.dialog.form.field.setText(text)
    click(lobby.dialog.done)
    assert lobby.dialog.form.notice.text()
    assert lobby.dialog.form.field.text() == text
    assert not guest.laptop.guest.busy


def test_done_hands_in_what_is_typed(slipping):
    _, guest, lobby = slipping
    QTest.keyClicks(lobby.dialog.form.field, "What next?")
    click(lobby.dialog.done)
    until(lambda: lobby.dialog is None)
    assert guest.laptop.guest.slipped == (Question("What next?", GENERAL),)


def test_a_question_shows_only_while_it_is_held(slipping, loopback):
    _, guest, lobby = slipping
    write(guest, lobby, "What is Ana hiding?")
    form, window = lobby.dialog.form, lobby.windowHandle()
    form.field.undo()
    assert form.field.text() == ""
    lobby.dialog.done.setFocus()
    covered = lobby.grab().toImage()
    loopback.order(guest, requests.SlipIn((Question("What would _____ say?", PERSONAL),)))
    assert lobby.grab().toImage() == covered
    card = form.cards[0]
    back = card.grab().toImage()
    QTest.mousePress(window, LEFT, pos=middle(card))
    assert card.grab().toImage() != back
    QTest.mouseRelease(window, LEFT, pos=middle(card))
    assert card.grab().toImage() == back


def test_the_card_goes_when_the_lobby_does(slipping):
    *_, lobby = slipping
    lobby.hide()
    assert lobby.dialog is None


def test_start_asks_for_a_round_for_every_slipped_question(loopback, lobby_of):
    (host,) = loopback.table("what", ["Ana"], bots=2, rounds=1)
    lobby = lobby_of(host)
    loopback.order(host, requests.SlipIn((Question("Why?", GENERAL), Question("How?", GENERAL))))
    assert (lobby.headline.text(), lobby.start.text()) == (
        "More questions than rounds",
        "Add rounds",
    )
    click(lobby.start)
    click(lobby.dialog.controls["rounds"].plus)
    answered(host)
    lobby.dialog.finish()
    click(lobby.start)
    until(lambda: host.laptop.table.playing)
