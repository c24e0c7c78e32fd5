"""The open deck: its name, its cards and what can be done with it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.decks.library import DeckInfo
from whatgui.presenter import decks as presenter
from whatgui.rules.questions import Question
from whatgui.ui.decks.cards import CardGrid, paint_stack
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.field import TextField
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.labels import Label
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.text import LEFT
from whatgui.ui.kit.theme import Face
from whatgui.ui.translation import language


class DeckView(Stage):
    """Shows a deck and its buttons. `LibraryView` acts on them."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.own = False
        self._shown = ("", "")
        self.title = Label("", self, size=38, color=theme.GOLD, face=Face.TITLE, align=LEFT)
        self.count = Label("", self, size=17, color=theme.MIST, align=LEFT)
        search = self.tr("Search")
        self.search = TextField(search, self, placeholder=search, size=19, icon=Icon.SEARCH)
        self.rename = self._tool(self.tr("Rename this deck"), Icon.PENCIL)
        self.export = self._tool(self.tr("Export this deck"), Icon.EXPORT)
        self.discard = self._tool(self.tr("Delete this deck"), Icon.TRASH)
        self.cards = CardGrid(self)
        self._empty = Label("", self, size=22, color=theme.MIST)
        self.write = Button(self.tr("Write a question"), self, Kind.QUIET, Icon.PLUS)
        self.copy = Button(self.tr("Make my own copy"), self, Kind.QUIET, Icon.CARDS)
        self.undo = Button(self.tr("Undo"), self, Kind.QUIET, Icon.UNDO)
        for part in (self.write, self.rename, self.discard, self.undo):
            part.hide()

    def show_deck(self, info: DeckInfo, words: str, matches: Sequence[Question]) -> None:
        self.own = info.editable
        self.title.setText(info.name)
        found = len(matches) if words else None
        self.count.setText(presenter.deck_subtitle(info, found, language()))
        self.cards.set_items(matches, keep_place=self._shown == (info.id, words))
        self._shown = info.id, words
        self._empty.setText("" if matches else presenter.no_cards(info, language()))
        for part in (self.write, self.rename, self.discard):
            part.setVisible(self.own)
        self.copy.setVisible(not self.own)
        self.refresh()

    def arrange(self) -> None:
        head, cards, foot = column(self.area, [76, None, 56], gap=10)
        tools = [self.rename, self.export, self.discard] if self.own else [self.export]
        words, *cells = row(head, [None, 230, *[56] * len(tools)], gap=2)
        title, count = column(inset(words, 6, 0), [50, None], gap=0)
        self.place(self.title, title)
        self.place(self.count, count)
        for part, cell in zip([self.search, *tools], cells, strict=True):
            self.place(part, inset(cell, 0, 10))
        self.place(self.cards, cards)
        self.place(self._empty, centred(cards.center() + QPointF(0, 100), 520, 70))
        main, _, undo = row(foot, [300, None, 190])
        self.place(self.write, main)
        self.place(self.copy, main)
        self.place(self.undo, undo)

    def draw(self, painter: QPainter) -> None:
        if self._empty.text():
            middle = self.rect_of(self.cards).center() - QPointF(0, 40)
            paint_stack(painter, centred(middle, 180, 170), theme.MIST, 1.3)

    def _tool(self, name: str, icon: Icon) -> Button:
        return Button(name, self, Kind.QUIET, icon, icon_only=True)
