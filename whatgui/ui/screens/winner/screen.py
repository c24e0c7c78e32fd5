"""The winner's page."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent

from whatgui.table.keepsake import Keepsake
from whatgui.ui.games.contract import CORNER
from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.labels import Label, announce
from whatgui.ui.kit.layout import column, inset, row
from whatgui.ui.kit.stage import Screen
from whatgui.ui.kit.theme import Face
from whatgui.ui.screens.winner.album import album_of
from whatgui.ui.screens.winner.keepsake_view import KeepsakeView
from whatgui.ui.screens.winner.podium import Podium
from whatgui.ui.screens.winner.verdict_line import VerdictLine

_TURN_MS = 15_000


class WinnerScreen(Screen):
    """Switches between the podium and the keepsake, and offers the host another game."""

    again = Signal()
    to_lobby = Signal()

    def __init__(self, keepsake: Keepsake, *, is_host: bool, unattended: bool = False) -> None:
        """`unattended` is for the big screen: it has no buttons, and changes page by itself."""
        super().__init__()
        self._unattended = unattended
        self._is_host = is_host
        album = album_of(keepsake)
        result = album.headline
        self.podium = Podium(album, self)
        self.headline = Label(result, self, size=58, color=theme.GOLD, face=Face.TITLE)
        self.hint = Label("", self, size=19, color=theme.MIST)
        self.pages = KeepsakeView(self)
        self.pages.show_album(album)
        self.verdict = VerdictLine(self)
        self.verdict.show_verdict(keepsake)
        self.turn = Button("", self)
        self.lobby = Button(self.tr("Back to the lobby"), self, Kind.QUIET, Icon.PERSON)
        self.replay = Button(self.tr("Play again"), self, icon=Icon.PLAY)
        self.turn.setHidden(unattended)
        self.lobby.setVisible(is_host)
        self.replay.setVisible(is_host)
        self.turn.clicked.connect(self._turn_over)
        self.lobby.clicked.connect(self.to_lobby)
        self.replay.clicked.connect(self.again)
        if unattended:
            turning = QTimer(self, interval=_TURN_MS)
            turning.timeout.connect(self._turn_over)
            turning.start()
        self._open(False)
        announce(self, f"{result}\n{self.verdict.text()}".strip())
        sound.play("win", table_wide=True)

    def arrange(self) -> None:
        opened, area = not self.pages.isHidden(), self.area
        below = [40 if self.verdict.text() else 0, 0 if self._unattended else 68]
        heights = [64 if opened else 84, 26, None, *below]
        title, hint, middle, verdict, foot = column(inset(area, 0, 10), heights, gap=4)
        self.place(self.headline, inset(title, CORNER.width(), 0))
        self.place(self.hint, inset(hint, CORNER.width(), 0))
        self.place(self.podium, middle)
        self.place(self.pages, inset(middle, 22, 0))
        self.place(self.verdict, inset(verdict, 22, 0))
        buttons = [self.turn, self.lobby, self.replay] if self._is_host else [self.turn]
        for button, cell in zip(buttons, row(foot, [320] * len(buttons), gap=8), strict=True):
            self.place(button, cell)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not (event.spontaneous() or self._unattended):
            # Not on Play again: a key still held from the last move would start another game.
            self.turn.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not self.pages.isHidden():
            self._open(False)
        else:
            event.ignore()

    def _turn_over(self) -> None:
        self._open(self.pages.isHidden())

    def _open(self, opened: bool) -> None:
        self.pages.setVisible(opened)
        self.podium.setVisible(not opened)
        self.turn.setText(self.tr("Back to the podium") if opened else self.tr("Open the keepsake"))
        self.turn.set_icon(Icon.CROWN if opened else Icon.CARDS)
        self.turn.set_kind(Kind.QUIET if self._is_host or opened else Kind.GOLD)
        if opened:
            self.hint.setText(self.tr("Find it again under History, to save as a picture or page."))
        elif self._is_host:
            self.hint.setText(self.tr("The same again, or another game?"))
        else:
            self.hint.setText(self.tr("The host chooses what comes next."))
        self.arrange()
