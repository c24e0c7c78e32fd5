"""Where the window's own things go: the two top corners, and the news between them."""

from PySide6.QtCore import QRectF

from whatgui.ui.games.contract import CORNER
from whatgui.ui.kit.banner import Banner
from whatgui.ui.kit.layout import row

_MARGIN = 8
_WIDEST_BANNER = 920
_HINT_TOP = 49
_NOTICE = 48


def corner_cells(area: QRectF) -> tuple[list[QRectF], list[QRectF]]:
    """For three buttons on the left; for the timer and three reactions on the right."""
    left = QRectF(_MARGIN, _MARGIN, CORNER.width() - _MARGIN, CORNER.height() - _MARGIN)
    right = left.translated(area.width() - CORNER.width() - _MARGIN, 0)
    return row(left, [56, 56, 56, None], gap=0)[:3], row(right, [None, 43, 43, 43], gap=0)


def between_corners(area: QRectF, banner: Banner) -> QRectF:
    width = min(_WIDEST_BANNER, area.width() - 2 * CORNER.width())
    return QRectF((area.width() - width) / 2, 0, width, banner.height_for(width))


def for_notice(area: QRectF, banner: Banner) -> QRectF:
    """Over the headline's hint, where it covers nothing on the table; or under the banner."""
    above = between_corners(area, banner)
    top = above.bottom() if banner.bulletin else _HINT_TOP
    return QRectF(above.left(), top, above.width(), _NOTICE)
