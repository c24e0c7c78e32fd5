"""Drawings of the things on the table: cards, slips, ruled paper, scribbles and a pencil."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QCoreApplication, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from whatgui.presenter.decks import category_name
from whatgui.rules.questions import CATEGORIES
from whatgui.ui.games.paint_helpers import transform_at
from whatgui.ui.kit import theme
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.shapes import paint_shape
from whatgui.ui.kit.still import draw_sprite
from whatgui.ui.kit.surfaces import paint_paper, paint_rounded, paint_shadow
from whatgui.ui.kit.text import LEFT, draw_text
from whatgui.ui.kit.theme import Face
from whatgui.ui.translation import language

translate = QCoreApplication.translate

BERRY = theme.mix(theme.RED_INK, theme.PLUM, 0.55)
BIRO = theme.mix(theme.INK, theme.SKY, 0.28)
RULE = theme.mix(theme.PAPER, theme.SKY, 0.5)
_GREY = theme.mix(theme.PAPER, theme.PENCIL, 0.36)
_STRIP_UP_TO = 150
_STAMPED_FROM = 170
_STROKES_A_LOOP = 14
_SCRIBBLES = 3


@contextmanager
def turned(painter: QPainter, about: QPointF, degrees: float, scale: float = 1) -> Iterator[None]:
    painter.save()
    # Else each letter of a tilted line snaps to a row of pixels, and the line wobbles.
    painter.setRenderHint(QPainter.RenderHint.VerticalSubpixelPositioning)
    painter.translate(about)
    painter.rotate(degrees)
    painter.scale(scale, scale)
    painter.translate(-about)
    yield
    painter.restore()


def paint_mark(painter: QPainter, rect: QRectF, category: int | None, bold: bool = False) -> None:
    color = theme.CATEGORY_COLORS[category]
    fill, ink = (theme.INK, color) if bold else (color, theme.INK)
    paint_rounded(painter, rect, rect.height(), fill)
    draw_text(painter, rect, str(category or "?"), rect.height() * 0.66, ink)


def paint_card(
    painter: QPainter, rect: QRectF, category: int, text: str, size: float, title: str = ""
) -> None:
    """A question under its category's band; or beside its mark, if the card is a low strip.

    A `title` replaces the category's name, and is shown on a strip too.
    """
    paint_paper(painter, rect, 18, theme.CATEGORY_COLORS[category])
    if rect.height() <= _STRIP_UP_TO:
        band, face = row(inset(rect, 5), [50, None], gap=4)
        paint_mark(painter, centred(band.center(), 38, 38), category, bold=True)
        if title:
            above, face = column(face, [20, None], gap=0)
            draw_text(painter, inset(above, 8, 0), title, 15, theme.INK, align=LEFT)
        words = inset(face, 14, 3)
    else:
        band, face = column(inset(rect, 8), [min(70.0, rect.width() * 0.16), None], gap=4)
        side = band.height() - 8
        mark, heading = row(inset(band, 8, 0), [side, None], gap=10)
        paint_mark(painter, centred(mark.center(), side, side), category, bold=True)
        name = title or category_name(category, language())
        draw_text(painter, heading, name, side * 0.62, theme.INK, face=Face.TITLE, align=LEFT)
        words = inset(face, face.width() * 0.06, 12)
    paint_rounded(painter, face, 13, theme.PAPER)
    if rect.height() > _STRIP_UP_TO:
        _paint_watermark(painter, face, theme.CATEGORY_COLORS[category])
    draw_text(painter, words, text, size, theme.INK)


def paint_card_back(painter: QPainter, rect: QRectF) -> None:
    paint_paper(painter, rect, 18)
    face = inset(rect, 9)
    paint_rounded(painter, face, 12, theme.PLUM)
    across, down = max(2, round(face.width() / 56)), max(2, round(face.height() / 56))
    inks = [theme.mix(theme.PLUM, theme.CATEGORY_COLORS[each], 0.4) for each in CATEGORIES]
    for y, line in enumerate(column(face, [None] * down, gap=0)):
        for x, cell in enumerate(row(line, [None] * across, gap=0)):
            mark = _question_mark(16 if (x + y) % 2 else -16)
            painter.fillPath(mark.translated(cell.center()), inks[(x + y) % 3])
    width = min(face.width() * 0.86, face.height())
    plate = centred(face.center(), width, width * 0.44)
    with turned(painter, plate.center(), -7):
        paint_rounded(painter, plate, plate.height(), theme.NIGHT, theme.PAPER, 3)
        draw_text(painter, inset(plate, 14, 4), "What?", width * 0.25, face=Face.TITLE)


def paint_slip(painter: QPainter, rect: QRectF, text: str, size: float, copies: int = 1) -> None:
    """A torn-off response. Twins are greyed and stapled; one with no text was struck out."""
    color = theme.PAPER if text and copies == 1 else _GREY
    large = rect.height() > 100
    paint_shadow(painter, inset(rect, 4, 0), 4 if large else 2)
    if copies > 1:
        offset = min(12.0, rect.height() * 0.08)
        painter.fillPath(_torn(rect.adjusted(offset, offset, 0, 2)), color.darker(130))
        rect = rect.adjusted(0, 0, -offset, -offset)
    words = inset(rect, 9, 1)
    if large:
        words = inset(rect, 24 + rect.height() * 0.06, rect.height() * 0.09)
    painter.fillPath(_torn(rect.translated(0, 2)), theme.mix(color, theme.WOOD, 0.4))
    painter.fillPath(_torn(rect), color)
    if large and color == theme.PAPER:
        _paint_ruling(painter, rect)
    if copies > 1:
        staple, words = row(words, [46 if large else 24, None], gap=2)
        _paint_staple(painter, staple, copies)
    if copies > 1 and rect.height() > _STAMPED_FROM:
        _paint_stamp(painter, centred(rect.topRight() + QPointF(-96, 44), 150, 48))
        words.setTop(words.top() + 44)
    if text:
        draw_text(painter, words, text, size, theme.INK, face=Face.HAND)
    else:
        struck = translate("What", "Struck out by the host")
        draw_text(painter, words, struck, size * 0.6, theme.INK)


def paint_heart(painter: QPainter, rect: QRectF, *, filled: bool = True) -> None:
    if filled:
        paint_shape(painter, rect, Icon.HEART.value, theme.CORAL, stroke=2.5, fill=True)
    else:
        paint_icon(painter, rect, Icon.HEART, theme.PAPER)


def paint_likes(painter: QPainter, top_right: QPointF, height: float, count: int) -> None:
    """A heart and a number, on a dark pill. Nothing if nobody likes it."""
    if not count:
        return
    width = height * (1.8 if count < 10 else 2.1)
    pill = QRectF(top_right.x() - width, top_right.y(), width, height)
    paint_rounded(painter, pill, height, theme.PANEL, theme.CORAL, 1.5)
    heart, number = row(inset(pill, height * 0.2, 0), [height * 0.7, None], gap=0)
    paint_heart(painter, centred(heart.center(), heart.width(), heart.width()))
    draw_text(painter, number, str(count), height * 0.62)


def paint_scribble(painter: QPainter, rect: QRectF, seed: int, share: float = 1) -> None:
    """Loops of ink. They depend on the line's number alone, never on what they cover."""
    strokes = _scribble(round(rect.width()), round(rect.height()), seed % _SCRIBBLES)
    painter.save()
    painter.translate(rect.left(), rect.center().y())
    painter.setPen(QPen(BIRO, 1.7))
    painter.drawLines(strokes[: max(1, round(len(strokes) * share))])
    painter.restore()


