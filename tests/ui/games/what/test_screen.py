from dataclasses import replace
from itertools import combinations

import msgspec
import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from tests.scenes import HARD_NAMES, NAMES
from tests.ui.driver import plain
from tests.ui.games.inspection import assert_all_is_named, picture_without_focus
from tests.ui.games.what.games import at, hand_in, hard_answers, pick, reach
from tests.ui.games.what.hands import click, focused, named, stops
from whatgui.presenter.what.reading import same_hand
from whatgui.rules.what.actions import Ask, Next, Strike, Swap
from whatgui.ui.games.contract import CORNER
from whatgui.ui.games.what import paper_art
from whatgui.ui.games.what.guess_panel import GuessPanel
from whatgui.ui.games.what.panel import PhasePanel
from whatgui.ui.games.what.response_card import ResponseCard
from whatgui.ui.games.what.table_layout import lay_out_table
from whatgui.ui.kit import buttons
from whatgui.ui.kit.comfort import Comfort, comfort
from whatgui.ui.kit.motion import settle
from whatgui.ui.kit.overlay import Overlay
from whatgui.ui.kit.text import fit

PHASES = ("ask", "write", "read", "pick", "guess", "reveal")


@pytest.mark.parametrize("seat", [0, None])
def test_any_scene_looks_the_same_however_it_was_reached(sit, seat):
    game = at("ask", NAMES[:4], rounds=2)
    scenes = [reach(game, phase).scene(seat) for phase in (*PHASES, "ask", "over")]
    joined = at("write", NAMES[:5]).scene(seat)
    follower = sit(game, seat, size=(512, 320)).screen
    for scene in (*scenes, joined, scenes[5], scenes[3], scenes[4], scenes[2]):
        follower.show_scene(scene)
        newcomer = type(follower)(follower.controls)
        newcomer.resize(follower.size())
        newcomer.show_scene(scene)
        assert picture_without_focus(follower) == picture_without_focus(newcomer), scene.view.phase


@pytest.mark.parametrize("players", range(3, 18))
def test_seats_go_clockwise_from_yours_and_keep_clear(players):
    area = QRectF(0, 0, 1280, 720)
    places = lay_out_table(area.width(), area.height(), players, 2)
    corners = [QRectF(QPointF(x, 0), CORNER) for x in (0, 1280 - CORNER.width())]
    parts = [
        *places.seats,
        places.middle,
        places.headline,
        places.main_button,
        places.aside,
        *corners,
    ]
    assert not any(a.intersects(b.adjusted(1, 1, -1, -1)) for a, b in combinations(parts, 2))
    assert all(map(area.contains, parts))
    assert places.ledge.contains(places.seats[2])
    assert places.seats[3 % players].right() < places.middle.left()
    assert places.seats[1].left() > places.middle.right()


@pytest.mark.parametrize("size", [(1024, 640), (1366, 768)])
def test_a_crowd_with_hard_words_has_room_and_names_for_everything(sit, size):
    game = at("ask", HARD_NAMES, round=2)
    desk = sit(game, 1, size=size, is_host=True)
    for phase in PHASES:
        if phase == "read":
            hand_in(game, hard_answers(17)).until(lambda view: len(view.responses) == 17)
        reach(game, phase)
        desk.show()
        settle(desk.screen)
        places = [desk.screen.rect_of(widget) for widget in stops(desk.screen)]
        assert all(map(desk.screen.area.contains, places))
        pairs = combinations(places, 2)
        assert [(a, b) for a, b in pairs if a.intersects(b.adjusted(2, 2, -2, -2))] == [], phase
        assert_all_is_named(desk.screen)


def test_every_hard_answer_is_drawn_whole_and_literally(sit, monkeypatch):
    whole = set()

    def note(painter, rect, text, size, color=None, *, face=None, align=None):
        if face and not fit(text, rect.width(), rect.height(), size, face).elided:
            whole.add(text)

    monkeypatch.setattr(paper_art, "draw_text", note)
    answers = [same_hand(answer) for answer in hard_answers(17)]
    screen = sit(reach(hand_in(at("write", HARD_NAMES), answers), "pick"), 0).screen
    screen.grab()
    assert set(answers) - whole <= {"w" * 140}
    click(screen, named(screen, "w" * 140))
    screen.grab()
    assert set(answers) <= whole
    assert {slip.accessibleName() for slip in stops(screen, ResponseCard)} == set(answers)


