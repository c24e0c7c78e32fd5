"""The layout of the two top corners, which a game leaves free, and of the banner between them."""

from PySide6.QtCore import QRectF

from whatgui.ui.games.contract import CORNER
from whatgui.ui.kit.layout import row

_MARGIN = 8


def corner_cells(area: QRectF) -> tuple[list[QRectF], list[QRectF]]:
    """For three buttons on the left; for the timer and three reactions on the right."""
    left = QRectF(_MARGIN, _MARGIN, CORNER.width() - _MARGIN, CORNER.height() - _MARGIN)
    right = left.translated(area.width() - CORNER.width() - _MARGIN, 0)
    return row(left, [56, 56, 56, None], gap=0)[:3], row(right, [None, 43, 43, 43], gap=0)


def banner_edge(area: QRectF) -> float:
    return area.right() - CORNER.width()
