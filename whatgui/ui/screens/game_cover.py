"""A game's cover, as the lid of its box."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from whatgui.ui.games.contract import look_of


def paint_cover(painter: QPainter, lid: QRectF, game: str) -> None:
    """With rounded corners."""
    outline = QPainterPath()
    outline.addRoundedRect(lid, 12, 12)
    painter.save()
    painter.setClipPath(outline)
    look_of(game).cover(painter, lid)
    painter.restore()
