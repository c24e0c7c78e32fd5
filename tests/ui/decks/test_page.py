"""The page, used as a player would: by keyboard, on real files."""

import gc
import sys
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QApplication, QFileDialog, QToolButton, QWidget

from tests.loopback import until
from tests.ui.kit.test_theme import contrast
from tests.ui.screens.hands import offscreen_dialog
from whatgui.decks.editing import Editor
from whatgui.decks.library import Library
from whatgui.decks.model import Deck
from whatgui.decks.reading import read_file
from whatgui.rules.questions import Question
from whatgui.ui.decks import page as page_module
from whatgui.ui.decks.background_task import BackgroundTask
from whatgui.ui.decks.page import DecksPage
from whatgui.ui.kit.overlay import Overlay

Key, Standard = Qt.Key, QKeySequence.StandardKey
TABLE = "Category,Question\n1,Why?\n7,How?\n2,Who is [name]?\n"
OURS = Deck("ours", (Question("Why?", 1), Question("Who is _____?", 2)))


class Player:
    def __init__(self, qtbot, folder):
        self.qtbot, self.folder = qtbot, folder
        self.library = Library(folder / "decks")
        self.page = DecksPage(Editor(self.library))
        self.deck_view, self.preview = self.page.library_view.deck_view, self.page.preview
        qtbot.addWidget(self.page)
        self.page.resize(1024, 640)
        with qtbot.waitActive(self.page):
            self.page.show()
            self.page.activateWindow()
        self.wait()

    def wait(self):
        until(BackgroundTask.all_done)

    def press(self, *keys):
        for key in keys:
            if isinstance(key, str):
                self.qtbot.keyClicks(QApplication.focusWidget(), key)
            elif isinstance(key, Standard):
                chord = QKeySequence(key)[0]
                self.qtbot.keyClick(
                    QApplication.focusWidget(), chord.key(), chord.keyboardModifiers()
                )
            else:
                self.qtbot.keyClick(QApplication.focusWidget(), key)
            self.wait()

    def tab_to(self, name):
        for _ in range(20):
            if QApplication.focusWidget().accessibleName() == name:
                return
            self.press(Key.Key_Tab)
        pytest.fail(f"Tab never reaches {name}")

    def use(self, name):
        self.tab_to(name)
        self.press(Key.Key_Return)

    def drop(self, name="ours.csv", content=TABLE):
        (self.folder / name).write_text(content, "utf-8")
        self.page.import_file(self.folder / name)
        self.wait()

    def bring_in(self):
        self.drop()
        self.press(Key.Key_Return)

    def pick_file(self, path):
        dialog = self.page.findChild(QFileDialog)
        dialog.setDirectory(str(path.parent))
        dialog.findChild(QWidget, "fileNameEdit").setText(path.name)
        dialog.accept()
        self.wait()

    @property
    def saved(self):
        library = Library(self.folder / "decks")
        return [library.deck(info.id) for info in library.decks() if not info.built_in]

    @property
    def cards(self):
        return [question.text for question in self.deck_view.cards.items]

    @property
    def overlays(self):
        return [card for card in self.page.findChildren(Overlay) if card.isVisible()]


@pytest.fixture
def player(qtbot, tmp_path):
    until(BackgroundTask.all_done)  # Those of an earlier test.
    usual = gc.isenabled(), sys.getswitchinterval()
    player = Player(qtbot, tmp_path)
    yield player
    player.wait()
    assert (gc.isenabled(), sys.getswitchinterval()) == pytest.approx(usual, abs=1e-4)


def test_an_import_is_previewed_and_then_saved_once(player):
    player.drop()
    assert player.preview.headline.text() == "Found 2 questions"
    remark = player.preview.remarks.model().index(0, 0).data(Qt.ItemDataRole.AccessibleTextRole)
    assert remark.startswith("Skipped line 3. “7” is not a category.")
    assert player.saved == []
    player.press(Key.Key_Return)
    assert player.saved == [OURS]
    assert player.cards == ["Why?", "Who is _____?"]
    player.drop()
    assert not player.preview.keep.isEnabled()
    player.tab_to("The deck’s name")
    player.press("2", Key.Key_Return)
    assert len(player.saved) == 2


def test_one_switch_turns_every_bare_blank_and_keeps_the_name_that_was_typed(player):
    player.drop("ours.txt", "My hat is full of ___.\nWho is [name]?")
    assert player.preview.blanks_hint.text().startswith("1 card has a ___")
    player.tab_to("The deck’s name")
    player.press("Hats")
    player.tab_to("___ is for the answer")
    player.press(Key.Key_Space)
    player.use("Add 2 questions")
    turned = Question("My hat is full of ….", 1), Question("Who is _____?", 2)
    assert player.saved == [Deck("Hats", turned)]
    player.drop()
    assert not player.preview.blanks.isVisible()


def test_escape_leaves_the_preview_unsaved_and_then_the_page(player, qtbot):
    player.drop()
    with qtbot.assertNotEmitted(player.page.closed):
        player.press(Key.Key_Escape)
    assert player.saved == []
    with qtbot.waitSignal(player.page.closed):
        player.press(Key.Key_Escape)


def test_a_refused_file_says_why(player):
    player.drop("ours.json", '["Why?" "How?"]')
    assert "not valid JSON: see line 1" in player.overlays[0].accessibleDescription()
    assert player.saved == []


def test_an_import_that_cannot_be_saved_stays_on_show(player):
    (player.folder / "decks").touch()
    player.bring_in()
    assert player.preview.isVisible()
    assert "could not be saved" in player.preview.notice.text()


