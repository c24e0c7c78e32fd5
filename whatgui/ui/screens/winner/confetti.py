"""Confetti that bursts, flutters down, and stays where it lands."""

import math
from dataclasses import dataclass
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit import theme
from whatgui.ui.kit.motion import LINEAR, Tween
from whatgui.ui.kit.stage import Stage

_COLOURS = (theme.GOLD, theme.CORAL, theme.SKY, theme.MINT, theme.PAPER, theme.LAMP.lighter(170))
_PIECES = 130


@dataclass(frozen=True)
class _Fleck:
    rest: QPointF
    """As shares of the area."""
    delay: float
    spin: float
    size: float
    colour: QColor


def _pieces() -> list[_Fleck]:
    chance = Random(1)
    return [
        _Fleck(
            QPointF(chance.random(), chance.random()),
            chance.uniform(0, 0.35),
            chance.uniform(-1, 1),
            chance.uniform(8, 16),
            chance.choice(_COLOURS),
        )
        for _ in range(_PIECES)
    ]


_CONFETTI = _pieces()


class Confetti(Stage):
    """Everything under it is repainted each frame, so keep it clear of text and buttons."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.flight = Tween(self, 1.0, ms=3600, curve=LINEAR)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def draw(self, painter: QPainter) -> None:
        area = self.area
        floor = QRectF(90, area.bottom() - 28, area.width() - 180, 20)
        _paint(painter, area, floor, self.flight.value)


def _paint(painter: QPainter, area: QRectF, floor: QRectF, time: float) -> None:
    for piece in _CONFETTI:
        flight = min(1.0, (time - piece.delay) / 0.65)
        if flight <= 0:
            continue
        to_go = 1 - flight
        rest = floor.topLeft()
        rest += QPointF(floor.width() * piece.rest.x(), floor.height() * piece.rest.y())
        cannon = area.bottomLeft() if piece.rest.x() < 0.5 else area.bottomRight()
        at = rest + (cannon - rest) * to_go**3
        # Up at once, and then slowly down.
        height = math.sin(math.pi * flight**0.42) * floor.top() * (0.55 + abs(piece.spin) * 0.42)
        sway = math.sin(flight * 14 + piece.spin * 9) * 26 * to_go
        painter.save()
        painter.translate(at + QPointF(sway, -height))
        painter.rotate(piece.spin * (70 + 900 * to_go))
        painter.scale(1, 0.25 + 0.75 * abs(math.cos(to_go * 17)))
        half = piece.size / 2
        painter.fillRect(QRectF(-half, -half / 2.4, piece.size, half / 1.2), piece.colour)
        painter.restore()