def test_any_name_fills_the_blank_and_a_card_can_be_swapped(sit):
    desk = sit(at("ask", round=2), 1)
    click(desk.screen, named(desk.screen, "Swap the card"))
    click(desk.screen, field := named(desk.screen, "A name for the blank"))
    QTest.keyClick(field, Qt.Key.Key_Return)
    QTest.keyClicks(field, "R&D " + "x" * 50)
    QTest.keyClick(field, Qt.Key.Key_Return)
    assert desk.played == [Swap(), Ask(2, "R&D " + "x" * 36)]


def test_twins_are_stapled_and_cannot_be_chosen(sit):
    screen = sit(reach(hand_in(at("write"), ["Dust", "dust!", "Soup"]), "pick"), 0).screen
    assert [slip.accessibleName() for slip in stops(screen, ResponseCard)] == ["soup"]
    (twins,) = set(screen.findChildren(ResponseCard)) - set(stops(screen, ResponseCard))
    assert "2 players" in twins.accessibleDescription()


def test_a_round_that_starts_again_says_why(sit):
    screen = sit(reach(hand_in(at("write"), ["Same"] * 3), "ask"), 1).screen
    assert "twin" in screen.headline.hint


def test_the_host_is_asked_before_striking_out(sit):
    game = reach(hand_in(at("write"), ["Rude", "Bee", "Cat"]), "pick")
    rude = next(each.id for each in game.view().responses if each.text == "Rude")
    assert not sit(game, 1).screen.panel.strike.isVisible()
    desk = sit(game, 1, is_host=True)
    click(desk.screen, named(desk.screen, "rude"))
    for answer, played in (("Keep it", []), ("Strike it out", [Strike(rude)])):
        click(desk.screen, named(desk.screen, "Strike out"))
        click(desk.screen, named(desk.screen, answer))
        assert desk.played == played
    assert "rude" not in [slip.accessibleName() for slip in desk.screen.findChildren(ResponseCard)]


def test_the_question_of_striking_out_lapses_with_the_round(sit):
    game = at("reveal")
    desk = sit(game, 1, is_host=True)
    click(desk.screen, named(desk.screen, "Strike out"))
    reach(game, "read")
    desk.show()
    assert not any(card.isVisible() for card in desk.screen.findChildren(Overlay))


def test_the_reveal_names_the_author_and_then_scores(sit):
    game = pick(hand_in(at("write"), ["Ant", "Bee", "Cat"]), "Bee")
    desk = sit(game, 0)
    reach(game, "reveal")
    desk.show()
    screen = desk.screen
    screen.panel.unknown.drum_roll.finish()
    assert "Bo" in screen.headline.text()
    assert [seat.player.score for seat in screen.seats] == [0, 0, 0]
    settle(screen)
    assert tuple(seat.player.score for seat in screen.seats) == game.view().scores != (0, 0, 0)
    assert screen.panel.pad.isVisible()


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_questioner_cannot_move_on_until_the_author_has_been_shown(sit, reduced_motion):
    comfort.apply(Comfort(reduced_motion=reduced_motion))
    game = at("guess")
    desk = sit(game, 0)
    reach(game, "reveal")
    desk.show()
    screen = desk.screen
    for beat in (screen.panel.unknown.drum_roll, screen.panel.plate.naming):
        QTest.keyClick(focused(screen), Qt.Key.Key_Return)
        assert not screen.panel.main_button.isVisible()
        beat.finish()
    assert not desk.played
    QTest.keyClick(focused(screen), Qt.Key.Key_Return)
    assert desk.played == [Next()]


