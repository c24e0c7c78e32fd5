"""The deck, and the card that is turned over from it."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from whatgui.rules.cup.cards import TAIL, Card
from whatgui.ui.games.cup.art.cards import CARD, draw_card_sprite, paint_deck, preload_card
from whatgui.ui.games.cup.piece_widgets import BoardPiece
from whatgui.ui.games.paint_helpers import pen, ring, transform_at
from whatgui.ui.kit import theme
from whatgui.ui.kit.layout import centred, inset
from whatgui.ui.kit.motion import GLIDE, LINEAR, Tween
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.still import draw_sprite
from whatgui.ui.kit.surfaces import paint_glow

_DECK_SCALE = 0.52


def _paint_place(painter: QPainter, rect: QRectF) -> None:
    painter.setPen(QPen(theme.faded(theme.PAPER, 0.22), 2, Qt.PenStyle.DashLine))
    painter.setBrush(theme.faded(theme.BLACK, 0.1))
    painter.drawRoundedRect(inset(rect, 3), 14, 14)


class DeckPiece(BoardPiece):
    """Draws the deck and the face-up card, and animates drawing and discarding."""

    def __init__(self, parent: Stage) -> None:
        super().__init__(parent)
        self._deck = self._place = QPointF()
        self._scale = 1.0
        self._count = self._tension = 0
        self._card: Card | None = None
        self._discard: Card | None = None
        self._turning = Tween(self, 1.0, ms=420, curve=GLIDE)
        self._leaving = Tween(self, 1.0, ms=260)
        self._slam = Tween(self, 1.0, ms=500)
        self._shiver = Tween(self, 1.0, ms=500, curve=LINEAR)
        self._turning.arrived.connect(self._land)

    def position(self, deck: QPointF, card: QPointF, scale: float) -> None:
        self._scale = scale
        box = centred(deck, 230, 280).united(centred(card, 330 * scale, 330 * scale))
        self._deck, self._place = deck - box.topLeft(), card - box.topLeft()
        self.board.place(self, box)

    def show_cards(self, count: int, card: Card | None, tension: int) -> None:
        if (count, card, tension) == (self._count, self._card, self._tension):
            return
        if self._card and not card:
            self._discard = self._card
            self._leaving.play()
            if tension:
                self._shiver.play()
        self._count, self._card, self._tension = count, card, tension
        if card:
            self._turning.play()
        self.update()

    def draw(self, painter: QPainter) -> None:
        self._draw_place(painter)
        shiver = self._shiver.value
        nudge = QPointF(1.6 * self._tension * (1 - shiver) * math.sin(40 * shiver), 0)
        box = centred(QPointF(0, -12), 120, 180)
        draw_sprite(
            painter,
            box,
            paint_deck,
            QPointF(),
            _DECK_SCALE,
            self._count,
            transform=transform_at(self._deck + nudge),
        )
        if self._discard and (left := self._leaving.value) < 1:
            painter.setOpacity(1 - left)
            draw_card_sprite(
                painter,
                self._scale,
                self._discard,
                transform_at(self._place + QPointF(50 * left, 0)),
            )
            painter.setOpacity(1)
        if self._card:
            self._draw_card(painter)

    def _draw_card(self, painter: QPainter) -> None:
        if (wave := self._slam.value) < 1:
            reach = (100 + 56 * wave) * self._scale
            line = pen(theme.faded(theme.CORAL, 1 - wave), 14)
            ring(painter, self._place.x(), self._place.y(), reach, reach, line)
        turned = self._turning.value
        height = 4 * turned * (1 - turned) * (0.42 if self._card == "game_over" else 0.2)
        size = 1 - (1 - turned) * (1 - _DECK_SCALE / self._scale) + height
        width = size * max(0.03, abs(math.cos(math.pi * turned)))
        pose = transform_at(self._deck + (self._place - self._deck) * turned, width, size)
        if turned > 0.02:
            # Render the face while the card is still slow, and not in the busy first frame.
            preload_card(painter, self._scale, self._card)
        draw_card_sprite(painter, self._scale, self._card if turned > 0.5 else None, pose)

    def _draw_place(self, painter: QPainter) -> None:
        if self._tension:
            glow, heat = centred(QPointF(), 220, 270), 0.5 + 0.5 * self._tension / TAIL
            draw_sprite(
                painter,
                glow,
                paint_glow,
                glow,
                theme.CORAL,
                heat,
                transform=transform_at(self._deck),
            )
        place = centred(QPointF(), CARD.width() * self._scale, CARD.height() * self._scale)
        draw_sprite(painter, place, _paint_place, place, transform=transform_at(self._place))

    def _land(self) -> None:
        if self._card == "game_over":
            self._slam.play()
