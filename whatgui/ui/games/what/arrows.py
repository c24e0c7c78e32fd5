"""Guesses, as arrows across the table."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from whatgui.ui.games.what.floor import Floor
from whatgui.ui.kit import theme
from whatgui.ui.kit.motion import Tween
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.still import Still

_STEPS = 28
_HEAD = 3.4
BOLD, THIN = 10, 6

Curve = tuple[QPointF, QPointF, QPointF, QPointF]
"""A Bézier curve: its start, two handles and its end."""


class Arrow(NamedTuple):
    curve: Curve
    color: QColor
    width: float


def doorway(floor: Floor, seat: int, share: float) -> tuple[QPointF, QPointF]:
    """A point by the seat's edge that faces the table, and the way in from there."""
    rect, middle = floor.seats[seat], floor.middle
    y = rect.top() + rect.height() * share
    if rect.right() < middle.left():
        return QPointF(middle.left() + 4, y), QPointF(110, 0)
    if rect.left() > middle.right():
        return QPointF(middle.right() - 4, y), QPointF(-110, 0)
    return QPointF(rect.left() + rect.width() * share, middle.bottom() - 4), QPointF(0, -110)


def route(floor: Floor, guesser: int, named: int) -> Curve:
    """It dips under the slip. Arrows to one seat land side by side."""
    players = len(floor.seats)
    place = guesser - (guesser > named)
    start, out = doorway(floor, guesser, 0.2)
    end, back = doorway(floor, named, 0.42 + 0.46 * place / (players - 2))
    first, second = start + out, end + back
    low = floor.middle.bottom() - 40 - 110 * guesser / players
    if out.x() * back.x() < 0:
        # The middle of such a curve lies three quarters of the way to its handles.
        for handle in (first, second):
            handle.setY((low - (start.y() + end.y()) / 8) / 0.75)
    elif out.x() * back.x() == 0:
        side = first if out.x() else second
        side.setY(max(side.y(), low))
    return start, first, second, end


def paint_arrow(painter: QPainter, arrow: Arrow, share: float = 1) -> None:
    """The first `share` of it: a ribbon that widens from the guesser toward its head."""
    a, b, c, d = (complex(point.x(), point.y()) for point in arrow.curve)
    along = (share * step / _STEPS for step in range(_STEPS + 1))
    spine = [
        (1 - t) ** 2 * ((1 - t) * a + 3 * t * b) + t**2 * (3 * (1 - t) * c + t * d) for t in along
    ]
    tip, length = spine[-1], _HEAD * arrow.width
    while spine and abs(spine[-1] - tip) < length * 1.05:
        spine.pop()
    if not spine:
        return
    way = (tip - spine[-1]) / abs(tip - spine[-1]) * length
    spine.append(tip - way * 0.85)
    left, right = [], []
    for step, point in enumerate(spine):
        ahead = spine[min(step + 1, len(spine) - 1)] - spine[max(step - 1, 0)]
        half = arrow.width * (0.22 + 0.36 * math.sqrt(step / len(spine)))
        across = ahead / (abs(ahead) or 1) * half * 1j
        left.append(point + across)
        right.append(point - across)
    head = [tip - way + way * 0.52j, tip, tip - way - way * 0.52j]
    outline = [QPointF(point.real, point.imag) for point in (*left, *head, *reversed(right))]
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    layers = [(arrow.color, 0)]
    if arrow.width >= BOLD and arrow.color.alphaF() == 1:
        layers = [(theme.faded(theme.NIGHT, 0.5), 3), (arrow.color, -3)]
    for color, drop in layers:
        painter.translate(0, drop)
        painter.setBrush(color)
        painter.drawPolygon(outline)
        painter.drawEllipse(arrow.curve[0], arrow.width * 0.8, arrow.width * 0.8)
    painter.restore()


class Arrows(Stage):
    """They are given in the screen's units, wherever this layer is placed."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.shot = Tween(self, 1.0, ms=420)
        self._arrows: list[Arrow] = []
        self._picture = Still(self)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_arrows(self, arrows: list[Arrow]) -> None:
        """The last lies on top, and is the one that `shot` draws out."""
        if arrows != self._arrows:
            self._arrows = arrows
            self.update()

    def draw(self, painter: QPainter) -> None:
        if self._arrows:
            self._picture.paint(painter, self._draw_landed, self._arrows[:-1])
            painter.translate(-QPointF(self.pos()) / self.unit)
            paint_arrow(painter, self._arrows[-1], self.shot.value)

    def _draw_landed(self, painter: QPainter) -> None:
        painter.translate(-QPointF(self.pos()) / self.unit)
        for arrow in self._arrows[:-1]:
            paint_arrow(painter, arrow)
