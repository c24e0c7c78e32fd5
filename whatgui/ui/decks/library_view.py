"""The list of decks beside the open deck, and every change that can be made there."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from whatgui.decks.built_in import main_deck
from whatgui.decks.editing import Editor, search
from whatgui.decks.export import export
from whatgui.decks.library import DeckInfo
from whatgui.decks.model import Deck
from whatgui.decks.problems import Code, Problem
from whatgui.presenter import decks as presenter
from whatgui.rules.questions import CATEGORIES, Question
from whatgui.ui.decks.background_task import LIBRARY, BackgroundTask
from whatgui.ui.decks.deck_list import DeckList
from whatgui.ui.decks.deck_view import DeckView
from whatgui.ui.decks.edit_dialogs import NameDialog, QuestionDialog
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
from whatgui.ui.translation import language

TickDeck = Callable[[str], bool]
"""Ticks the deck with this id for the next game, and says whether this player could."""


class _Contents(NamedTuple):
    """All that the view shows. It is collected on the library's thread."""

    decks: Sequence[DeckInfo]
    current: DeckInfo
    words: str
    matches: Sequence[Question]
    can_undo: bool


def _side_by_side(questions: Sequence[Question]) -> list[Question]:
    """One of each category to a row, as on the cards in the box."""
    piles = ([q for q in questions if q.category == category] for category in CATEGORIES)
    return [question for card in zip_longest(*piles) for question in card if question]


