"""History: the games played on this laptop, and each one's keepsake."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QShowEvent

from whatgui.storage.history import History
from whatgui.ui.games.contract import CORNER
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.labels import Label, Notice
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.overlay import Overlay
from whatgui.ui.kit.scrolling import ScrollList
from whatgui.ui.kit.stage import Screen
from whatgui.ui.kit.surfaces import paint_glow
from whatgui.ui.kit.theme import Face
from whatgui.ui.screens.back import BACK_CORNER, back_button
from whatgui.ui.screens.history import past_game, saving
from whatgui.ui.screens.history.past_game import PastGame
from whatgui.ui.screens.winner.keepsake_view import KeepsakeView
from whatgui.ui.screens.winner.verdict_line import VerdictLine


class HistoryPage(Screen):
    """Lists the past games, and opens, saves or deletes the chosen one."""

    closed = Signal()

    def __init__(self, history: History) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("History"))
        self._history = history
        self._open_game: PastGame | None = None
        self.games: list[PastGame] = []
        self.title = Label("", self, size=48, color=theme.GOLD, face=Face.TITLE)
        self.hint = Label("", self, size=19, color=theme.MIST)
        self.list = ScrollList(self, row_height=past_game.HEIGHT, columns=2)
        nothing = self.tr("No games yet.\nFinish one, and its keepsake will be here.")
        self.empty = Label(nothing, self, size=26)
        self.pages = KeepsakeView(self)
        self.verdict = VerdictLine(self)
        self.notice = Notice(self)
        self.back = back_button(self)
        self.delete = Button(self.tr("Delete"), self, Kind.QUIET, Icon.TRASH)
        self.save_page = Button(self.tr("Save as a web page"), self, Kind.QUIET, Icon.EXPORT)
        self.save_picture = Button(self.tr("Save as a picture"), self, icon=Icon.EXPORT)
        self.back.clicked.connect(self._go_back)
        self.delete.clicked.connect(self._ask_to_delete)
        self.save_page.clicked.connect(lambda: self._save(saving.web_page_format()))
        self.save_picture.clicked.connect(lambda: self._save(saving.picture_format()))

    def arrange(self) -> None:
        said = 44 if self.notice.text() or (self._open_game and self.verdict.text()) else 0
        heights = [64, 26, None, said, 62 if self._open_game else 0]
        title, hint, middle, line, foot = column(inset(self.area, 22, 10), heights, gap=4)
        self.place(self.back, BACK_CORNER)
        self.place(self.title, inset(title, CORNER.width(), 0))
        self.place(self.hint, inset(hint, CORNER.width(), 0))
        self.place(self.list, centred(middle.center(), 1200, middle.height() - 12))
        self.place(self.empty, centred(middle.center(), 700, 90).translated(0, 90))
        self.place(self.pages, middle)
        self.place(self.verdict, inset(line, 0, 2))
        self.place(self.notice, line)
        delete, _, page, picture = row(foot, [180, None, 310, 310], gap=6)
        self.place(self.delete, delete)
        self.place(self.save_page, page)
        self.place(self.save_picture, picture)

    def draw(self, painter: QPainter) -> None:
        if not self.games:
            crown = centred(self.area.center(), 150, 150).translated(0, -50)
            paint_glow(painter, inset(crown, -130), theme.GOLD, 0.22)
            paint_icon(painter, crown, Icon.CROWN, theme.GOLD)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._read()
        super().showEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self._go_back()
        else:
            event.ignore()

    def _read(self) -> None:
        contents = self._history.contents()
        self.games = [PastGame(entry) for entry in contents.entries]
        for game in self.games:
            game.clicked.connect(partial(self._open, game))
        self.list.set_rows(self.games)
        self._show(None)
        (self.games[0] if self.games else self.back).setFocus()
        if contents.unsaved:
            self._say(
                self.tr("Not all games could be stored; the disk may be full. Save them elsewhere.")
            )
        elif contents.unreadable:
            left = self.tr("Games that are damaged or from a newer WhatGUI, and not shown: {count}")
            self._say(left.format(count=contents.unreadable))

    def _open(self, game: PastGame, _checked: bool = False) -> None:
        self.pages.show_album(game.album)
        self.verdict.show_verdict(game.entry.keepsake)
        self._show(game)
        self.pages.rounds.setFocus()

    def _show(self, game: PastGame | None) -> None:
        self._open_game = game
        for widget in (self.pages, self.delete, self.save_page, self.save_picture):
            widget.setVisible(game is not None)
        self.list.setVisible(game is None)
        self.empty.setVisible(not self.games)
        self.title.setText(game.text() if game else self.tr("History"))
        choose = self.tr("Pick a game to open its keepsake.") if self.games else ""
        self.hint.setText(game.accessibleDescription() if game else choose)
        self._say("")

    def _say(self, text: str, *, good: bool = False) -> None:
        self.notice.say(text, good=good)
        self.verdict.setVisible(self._open_game is not None and not text)
        self.refresh()

    def _go_back(self) -> None:
        if game := self._open_game:
            self._show(None)
            game.setFocus()
        else:
            self.closed.emit()

    def _ask_to_delete(self) -> None:
        assert self._open_game
        id = self._open_game.entry.keepsake.id
        words = self.tr("It goes from this laptop for good. The other players keep theirs.")
        ask = Overlay(self, self.tr("Delete this game?"), words)
        ask.add_button(self.tr("Keep it"))
        ask.add_button(self.tr("Delete"), lambda: self._delete(id), Kind.DANGER)
        ask.open()

    def _delete(self, id: str) -> None:
        try:
            self._history.delete(id)
        except OSError as error:
            self._say(self.tr("It could not be deleted: {why}").format(why=error.strerror))
        else:
            self._read()

    def _save(self, format: saving.KeepsakeFormat) -> None:
        assert self._open_game
        album, played = self._open_game.album, self._open_game.entry.played
        saving.save_keepsake(self, album, played, [format], self._say)
