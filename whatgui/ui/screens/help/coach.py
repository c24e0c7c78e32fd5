"""Coaches a player through their first practice game, one tip at a time."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.presenter.game_text import Tip
from whatgui.presenter.model import Scene
from whatgui.storage.settings import SettingsFile
from whatgui.table.session import SeatSession
from whatgui.ui.games.contract import look_of
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.labels import Label, announce
from whatgui.ui.kit.layout import inset, row
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import LEFT


class Coach(Stage):
    """A strip that gives each of a game's tips once. It lies over the headline's hint.

    It never takes the focus or stops play. Finishing the game, or skipping, ends that game's tips
    for good.
    """

    dismissed = Signal()

    def __init__(self, guest: SeatSession, settings: SettingsFile, parent: QWidget) -> None:
        super().__init__(parent)
        self._guest = guest
        self._settings = settings
        self._given: set[str] = set()
        self.tip: Tip | None = None
        self._tip_is_for_a_move = False
        self._text = Label("", self, size=18, color=theme.INK, align=LEFT)
        self._got_it = Button(self.tr("Got it"), self, Kind.QUIET)
        self._skip = Button(self.tr("Skip tips"), self, Kind.QUIET)
        self._got_it.clicked.connect(self._dismiss)
        self._skip.clicked.connect(self._stop_for_good)
        for button in (self._got_it, self._skip):
            # A click leaves the focus where it was: in a half-written response, say.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(self.dismissed)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()

    def follow(self) -> None:
        """Call it after every change at the table."""
        guest, match = self._guest, self._guest.table.match
        if not match or guest.view is None or match.game in self._settings.now.coached:
            self._show(None)
        elif match.outcome:
            self._stop_for_good()
        else:
            self._choose_tip(Scene(guest.view, guest.seat, guest.table.seated, match))

    def arrange(self) -> None:
        text, got_it, skip = row(self.area.adjusted(16, 3, -4, -3), [None, 100, 120], gap=0)
        self.place(self._text, text.adjusted(0, 0, -8, 0))
        self.place(self._got_it, inset(got_it, 0, 1))
        self.place(self._skip, inset(skip, 0, 1))

    def draw(self, painter: QPainter) -> None:
        paint_rounded(painter, inset(self.area, 1), 16, theme.PAPER, theme.GOLD)

    def _choose_tip(self, scene: Scene[Any]) -> None:
        fitting = look_of(scene.match.game).tips(scene)
        if self.tip in fitting:
            return
        fresh = next((tip for tip in fitting if tip.key not in self._given), None)
        # A tip about a move goes once the move is made. Any other stays until there is a new
        # one, because the bots may move on before it has been read.
        if fresh or self._tip_is_for_a_move:
            self._tip_is_for_a_move = scene.you in scene.view.waiting_on
            self._show(fresh)

    def _show(self, tip: Tip | None) -> None:
        self.tip = tip
        self.setVisible(tip is not None)
        if tip:
            self._given.add(tip.key)
            self._text.setText(tip.text)
            announce(self, tip.text)

    def _dismiss(self) -> None:
        self._show(None)
        self.follow()

    def _stop_for_good(self) -> None:
        self._settings.change(coached=(*self._settings.now.coached, self._guest.game.id))
        self._show(None)
