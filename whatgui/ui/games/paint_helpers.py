"""Small helpers that the paintings share."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QTransform,
)

from whatgui.ui.kit import theme


@contextmanager
def placed(painter: QPainter, at: QPointF, scale: float = 1, turn: float = 0) -> Iterator[None]:
    """Paint with the origin moved to `at`, and with no pen."""
    painter.save()
    painter.translate(at)
    painter.rotate(turn)
    painter.scale(scale, scale)
    painter.setPen(Qt.PenStyle.NoPen)
    try:
        yield
    finally:
        painter.restore()


def ramp(start: QPointF, end: QPointF, *stops: tuple[float, QColor]) -> QLinearGradient:
    gradient = QLinearGradient(start, end)
    for share, color in stops:
        gradient.setColorAt(share, color)
    return gradient


def shade(color: QColor, amount: float) -> QColor:
    """Lighter if `amount` is above 0, and darker if below."""
    return _shade(color.rgba(), amount)


@lru_cache(maxsize=1024)
def _shade(rgba: int, amount: float) -> QColor:
    return theme.mix(QColor.fromRgba(rgba), theme.WHITE if amount > 0 else theme.NIGHT, abs(amount))


def pen(color: QColor, width: float) -> QPen:
    return QPen(color, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def oval(
    painter: QPainter, x: float, y: float, rx: float, ry: float, fill: QColor | QGradient
) -> None:
    painter.setBrush(QBrush(fill))
    painter.drawEllipse(QPointF(x, y), rx, ry)


def ring(painter: QPainter, x: float, y: float, rx: float, ry: float, line: QPen) -> None:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), rx, ry)
    painter.strokePath(path, line)


def wall(
    top: float, top_radius: float, foot: float, foot_radius: float, squash: float
) -> QPainterPath:
    """The near side of an upright cylinder or cone. A negative `squash` shows it from below."""
    sweep = 180 if squash >= 0 else -180

    def rim(y: float, radius: float) -> QRectF:
        depth = max(0.01, radius * abs(squash))
        return QRectF(-radius, y - depth, 2 * radius, 2 * depth)

    path = QPainterPath(QPointF(-foot_radius, foot))
    path.arcTo(rim(foot, foot_radius), 180, sweep)
    path.lineTo(top_radius, top)
    path.arcTo(rim(top, top_radius), 0, -sweep)
    path.closeSubpath()
    return path


def transform_at(
    at: QPointF, width: float = 1, height: float | None = None, turn: float = 0
) -> QTransform:
    """Scales by `width` and `height`, turns by `turn` degrees, and moves to `at`."""
    transform = QTransform.fromTranslate(at.x(), at.y()).rotate(turn)
    return transform.scale(width, width if height is None else height)
