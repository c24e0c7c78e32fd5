"""Backgrounds: the backdrop, paper and dark panels, with their shadows.

    paint_panel(painter, QRectF(40, 40, 400, 600))
    paint_paper(painter, QRectF(480, 40, 400, 260))

A shadow reaches about 24 units past its rectangle, so leave that room inside the widget.
"""

import math
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPen,
    QPixmap,
    QPolygonF,
    QRadialGradient,
)

from whatgui.ui.kit import theme
from whatgui.ui.kit.layout import inset

_SHADOW_CORNER = 48
_RAYS = 18


@lru_cache(maxsize=2)  # The window, and the big screen.
def backdrop(width: int, height: int, pixel_ratio: float) -> QPixmap:
    """The dark gradient with a glow in the middle, for a whole window. `Screen` draws it."""
    pixmap = QPixmap(math.ceil(width * pixel_ratio), math.ceil(height * pixel_ratio))
    pixmap.setDevicePixelRatio(pixel_ratio)
    whole = QRectF(0, 0, width + 1, height + 1)
    centre, reach = QPointF(width / 2, height * 0.46), math.hypot(width, height) * 0.56
    with QPainter(pixmap) as painter:
        painter.fillRect(whole, _downward(whole, theme.NIGHT, theme.DUSK))
        painter.fillRect(whole, _glow(centre, reach, theme.LAMP, 0.55))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        rays = QRadialGradient(centre, reach)
        for stop, opacity in ((0.05, 0.0), (0.45, 0.085), (1.0, 0.02)):
            rays.setColorAt(stop, theme.faded(theme.LAMP, opacity))
        painter.setBrush(rays)
        for ray in range(_RAYS):
            angles = [(ray + side) * math.tau / _RAYS for side in (-0.25, 0.25)]
            tips = [centre + QPointF(math.sin(a), -math.cos(a)) * reach * 1.1 for a in angles]
            painter.drawPolygon(QPolygonF([centre, *tips]))
    return pixmap


def paint_glow(painter: QPainter, rect: QRectF, color: QColor, strength: float = 0.6) -> None:
    """An oval of light that fades to nothing at the edge of `rect`. In black, a round shadow."""
    painter.save()
    painter.translate(rect.center())
    painter.scale(rect.width() / 200, rect.height() / 200)
    painter.fillRect(QRectF(-100, -100, 200, 200), _glow(QPointF(), 100, color, strength))
    painter.restore()


def paint_shadow(painter: QPainter, rect: QRectF, lift: float = 6) -> None:
    """The soft shadow of a card that is `lift` above the table, stretched from one small tile."""
    outer = inset(rect, -2.5 * lift).translated(0, lift)
    corner = min(5 * lift, outer.width() / 2, outer.height() / 2)
    xs = (outer.left(), outer.left() + corner, outer.right() - corner, outer.right())
    ys = (outer.top(), outer.top() + corner, outer.bottom() - corner, outer.bottom())
    cuts = (0, _SHADOW_CORNER, _SHADOW_CORNER + 4, 2 * _SHADOW_CORNER + 4)
    painter.save()
    # Smoothed edges would show as seams between the pieces.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for x, y in ((0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2)):
        target = QRectF(QPointF(xs[x], ys[y]), QPointF(xs[x + 1], ys[y + 1]))
        source = QRectF(QPointF(cuts[x], cuts[y]), QPointF(cuts[x + 1], cuts[y + 1]))
        painter.drawPixmap(target, _shadow_tile(), source)
    painter.restore()


def paint_rounded(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: QColor | QBrush | None,
    edge: QColor | None = None,
    edge_width: float = 2,
) -> None:
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen if edge is None else QPen(edge, edge_width))
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    radius = min(radius, rect.height() / 2, rect.width() / 2)
    painter.drawRoundedRect(rect, radius, radius)
    painter.restore()


def paint_paper(
    painter: QPainter, rect: QRectF, radius: float = 16, color: QColor = theme.PAPER
) -> None:
    """A card with some thickness. Write on it in `INK` or `PENCIL`."""
    paint_shadow(painter, rect)
    edge = QRectF(rect.left(), rect.bottom() - 2 * radius - 3, rect.width(), 2 * radius + 6)
    paint_rounded(painter, edge, radius, theme.mix(color, theme.WOOD, 0.35))
    paint_rounded(painter, rect, radius, color)


def paint_panel(painter: QPainter, rect: QRectF, radius: float = 22) -> None:
    """A dark panel. Write on it in `PAPER` or `MIST`."""
    paint_shadow(painter, rect)
    paint_rounded(painter, rect, radius, theme.PANEL, theme.mix(theme.PANEL, theme.PLUM, 0.7), 1.5)


def paint_focus(painter: QPainter, rect: QRectF, radius: float) -> None:
    """The focus ring, just inside `rect`. Light on dark, so that it shows on any background."""
    ring = inset(rect, 2.5)
    paint_rounded(painter, ring, radius, None, theme.INK, 5)
    paint_rounded(painter, ring, radius, None, theme.WHITE, 2.6)


def _downward(rect: QRectF, top: QColor, bottom: QColor) -> QLinearGradient:
    gradient = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    gradient.setColorAt(0, top)
    gradient.setColorAt(1, bottom)
    return gradient


def _glow(centre: QPointF, radius: float, color: QColor, strength: float) -> QRadialGradient:
    gradient = QRadialGradient(centre, radius)
    for step in range(9):
        share = step / 8
        gradient.setColorAt(share, theme.faded(color, strength * (1 - share**2) ** 3))
    return gradient


@cache
def _shadow_tile() -> QPixmap:
    side = 2 * _SHADOW_CORNER + 4
    tile = QPixmap(side, side)
    tile.fill(Qt.GlobalColor.transparent)
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for step in range(0, _SHADOW_CORNER, 2):
            shade = theme.faded(theme.BLACK, 0.045 * math.sin(math.pi * step / _SHADOW_CORNER) ** 2)
            ring = inset(QRectF(0, 0, side, side), step)
            paint_rounded(painter, ring, _SHADOW_CORNER - step, shade)
    return tile