def test_pasting(player):
    QGuiApplication.clipboard().setText("")
    player.use("Paste a list")
    assert "Copy your questions first" in player.page.library_view.notice.text()
    QGuiApplication.clipboard().setText("1. Why?\n2. Who is ___?")
    player.press(Standard.Paste, Key.Key_Return)
    assert player.saved == [Deck("Pasted questions", OURS.questions)]


@offscreen_dialog
def test_choosing_a_file(player):
    (player.folder / "ours.csv").write_text(TABLE)
    player.use("Bring in a file")
    player.pick_file(player.folder / "ours.csv")
    assert player.preview.deck == OURS


@offscreen_dialog
def test_the_arrows_of_qts_own_file_dialog_stand_out(player):
    player.use("Bring in a file")
    dialog = player.page.findChild(QFileDialog)
    arrow = dialog.findChild(QToolButton, "toParentButton")
    picture, key = dialog.grab().toImage(), arrow.geometry()
    mark = picture.pixelColor(key.center())
    beside = picture.pixelColor(key.left() + 2, key.center().y())
    assert contrast(mark, beside) > 4.5


@offscreen_dialog
def test_exporting(player):
    player.bring_in()
    player.use("Export this deck")
    player.pick_file(player.folder / "gift")
    assert read_file(player.folder / "gift.json").deck == OURS


def test_writing_a_deck_from_nothing(player):
    player.use("Start a new deck")
    player.press("<b>Us</b> & co", Key.Key_Return)
    player.press("Fire! What do you do?", Key.Key_Return, "fire! what do you do", Key.Key_Return)
    draft = player.overlays[0].draft
    assert (draft.line.text(), draft.question.category) == ("fire! what do you do", 3)
    assert "already" in draft.notice.text()
    player.press(Standard.SelectAll, "Who is", Key.Key_Tab, Key.Key_Right)
    player.tab_to("Question")
    player.press(Key.Key_End, "really?", Key.Key_Return, Key.Key_Escape)
    written = Question("Who is _____ really?", 2), Question("Fire! What do you do?", 3)
    assert player.saved == [Deck("<b>Us</b> & co", written)]


def test_done_keeps_the_question_that_is_typed(player):
    player.use("Start a new deck")
    player.press("Ours", Key.Key_Return, "Why?")
    player.use("Done")
    assert (player.saved, player.overlays) == ([Deck("Ours", OURS.questions[:1])], [])


def test_searching_changing_deleting_and_undoing(player):
    player.bring_in()
    player.press(Standard.Find, "WHO")
    assert player.cards == ["Who is _____?"]
    player.press(Key.Key_Return, Key.Key_Return, Key.Key_End, " Why?", Key.Key_Return)
    assert player.cards == ["Who is _____? Why?"]
    player.press(Key.Key_Delete)
    assert player.saved == [Deck("ours", OURS.questions[:1])]
    player.use("Delete this deck")
    assert player.saved == []
    player.use("Undo")
    player.press(Standard.Undo, Standard.Undo)
    assert player.saved == [OURS]


def test_a_deleted_deck_can_be_brought_back_on_a_later_visit(windows):
    ana = windows.launch("Ana")
    library = ana.running.library
    id = library.add(OURS)
    ana.press("Decks", "ours")
    ana.press("Delete this deck")
    ana.sees("is deleted")
    ana.press("Back", "Decks", "Undo")
    until(BackgroundTask.all_done)
    assert library.deck(id) == OURS


def test_a_built_in_deck_is_changed_only_as_a_copy(player):
    player.use("Children")
    player.tab_to("Questions")
    player.press(Key.Key_Delete)
    assert "your own copy" in player.page.library_view.notice.text()
    player.use("Make my own copy")
    player.use("Rename this deck")
    player.press("Cousins", Key.Key_Return)
    assert player.saved == [Deck("Cousins", player.library.deck("children").questions, "en")]


def test_a_long_reading_shows_progress_leaves_the_window_free_and_stops(player, monkeypatch, qtbot):
    go_on, finished = threading.Event(), []

    def slowly(path, progress, options):
        progress(0.5)
        go_on.wait(60)
        finished.append(read_file(path, progress))

    monkeypatch.setattr(page_module, "read_file", slowly)
    (player.folder / "ours.csv").write_text(TABLE)
    player.page.import_file(player.folder / "ours.csv")
    until(lambda: player.page.progress_dialog and player.page.progress_dialog.bar.filled > 1)
    qtbot.keyClick(QApplication.focusWidget(), Key.Key_Escape)
    go_on.set()
    player.wait()
    assert (finished, player.overlays, player.preview.isVisible()) == ([], [], False)


def test_only_the_cards_in_sight_are_drawn(player, monkeypatch):
    cards, drawn = player.deck_view.cards, set()
    monkeypatch.setattr(cards, "draw", lambda painter, rect, item: drawn.add(item.text))
    cards.set_items([Question(str(number), 1) for number in range(100_000)])
    cards.setFocus()
    player.press(Key.Key_End)
    cards.grab()
    assert "99999" in drawn
    assert len(drawn) < 40


def test_a_deck_from_a_newer_version_is_named(player):
    (player.folder / "decks").mkdir()
    (player.folder / "decks" / "future.json").write_text('{"version": 9}')
    player.page.library_view.reload()
    player.wait()
    assert "newer version" in player.page.library_view.notice.text()


def test_an_open_card_goes_with_the_page(player):
    player.use("Start a new deck")
    [card] = player.overlays
    player.page.hide()
    assert card.isHidden()


def test_every_control_has_a_name(player):
    player.bring_in()
    player.use("Write a question")
    tab = Qt.FocusPolicy.TabFocus.value
    controls = [w for w in player.page.findChildren(QWidget) if w.focusPolicy().value & tab]
    assert len(controls) > 20
    assert [control for control in controls if not control.accessibleName()] == []
