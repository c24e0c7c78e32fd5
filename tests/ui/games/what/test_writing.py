from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QInputMethodEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.games.what.games import at, hand_in, reach
from tests.ui.games.what.hands import click, focused, named, tab_to
from whatgui.presenter.what.writing import sheet_sides
from whatgui.rules.what.actions import Write
from whatgui.ui.games.what import response_field
from whatgui.ui.kit.comfort import Comfort, comfort
from whatgui.ui.kit.motion import settle
from whatgui.ui.kit.stage import area_of, unit_of


def compose(field, preedit="", commit=""):
    event = QInputMethodEvent(preedit, [])
    event.setCommitString(commit)
    QApplication.sendEvent(field, event)


def enter(screen):
    QTest.keyClick(focused(screen), Qt.Key.Key_Return)


@pytest.mark.parametrize(
    ("rounds", "lines"), [(3, [3]), (7, [7]), (8, [7, 1]), (15, [7, 8]), (25, [7, 8, 7, 3])]
)
def test_a_sheet_has_seven_lines_on_the_front_and_eight_on_the_back(rounds, lines):
    assert [len(side) for side in sheet_sides(rounds)] == lines


def test_the_sheet_turns_for_round_eight_and_by_hand(sit):
    game = at("reveal", round=7)
    desk = sit(game, 0)
    reach(game, "ask")
    desk.show()
    sheet = desk.screen.panel.sheet
    assert sheet.turn.running
    assert sheet.side == range(8, 16)
    reach(game, "write")
    desk.show()
    for side, may_type in ((range(1, 8), False), (range(8, 16), True)):
        click(desk.screen, named(desk.screen, "Turn the sheet over"))
        assert (sheet.side, desk.screen.panel.line.hasFocus()) == (side, may_type)


@pytest.mark.parametrize("hidden", [False, True])
def test_an_input_method_writes_on_a_covered_line(sit, hidden):
    desk = sit(at("write"), 1, draft="猫")
    if hidden:
        click(desk.screen, named(desk.screen, "Hide as I type"))
    field = focused(desk.screen)
    assert field.covered
    assert field.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    assert not field.inputMethodHints() & Qt.InputMethodHint.ImhHiddenText
    compose(field, preedit="ねこ")
    assert field.covered == hidden
    compose(field, commit="と犬")
    enter(desk.screen)
    assert desk.played == [Write("猫と犬")]


def test_a_line_holds_140_code_points_and_refuses_the_newest(sit):
    desk = sit(at("write"), 1)
    field = focused(desk.screen)
    compose(field, commit="🦆" * 138 + "z")
    QTest.keyClick(field, Qt.Key.Key_Left)
    QTest.keyClicks(field, "abc")
    enter(desk.screen)
    assert desk.played == [Write("🦆" * 138 + "az")]


def test_a_response_can_be_changed(sit):
    desk = sit(at("write"), 1)
    QTest.keyClicks(focused(desk.screen), "Soup")
    enter(desk.screen)
    assert focused(desk.screen).accessibleName() == "Change it"
    enter(desk.screen)
    QTest.keyClicks(focused(desk.screen), " again")
    desk.playthrough.step(0)
    desk.show()
    enter(desk.screen)
    assert desk.played == [Write("Soup"), Write("Soup again")]
    assert focused(desk.screen).accessibleName() == "Change it"


def test_tabbing_back_to_a_covered_line_does_not_wipe_it(sit):
    desk = sit(at("write"), 1, draft="Sou")
    field = focused(desk.screen)
    QTest.keyClick(field, Qt.Key.Key_Tab)
    tab_to(desk.screen, field)
    QTest.keyClicks(field, "p")
    assert desk.draft == "Soup"


def test_a_covered_line_is_edited_like_any_other(sit):
    desk = sit(at("write"), 1, draft="Sop")
    click(desk.screen, named(desk.screen, "Hide as I type"))
    field = focused(desk.screen)
    QTest.mousePress(field, Qt.MouseButton.LeftButton)
    QTest.mouseMove(field, field.rect().topLeft())
    QTest.mouseRelease(field, Qt.MouseButton.LeftButton)
    QTest.keyClick(field, Qt.Key.Key_Left)
    QTest.keyClicks(field, "u")
    QTest.keyClick(field, Qt.Key.Key_End)
    QTest.keyClicks(field, "s")
    QTest.keySequence(field, QKeySequence.StandardKey.Undo)
    assert (desk.draft, field.covered) == ("Soup", True)


