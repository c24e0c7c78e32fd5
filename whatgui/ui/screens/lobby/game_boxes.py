"""The games' boxes, lying in the middle of the table."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.rules.catalog import games
from whatgui.rules.contract import AnyGame
from whatgui.ui.games.contract import look_of
from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.buttons import Pressable
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.motion import POP, Tween
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.still import Still
from whatgui.ui.kit.surfaces import paint_rounded, paint_shadow
from whatgui.ui.kit.text import draw_text
from whatgui.ui.screens.game_cover import paint_cover

_SIDE = 46
_LOWEST = 196
"""The least height of a box, so that a narrow one still has room for its picture."""


class GameBox(Pressable):
    """One game's box. It is lifted and ticked while that game is planned."""

    def __init__(self, game: AnyGame, parent: QWidget) -> None:
        super().__init__(game.title, parent)
        self._game = game
        self._lift = Tween(self, ms=260, curve=POP)
        self._picture = Still(self)
        self._seats = self.tr("{fewest}–{most} players").format(
            fewest=game.players[0], most=game.players[-1]
        )
        self.setCheckable(True)
        self.setAccessibleDescription(f"{self._seats}. {look_of(game.id).tagline()}")

    def nextCheckState(self) -> None:
        """Do not tick on a click: `show_game` ticks the box once the table has agreed."""

    def checkStateSet(self) -> None:
        if self.isVisible():
            self._lift.to(float(self.isChecked()))
        else:
            self._lift.jump(float(self.isChecked()))

    def draw(self, painter: QPainter) -> None:
        key = (self._lift.value, self.hover.value, self.isEnabled())
        self._picture.paint(painter, self._draw_box, key)

    def _draw_box(self, painter: QPainter) -> None:
        lift, area = self._lift.value, self.area
        painter.translate(area.center())
        painter.rotate(3 - 5 * lift)
        scale = 0.92 + 0.08 * lift + 0.04 * self.hover.value * (1 - lift)
        painter.scale(scale, scale)
        box = centred(QPointF(0, -4), area.width() - 32, area.height() - 40)
        lid = box.adjusted(0, 0, 0, -_SIDE)
        paint_shadow(painter, box, 5)
        paint_rounded(painter, inset(box, -4), 16, theme.mix(theme.MIST, theme.PAPER, lift))
        paint_cover(painter, lid, self._game.id)
        paint_rounded(painter, lid, 12, theme.faded(theme.NIGHT, 0.22 * (1 - lift)), theme.INK, 1.5)
        side = QRectF(box.left(), lid.bottom() + 3, box.width(), _SIDE - 2)
        title, seats = column(inset(side, 4, 0), [None, 18], gap=0)
        draw_text(painter, title, self.text(), 21, theme.INK)
        draw_text(painter, seats, self._seats, 15, theme.INK)
        if self.isChecked() and self.isEnabled():
            tick = centred(lid.topRight() + QPointF(-6, 8), 32, 32)
            paint_rounded(painter, tick, 16, theme.MINT, theme.INK, 2)
            paint_icon(painter, inset(tick, 7), Icon.CHECK, theme.INK)


class GameBoxes(Stage):
    """The host chooses among them all. The others see the one that is chosen."""

    chosen = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.boxes = {id: GameBox(game, self) for id, game in games().items()}
        for id, box in self.boxes.items():
            box.clicked.connect(lambda _=False, id=id: self._choose(id))

    def show_game(self, game: str, *, is_host: bool) -> None:
        for id, box in self.boxes.items():
            box.setEnabled(is_host)
            box.setChecked(id == game)
            box.setVisible(is_host or id == game)
        self.arrange()

    def arrange(self) -> None:
        shown = [box for box in self.boxes.values() if box.isVisibleTo(self)]
        tall = self.area.height()
        cells = row(self.area, [tall * (1.14 if box.isChecked() else 0.8) for box in shown], gap=0)
        for box, cell in zip(shown, cells, strict=True):
            height = min(tall, max(_LOWEST, cell.width() * 0.94))
            self.place(box, centred(cell.center(), cell.width(), height))

    def _choose(self, id: str) -> None:
        sound.play("card")
        self.chosen.emit(id)
