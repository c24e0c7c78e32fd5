"""Where the seats go: round the edge of an area, clockwise, with yours at the bottom.

for seat, rect in zip(self.seats, seat_rects(table, len(self.seats), you)):
    self.place(seat, rect)
"""

import math
from bisect import bisect_left
from functools import lru_cache
from itertools import accumulate, combinations, pairwise

from PySide6.QtCore import QPointF, QRectF, QSizeF

from whatgui.ui.kit.layout import centred

SEAT_SIZE = QSizeF(216, 66)
_STEPS = 1440
# 1 is an oval and 0 a rectangle. Between them, the middle stays free and the table looks round.
_ROUNDNESS = 0.6

_Size = tuple[float, float]


def seat_rects(
    area: QRectF, count: int, you: int = 0, size: QSizeF = SEAT_SIZE, yours: QSizeF | None = None
) -> list[QRectF]:
    """One rectangle for each seat, by seat number, inside `area` and clear of each other.

    Seats shrink from `size` if they must. Pass `yours` to keep a larger place for your own.
    """
    own = None if yours is None else (yours.width(), yours.height())
    ring = _ring((area.width(), area.height()), count, (size.width(), size.height()), own)
    return [ring[(seat - you) % count].translated(area.center()) for seat in range(count)]


@lru_cache(maxsize=32)
def _ring(area: _Size, count: int, size: _Size, yours: _Size | None) -> list[QRectF]:
    rects: list[QRectF] = []
    for percent in range(100, 20, -3):
        shrunk = size[0] * percent / 100, size[1] * percent / 100
        rects = _spread(area, count, shrunk, yours or shrunk)
        if not any(a.intersects(b) for a, b in combinations(rects, 2)):
            break
    return rects


def _spread(area: _Size, count: int, size: _Size, yours: _Size) -> list[QRectF]:
    width, height = size
    own = centred(QPointF(0, (area[1] - yours[1]) / 2), *yours)
    edge = [_on_edge(step, area[0] - width, area[1] - height) for step in range(_STEPS + 1)]
    # Distance is counted in seats, since a seat needs more room beside it than above it.
    strides = (
        max(abs(b.x() - a.x()) / width, abs(b.y() - a.y()) / height) for a, b in pairwise(edge)
    )
    along = list(accumulate(strides, initial=0.0))
    free = (
        far for at, far in zip(edge, along, strict=True) if not centred(at, *size).intersects(own)
    )
    first = max(next(free, 0.0) + 0.1, along[-1] / max(1, count))
    stride = (along[-1] - 2 * first) / max(1, count - 2)
    # Without the 1e-6, a rounding error can put the opposite seat one step off the middle.
    wanted = (first + stride * seat - 1e-6 for seat in range(count - 1))
    steps = [min(_STEPS, bisect_left(along, far)) for far in wanted]
    return [own, *(centred(edge[step], *size) for step in steps)]


def _on_edge(step: int, width: float, height: float) -> QPointF:
    """Points from the bottom, by the left, to the top: the way that play passes."""
    angle = math.tau * step / _STEPS
    x, y = -math.sin(angle), math.cos(angle)
    power = 2 / _ROUNDNESS
    reach = math.pow(abs(x) ** power + abs(y) ** power, -1 / power)
    return QPointF(x * reach * width / 2, y * reach * height / 2)
