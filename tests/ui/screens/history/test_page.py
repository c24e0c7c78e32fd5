import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog

from tests.scenes import HARD_NAMES
from tests.storage.test_history import FIRST_VERSION
from tests.ui.screens.hands import answer, click, focusable, key, offscreen_dialog, tab_stops
from tests.ui.screens.winner.keepsakes import played
from whatgui.storage.history import History
from whatgui.ui.kit.comfort import Comfort, comfort
from whatgui.ui.kit.overlay import Overlay
from whatgui.ui.screens.history.page import HistoryPage


@pytest.fixture
def history(tmp_path):
    return History(tmp_path / "history")


@pytest.fixture
def page_with(qtbot, history):
    comfort.apply(Comfort(reduced_motion=True))

    def page_with(*keepsakes):
        for keepsake in keepsakes:
            history.keep(keepsake)
        page = HistoryPage(history)
        qtbot.addWidget(page)
        page.resize(1024, 640)
        with qtbot.waitActive(page):
            page.show()
        return page

    return page_with


def save(page, button, path):
    click(button)
    dialog = page.findChild(QFileDialog)
    dialog.close()
    dialog.fileSelected.emit(str(path))


def test_an_empty_history_says_so_and_closes(page_with, qtbot):
    page = page_with()
    assert page.empty.isVisible()
    with qtbot.waitSignal(page.closed):
        key(page, Qt.Key.Key_Escape)


def test_a_game_is_opened_and_left_by_keyboard(page_with):
    page = page_with(played("cup"), played("what", HARD_NAMES))
    assert [game.entry.keepsake.game for game in page.games] == ["what", "cup"]
    key(page, Qt.Key.Key_Return)
    assert "<h1>Bo" in page.pages.chart.accessibleName()
    key(page, Qt.Key.Key_Down)
    assert page.pages.rounds.verticalScrollBar().value() > 0
    assert set(tab_stops(page)) == set(focusable(page))
    assert all(widget.accessibleName() for widget in focusable(page))
    key(page, Qt.Key.Key_Escape)
    assert page.games[0].hasFocus()


def test_deleting_asks_first(page_with, history):
    page = page_with(played("cup"), played("what"))
    click(page.games[0])
    for choice, left in (("Keep it", 2), ("Delete", 1)):
        click(page.delete)
        answer(page.findChildren(Overlay)[-1], choice)
        assert len(page.games) == left
    assert [entry.keepsake for entry in history.contents().entries] == [played("cup")]


@offscreen_dialog
def test_it_is_saved_as_a_picture(page_with, tmp_path):
    page = page_with(played("what"))
    click(page.games[0])
    save(page, page.save_picture, tmp_path / "night.png")
    picture = QImage(str(tmp_path / "night.png"))
    assert picture.height() > picture.width() > 1000
    assert "night.png" in page.notice.text()


@offscreen_dialog
def test_it_is_saved_as_a_page(page_with, tmp_path):
    page = page_with(played("cup"))
    click(page.games[0])
    save(page, page.save_page, tmp_path / "night.html")
    assert "Checked on this laptop" in (tmp_path / "night.html").read_text(encoding="utf-8")


@offscreen_dialog
def test_a_save_that_fails_says_why(page_with, tmp_path):
    page = page_with(played("cup"))
    click(page.games[0])
    save(page, page.save_page, tmp_path / "no such folder" / "night.html")
    assert page.notice.text().startswith("It could not be saved there")


def test_games_that_cannot_be_shown_are_owned_up_to(page_with, tmp_path):
    (tmp_path / "history").mkdir()
    (tmp_path / "history" / "later.json").write_text('{"version": 2}')
    assert page_with().notice.text().endswith("not shown: 1")


def test_a_game_kept_by_the_first_version_shows_its_rounds(page_with, tmp_path):
    (tmp_path / "history").mkdir()
    shutil.copy(FIRST_VERSION, tmp_path / "history")
    page = page_with()
    click(page.games[0])
    assert page.hint.text() == "What? · 24 December 2026, 21:05"
    (round,) = page.pages.rounds.rows
    assert round.text().splitlines()[:3] == ["1", "What is in the fridge?", "R&D"]
