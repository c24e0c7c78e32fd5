"""The library itself: the shelf, the open deck, and every change that can be made there."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from whatgui.decks.editing import Editor, search
from whatgui.decks.export import export
from whatgui.decks.library import CLASSIC, DeckInfo
from whatgui.decks.model import Deck
from whatgui.decks.problems import Code, Problem
from whatgui.rules.questions import CATEGORIES, Question
from whatgui.ui.decks import phrases
from whatgui.ui.decks.background_task import LIBRARY, BackgroundTask
from whatgui.ui.decks.shelf import Shelf
from whatgui.ui.decks.spread import Spread
from whatgui.ui.decks.writing import Naming, Writing
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Kind
from whatgui.ui.kit.labels import Label, Notice
from whatgui.ui.kit.layout import column, inset, row
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_panel
from whatgui.ui.kit.text import LEFT, RIGHT, isolate
from whatgui.ui.kit.theme import Face
from whatgui.ui.screens.back import BACK_CORNER, back_button
from whatgui.ui.screens.file_dialogs import choose_to_write


class _Sight(NamedTuple):
    """All that is on show, gathered on the library's thread."""

    decks: Sequence[DeckInfo]
    current: DeckInfo
    words: str
    matches: Sequence[Question]
    can_undo: bool


def _side_by_side(questions: Sequence[Question]) -> list[Question]:
    """One of each category to a row, as on the cards in the box."""
    piles = ([q for q in questions if q.category == category] for category in CATEGORIES)
    return [question for card in zip_longest(*piles) for question in card if question]


