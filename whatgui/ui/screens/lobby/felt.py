"""The table that people gather round before a game."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from whatgui.ui.games.table_art import TableStyle, paint_table
from whatgui.ui.kit.layout import inset


def paint_felt(painter: QPainter, area: QRectF) -> None:
    """`area` takes in the seats, which overlap the rim."""
    paint_table(painter, inset(area, 76, 36).translated(0, -6), TableStyle(squareness=3.2))
