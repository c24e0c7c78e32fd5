"""Painting a question as a card, and a deck as a stack of cards."""

import zlib

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from whatgui.decks.built_in import AFTER_DARK
from whatgui.decks.library import DeckInfo
from whatgui.presenter import decks as presenter
from whatgui.rules.questions import Question
from whatgui.ui.decks.grid import TileGrid
from whatgui.ui.kit import theme
from whatgui.ui.kit.layout import centred, inset
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import LEFT, draw_text
from whatgui.ui.kit.theme import Face
from whatgui.ui.translation import language

_BUILT_IN_BACKS = {"children": theme.MINT, "workmates": theme.SKY, AFTER_DARK: QColor("#e0569b")}
_OWN_BACKS = (theme.CORAL, theme.MIST, theme.LAMP.lighter(165))


def paint_card(painter: QPainter, rect: QRectF, question: Question, size: float = 19) -> None:
    color, band = theme.CATEGORY_COLORS[question.category], size * 1.5
    paint_rounded(painter, rect.translated(0, 3), 13, theme.mix(color, theme.NIGHT, 0.5))
    paint_rounded(painter, rect, 13, color)
    face = rect.adjusted(4, band, -4, -4)
    paint_rounded(painter, face, 10, theme.PAPER)
    badge = centred(rect.topLeft() + QPointF(band * 0.7, band / 2), band * 0.68, band * 0.68)
    paint_rounded(painter, badge, band, theme.INK)
    draw_text(painter, badge, str(question.category), size * 0.7, color)
    label = QRectF(badge.right() + 7, rect.top(), rect.right() - badge.right() - 14, band)
    name = presenter.category_name(question.category, language())
    draw_text(painter, label, name, size * 0.76, theme.INK, align=LEFT)
    draw_text(painter, inset(face, 10, 4), question.text, size, theme.INK, face=Face.HAND)


def back_color(deck: DeckInfo) -> QColor:
    if deck.built_in:
        return _BUILT_IN_BACKS.get(deck.id, theme.GOLD)
    return _OWN_BACKS[zlib.crc32(deck.id.encode()) % len(_OWN_BACKS)]


def paint_stack(painter: QPainter, rect: QRectF, color: QColor, spread: float = 1.0) -> None:
    """Three cards in a fan, the top one with a question mark on its back."""
    card = centred(QPointF(0, -rect.height() * 0.4), rect.height() * 0.62, rect.height() * 0.84)
    for turn, shade in ((-16, 0.5), (-4, 0.25), (9, 0.0)):
        painter.save()
        painter.translate(rect.center().x(), rect.bottom() - rect.height() * 0.1)
        painter.rotate(turn * spread)
        radius, edge = card.width() / 6, theme.mix(theme.PAPER, theme.NIGHT, shade)
        paint_rounded(painter, card, radius, theme.mix(color, theme.NIGHT, shade), edge, radius / 3)
        if not shade:
            draw_text(painter, card, "?", card.height() * 0.6, theme.INK, face=Face.TITLE)
        painter.restore()


class CardGrid(TileGrid):
    """Questions as a scrolling grid of cards."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__("", parent, columns=3, row_height=142)
        self.setAccessibleName(self.tr("Questions"))

    def draw(self, painter: QPainter, rect: QRectF, item: Question) -> None:
        paint_card(painter, rect.adjusted(6, 6, -6, -8), item)

    def describe(self, item: Question) -> str:
        return f"{presenter.category_name(item.category, language())}: {item.text}"
