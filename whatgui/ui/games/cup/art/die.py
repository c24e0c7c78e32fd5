"""The die: ivory, with softened edges and cut numerals."""

from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from whatgui.ui.games.cup.dodecahedron import Facet, Point, facets
from whatgui.ui.games.paint_helpers import pen, placed, ramp
from whatgui.ui.kit import theme
from whatgui.ui.kit.theme import Face

UNDERLINED = (6, 9)
_RADIUS = 400
"""Drawn large and scaled down, or the numerals look angular: Qt flattens curves to half a unit."""
_UNLIT = QColor("#96765F")
_LIT = QColor("#FFFBEA")


def paint_die(painter: QPainter, at: QPointF, radius: float, number: int | None) -> None:
    """With no `number` it shows a question mark, so that it is not mistaken for a roll."""
    with placed(painter, at, radius / _RADIUS):
        for facet in facets(number or 1):
            color = facet_colour(facet)
            outline = _polygon(facet.outline)
            box = outline.boundingRect()
            dull = theme.mix(color, _UNLIT, 0.2)
            painter.setBrush(ramp(box.topLeft(), box.bottomRight(), (0.35, color), (1, dull)))
            painter.setPen(pen(theme.mix(color, theme.WHITE, 0.15 + 0.6 * facet.light), 14))
            painter.drawPolygon(outline)
            onto, rolled = QTransform(), facet.number == (number or 1)
            if (number or rolled) and QTransform.squareToQuad(_polygon(facet.square), onto):
                ink = theme.INK if rolled else theme.mix(color, theme.INK, 0.34)
                painter.fillPath(onto.map(numeral(number and facet.number)), ink)


def facet_colour(facet: Facet) -> QColor:
    return theme.mix(_UNLIT, _LIT, 0.2 + facet.light)


@cache
def numeral(number: int | None) -> QPainterPath:
    """Its outline, in the square from 0 to 1."""
    path = QPainterPath()
    path.addText(0, 0, theme.font(Face.INTERFACE, 200), str(number or "?"))
    if number in UNDERLINED:
        box = path.boundingRect()
        path.addRoundedRect(QRectF(box.left(), 18, box.width(), 20), 10, 10)
    box = path.boundingRect()
    scale = min(0.88 / box.height(), 0.98 / box.width())
    onto = QTransform().translate(0.5, 0.52).scale(scale, scale)
    onto.translate(-box.center().x(), -box.center().y())
    # As straight lines, because Qt is slow to put curves into perspective.
    outline = QPainterPath()
    outline.setFillRule(Qt.FillRule.WindingFill)
    for polygon in path.toSubpathPolygons():
        outline.addPolygon(onto.map(polygon))
    return outline


def _polygon(points: Iterable[Point]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) * _RADIUS for x, y in points])
