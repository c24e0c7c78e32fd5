"""The app's name, and the logo made from it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath

from whatgui.ui.kit import theme
from whatgui.ui.kit.layout import inset
from whatgui.ui.kit.surfaces import paint_glow

NAME = "WhatGUI"


def paint_wordmark(painter: QPainter, rect: QRectF) -> None:
    letters = QPainterPath()
    letters.setFillRule(Qt.FillRule.WindingFill)
    letters.addText(0, 0, theme.font(theme.Face.TITLE, 100), NAME)
    box = letters.boundingRect()
    letters.translate(-box.center())
    scale = min(rect.width() / box.width(), rect.height() / (box.height() + 24))
    gold = QLinearGradient(0, -box.height() / 2, 0, box.height() / 2)
    gold.setColorAt(0, theme.mix(theme.GOLD, theme.WHITE, 0.6))
    gold.setColorAt(0.7, theme.GOLD)
    paint_glow(painter, inset(rect, -40, -30), theme.CORAL, 0.16)
    painter.save()
    painter.translate(rect.center())
    painter.rotate(-3)
    painter.scale(scale, scale)
    rust = theme.mix(theme.CORAL, theme.NIGHT, 0.3)
    for depth, color in ((8, theme.NIGHT), (4.5, rust), (2.2, rust)):
        painter.fillPath(letters.translated(QPointF(depth / 3, depth)), color)
    painter.fillPath(letters, gold)
    painter.restore()
