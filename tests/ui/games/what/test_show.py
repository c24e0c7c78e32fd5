"""The same hand, likes, the held reveal, owning up, and what a screen reader is told of them."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtTest import QTest

from tests.scenes import NAMES, Playthrough
from tests.ui.driver import plain
from tests.ui.games.inspection import picture, spoken
from tests.ui.games.what import hands
from tests.ui.games.what.games import at, hand_in, pick, reach, with_slipped
from tests.ui.games.what.hands import click, focused, named, stops
from whatgui.rules.what.actions import Guess, Write
from whatgui.rules.what.signals import OwnUp
from whatgui.ui.kit import screen_reader
from whatgui.ui.kit.motion import settle

ANIMALS = ["Ant", "Bee", "Cat", "Dog"]


@pytest.fixture
def size():
    return 640, 400


def written(texts=ANIMALS, **options):
    return hand_in(at("write", NAMES[: len(texts)], **options), texts)


@pytest.mark.parametrize(("up_to_date", "expected"), [(False, 18), (True, 19)])
def test_the_presses_of_a_four_player_round(sit, monkeypatch, up_to_date, expected):
    """The first release took 18. Only the questioner's reveal may add one."""
    presses, press = [], hands.press
    monkeypatch.setattr(hands, "press", lambda *args: presses.append(press(*args)))
    game = at("ask", NAMES[:4])
    desks = [sit(game, seat, all_up_to_date=up_to_date) for seat in range(4)]
    while game.view().round == 1:
        desk = desks[game.view().waiting_on[0]]
        desk.show()
        hands.move(desk.screen, desk.screen.scene, keyboard=False)
    assert len(presses) == expected


def test_capitals_and_a_full_stop_change_nothing_that_the_table_sees_or_hears(sit):
    def shown(text):
        game, seen = reach(written([text, "Bee", "Cat"]), "pick"), []
        desk = sit(game, None)
        for advance in (lambda: pick(game, text), lambda: reach(game, "reveal"), lambda: None):
            desk.show()
            seen.append((picture(desk.screen), spoken(desk.screen)))
            advance()
        return seen

    assert shown("A BIG Goose.") == shown("a big goose")


def test_a_like_is_one_press_and_the_next_takes_it_back(sit):
    desk = sit(written(), 1)
    (slip,) = desk.screen.panel.slips.values()
    for name, description in (("Liked", "1 like"), ("Like", "")):
        QTest.keyClick(focused(desk.screen), Qt.Key.Key_Space)
        assert focused(desk.screen).accessibleName() == name
        assert slip.accessibleDescription() == description


def test_the_suspense_holds_until_the_questioner_presses(sit, qtbot):
    game = pick(written(), "Bee", hold=True).until(lambda view: view.reveal_is_held)
    screen = sit(game, 0).screen
    assert screen.headline.text() == "And it was written by…"
    QTest.keyClick(focused(screen), Qt.Key.Key_Return)
    assert screen.in_suspense
    with qtbot.waitSignal(screen.suspense_ended):
        settle(screen)
    assert plain(screen.headline.text()) == "It was Bo!"
    plate = screen.panel.rect_of(screen.panel.plate)
    assert all(
        plate.height() > screen.rect_of(each).height()
        for each in (screen.panel.slip, screen.panel.card)
    )


@pytest.mark.parametrize("players", [3, 7, 17])
def test_the_unknown_authors_token_covers_no_arrowhead(sit, players):
    game = at("guess", [f"P{seat}" for seat in range(players)])
    panel = sit(game, 1, size=(1280, 720)).screen.panel
    token = panel.rect_of(panel.unknown).adjusted(25, 25, -25, -25)
    for seat in {*range(players)} - {1}:
        panel.suspect(seat)
        head = QRectF(0, 0, 68, 68)
        head.moveCenter(panel.guess_marks.shown.arrows[-1].curve[-1])
        assert not head.intersects(token)