class LibraryView(Stage):
    """Runs each change to the library in the background, and then shows the result."""

    def __init__(self, editor: Editor, page: QWidget, tick: TickDeck | None) -> None:
        super().__init__(page)
        self._tick = tick or (lambda _: False)
        self._page = page
        self._library, self._editor = editor.library, editor
        self._id = main_deck(language().tag)
        self._panel = QRectF()
        self.back = back_button(self)
        self._title = Label(self.tr("Decks"), self, size=44, face=Face.TITLE, align=LEFT)
        self.deck_list = DeckList(self)
        self.deck_view = deck_view = DeckView(self)
        hint = self.tr("Got a list of your own? Drop the file anywhere on this window.")
        self._hint = Label(hint, self, size=17, color=theme.MIST, align=RIGHT)
        self.notice = Notice(self)
        self.deck_list.chosen.connect(self._open)
        self.deck_list.new.clicked.connect(self._start_deck)
        deck_view.search.textEdited.connect(self._search)
        deck_view.search.returnPressed.connect(deck_view.cards.setFocus)
        deck_view.cards.chosen.connect(self._write)
        deck_view.cards.delete_requested.connect(self._remove)
        deck_view.write.clicked.connect(lambda: self._write(None))
        deck_view.copy.clicked.connect(self._copy)
        deck_view.rename.clicked.connect(self._rename)
        deck_view.export.clicked.connect(self._choose_export)
        deck_view.discard.clicked.connect(self._discard)
        deck_view.undo.clicked.connect(self._undo)

    def reload(self) -> None:
        self._open(self._id)
        BackgroundTask(
            self,
            LIBRARY,
            lambda _: self._library.unreadable(),
            self._report_unreadable,
            self._show_problem,
        )

    def import_deck(
        self, deck: Deck, done: Callable[[], object], failed: Callable[[Problem], object]
    ) -> None:
        def saved() -> None:
            if self._tick(self._id):
                news = self.tr("They’re in, and ticked for the next game.")
            else:
                news = self.tr("They’re in. Tick this deck in the lobby to play with it.")
            self.say(news, good=True)
            done()

        self._change(partial(self._editor.import_deck, deck), done=saved, failed=failed)

    def say(self, text: str, *, good: bool = False) -> None:
        self._hint.setVisible(not text)
        self.notice.say(text, good=good)

    def arrange(self) -> None:
        head, body = column(inset(self.area, 24, 16), [60, None], gap=8)
        _, title, news = row(head, [BACK_CORNER.width(), 232, None], gap=14)
        self._panel, deck_view = row(body, [300, None], gap=20)
        self._panel.adjust(4, 4, 0, -5)
        self.place(self.back, BACK_CORNER)
        self.place(self._title, title)
        self.place(self._hint, inset(news, 6, 0))
        self.place(self.notice, news)
        self.place(self.deck_list, self._panel)
        self.place(self.deck_view, deck_view)

    def draw(self, painter: QPainter) -> None:
        paint_panel(painter, self._panel)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self._undo()
        elif event.matches(QKeySequence.StandardKey.Find):
            self.deck_view.search.setFocus()
        else:
            event.ignore()

    def _change(
        self,
        change: Callable[[], str],
        news: str = "",
        *,
        done: Callable[[], object] | None = None,
        failed: Callable[[Problem], object] | None = None,
    ) -> None:
        """Makes a change, and then shows the deck whose id it returns."""
        shown, words = self._id, self.deck_view.search.text().strip()

        def run_change() -> _Contents:
            id = change()
            decks = presenter.in_order(self._library.decks(), language())
            current = next((info for info in decks if info.id == id), decks[0])
            wanted = words if current.id == shown else ""
            questions = self._library.deck(current.id).questions
            matches = search(_side_by_side(questions) if current.built_in else questions, wanted)
            return _Contents(decks, current, wanted, matches, self._editor.can_undo)

        def show(contents: _Contents) -> None:
            self._show(contents)
            self.say(news, good=True)
            if done:
                done()

        BackgroundTask(self, LIBRARY, lambda _: run_change(), show, failed or self._show_problem)

    def _show(self, contents: _Contents) -> None:
        focused = self.focusWidget()
        if contents.current.id != self._id:
            self.deck_view.search.clear()
        self._id = contents.current.id
        self.deck_list.show_decks(contents.decks, self._id)
        self.deck_view.show_deck(contents.current, contents.words, contents.matches)
        self.deck_view.undo.setVisible(contents.can_undo)
        empty = self.deck_view.own and not contents.current.count
        self.deck_view.write.set_kind(Kind.GOLD if empty else Kind.QUIET)
        self.deck_list.choose_file.set_kind(Kind.QUIET if empty else Kind.GOLD)
        if self.isVisible() and focused is not None and focused.isHidden():
            self.deck_list.rows[self._id].setFocus()

    def _show_problem(self, problem: Problem) -> None:
        self.say(presenter.explain(problem, language()))

    def _report_unreadable(self, unreadable: dict[str, Problem]) -> None:
        for file, problem in list(unreadable.items())[:1]:
            line = self.tr("{file} is left out. {why}")
            self.say(line.format(file=isolate(file), why=presenter.explain(problem, language())))

    def _open(self, id: str) -> None:
        self._change(lambda: id)

    def _search(self) -> None:
        self._open(self._id)

    def _start_deck(self) -> None:
        def created() -> None:
            self._tick(self._id)
            self._write(None)

        def start(name: str) -> None:
            self._change(partial(self._editor.create, name), done=created)

        NameDialog(self._page, self.tr("A new deck"), self.tr("Our questions"), start).open()

    def _copy(self) -> None:
        id, name = self._id, self.tr("{name}, my way").format(name=self.deck_view.title.text())
        news = self.tr("This copy is yours to change.")
        self._change(partial(self._editor.copy, id, name), news)

    def _rename(self) -> None:
        def rename(name: str) -> None:
            self._change(partial(self._editor.rename, self._id, name))

        NameDialog(self._page, self.tr("A new name"), self.deck_view.title.text(), rename).open()

    def _discard(self) -> None:
        news = self.tr("“{name}” is deleted. Undo brings it back.")
        name = isolate(self.deck_view.title.text())
        self._change(partial(self._editor.discard, self._id), news.format(name=name))

    def _write(self, old: Question | None) -> None:
        if not self.deck_view.own:
            self._show_problem(Problem(Code.BUILT_IN))
            return
        card = QuestionDialog(
            self._page, self.tr("Change this card") if old else self.tr("A new card"), old
        )

        def saved() -> None:
            if isValid(card):
                card.saved()

        def refused(problem: Problem) -> None:
            (card.draft.notice.say if isValid(card) else self.say)(
                presenter.explain(problem, language())
            )

        def put(new: Question) -> None:
            self._change(partial(self._editor.put, self._id, new, old), done=saved, failed=refused)

        card.submitted.connect(put)
        card.delete_requested.connect(self._remove)
        card.open()

    def _remove(self, question: Question) -> None:
        news = self.tr("The card is deleted. Undo brings it back.")
        self._change(partial(self._editor.remove, self._id, question), news)

    def _undo(self) -> None:
        if self.deck_view.undo.isVisible():
            self._change(self._editor.undo, self.tr("Undone."))

    def _choose_export(self) -> None:
        kinds = {self.tr("WhatGUI deck"): ".json", self.tr("For a spreadsheet"): ".csv"}
        title, name = self.tr("Export this deck"), self.deck_view.title.text()
        choose_to_write(self, title, name, kinds, partial(self._export, self._id))

    def _export(self, id: str, path: Path) -> None:
        def write() -> str:
            export(self._library.deck(id), path)
            return id

        self._change(write, self.tr("Saved as {file}.").format(file=isolate(path.name)))
