"""Where the window's own things go: the two top corners, and the banner between them."""

from PySide6.QtCore import QRectF

from whatgui.ui.games.contract import CORNER
from whatgui.ui.kit.banner import Banner
from whatgui.ui.kit.layout import row

_MARGIN = 8
_WIDEST_BANNER = 920


def corner_cells(area: QRectF) -> tuple[list[QRectF], list[QRectF]]:
    """For three buttons on the left; for the timer and three reactions on the right."""
    left = QRectF(_MARGIN, _MARGIN, CORNER.width() - _MARGIN, CORNER.height() - _MARGIN)
    right = left.translated(area.width() - CORNER.width() - _MARGIN, 0)
    return row(left, [56, 56, 56, None], gap=0)[:3], row(right, [None, 43, 43, 43], gap=0)


def between_corners(area: QRectF, banner: Banner) -> QRectF:
    width = min(_WIDEST_BANNER, area.width() - 2 * CORNER.width())
    return QRectF((area.width() - width) / 2, 0, width, banner.height_for(width))