def test_an_author_owns_up_after_the_reveal_and_every_screen_shows_it(sit):
    game = reach(pick(written(), "Bee"), "reveal")
    assert not sit(game, 1).screen.panel.own_up.isVisible()
    screen = sit(game, 2).screen
    click(screen, named(screen, "Own up to yours"))
    assert not screen.panel.own_up.isVisible()
    big_screen = sit(game, None).screen
    assert big_screen.panel.owners.isVisible()
    assert "Cy owns up to “cat”" in plain(spoken(big_screen))


def test_owning_up_that_would_expose_somebody_shows_on_no_other_screen(sit):
    game = reach(pick(written(ANIMALS[:3]), "Bee"), "reveal")
    other = sit(game, 0)
    before = picture(other.screen), spoken(other.screen)
    game.play(2, OwnUp(1))
    other.show()
    assert (picture(other.screen), spoken(other.screen)) == before
    assert "give somebody else away" in sit(game, 2).screen.headline.hint


def test_a_guess_made_at_once_with_the_others_survives_theirs_coming_in(sit):
    game = pick(written(guess_at_once=True), "Bee")
    desk = sit(game, 1)
    desk.screen.seats[3].click()
    game.play(2, Guess(0))
    desk.show()
    assert desk.screen.seats[2].player.done
    assert "Said" not in spoken(desk.screen)
    QTest.keyClick(focused(desk.screen), Qt.Key.Key_Return)
    assert desk.played == [Guess(3)]


def test_the_mark_and_the_card_agree_on_a_slipped_in_question(sit):
    game = reach(with_slipped(Playthrough("what", first=0), round=4), "write")
    panel = sit(game, 1).screen.panel
    assert panel.sheet.page.category == game.view().category == 1
    assert panel.card.accessibleDescription() == "From the table: General"


def test_a_player_is_told_what_a_bot_wrote_for_them_only_on_request(sit, announcements):
    game = at("write")
    for seat in (0, 2):
        game.play(seat, Write(f"Idea {seat}"))
    game.step(1)
    screen = sit(game, 1).screen
    assert "A bot wrote your response" in screen.headline.hint
    assert not screen.panel.bot_note.isVisible()
    assert not any("for you" in message for message in announcements())
    QTest.mousePress(named(screen, "Hold for yours"), Qt.MouseButton.LeftButton)
    assert screen.panel.bot_note.isVisible()
    assert "A bot wrote this for you" in announcements()[-1]


def test_a_stand_in_does_not_hide_the_seats_note(sit):
    screen = sit(at("ask"), 1).screen
    seat = screen.seats[0]
    seat.show_player(replace(seat.player, stand_in=True, away=True))
    assert "Bot stands in · Questioner" in seat.accessibleDescription()


def test_a_screen_reader_is_told_each_step_and_can_tab_back_to_it(sit, announcements):
    game = at("reveal", NAMES[:4])
    desk = sit(game, 1)

    def check(*expected):
        before = len(announcements())
        desk.show()
        settle(desk.screen)
        screen_reader.update_tab_stops()
        heard = plain("\n".join(announcements()[before:]))
        reachable = plain("\n".join(each.accessibleName() for each in stops(desk.screen)))
        assert [words for words in expected if words not in heard] == []
        assert [words for words in expected if words not in reachable] == []
        return reachable

    assert "Round 2 of 15" in check(reach(game, "ask").view(1).card[1])
    check(reach(game, "write").view().question)
    check(hand_in(game, ANIMALS).view().responses[0].text.lower())
    reach(game, "pick")
    assert all(animal.lower() in check() for animal in ANIMALS)
    pick(game, "Cat")
    check("cat")
    for guesser, seat in ((2, 0), (3, 2), (0, 1)):
        game.play(guesser, Guess(seat))
    assert "Round 2: Dev +1" in check("It was Cy!", "Only Dev knew")
