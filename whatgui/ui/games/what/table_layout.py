"""Where things go on the screen. Seats form a horseshoe, so 17 leave room for a sheet."""

import math
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from whatgui.ui.games.contract import CORNER
from whatgui.ui.kit.layout import centred, column, inset, row

_SIDE = 228
_RIM = 90
_BAR = 72
_TALL_SEATS_UP_TO = 7


class TableLayout(NamedTuple):
    """The rectangle of each part of the screen, in stage units."""

    headline: QRectF
    table: QRectF
    """It runs off the screen on your side."""
    ledge: QRectF
    """Your edge of the table, with your seat and your buttons."""
    middle: QRectF
    seats: tuple[QRectF, ...]
    round: QRectF
    aside: QRectF
    """For secondary buttons, left of your seat."""
    main_button: QRectF
    pad_button: QRectF

    @property
    def crowded(self) -> bool:
        return len(self.seats) > _TALL_SEATS_UP_TO

    def inward(self, seat: int) -> QPointF:
        """One step from that seat toward the middle."""
        if self.seats[seat].right() < self.middle.left():
            return QPointF(1, 0)
        return QPointF(-1, 0) if self.seats[seat].left() > self.middle.right() else QPointF(0, -1)

    def point_before(self, seat: int, share: float = 0.5, depth: float = 0) -> QPointF:
        """On the table, `depth` in from the point that is `share` along the seat's edge."""
        rect, inward, room = self.seats[seat], self.inward(seat), inset(self.middle, 4)
        if inward.y():
            return QPointF(rect.left() + rect.width() * share, room.bottom() - depth)
        x = room.left() + depth if inward.x() > 0 else room.right() - depth
        return QPointF(x, rect.top() + rect.height() * share)


@lru_cache(maxsize=4)
def lay_out_table(width: float, height: float, players: int, you: int | None) -> TableLayout:
    """The rectangles are shared: copy one before changing it."""
    bar = QRectF(8, height - _BAR - 2, width - 16, _BAR)
    round, _, aside, yours, main_button, _, pad = row(
        bar, [170, None, 316, 236, 316, None, 170], gap=6
    )
    ledge = QRectF(0, bar.top() - 9, width, _BAR + 12)
    flank = QRectF(8, _RIM + 22, _SIDE - 14, ledge.top() - _RIM - 26)
    tall = players <= _TALL_SEATS_UP_TO
    left = _flank(flank, players // 2, tall)
    right = _flank(flank.translated(width - 16 - flank.width(), 0), (players - 1) // 2, tall)
    clockwise = [yours, *reversed(left), *right]
    return TableLayout(
        headline=QRectF(CORNER.width(), 4, width - 2 * CORNER.width(), 82),
        table=QRectF(-6, _RIM - 4, width + 12, height + 200),
        ledge=ledge,
        middle=QRectF(_SIDE, flank.top(), width - 2 * _SIDE, flank.height()),
        seats=tuple(clockwise[(seat - (you or 0)) % players] for seat in range(players)),
        round=inset(round, 0, 16),
        aside=inset(aside, 0, 7),
        main_button=main_button,
        pad_button=inset(pad, 0, 9),
    )


def grid(rect: QRectF, count: int, across: int, tallest: float) -> list[QRectF]:
    """Cells in rows of `across`, centred in the rectangle."""
    lines = column(rect, [tallest] * math.ceil(count / across), gap=0)
    return [
        cell
        for index, line in enumerate(lines)
        for cell in row(line, [rect.width() / across] * min(across, count - index * across), gap=0)
    ]


def _flank(rect: QRectF, count: int, tall: bool) -> list[QRectF]:
    width, height = (188, 144) if tall else (rect.width(), 68)
    cells = column(rect, [None] * count, gap=0)
    return [centred(cell.center(), width, min(height, cell.height())) for cell in cells]