class Browser(Stage):
    def __init__(self, editor: Editor, page: QWidget) -> None:
        super().__init__(page)
        self._page = page
        self._library, self._editor = editor.library, editor
        self._id = CLASSIC
        self._tray = QRectF()
        self.back = back_button(self)
        self._title = Label(self.tr("Decks"), self, size=44, face=Face.TITLE, align=LEFT)
        self.shelf = Shelf(self)
        self.spread = spread = Spread(self)
        hint = self.tr("Got a list of your own? Drop the file anywhere on this window.")
        self._hint = Label(hint, self, size=17, color=theme.MIST, align=RIGHT)
        self.notice = Notice(self)
        self.shelf.chosen.connect(self._open)
        self.shelf.new.clicked.connect(self._start_deck)
        spread.search.textEdited.connect(self._search)
        spread.search.returnPressed.connect(spread.cards.setFocus)
        spread.cards.chosen.connect(self._write)
        spread.cards.struck.connect(self._remove)
        spread.write.clicked.connect(lambda: self._write(None))
        spread.copy.clicked.connect(self._copy)
        spread.rename.clicked.connect(self._rename)
        spread.export.clicked.connect(self._choose_export)
        spread.discard.clicked.connect(self._discard)
        spread.undo.clicked.connect(self._undo)

    def reload(self) -> None:
        self._open(self._id)
        BackgroundTask(
            self, LIBRARY, lambda _: self._library.unreadable(), self._own_up, self._complain
        )

    def take_in(
        self, deck: Deck, done: Callable[[], object], failed: Callable[[Problem], object]
    ) -> None:
        news = self.tr("They’re in. Tick this deck in the lobby to play with it.")
        self._do(partial(self._editor.take_in, deck), news, done=done, failed=failed)

    def say(self, text: str, *, good: bool = False) -> None:
        self._hint.setVisible(not text)
        self.notice.say(text, good=good)

    def arrange(self) -> None:
        head, body = column(inset(self.area, 24, 16), [60, None], gap=8)
        _, title, news = row(head, [BACK_CORNER.width(), 232, None], gap=14)
        self._tray, spread = row(body, [300, None], gap=20)
        self._tray.adjust(4, 4, 0, -5)
        self.place(self.back, BACK_CORNER)
        self.place(self._title, title)
        self.place(self._hint, inset(news, 6, 0))
        self.place(self.notice, news)
        self.place(self.shelf, self._tray)
        self.place(self.spread, spread)

    def draw(self, painter: QPainter) -> None:
        paint_panel(painter, self._tray)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self._undo()
        elif event.matches(QKeySequence.StandardKey.Find):
            self.spread.search.setFocus()
        else:
            event.ignore()

    def _do(
        self,
        change: Callable[[], str],
        news: str = "",
        *,
        done: Callable[[], object] | None = None,
        failed: Callable[[Problem], object] | None = None,
    ) -> None:
        """Makes a change, and then shows the deck whose id it gives."""
        shown, words = self._id, self.spread.search.text().strip()

        def look() -> _Sight:
            id = change()
            decks = self._library.decks()
            current = next((info for info in decks if info.id == id), decks[0])
            wanted = words if current.id == shown else ""
            questions = self._library.deck(current.id).questions
            matches = search(_side_by_side(questions) if current.built_in else questions, wanted)
            return _Sight(decks, current, wanted, matches, self._editor.can_undo)

        def show(sight: _Sight) -> None:
            self._show(sight)
            self.say(news, good=True)
            if done:
                done()

        BackgroundTask(self, LIBRARY, lambda _: look(), show, failed or self._complain)

    def _show(self, sight: _Sight) -> None:
        focused = self.focusWidget()
        if sight.current.id != self._id:
            self.spread.search.clear()
        self._id = sight.current.id
        self.shelf.show_decks(sight.decks, self._id)
        self.spread.show_deck(sight.current, sight.words, sight.matches)
        self.spread.undo.setVisible(sight.can_undo)
        empty = self.spread.own and not sight.current.count
        self.spread.write.set_kind(Kind.GOLD if empty else Kind.QUIET)
        self.shelf.choose_file.set_kind(Kind.QUIET if empty else Kind.GOLD)
        if self.isVisible() and focused is not None and focused.isHidden():
            self.shelf.boxes[self._id].setFocus()

    def _complain(self, problem: Problem) -> None:
        self.say(phrases.say(problem))

    def _own_up(self, unreadable: dict[str, Problem]) -> None:
        for file, problem in list(unreadable.items())[:1]:
            line = self.tr("{file} is left out. {why}")
            self.say(line.format(file=isolate(file), why=phrases.say(problem)))

    def _open(self, id: str) -> None:
        self._do(lambda: id)

    def _search(self) -> None:
        self._open(self._id)

    def _start_deck(self) -> None:
        def start(name: str) -> None:
            self._do(partial(self._editor.create, name), done=partial(self._write, None))

        Naming(self._page, self.tr("A new deck"), self.tr("Our questions"), start).open()

    def _copy(self) -> None:
        id, name = self._id, self.tr("{name}, my way").format(name=self.spread.title.text())
        news = self.tr("This copy is yours to change.")
        self._do(lambda: self._editor.create(name, self._library.deck(id).questions), news)

    def _rename(self) -> None:
        def rename(name: str) -> None:
            self._do(partial(self._editor.rename, self._id, name))

        Naming(self._page, self.tr("A new name"), self.spread.title.text(), rename).open()

    def _discard(self) -> None:
        news = self.tr("“{name}” is deleted. Undo brings it back.")
        name = isolate(self.spread.title.text())
        self._do(partial(self._editor.discard, self._id), news.format(name=name))

    def _write(self, old: Question | None) -> None:
        if not self.spread.own:
            self._complain(Problem(Code.BUILT_IN))
            return
        card = Writing(
            self._page, self.tr("Change this card") if old else self.tr("A new card"), old
        )

        def saved() -> None:
            if isValid(card):
                card.saved()

        def refused(problem: Problem) -> None:
            (card.draft.notice.say if isValid(card) else self.say)(phrases.say(problem))

        def put(new: Question) -> None:
            self._do(partial(self._editor.put, self._id, new, old), done=saved, failed=refused)

        card.handed_in.connect(put)
        card.struck.connect(self._remove)
        card.open()

    def _remove(self, question: Question) -> None:
        news = self.tr("The card is deleted. Undo brings it back.")
        self._do(partial(self._editor.remove, self._id, question), news)

    def _undo(self) -> None:
        if self.spread.undo.isVisible():
            self._do(self._editor.undo, self.tr("Undone."))

    def _choose_export(self) -> None:
        kinds = {self.tr("WhatGUI deck"): ".json", self.tr("For a spreadsheet"): ".csv"}
        title, name = self.tr("Export this deck"), self.spread.title.text()
        choose_to_write(self, title, name, kinds, partial(self._export, self._id))

    def _export(self, id: str, path: Path) -> None:
        def write() -> str:
            export(self._library.deck(id), path)
            return id

        self._do(write, self.tr("Saved as {file}.").format(file=isolate(path.name)))
