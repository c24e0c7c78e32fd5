import math
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, QSizeF

from whatgui.ui.kit.seating import seat_rects

TABLE = QRectF(16, 100, 1248, 600)


@pytest.mark.parametrize("yours", [None, QSizeF(420, 240)])
@pytest.mark.parametrize("count", range(2, 18))
def test_seats_go_clockwise_from_you_without_touching(count, yours):
    you = count // 2
    rects = seat_rects(TABLE, count, you, yours=yours)
    assert not any(a.intersects(b) for a, b in combinations(rects, 2))
    assert all(TABLE.adjusted(-0.1, -0.1, 0.1, 0.1).contains(rect) for rect in rects)
    assert min(rect.width() for rect in rects) >= 190
    offsets = [rect.center() - TABLE.center() for rect in rects[you:] + rects[:you]]
    angles = [math.atan2(-at.x(), at.y()) % math.tau for at in offsets]
    assert angles[0] == 0
    assert angles == sorted(angles)
