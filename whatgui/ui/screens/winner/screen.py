"""The winner's page."""

from datetime import datetime

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from whatgui.table.keepsake import Keepsake
from whatgui.ui.games.contract import CORNER
from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.labels import Label, Notice, announce
from whatgui.ui.kit.layout import column, inset, row
from whatgui.ui.kit.stage import Screen
from whatgui.ui.kit.theme import Face
from whatgui.ui.screens.winner.album import album_of
from whatgui.ui.screens.winner.ceremony import Ceremony
from whatgui.ui.screens.winner.keepsake_view import KeepsakeView
from whatgui.ui.screens.winner.replay import Replay
from whatgui.ui.screens.winner.verdict_line import VerdictLine
from whatgui.ui.translation import language

_UNATTENDED_PAGE_MS = 20_000


class WinnerScreen(Screen):
    """The finale, in three pages: the best-liked responses if any, the podium, and the keepsake."""

    again = Signal()
    to_lobby = Signal()
    suspense_ended = Signal()

    def __init__(self, keepsake: Keepsake, *, is_host: bool, unattended: bool = False) -> None:
        """`unattended` is for the big screen: it has no buttons, and changes page by itself."""
        super().__init__()
        self._unattended = unattended
        self._is_host = is_host
        self._album = album = album_of(keepsake)
        self._ended = datetime.now().astimezone()
        self._celebrated = False
        self.headline = Label("", self, size=58, color=theme.GOLD, face=Face.TITLE)
        self.hint = Label("", self, size=19, color=theme.MIST)
        self.replay = Replay(album, self)
        self.ceremony = Ceremony(album, self)
        self.pages = KeepsakeView(self)
        self.pages.show_album(album)
        self.verdict = VerdictLine(self)
        self.verdict.show_verdict(keepsake)
        self.notice = Notice(self)
        self.turn = Button("", self)
        self.save = Button(self.tr("Save the keepsake"), self, Kind.QUIET, Icon.EXPORT)
        self.lobby = Button(self.tr("Back to the lobby"), self, Kind.QUIET, Icon.PERSON)
        self.play_again = Button(self.tr("Play again"), self, icon=Icon.PLAY)
        self.turn.setHidden(unattended)
        self.turn.clicked.connect(self._turn_page)
        self.save.clicked.connect(self._save)
        self.lobby.clicked.connect(self.to_lobby)
        self.play_again.clicked.connect(self.again)
        self.page_timer = QTimer(self, singleShot=True)
        self.page_timer.timeout.connect(self._turn_page)
        self.page: QWidget = self.replay if album.best_liked else self.ceremony
        self._show_page(self.page)

    @property
    def in_suspense(self) -> bool:
        """Whether the winner has yet to be named."""
        return not self._celebrated

    def end_suspense(self) -> None:
        if self.in_suspense:
            self._show_page(self.ceremony)

    def arrange(self) -> None:
        has_news = self.notice.text() or self.verdict.text()
        below = [40 if has_news else 0, 0 if self._unattended else 68]
        heights = [64 if self.page is self.pages else 84, 26, None, *below]
        title, hint, middle, news, foot = column(inset(self.area, 0, 10), heights, gap=4)
        self.place(self.headline, inset(title, CORNER.width(), 0))
        self.place(self.hint, inset(hint, CORNER.width(), 0))
        self.place(self.replay, middle)
        self.place(self.ceremony, middle)
        self.place(self.pages, inset(middle, 22, 0))
        self.place(self.verdict, inset(news, 22, 0))
        self.place(self.notice, inset(news, 22, 0))
        buttons = [self.turn, self.save, self.lobby, self.play_again]
        buttons = [button for button in buttons if not button.isHidden()]
        cells = row(inset(foot, 18, 0), [310] * len(buttons), gap=4)
        for button, cell in zip(buttons, cells, strict=True):
            self.place(button, cell)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not (event.spontaneous() or self._unattended):
            # Not on Play again: a key still held from the last move would start another game.
            self.turn.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.page is not self.ceremony:
            self._show_page(self.ceremony)
        else:
            event.ignore()

    def _turn_page(self) -> None:
        if self.page is self.ceremony:
            self._show_page(self.pages)
        elif self.page is self.pages and self._unattended and self.replay.cards:
            self._show_page(self.replay)
        else:
            self._show_page(self.ceremony)

    def _show_page(self, page: QWidget) -> None:
        self.page, replaying = page, page is self.replay
        for each in (self.replay, self.ceremony, self.pages):
            each.setVisible(each is page)
        self.save.setHidden(replaying or self._unattended)
        self.lobby.setHidden(replaying or not self._is_host)
        self.play_again.setHidden(replaying or not self._is_host)
        self._label_page()
        self._say("")
        self.page_timer.stop()
        if replaying:
            self.replay.play()
            self.page_timer.start(1000 * self._album.replay_seconds)
        elif self._unattended:
            self.page_timer.start(_UNATTENDED_PAGE_MS)
        if page is self.ceremony and not self._celebrated:
            self._celebrated = True
            announce(self, f"{self.headline.text()}\n{self.verdict.text()}".strip())
            sound.play("win", table_wide=True)
            self.ceremony.play()
            self.suspense_ended.emit()

    def _label_page(self) -> None:
        headline, kind = self._album.headline, Kind.QUIET
        if self.page is self.replay:
            headline, hint = (
                language().translate("Winner", "Your favourites"),
                self.tr("The responses that you liked best"),
            )
            button, icon = self.tr("Show the winner"), Icon.CROWN
        elif self.page is self.pages:
            hint = self.tr("Find it again under History.")
            button, icon = self.tr("Back to the podium"), Icon.CROWN
        else:
            button, icon = self.tr("Open the keepsake"), Icon.CARDS
            if self._is_host:
                hint = self.tr("The same again, or another game?")
            else:
                hint, kind = self.tr("The host chooses what comes next."), Kind.GOLD
        self.headline.setText(headline)
        self.hint.setText(hint)
        self.turn.setText(button)
        self.turn.set_icon(icon)
        self.turn.set_kind(kind)

    def _save(self) -> None:
        from whatgui.ui.screens.history import saving

        formats = [saving.picture_format(), saving.web_page_format()]
        saving.save_keepsake(self, self._album, self._ended, formats, self._say)

    def _say(self, text: str, *, good: bool = False) -> None:
        self.notice.say(text, good=good)
        self.verdict.setHidden(bool(text) or self.page is self.replay)
        self.arrange()
