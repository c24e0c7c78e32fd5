"""The drawing of an arrow."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from whatgui.ui.kit import theme

_STEPS = 48
_WIDTH, _HEAD = 10, 34

Curve = tuple[QPointF, QPointF, QPointF, QPointF]
"""A Bézier curve: its start, two handles and its end."""


class Arrow(NamedTuple):
    curve: Curve
    color: QColor


def paint_arrow(painter: QPainter, arrow: Arrow, share: float = 1) -> None:
    """The first `share` of it: a ribbon that widens from the guesser toward its head."""
    a, b, c, d = (complex(point.x(), point.y()) for point in arrow.curve)
    along = (share * step / _STEPS for step in range(_STEPS + 1))
    spine = [
        (1 - t) ** 2 * ((1 - t) * a + 3 * t * b) + t**2 * (3 * (1 - t) * c + t * d) for t in along
    ]
    tip = spine[-1]
    while spine and abs(spine[-1] - tip) < _HEAD * 1.05:
        spine.pop()
    if not spine:
        return
    way = (tip - spine[-1]) / abs(tip - spine[-1]) * _HEAD
    spine.append(tip - way * 0.85)
    left, right = [], []
    for step, point in enumerate(spine):
        ahead = spine[min(step + 1, len(spine) - 1)] - spine[max(step - 1, 0)]
        half = _WIDTH * (0.22 + 0.36 * math.sqrt(step / len(spine)))
        across = ahead / (abs(ahead) or 1) * half * 1j
        left.append(point + across)
        right.append(point - across)
    head = [tip - way + way * 0.52j, tip, tip - way - way * 0.52j]
    outline = [QPointF(point.real, point.imag) for point in (*left, *head, *reversed(right))]
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    layers = [(arrow.color, 0)]
    if arrow.color.alphaF() == 1:
        layers = [(theme.faded(theme.NIGHT, 0.5), 3), (arrow.color, -3)]
    for color, drop in layers:
        painter.translate(0, drop)
        painter.setBrush(color)
        painter.drawPolygon(outline)
        painter.drawEllipse(arrow.curve[0], _WIDTH * 0.8, _WIDTH * 0.8)
    painter.restore()
