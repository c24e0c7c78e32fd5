"""A card's face and back, and the deck. A card is drawn 170 by 214."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QBrush, QColor, QPainter, QRadialGradient, QTransform

from whatgui.presenter.cup.names import card_name, card_sentence
from whatgui.rules.cup.cards import Card
from whatgui.ui.games.cup.art.card_pictures import paint_picture, tint
from whatgui.ui.games.paint_helpers import oval, pen, placed, ramp, ring, shade, transform_at
from whatgui.ui.kit import theme
from whatgui.ui.kit.layout import centred, inset
from whatgui.ui.kit.still import draw_sprite, sprite
from whatgui.ui.kit.surfaces import paint_rounded, paint_shadow
from whatgui.ui.kit.text import draw_text
from whatgui.ui.kit.theme import Face
from whatgui.ui.translation import language

CARD = QSizeF(170, 214)
_OUTLINE = centred(QPointF(), CARD.width(), CARD.height())
_BACK = QColor("#5B2D8E")
_THICKEST = 26


def paint_card(
    painter: QPainter, at: QPointF, scale: float, card: Card | None, turn: float = 0
) -> None:
    """With no `card`, the back."""
    with placed(painter, at, scale, turn):
        paint_shadow(painter, _OUTLINE, 5)
        if card is None:
            _back(painter)
        else:
            _face(painter, card)


def draw_card_sprite(painter: QPainter, scale: float, card: Card | None, pose: QTransform) -> None:
    draw_sprite(painter, _with_shadow(scale), paint_card, QPointF(), scale, card, transform=pose)


def preload_card(painter: QPainter, scale: float, card: Card | None) -> None:
    sprite(painter, _with_shadow(scale), paint_card, QPointF(), scale, card)


def draw_card_icon(painter: QPainter, at: QPointF, card: Card, side: float = 30) -> None:
    """The card's picture alone, as a small square."""
    box = centred(QPointF(), side, side)
    draw_sprite(painter, box, _icon, box, card, transform=transform_at(at))


def paint_deck(painter: QPainter, at: QPointF, scale: float, count: int) -> None:
    if not count:
        return
    with placed(painter, at, scale):
        paint_shadow(painter, _OUTLINE, 8)
        for below in range(min(count, _THICKEST) - 1):
            paint_rounded(painter, _OUTLINE, 14, theme.PAPER, shade(theme.PAPER, -0.45), 1.4)
            painter.translate(0.9 if below % 2 else -0.7, -2.8)
        _back(painter)


def title_ink(card: Card) -> QColor:
    return theme.GOLD if card == "game_over" else shade(tint(card), -0.25)


def _with_shadow(scale: float) -> QRectF:
    return centred(QPointF(), (CARD.width() + 28) * scale, (CARD.height() + 38) * scale)


def _icon(painter: QPainter, box: QRectF, card: Card) -> None:
    paint_rounded(painter, box, 7, tint(card))
    paint_picture(painter, inset(box, 2), card)


def _back(painter: QPainter) -> None:
    paint_rounded(painter, _OUTLINE, 14, theme.PAPER)
    lit = (0, shade(_BACK, 0.15)), (1, shade(_BACK, -0.4))
    paint_rounded(
        painter,
        inset(_OUTLINE, 8),
        9,
        QBrush(ramp(_OUTLINE.topLeft(), _OUTLINE.bottomRight(), *lit)),
    )
    paint_rounded(painter, inset(_OUTLINE, 17), 5, None, theme.faded(theme.GOLD, 0.7), 2)
    for x in (-52, 52):
        for y in (-74, 74):
            oval(painter, x, y, 5, 5, theme.GOLD)
    oval(painter, 0, 0, 50, 50, shade(_BACK, -0.5))
    ring(painter, 0, 0, 50, 50, pen(theme.GOLD, 3))
    draw_text(painter, QRectF(-42, -38, 84, 76), "!?", 62, theme.GOLD, face=Face.TITLE)


def _face(painter: QPainter, card: Card) -> None:
    last = card == "game_over"
    paint_rounded(painter, _OUTLINE, 14, theme.GOLD if last else theme.PAPER)
    if last:
        paint_rounded(painter, inset(_OUTLINE, 3), 11, theme.INK)
    window = QRectF(-78, -100, 156, 100)
    glow = QRadialGradient(window.center(), 95)
    glow.setColorAt(0, shade(tint(card), 0.22))
    glow.setColorAt(1, shade(tint(card), -0.25))
    paint_rounded(painter, window, 9, QBrush(glow))
    paint_picture(painter, inset(window, 4), card)
    face = Face.INTERFACE if last else Face.TITLE
    name, effect = card_name(card, language()), card_sentence(card, language())
    draw_text(painter, QRectF(-77, 3, 154, 32), name, 23, title_ink(card), face=face)
    ink = theme.PAPER if last else theme.INK
    draw_text(painter, QRectF(-78, 35, 156, 66), effect, 15, ink)
