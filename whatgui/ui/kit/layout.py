"""Arithmetic on rectangles, for `Stage.arrange`.

title, body, foot = column(inset(self.area, 32), [80, None, 64], gap=16)
back, go = row(foot, [200, 280], gap=12)
"""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF


def centred(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def inset(rect: QRectF, x: float, y: float | None = None) -> QRectF:
    y = x if y is None else y
    return rect.adjusted(x, y, -x, -y)


def row(rect: QRectF, widths: Sequence[float | None], gap: float = 12) -> list[QRectF]:
    """Cells side by side. Each `None` shares what is left; with none, the row is centred.

    Cells that are too wide together all shrink to fit.
    """
    spans = _spans(rect.left(), rect.width(), widths, gap)
    return [QRectF(x, rect.top(), width, rect.height()) for x, width in spans]


def column(rect: QRectF, heights: Sequence[float | None], gap: float = 12) -> list[QRectF]:
    """Like `row`, from top to bottom."""
    spans = _spans(rect.top(), rect.height(), heights, gap)
    return [QRectF(rect.left(), y, rect.width(), height) for y, height in spans]


def _spans(
    start: float, length: float, sizes: Sequence[float | None], gap: float
) -> list[tuple[float, float]]:
    room = max(0.0, length - gap * (len(sizes) - 1))
    fixed = sum(size for size in sizes if size is not None)
    squeeze = room / fixed if fixed > room else 1.0
    spare = max(0.0, room - fixed)
    open_ended = sizes.count(None)
    if not open_ended:
        start += spare / 2
    spans = []
    for size in sizes:
        span = spare / open_ended if size is None else size * squeeze
        spans.append((start, span))
        start += span + gap
    return spans
