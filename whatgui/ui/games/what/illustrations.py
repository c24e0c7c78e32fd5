"""The lid of the box, and the pictures of How to play. Each fits any rectangle."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QRadialGradient

from whatgui.rules.questions import BLANK
from whatgui.ui.games.what.answer_sheet import SheetContent, paint_sheet
from whatgui.ui.games.what.arrow_art import Arrow, paint_arrow
from whatgui.ui.games.what.paper_art import (
    BERRY,
    paint_card,
    paint_card_back,
    paint_pencil,
    paint_slip,
    turned,
)
from whatgui.ui.games.what.score_pad import PadScores, paint_pad
from whatgui.ui.kit import theme
from whatgui.ui.kit.layout import centred
from whatgui.ui.kit.players import paint_token, player_color
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import draw_text
from whatgui.ui.kit.theme import Face

translate = QCoreApplication.translate

_RAYS = 14


@contextmanager
def _canvas(painter: QPainter, rect: QRectF, width: float, height: float) -> Iterator[None]:
    """Draw about the origin, on `width` by `height` scaled to fit the rectangle."""
    scale = min(rect.width() / width, rect.height() / height)
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.translate(rect.center())
    painter.scale(scale, scale)
    yield
    painter.restore()


def _slip(painter: QPainter, at: QPointF, degrees: float, text: str, copies: int = 1) -> None:
    with turned(painter, at, degrees):
        paint_slip(painter, centred(at, 250, 66), text, 25, copies)


def cover(painter: QPainter, rect: QRectF) -> None:
    reach = math.hypot(rect.width(), rect.height())
    glow = QRadialGradient(rect.center(), reach / 2)
    glow.setColorAt(0, theme.CORAL)
    glow.setColorAt(1, BERRY)
    painter.save()
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    painter.fillRect(rect, QBrush(glow))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.faded(theme.PAPER, 0.09))
    for ray in range(_RAYS):
        angles = (math.tau * (ray + edge) / _RAYS for edge in (0, 0.5))
        tips = [rect.center() + QPointF(math.cos(a), math.sin(a)) * reach for a in angles]
        painter.drawPolygon([rect.center(), *tips])
    with _canvas(painter, rect, 600, 380):
        for look, x, y, side in (
            (1, -235, 120, 76),
            (3, 240, -118, 70),
            (4, 360, 60, 84),
            (5, -365, -50, 80),
        ):
            paint_token(painter, centred(QPointF(x, y), side, side), look)
        _slip(painter, QPointF(-135, -128), -8, translate("What", "Blame the dog"))
        _slip(painter, QPointF(125, 135), -5, translate("What", "A suspicious goose"))
        _paint_bubble(painter)
        paint_pencil(painter, QPointF(205, 75), 170, -62)
    painter.restore()


def _paint_bubble(painter: QPainter) -> None:
    bubble = centred(QPointF(0, -4), 420, 180)
    with turned(painter, bubble.center(), -6):
        for color, drop in ((theme.faded(theme.NIGHT, 0.45), 10), (theme.NIGHT, 0)):
            paint_rounded(painter, bubble.translated(0, drop), 90, color)
            painter.setBrush(color)
            tail = [QPointF(-130, 70), QPointF(-165, 128), QPointF(-60, 80)]
            painter.drawPolygon([point + QPointF(0, drop) for point in tail])
        draw_text(
            painter, bubble.adjusted(30, 6, -30, 0), "What?", 118, theme.GOLD, face=Face.TITLE
        )


def asking(painter: QPainter, rect: QRectF) -> None:
    questions = (
        translate("What", "What is hiding behind the fridge?"),
        translate("What", "What does {name} practise in the mirror?").format(name=BLANK),
        translate("What", "You wave back at somebody who was not waving at you. What do you do?"),
    )
    with _canvas(painter, rect, 760, 400):
        for category in (1, 3, 2):
            card = centred(QPointF((category - 2) * 238, 14 * abs(category - 2) - 8), 230, 310)
            with turned(painter, card.center(), (category - 2) * 7):
                paint_card(painter, card, category, questions[category - 1], 25)


def writing(painter: QPainter, rect: QRectF) -> None:
    page = SheetContent(translate("What", "You"), 0, 4, (True,) * 3 + (False,) * 4)
    with _canvas(painter, rect, 760, 470):
        card = centred(QPointF(-235, 0), 220, 300)
        with turned(painter, card.center(), -8):
            paint_card_back(painter, card)
        paper = centred(QPointF(100, 0), 460, 420)
        with turned(painter, paper.center(), 2):
            paint_sheet(painter, paper, page, range(1, 8))
            line = QRectF(-40, 2, 260, 44)
            text = translate("What", "A suspicious goose")
            draw_text(painter, line, text, 27, theme.INK, face=Face.HAND)
            paint_pencil(painter, QPointF(215, 36), 170, -55)


def reading(painter: QPainter, rect: QRectF) -> None:
    with _canvas(painter, rect, 580, 300):
        _slip(painter, QPointF(-145, -95), -4, translate("What", "Last year's soup"))
        _slip(painter, QPointF(145, -90), 4, translate("What", "Dust"), copies=2)
        picked = centred(QPointF(0, 50), 460, 130)
        with turned(painter, picked.center(), -2):
            paint_rounded(painter, picked.adjusted(-9, -9, 9, 11), 12, theme.GOLD)
            paint_slip(painter, picked, translate("What", "A suspicious goose"), 44)


def guessing(painter: QPainter, rect: QRectF) -> None:
    seats = (QPointF(0, 125), QPointF(-240, 10), QPointF(240, 10))
    with _canvas(painter, rect, 600, 350):
        _slip(painter, QPointF(0, -115), -3, translate("What", "A suspicious goose"))
        for look, start, bend, end in (
            (0, QPointF(-55, 125), QPointF(-170, 130), QPointF(-210, 58)),
            (1, QPointF(-185, -5), QPointF(0, -60), QPointF(188, -5)),
            (2, QPointF(210, 58), QPointF(170, 130), QPointF(55, 125)),
        ):
            curve = (start, (start + bend * 2) / 3, (end + bend * 2) / 3, end)
            paint_arrow(painter, Arrow(curve, player_color(look)))
            paint_token(painter, centred(seats[look], 92, 92), look)


def scoring(painter: QPainter, rect: QRectF) -> None:
    names = (translate("What", "You"), translate("What", "Fish"), translate("What", "Star"))
    points = ((1, 0, 0), (0, 0, 3), (0, 1, 0), (3, 0, 0))
    scores = PadScores(tuple((name, look) for look, name in enumerate(names)), points, 4, 6)
    with _canvas(painter, rect, 580, 360), turned(painter, QPointF(), -2):
        paint_pad(painter, centred(QPointF(), 500, 280), scores)


def bluffing(painter: QPainter, rect: QRectF) -> None:
    with _canvas(painter, rect, 580, 300):
        paint_token(painter, centred(QPointF(-210, -30), 130, 130), 0)
        with turned(painter, QPointF(-140, -5), -14):
            paint_rounded(painter, QRectF(-146, 30, 12, 110), 6, theme.WOOD.lighter(140))
            paint_token(painter, centred(QPointF(-140, -5), 116, 116), 1)
        _slip(painter, QPointF(90, -85), -5, translate("What", "Blub blub blub"))
        _slip(painter, QPointF(120, 0), 3, translate("What", "More water, please"))
        _slip(painter, QPointF(85, 88), -3, translate("What", "I am clearly a fish"))


LESSONS = (asking, writing, reading, guessing, scoring, bluffing)
"""In the order of the lessons' texts."""
