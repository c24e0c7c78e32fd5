"""The table of What?: wine-red cloth printed with question marks, and a wooden ledge."""

import math
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from whatgui.ui.games.paint_helpers import pen, placed, ramp, ring, shade
from whatgui.ui.games.table_art import BRASS, TableStyle, paint_table
from whatgui.ui.games.what.paper_art import paint_card_back, paint_pencil
from whatgui.ui.games.what.table_layout import TableLayout
from whatgui.ui.kit import theme
from whatgui.ui.kit.layout import centred, inset
from whatgui.ui.kit.surfaces import paint_rounded, paint_shadow
from whatgui.ui.kit.text import draw_text
from whatgui.ui.kit.theme import Face

CLOTH = QColor("#85234A")
LEDGE = shade(theme.WOOD, -0.42)
_STYLE = TableStyle(QColor("#4A1333"), CLOTH, theme.CORAL, squareness=8)
_MARKS = 30


def paint_what_table(painter: QPainter, places: TableLayout) -> None:
    paint_table(painter, places.table, _STYLE)
    _print_ring(painter, places.middle)
    low = places.middle.bottom() - 92
    for at, paint in (
        (QPointF(places.middle.left() - 104, low), _paint_deck),
        (QPointF(places.middle.right() + 104, low), _paint_pencils),
    ):
        if not any(seat.intersects(centred(at, 150, 150)) for seat in places.seats):
            with placed(painter, at):
                paint(painter)
    _paint_ledge(painter, places.ledge)


def _print_ring(painter: QPainter, middle: QRectF) -> None:
    x, y = middle.center().x(), middle.center().y() + 14
    wide, deep = min(390, middle.width() / 2 - 30), min(250, middle.height() / 2 - 52)
    ink = theme.faded(theme.GOLD, 0.13)
    for margin in (-24, 24):
        ring(painter, x, y, wide + margin, deep + margin, pen(ink, 2))
    for mark in range(_MARKS):
        across, down = math.sin(math.tau * mark / _MARKS), -math.cos(math.tau * mark / _MARKS)
        outward = math.degrees(math.atan2(across * deep, -down * wide))
        with placed(painter, QPointF(x + across * wide, y + down * deep), turn=outward):
            draw_text(painter, centred(QPointF(), 40, 40), "?", 32, ink, face=Face.TITLE)


def _paint_deck(painter: QPainter) -> None:
    for turn in (-22, -15, -9):
        with placed(painter, QPointF(turn / 2 + 8, 0), 0.46, turn):
            paint_card_back(painter, centred(QPointF(), 210, 280))


def _paint_pencils(painter: QPainter) -> None:
    for tip, turn in ((QPointF(-62, 44), -48), (QPointF(-40, 62), -31)):
        with placed(painter, tip, turn=turn):
            paint_shadow(painter, QRectF(12, -7, 122, 14), 3)
            paint_pencil(painter, QPointF(), 136, 0)
    with placed(painter, QPointF(-38, -34), turn=-24):
        rubber = centred(QPointF(), 56, 28)
        paint_shadow(painter, rubber, 3)
        paint_rounded(painter, rubber.translated(0, 4), 6, shade(theme.PAPER, -0.3))
        paint_rounded(painter, rubber, 6, theme.PAPER)
        painter.fillRect(inset(rubber, 14, 0).adjusted(0, 0, 0, 4), theme.SKY)


def _paint_ledge(painter: QPainter, ledge: QRectF) -> None:
    shadow = QRectF(ledge.left(), ledge.top() - 16, ledge.width(), 16)
    dark = (0, theme.faded(theme.BLACK, 0)), (1, theme.faded(theme.BLACK, 0.35))
    painter.fillRect(shadow, ramp(shadow.topLeft(), shadow.bottomLeft(), *dark))
    lit = (0, shade(theme.WOOD, 0.18)), (0.07, theme.WOOD), (0.16, LEDGE), (1, shade(LEDGE, -0.45))
    painter.fillRect(ledge, ramp(ledge.topLeft(), ledge.bottomLeft(), *lit))
    chance = Random(5)
    for depth in range(4, round(ledge.height()), 2):
        start, length = (chance.uniform(least, 0.8) * ledge.width() for least in (-0.3, 0.3))
        grain = theme.faded(theme.NIGHT, chance.uniform(0.06, 0.22))
        painter.fillRect(QRectF(start, ledge.top() + depth, length, 1), grain)
    painter.fillRect(QRectF(ledge.left(), ledge.top() - 1, ledge.width(), 2.4), BRASS)
