"""Guesses, as arrows across the table."""

import math
from collections.abc import Mapping

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from whatgui.ui.games.what.floor import Floor
from whatgui.ui.games.what.stationery import pen
from whatgui.ui.kit import theme

_STEPS = 40
_HEAD = 3.6


def route(floor: Floor, guesses: Mapping[int, int], guesser: int) -> QPainterPath:
    """A curve that dips under the slip. Arrows to one seat land side by side."""
    named = guesses[guesser]
    place = sorted(seat for seat in range(len(floor.seats)) if seat != named).index(guesser)
    landing = 0.42 + 0.46 * place / (len(floor.seats) - 2)
    start, out = doorway(floor, guesser, 0.2)
    end, back = doorway(floor, named, landing)
    low = floor.middle.bottom() - 20 - 130 * guesser / len(floor.seats)
    path = QPainterPath(start)
    if out.x() * back.x() < 0:
        # The middle of such a curve lies three quarters of the way to its handles.
        dip = (low - 30 - (start.y() + end.y()) / 8) / 0.75
        path.cubicTo(QPointF((start + out).x(), dip), QPointF((end + back).x(), dip), end)
    elif out.x() * back.x() > 0:
        path.cubicTo(start + out, end + back, end)
    else:
        first, second = start + out, end + back
        side = first if out.x() else second
        side.setY((side.y() + low) / 2)
        path.cubicTo(first, second, end)
    return path


def paint_arrow(
    painter: QPainter, path: QPainterPath, color: QColor, width: float, share: float = 1
) -> None:
    """The first `share` of the way along `path`."""
    points = [path.pointAtPercent(share * step / _STEPS) for step in range(_STEPS + 1)]
    tip, length = points[-1], _HEAD * width
    shaft = [point for point in points if math.dist(point.toTuple(), tip.toTuple()) > length * 0.8]
    if not shaft:
        return
    way = tip - shaft[-1]
    way *= length / math.hypot(way.x(), way.y())
    across = QPointF(-way.y(), way.x()) * 0.5
    painter.save()
    for ink, drop in ((theme.faded(theme.NIGHT, color.alphaF() * 0.55), 3), (color, -3)):
        painter.translate(0, drop)
        painter.setPen(pen(ink, width))
        painter.drawPolyline(shaft)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        painter.drawPolygon([tip, tip - way + across, tip - way * 0.85, tip - way - across])
        painter.drawEllipse(shaft[0], width * 1.1, width * 1.1)
    painter.restore()


def doorway(floor: Floor, number: int, share: float) -> tuple[QPointF, QPointF]:
    """A point on the seat's edge that faces the table, and the way in from there."""
    seat = floor.seats[number]
    y = seat.top() + seat.height() * share
    if seat.right() < floor.middle.left():
        return QPointF(seat.right() + 6, y), QPointF(150, 0)
    if seat.left() > floor.middle.right():
        return QPointF(seat.left() - 6, y), QPointF(-150, 0)
    return QPointF(seat.left() + seat.width() * share, floor.ledge.top() - 6), QPointF(0, -130)
