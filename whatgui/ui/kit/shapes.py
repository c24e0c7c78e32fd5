"""Small drawings written as text, on a 24x24 grid.

    paint_shape(painter, rect, "M 4 12 L 20 12", theme.INK, stroke=2.5)

M, L, Q, C and Z mean what they do in an SVG path, and "O x y r" is a circle.
"""

import re
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

_GRID = 24


def paint_shape(
    painter: QPainter, rect: QRectF, shape: str, color: QColor, *, stroke: float, fill: bool = False
) -> None:
    """Draw `shape` as large as fits in `rect`. Where a filled shape overlaps itself is a hole."""
    scale = min(rect.width(), rect.height()) / _GRID
    painter.save()
    painter.translate(rect.center())
    painter.scale(scale, scale)
    painter.translate(-_GRID / 2, -_GRID / 2)
    round_ends = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    painter.setPen(QPen(color, stroke, *round_ends))
    painter.setBrush(color if fill else Qt.BrushStyle.NoBrush)
    painter.drawPath(_path(shape))
    painter.restore()


@cache
def _path(shape: str) -> QPainterPath:
    path = QPainterPath()
    for command, arguments in re.findall(r"([A-Z])([^A-Z]*)", shape):
        numbers = [float(number) for number in arguments.split()]
        points = [QPointF(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=False)]
        match command:
            case "M":
                path.moveTo(points[0])
            case "L":
                for point in points:
                    path.lineTo(point)
            case "Q":
                path.quadTo(points[0], points[1])
            case "C":
                path.cubicTo(points[0], points[1], points[2])
            case "O":
                path.addEllipse(points[0], numbers[2], numbers[2])
            case "Z":
                path.closeSubpath()
            case _:
                raise ValueError(f"Unknown command {command} in a shape")
    return path
