"""The small things on the felt. Each is a widget of its own, so that only what moves repaints."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from whatgui.rules.cup.cards import Token
from whatgui.ui.games.cup.art.piece_art import paint_chips, paint_coin
from whatgui.ui.games.paint_helpers import placed
from whatgui.ui.kit import theme
from whatgui.ui.kit.labels import Label
from whatgui.ui.kit.layout import centred, inset
from whatgui.ui.kit.motion import GLIDE, Tween
from whatgui.ui.kit.screen_reader import make_readable
from whatgui.ui.kit.stage import Stage, area_of, painting
from whatgui.ui.kit.still import Still, draw_sprite
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import draw_text


class BoardPiece(Stage):
    """Something to look at. Clicks pass through it."""

    def __init__(self, parent: Stage) -> None:
        super().__init__(parent)
        self.board = parent
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)


class ChipPile(BoardPiece):
    """A player's chips, or the pot."""

    def __init__(self, parent: Stage, stacks: int) -> None:
        super().__init__(parent)
        self.count = 0
        self._stacks = stacks
        self._radius = 1.0

    def position(self, at: QPointF, radius: float) -> None:
        self._radius = radius
        self.board.place(self, QRectF(at - QPointF(4, 5) * radius, at + QPointF(4, 2) * radius))

    def set_count(self, count: int) -> None:
        if count != self.count:
            self.count = count
            self.update()

    def draw(self, painter: QPainter) -> None:
        radius = self._radius
        box = QRectF(0, 0, 8 * radius, 7 * radius)
        draw_sprite(
            painter, box, paint_chips, QPointF(4, 5) * radius, radius, self.count, self._stacks
        )


class TokenPiece(BoardPiece):
    """The HIGH/LOW token, which is tossed when it changes sides."""

    def __init__(self, parent: Stage) -> None:
        super().__init__(parent)
        self.token: Token = "high"
        self.toss = Tween(self, 1.0, ms=500, curve=GLIDE)

    def position(self, at: QPointF) -> None:
        self.board.place(self, QRectF(-66, -116, 144, 196).translated(at))

    def set_token(self, token: Token) -> None:
        if token != self.token:
            self.token = token
            self.toss.play()

    def draw(self, painter: QPainter) -> None:
        if self.toss.running:
            paint_coin(painter, QPointF(66, 116), 50, self.token, self.toss.value)
        else:
            draw_sprite(
                painter, QRectF(0, 64, 144, 132), paint_coin, QPointF(66, 116), 50, self.token
            )


class FeltLabel(Label):
    """A few words on a dark patch of the felt."""

    def __init__(self, parent: Stage) -> None:
        super().__init__("", parent)
        self._picture = Still(self)
        make_readable(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._picture.paint(painter, self._draw, self.text())
        self._paint_focus()

    def _draw(self, painter: QPainter) -> None:
        area = inset(area_of(self), 1)
        paint_rounded(painter, area, 16, theme.faded(theme.BLACK, 0.3))
        draw_text(painter, inset(area, 7, 0), self.text(), area.height() * 0.58)


class FlyingPicture(BoardPiece):
    """A picture crossing the table."""

    def __init__(self, parent: Stage) -> None:
        super().__init__(parent)
        self.progress = Tween(self, 1.0, ms=500, curve=GLIDE)
        self.progress.moved.connect(self._move_on)
        self.progress.arrived.connect(self.hide)
        self._start = self._end = QPointF()
        self._paint: Callable[[QPainter], None] = lambda _: None
        self._arc = self._side = 0.0
        self._sent = 0
        self._picture = Still(self)
        self.hide()

    def send(
        self,
        start: QPointF,
        end: QPointF,
        picture: Callable[[QPainter], None],
        side: float,
        arc: float = 0,
    ) -> None:
        """`picture` paints a square of `side`, centred on 0, 0. With no `arc` it slides."""
        self._start, self._end, self._arc = start, end, arc
        self._paint, self._side = picture, side
        self._sent += 1
        self.show()
        self.progress.play()

    def draw(self, painter: QPainter) -> None:
        self._picture.paint(painter, self._draw_centred, self._sent)

    def _draw_centred(self, painter: QPainter) -> None:
        with placed(painter, self.area.center()):
            self._paint(painter)

    def _move_on(self) -> None:
        way = self.progress.value
        at = self._start + (self._end - self._start) * way
        at -= QPointF(0, self._arc * math.sin(math.pi * way))
        self.board.place(self, centred(at, self._side, self._side))