def test_escape_puts_the_score_pad_away(sit):
    screen = sit(at("write"), 1).screen
    click(screen, named(screen, "Score pad"))
    assert screen.pad.isVisible()
    QTest.keyClick(focused(screen), Qt.Key.Key_Escape)
    assert not screen.pad.isVisible()
    assert focused(screen).accessibleName() == "Your response"


def test_those_who_are_still_writing_are_listed_as_they_would_be_said(sit):
    screen = sit(hand_in(at("write", NAMES[:4]), ["Soup"])).screen
    assert "Waiting for Bo, Cy and Dev" in plain(screen.headline.accessibleName())


def test_the_score_pad_is_put_away_when_it_is_your_move(sit):
    game = at("ask")
    desk = sit(game, 1)
    click(desk.screen, named(desk.screen, "Score pad"))
    assert desk.screen.pad.isVisible()
    game.step()
    desk.show()
    assert not desk.screen.pad.isVisible()
    assert focused(desk.screen).accessibleName() == "Your response"


@pytest.mark.parametrize("phase", PHASES)
def test_no_move_is_made_during_a_pause_and_the_keyboard_comes_back(sit, phase):
    game = at(phase)
    desk = sit(game, game.view().waiting_on[0], draft="Soup")
    scene, before = desk.screen.scene, focused(desk.screen)
    desk.screen.show_scene(replace(scene, match=msgspec.structs.replace(scene.match, paused=True)))
    assert desk.screen.headline.text() == "Paused"
    assert not desk.screen.panel.main_button.isEnabled()
    assert focused(desk.screen) in (before, desk.screen)
    desk.show()
    assert focused(desk.screen) is before


def test_a_watcher_has_nothing_to_press(sit):
    game = at("ask")
    desk = sit(game, None)
    for phase in PHASES:
        reach(game, phase)
        desk.show()
        assert stops(desk.screen, QWidget) == []


@pytest.mark.parametrize("is_host", [True, False])
@pytest.mark.parametrize("phase", ["read", "guess"])
def test_the_questioners_lesser_buttons_keep_to_one_line(sit, monkeypatch, phase, is_host):
    lines = {}

    def count_lines(painter, rect, text, size, color):
        lines[text] = fit(text, rect.width(), rect.height(), size).layout.lineCount()

    monkeypatch.setattr(buttons, "draw_text", count_lines)
    sit(at(phase), is_host=is_host).screen.grab()
    assert lines["Hold for authors"] == 1
    assert lines.get("Strike out") == (1 if is_host else None)


def test_the_reading_panel_forgets_its_selection_when_it_is_left(sit):
    """After a hand-over the round starts again, and the window is laid out afresh."""
    desk = sit(reach(hand_in(at("write"), ["Ant", "Bee", "Cat"]), "pick"), 0)
    panel = desk.screen.panel
    click(desk.screen, named(desk.screen, "bee"))
    click(desk.screen, named(desk.screen, "Pick this one"))
    desk.screen.show_scene(at("ask").scene(0))
    panel.refresh()
    assert panel.selected() is None


def test_the_next_phase_finds_its_panel_made_while_the_table_was_still(qtbot, sit):
    player = sit(at("write", NAMES[:3]))
    qtbot.waitUntil(lambda: player.screen.findChild(GuessPanel) is not None)
    early = player.screen.findChild(GuessPanel)
    reach(player.playthrough, "guess")
    player.show()
    assert player.screen.panel is early


def test_panels_made_early_stay_out_of_sight_in_any_phase(qtbot, sit):
    screens = [
        sit(at(phase, NAMES[:3], rounds=1), seat, size=(512, 320)).screen
        for phase in (*PHASES, "over")
        for seat in (0, 1, None)
    ]
    qtbot.waitUntil(lambda: all(screen.findChild(GuessPanel) for screen in screens))
    comfort.apply(Comfort(text_size=1.2))  # Hidden panels are arranged too.
    for screen in screens:
        shown = [panel for panel in screen.findChildren(PhasePanel) if panel.isVisible()]
        assert shown == ([screen.panel] if screen.panel else [])