def draw_scribble_sprite(painter: QPainter, rect: QRectF, seed: int) -> None:
    """A finished scribble. A sheet has many lines, but only a few different scribbles."""
    loops = QRectF(0, 0, round(rect.width()), round(rect.height()))
    at = transform_at(rect.topLeft())
    draw_sprite(painter, inset(loops, -4), paint_scribble, loops, seed % _SCRIBBLES, transform=at)


@lru_cache(maxsize=16)
def _scribble(width: int, height: int, seed: int) -> list[QLineF]:
    """Separate strokes are many times quicker than one line that crosses itself."""
    loops = max(4, round(width / 13))
    points = []
    for step in range(loops * _STROKES_A_LOOP + 1):
        along = step / _STROKES_A_LOOP
        angle = along * math.tau
        swell = 0.72 + 0.18 * math.sin(along * 1.7 + seed * 2.1) + 0.1 * math.sin(along * 4.3)
        lift = math.sin(angle) * swell * height / 2
        x = 10 + (width - 20) * along / loops + 7 * math.cos(angle)
        points.append(QPointF(x + lift * 0.3, -lift))
    return [QLineF(*stroke) for stroke in pairwise(points)]


def paint_pencil(painter: QPainter, tip: QPointF, length: float, degrees: float) -> None:
    painter.save()
    painter.translate(tip)
    painter.rotate(degrees)
    painter.scale(length / 100, length / 100)
    painter.setPen(Qt.PenStyle.NoPen)
    paint_rounded(painter, QRectF(84, -6, 16, 12), 4, theme.CORAL)
    painter.fillRect(QRectF(18, -6, 64, 12), theme.GOLD)
    painter.fillRect(QRectF(18, 2, 64, 4), theme.GOLD.darker(120))
    painter.fillRect(QRectF(81, -6, 8, 12), theme.MIST)
    for reach, color in ((18, theme.mix(theme.PAPER, theme.WOOD, 0.35)), (7, theme.INK)):
        painter.setBrush(color)
        painter.drawPolygon([QPointF(), QPointF(reach, -reach / 3), QPointF(reach, reach / 3)])
    painter.restore()


