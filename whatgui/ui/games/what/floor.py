"""Where things stand. The seats make a horseshoe, so that 17 leave room for a whole sheet."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from whatgui.ui.games.contract import CORNER
from whatgui.ui.kit.layout import centred, column, row

_SIDE = 226
_TOP = 108
_BAR = 72
_TALL_SEATS_UP_TO = 3


class Floor(NamedTuple):
    headline: QRectF
    table: QRectF
    middle: QRectF
    seats: tuple[QRectF, ...]
    round: QRectF
    aside: QRectF
    """For lesser buttons, left of your seat."""
    go: QRectF
    pad_button: QRectF


def plan_floor(area: QRectF, players: int, you: int | None) -> Floor:
    width, height = area.width(), area.height()
    bar = QRectF(8, height - _BAR - 4, width - 16, _BAR)
    round, _, aside, yours, go, _, pad = row(bar, [180, None, 300, 236, 300, None, 180], gap=6)
    flank = QRectF(8, CORNER.height() + 10, _SIDE - 22, bar.top() - CORNER.height() - 14)
    left = _flank(flank, players // 2)
    right = _flank(flank.translated(width - 16 - flank.width(), 0), (players - 1) // 2)
    clockwise = [yours, *reversed(left), *right]
    return Floor(
        headline=QRectF(CORNER.width(), 4, width - 2 * CORNER.width(), 82),
        table=QRectF(96, _TOP - 18, width - 192, height - _TOP - 18),
        middle=QRectF(_SIDE, _TOP, width - 2 * _SIDE, bar.top() - _TOP - 4),
        seats=tuple(clockwise[(seat - (you or 0)) % players] for seat in range(players)),
        round=round,
        aside=aside.adjusted(0, 7, 0, -7),
        go=go,
        pad_button=pad.adjusted(0, 9, 0, -9),
    )


def _flank(rect: QRectF, count: int) -> list[QRectF]:
    cells = column(rect, [None] * count, gap=0)
    if count <= _TALL_SEATS_UP_TO:
        return [centred(cell.center() - QPointF(0, 4), 188, 150) for cell in cells]
    return [centred(cell.center(), rect.width(), min(84, cell.height())) for cell in cells]
