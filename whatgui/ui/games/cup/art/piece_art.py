"""Chips, and the HIGH/LOW token."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from whatgui.presenter.cup.names import token_word
from whatgui.rules.cup.cards import Token, flipped
from whatgui.ui.games.paint_helpers import oval, pen, placed, ramp, ring, shade, transform_at, wall
from whatgui.ui.kit import theme
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.layout import centred
from whatgui.ui.kit.still import draw_sprite
from whatgui.ui.kit.surfaces import paint_glow
from whatgui.ui.kit.text import draw_text
from whatgui.ui.translation import language

# Where each stack of a heap stands, in chip radii, in the order that they are begun.
_STACKS = ((0, 0), (1.7, -0.6), (-0.3, -1.05), (-1.9, -0.3), (1.3, 0.75), (-1, 0.85))
_FULL_STACK, _TALLEST = 5, 10
_SQUASH = 0.46
_EDGE = QColor("#D98E1B")
SIDES = {"high": (theme.CORAL, Icon.UP), "low": (theme.SKY, Icon.DOWN)}


def paint_chip(painter: QPainter, at: QPointF, radius: float, twist: int = 0) -> None:
    with placed(painter, at, radius / 20):
        lit = (0, shade(_EDGE, -0.2)), (0.3, theme.GOLD), (1, shade(_EDGE, -0.45))
        painter.fillPath(
            wall(-5.4, 20, 0, 20, _SQUASH), ramp(QPointF(-20, 0), QPointF(20, 0), *lit)
        )
        for mark in range(3):
            angle = 0.3 + mark * 1.05 + twist * 0.37 % 0.5
            x, y = 19 * math.cos(angle), 20 * _SQUASH * math.sin(angle)
            width = 5.5 * math.sin(angle)
            painter.fillRect(QRectF(x - width / 2, y - 5, width, 4.4), theme.PAPER)
        ring(painter, 0, -5.4, 19.6, 19.6 * _SQUASH, pen(shade(_EDGE, -0.4), 0.9))
        oval(painter, 0, -5.8, 19.6, 19.6 * _SQUASH, theme.GOLD)
        painter.translate(0, -5.8)
        painter.scale(1, _SQUASH)
        marks = QPen(theme.PAPER, 4.5, c=Qt.PenCapStyle.FlatCap)
        marks.setDashPattern([1.6, 2.35])
        ring(painter, 0, 0, 17, 17, marks)
        ring(painter, 0, 0, 10.5, 10.5, pen(_EDGE, 1.8))


def paint_chips(painter: QPainter, at: QPointF, radius: float, count: int, stacks: int = 6) -> None:
    """A pile of chips. It stops growing once its stacks are full."""
    count = min(count, stacks * _TALLEST)
    used = min(stacks, math.ceil(count / _FULL_STACK))
    heights = [(count + used - 1 - stack) // used for stack in range(used)]
    if used > 1 and 2 < heights[0] < _TALLEST:
        heights[0] += 1
        heights[-1] -= 1
    for stack in sorted(range(used), key=lambda stack: _STACKS[stack][1]):
        foot = at + QPointF(*_STACKS[stack]) * radius
        shadow = centred(QPointF(0.25, 0.15) * radius, 3.4 * radius, 1.7 * radius)
        draw_sprite(
            painter, shadow, paint_glow, shadow, theme.BLACK, 0.7, transform=transform_at(foot)
        )
        for chip in range(heights[stack]):
            askew = QPointF(0.05 * math.sin(chip * 2.4 + stack), -0.28 * chip) * radius
            box = QRectF(-1.1 * radius, -0.85 * radius, 2.2 * radius, 1.4 * radius)
            draw_sprite(
                painter,
                box,
                paint_chip,
                QPointF(),
                radius,
                (chip + stack) % 3,
                transform=transform_at(foot + askew),
            )


def paint_coin(
    painter: QPainter, at: QPointF, radius: float, token: Token, toss: float = 1
) -> None:
    """The token, `toss` of the way through the throw that lands it on `token`."""
    height, facing = math.sin(math.pi * toss), math.cos(3 * math.pi * (1 - toss))
    side = token if facing >= 0 else flipped(token)
    color, arrow = SIDES[side]
    squash = max(0.04, 0.9 * abs(facing))
    with placed(painter, at, radius / 50):
        paint_glow(painter, QRectF(-62, -46, 136, 122), theme.BLACK, 0.9 - 0.6 * height)
        painter.translate(0, -62 * height)
        painter.fillPath(wall(0, 50, 9, 50, squash), shade(color, -0.5))
        painter.scale(1, squash)
        lit = (0, shade(color, 0.55)), (1, shade(color, -0.2))
        oval(painter, 0, 0, 50, 50, ramp(QPointF(-40, -40), QPointF(40, 40), *lit))
        oval(painter, 0, 0, 43, 43, shade(color, -0.25))
        oval(painter, 0, 1, 42, 41.5, shade(color, 0.08))
        paint_icon(painter, QRectF(-18, -35, 36, 36), arrow, theme.INK)
        draw_text(painter, QRectF(-34, 0, 68, 28), token_word(side, language()), 23, theme.INK)
