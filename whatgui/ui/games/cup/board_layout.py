"""Where everything stands. Positions are given for 1280x720, and spread out on a larger stage."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from whatgui.ui.games.contract import CORNER
from whatgui.ui.kit.layout import centred
from whatgui.ui.kit.stage import HEIGHT, WIDTH

# By the number of players: the other seats, clockwise from the bottom.
_OTHERS = {
    2: ((640, 197),),
    3: ((420, 197), (860, 197)),
    4: ((148, 358), (640, 197), (1134, 358)),
    5: ((148, 358), (470, 197), (810, 197), (1134, 358)),
    6: ((148, 358), (366, 197), (640, 197), (914, 197), (1134, 358)),
}


class SeatSpot(NamedTuple):
    """Where one player's cup, name plate and chips are."""

    cup: QPointF
    radius: float
    plate: QRectF
    chips: QPointF
    chip_radius: float


@dataclass(frozen=True)
class BoardLayout:
    """Positions on a stage of this size, as seen from seat `you`, or by a watcher if None."""

    width: float
    height: float
    players: int
    you: int | None

    def at(self, x: float, y: float) -> QPointF:
        return QPointF(x * self.width / WIDTH, y * self.height / HEIGHT)

    def spot(self, seat: int) -> SeatSpot:
        turns = (seat - (self.you or 0)) % self.players
        if seat == self.you:
            cup = self._own_cup
            plate = centred(cup + QPointF(270, 22), 216, 60)
            return SeatSpot(cup, 90, plate, cup + QPointF(-180, 22), 21)
        if not turns:
            at = self.at(650, 616)
            plate = centred(at + QPointF(0, 64), 280, 76)
            return SeatSpot(at - QPointF(60, 0), 54, plate, at + QPointF(60, 12), 17)
        at = self.at(*_OTHERS[self.players][turns - 1])
        width, height = (252, 74) if self.you is None else (208, 54)
        plate = centred(at + QPointF(0, 25 + height / 2), width, height)
        return SeatSpot(at - QPointF(34, 0), 47, plate, at + QPointF(49, 13), 15)

    @property
    def _own_cup(self) -> QPointF:
        """Far enough left that its tilted lid leaves the card's words clear."""
        return self.at(566, 660)

    @property
    def table(self) -> QRectF:
        return QRectF(self.at(-4, 112), self.at(WIDTH + 4, HEIGHT + 250))

    @property
    def headline(self) -> QRectF:
        return QRectF(CORNER.width(), 9, self.width - 2 * CORNER.width(), 80)

    @property
    def token(self) -> QPointF:
        return self.at(342, 386)

    @property
    def pot(self) -> QPointF:
        return self.at(474, 396) if self.you is None else self.at(450, 404)

    @property
    def deck(self) -> QPointF:
        return self.at(634, 370) if self.you is None else self.at(576, 378)

    @property
    def card(self) -> QPointF:
        return self.at(822, 434) if self.you is None else self.at(724, 390)

    @property
    def card_scale(self) -> float:
        return 1.26 if self.you is None else 1

    @property
    def logo(self) -> QRectF:
        """Where the game's name is printed on the felt."""
        return centred(QPointF(self.width - 165, self.height - 106), 236, 56)

    @property
    def beside_card(self) -> QRectF:
        return centred(self.card + QPointF(194, 0), 206, 140)

    @property
    def beside_cup(self) -> QRectF:
        return centred(self._own_cup + QPointF(270, -40), 216, 62)

    @property
    def turn_log(self) -> QRectF:
        width = 470 if self.you is None else 340
        return QRectF(6, self.height - 244, width, 244)

    @property
    def story(self) -> QRectF:
        """Over the corner, which is free at the reveal."""
        width = 346 if self.you is None else 330
        return QRectF(self.width - width - 2, self.height - 262, width, 262)

    @property
    def corner(self) -> QRectF:
        """Bottom right: the odds, or the dial."""
        width = 330 if self.you is None else 290
        return QRectF(self.width - width - 12, self.height - 226, width, 214)
