"""Paints a QR code."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QImage, QPainter

from whatgui.ui.kit import theme
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.layout import centred
from whatgui.ui.kit.surfaces import paint_rounded

_MARGIN = 2
"""Blank modules on each side, without which a camera cannot find the code's edge."""


def paint_qr_code(painter: QPainter, rect: QRectF, url: str) -> None:
    """In the largest square that fits. With no `url`, a blank of the same size."""
    side = min(rect.width(), rect.height())
    square = centred(rect.center(), side, side)
    paint_rounded(painter, square, side / 14, theme.WHITE if url else theme.PLUM)
    if not url:
        paint_icon(painter, centred(square.center(), side / 3, side / 3), Icon.CROSS, theme.MIST)
        return
    modules = _modules(url)
    # Each module is a whole number of the screen's pixels, so that a small code stays sharp.
    pixels = painter.deviceTransform().mapRect(square)
    scale = max(1, int(pixels.width() / (modules.width() + 2 * _MARGIN)))
    target = QRect(0, 0, scale * modules.width(), scale * modules.width())
    target.moveTopLeft((pixels.center() - QPointF(target.width(), target.height()) / 2).toPoint())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.drawImage(painter.deviceTransform().inverted()[0].mapRect(QRectF(target)), modules)
    painter.restore()


@lru_cache(maxsize=2)
def _modules(url: str) -> QImage:
    """One pixel for each."""
    import segno  # Only a host needs it.

    rows = segno.make_qr(url, error="L").matrix
    image = QImage(len(rows), len(rows), QImage.Format.Format_RGB32)
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            image.setPixelColor(x, y, theme.NIGHT if dark else theme.WHITE)
    return image
