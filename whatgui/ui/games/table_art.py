"""The table: lamplit felt inside a padded wooden rim."""

import math
from functools import cache
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QTransform,
)

from whatgui.ui.games.paint_helpers import pen, ramp, shade
from whatgui.ui.kit import theme
from whatgui.ui.kit.layout import inset
from whatgui.ui.kit.surfaces import paint_glow

BRASS = theme.mix(theme.GOLD, theme.WOOD, 0.45)
_RIM = 30
_POINTS = 240
_TEXTURE = 128


class TableStyle(NamedTuple):
    """A table's colours and shape."""

    shadow: QColor = theme.FELT_DARK
    felt: QColor = theme.FELT
    sheen: QColor = theme.MINT
    squareness: float = 4.2
    """2 is an oval."""


def paint_table(painter: QPainter, rect: QRectF, style: TableStyle) -> None:
    painter.save()
    for spread in range(28, 0, -4):
        shadow = _outline(inset(rect, -spread).translated(0, 14), style)
        painter.fillPath(shadow, theme.faded(theme.BLACK, 0.07))
    painter.fillPath(_outline(rect.translated(0, 16), style), shade(theme.WOOD, -0.6))
    _rim(painter, rect, style)
    _felt(painter, rect.adjusted(_RIM, _RIM * 0.75, -_RIM, -_RIM), style)
    painter.restore()


def paint_alarm(
    painter: QPainter, room: QRectF, table: QRectF, style: TableStyle, strength: float
) -> None:
    """The room goes red round the table."""
    walls = QPainterPath()
    walls.addRect(room)
    walls.addPath(_outline(table, style))
    red = (
        (0, theme.faded(theme.RED_INK, 0.1 * strength)),
        (0.3, theme.faded(theme.RED_INK, 0.7 * strength)),
    )
    painter.fillPath(walls, ramp(room.topLeft(), room.bottomLeft(), *red))


def _rim(painter: QPainter, rect: QRectF, style: TableStyle) -> None:
    lights = ((0, -0.35), (0.2, 0.02), (0.42, 0.2), (0.7, -0.02), (1, -0.4))
    wood = ramp(
        rect.topLeft(), rect.topRight(), *((at, shade(theme.WOOD, by)) for at, by in lights)
    )
    painter.fillPath(_outline(rect, style), wood)
    chance = Random(3)
    for depth in range(2, _RIM, 2):
        grain = QPen(theme.faded(theme.NIGHT, chance.uniform(0.06, 0.2)), 1)
        grain.setDashPattern([chance.uniform(20, 260) for _ in range(6)])
        painter.strokePath(_outline(inset(rect, depth, depth * 0.75), style), grain)
    painter.strokePath(_outline(inset(rect, 1), style), pen(theme.faded(theme.NIGHT, 0.5), 2.5))
    for width in (9, 3):
        painter.strokePath(
            _outline(inset(rect, 9, 7), style), pen(theme.faded(theme.PAPER, 0.1), width)
        )


def _felt(painter: QPainter, rect: QRectF, style: TableStyle) -> None:
    edge = _outline(rect, style)
    painter.fillPath(edge, style.shadow)
    painter.save()
    painter.setClipPath(edge, Qt.ClipOperation.IntersectClip)
    pool = inset(rect, -0.22 * rect.width(), -0.22 * rect.height()).translated(0, -40)
    paint_glow(painter, pool, style.felt, 1)
    paint_glow(painter, inset(pool, 0.14 * pool.width(), 0.14 * pool.height()), style.sheen, 0.13)
    texture = QBrush(_felt_texture())
    texture.setTransform(QTransform.fromScale(0.7, 0.7))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.fillRect(rect, texture)
    for width in range(44, 8, -7):
        painter.strokePath(edge.translated(0, 7), pen(theme.faded(theme.BLACK, 0.06), width))
    # The far rim shows its inner wall.
    painter.fillPath(edge.subtracted(edge.translated(0, 9)), shade(theme.WOOD, -0.55))
    painter.restore()
    painter.strokePath(edge, pen(BRASS, 2.4))
    stitches = QPen(theme.faded(theme.PAPER, 0.16), 1.6)
    stitches.setDashPattern([5, 4])
    painter.strokePath(_outline(rect.adjusted(22, 27, -22, -20), style), stitches)


def _outline(rect: QRectF, style: TableStyle) -> QPainterPath:
    onto = QTransform.fromTranslate(rect.center().x(), rect.center().y())
    return onto.scale(rect.width() / 2, rect.height() / 2).map(_shape(style.squareness))


@cache
def _shape(power: float) -> QPainterPath:
    """Between an oval and an oblong, and narrower far away. It reaches 1 from the origin."""
    points = []
    for step in range(_POINTS):
        angle = math.tau * step / _POINTS
        x, y = math.cos(angle), math.sin(angle)
        reach = math.pow(abs(x) ** power + abs(y) ** power, -1 / power)
        points.append(QPointF(x * reach * (1 + 0.045 * y * reach), y * reach))
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    path.closeSubpath()
    return path


@cache
def _felt_texture() -> QImage:
    image = QImage(
        Random(1).randbytes(_TEXTURE * _TEXTURE), _TEXTURE, _TEXTURE, QImage.Format.Format_Indexed8
    )
    flecks = (
        theme.faded(theme.WHITE if at % 2 else theme.BLACK, at / 255 * (0.035 if at % 2 else 0.09))
        for at in range(256)
    )
    image.setColorTable([fleck.rgba() for fleck in flecks])
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