@lru_cache(maxsize=2)
def _question_mark(degrees: float) -> QPainterPath:
    """A question mark round the origin. As tilted text, a card's back would be slow to draw."""
    path = QPainterPath()
    path.addText(0, 0, theme.font(Face.TITLE, 30), "?")
    return QTransform().rotate(degrees).map(path.translated(-path.boundingRect().center()))


def _paint_watermark(painter: QPainter, face: QRectF, color: QColor) -> None:
    side = min(face.width(), face.height())
    mark = centred(face.bottomRight() - QPointF(side * 0.24, side * 0.3), side, side)
    painter.save()
    painter.setClipRect(face, Qt.ClipOperation.IntersectClip)
    with turned(painter, mark.center(), 14):
        draw_text(painter, mark, "?", side * 0.8, theme.faded(color, 0.17), face=Face.TITLE)
    painter.restore()


def _paint_ruling(painter: QPainter, rect: QRectF) -> None:
    """What is left of the sheet that the slip was torn from."""
    edge = min(22.0, rect.height() * 0.08)
    for y in (rect.top() + edge, rect.bottom() - edge):
        painter.fillRect(QRectF(rect.left() + 7, y - 0.7, rect.width() - 14, 1.4), RULE)
    margin = QRectF(rect.left() + 22, rect.top(), 1.4, rect.height())
    painter.fillRect(margin, theme.faded(theme.CORAL, 0.8))


def _torn(rect: QRectF) -> QPainterPath:
    teeth = max(4, round(rect.height() / 8))
    depth = min(7.0, rect.height() / 18)

    def edge(x: float, inward: float) -> list[QPointF]:
        bites = (tooth % 2 * (0.7 + 0.3 * math.sin(tooth * 2.3 + x)) for tooth in range(teeth + 1))
        return [
            QPointF(x + inward * bite, rect.top() + rect.height() * tooth / teeth)
            for tooth, bite in enumerate(bites)
        ]

    path = QPainterPath()
    path.addPolygon(QPolygonF([*edge(rect.left(), depth), *reversed(edge(rect.right(), -depth))]))
    return path


def _paint_stamp(painter: QPainter, rect: QRectF) -> None:
    with turned(painter, rect.center(), 8):
        paint_rounded(painter, rect, 8, theme.RED_INK)
        draw_text(painter, inset(rect, 8, 2), translate("What", "Twins!"), 32, face=Face.TITLE)


def _paint_staple(painter: QPainter, rect: QRectF, copies: int) -> None:
    side = rect.width()
    wire = centred(QPointF(rect.center().x(), rect.top() + side * 0.4), side * 0.8, side * 0.12)
    with turned(painter, wire.center(), -35):
        paint_rounded(painter, wire, 2, theme.WHITE, theme.INK, 1.3)
    count = QRectF(rect.left(), rect.bottom() - side * 0.85, side, side * 0.8)
    draw_text(painter, count, f"×{copies}", side * 0.6, theme.INK)