@pytest.mark.parametrize("handed_in", [None, "Stew"])
def test_a_draft_outlives_the_screen_a_lost_link_and_a_refusal(sit, handed_in):
    game = at("write")
    if handed_in:
        game.play(1, Write(handed_in))
    desk = sit(game, 1, draft="Soup")
    sent, desk.play = [], lambda action: sent.append(action)
    desk.screen.show_scene(replace(game.scene(1), connected=False))
    enter(desk.screen)
    desk.screen.on_refused()
    desk.show()
    enter(desk.screen)
    assert (sent, desk.draft) == ([Write("Soup")] * 2, "Soup")


def test_the_draft_is_handed_in_when_time_is_up(sit, qtbot):
    desk = sit(at("write"), 1, draft="Half a thou")
    desk.seconds_left = 0
    qtbot.waitUntil(lambda: desk.played == [Write("Half a thou")])


class Painters(QObject):
    def __init__(self):
        super().__init__()
        self.seen = []

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.seen.append(watched)
        return False


def test_a_still_table_repaints_nothing(sit, qtbot, qapp, monkeypatch):
    monkeypatch.setattr(response_field, "PAUSE_MS", 60_000)
    flash = qapp.cursorFlashTime()
    qapp.setCursorFlashTime(20)
    others = [sit(at(phase), 0).screen for phase in ("read", "guess", "reveal")]
    screen = sit(at("write"), 1).screen
    painters, blinks = Painters(), []
    metronome = QTimer(screen, interval=qapp.cursorFlashTime())
    metronome.timeout.connect(lambda: blinks.append(1))
    metronome.start()

    def repaints_in_three_blinks():
        for each in (*others, screen):
            settle(each)
        for _ in range(2):  # The first three see out what was already due.
            painters.seen.clear()
            blinks.clear()
            qtbot.waitUntil(lambda: len(blinks) >= 3)
        return painters.seen

    qapp.installEventFilter(painters)
    try:
        assert repaints_in_three_blinks() == []
        QTest.keyClicks(focused(screen), "Soup")
        assert repaints_in_three_blinks() == []
        focused(screen).cover()
        assert repaints_in_three_blinks() == []
    finally:
        qapp.removeEventFilter(painters)
        qapp.setCursorFlashTime(flash)


@pytest.mark.parametrize("text_size", [1, 1.4])
@pytest.mark.parametrize("text", ["W" * 140, ("a goose with a plan " * 7)[:140], "猫" * 140])
def test_all_of_the_longest_response_shows_and_any_of_it_can_be_clicked(sit, text, text_size):
    comfort.apply(Comfort(text_size=text_size))
    field = focused(sit(at("write", round=8), 1).screen)
    compose(field, commit=text)
    assert field.text_layout().text() == text
    for position in (0, 75, 140):
        field.setCursorPosition(position)
        caret = field.caret_rect()
        assert area_of(field).contains(caret.center())
        field.setCursorPosition(20)
        QTest.mouseClick(
            field, Qt.MouseButton.LeftButton, pos=(caret.center() * unit_of(field)).toPoint()
        )
        assert field.cursorPosition() == position


def test_up_and_down_move_between_the_lines_of_a_response(sit):
    field = focused(sit(at("write"), 1).screen)
    compose(field, commit="a goose " * 12)
    bottom = field.caret_rect().top()
    QTest.keyClick(field, Qt.Key.Key_Up, Qt.KeyboardModifier.ShiftModifier)
    assert field.caret_rect().top() < bottom
    assert field.selectionEnd() == len(field.text())
    QTest.keyClick(field, Qt.Key.Key_Down)
    assert (field.caret_rect().top(), field.hasSelectedText()) == (bottom, False)


def test_stuck_offers_another_idea_at_each_press_and_leaves_the_line_alone(sit):
    desk = sit(at("write"), 1, draft="Sou")
    offered = set()
    for _ in range(3):
        click(desk.screen, named(desk.screen, "Stuck?"))
        offered.add(desk.screen.panel.idea.text())
    assert len(offered) == 3
    assert focused(desk.screen).text() == "Sou"


@pytest.mark.parametrize("up_to_date", [True, False])
def test_the_last_response_comes_in_while_yours_is_being_changed(sit, up_to_date):
    game = hand_in(at("write"), ["Soup"])
    desk = sit(game, 0, all_up_to_date=up_to_date)
    enter(desk.screen)
    QTest.keyClicks(focused(desk.screen), " again")
    for seat in (1, 2):
        game.step(seat)
    desk.show()
    if up_to_date:
        enter(desk.screen)
        assert (game.view().phase, game.view(0).sheet[0]) == ("read", "Soup again")
    assert ("your earlier response counts" in desk.screen.headline.hint) != up_to_date
