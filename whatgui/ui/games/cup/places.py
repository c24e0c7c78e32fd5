"""Where everything stands. Places are planned on 1280x720, and spread out on a larger stage."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from whatgui.ui.games.contract import CORNER
from whatgui.ui.kit.layout import centred
from whatgui.ui.kit.stage import HEIGHT, WIDTH

# By the number of players: the other cups, clockwise from the bottom.
_OTHERS = {
    2: ((640, 196),),
    3: ((400, 198), (880, 198)),
    4: ((132, 356), (640, 196), (1148, 356)),
    5: ((132, 356), (450, 197), (830, 197), (1148, 356)),
    6: ((132, 356), (362, 200), (640, 196), (918, 200), (1148, 356)),
}


class Spot(NamedTuple):
    cup: QPointF
    radius: float
    plate: QRectF
    chips: QPointF
    chip_radius: float


@dataclass(frozen=True)
class Places:
    width: float
    height: float
    players: int
    you: int | None

    def at(self, x: float, y: float) -> QPointF:
        return QPointF(x * self.width / WIDTH, y * self.height / HEIGHT)

    def box(self, x: float, y: float, width: float, height: float) -> QRectF:
        return centred(self.at(x, y), width, height)

    def spot(self, seat: int) -> Spot:
        turns = (seat - (self.you or 0)) % self.players
        if seat == self.you:
            cup = self.at(620, 660)
            plate = centred(cup + QPointF(236, 22), 216, 60)
            return Spot(cup, 90, plate, cup + QPointF(-184, 10), 22)
        if not turns:
            cup = self.at(700, 608)
            plate = centred(cup + QPointF(0, 66), 290, 72)
            return Spot(cup, 58, plate, cup + QPointF(124, 8), 17)
        cup = self.at(*_OTHERS[self.players][turns - 1])
        size = (244, 64) if self.you is None else (214, 56)
        plate = centred(cup + QPointF(0, 22 + size[1] / 2), *size)
        inward = -1 if cup.x() > self.width * 0.6 else 1
        return Spot(cup, 47, plate, cup + QPointF(92 * inward, 0), 13)

    @property
    def table(self) -> QRectF:
        return QRectF(self.at(6, 112), self.at(WIDTH - 6, HEIGHT + 70))

    @property
    def headline(self) -> QRectF:
        return QRectF(CORNER.width(), 4, self.width - 2 * CORNER.width(), 80)

    @property
    def token(self) -> QPointF:
        return self.at(326, 372)

    @property
    def pot(self) -> QPointF:
        return self.at(452, 396)

    @property
    def deck(self) -> QPointF:
        return self.at(582, 374)

    @property
    def card(self) -> QPointF:
        return self.at(734, 386)

    @property
    def beside_card(self) -> QRectF:
        return centred(self.card + QPointF(198, 0), 212, 140)

    @property
    def beside_cup(self) -> QRectF:
        return centred(self.at(620, 660) + QPointF(236, -40), 216, 62)

    @property
    def account(self) -> QRectF:
        width = 470 if self.you is None else 340
        return QRectF(6, self.height - 244, width, 244)

    @property
    def corner(self) -> QRectF:
        """Bottom right: the odds, or the dial."""
        width = 350 if self.you is None else 290
        return QRectF(self.width - width - 12, self.height - 226, width, 214)
