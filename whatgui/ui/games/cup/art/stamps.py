"""Paint a thing once, and from then on copy its pixels, so that it can move cheaply."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache, QTransform

from whatgui.ui.kit.comfort import comfort


def stamp(
    painter: QPainter,
    box: QRectF,
    draw: Callable[..., None],
    *details: object,
    pose: QTransform | None = None,
) -> None:
    """As `draw(painter, *details)`, which must stay in `box` and depend on nothing
    but how the details print.

    Whatever changes from frame to frame goes in `pose`, which moves the finished picture.
    """
    device = painter.deviceTransform()
    scale = math.hypot(device.m11(), device.m12())
    key = f"{draw.__module__}.{draw.__name__}{details}{scale:.4f} {comfort.now.text_size}"
    picture = QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(math.ceil(box.width() * scale), math.ceil(box.height() * scale))
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as fresh:
            fresh.setRenderHints(painter.renderHints())
            fresh.scale(scale, scale)
            fresh.translate(-box.topLeft())
            fresh.setPen(Qt.PenStyle.NoPen)
            draw(fresh, *details)
        QPixmapCache.insert(key, picture)
    painter.save()
    if pose is not None:
        painter.setTransform(pose, combine=True)
    painter.translate(box.topLeft())
    painter.scale(1 / scale, 1 / scale)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    if pose is None or not pose.isScaling():
        # Pixel for pixel, it needs no smoothing, and stays sharp.
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.drawPixmap(QPointF(), picture)
    painter.restore()


def posed(
    at: QPointF, width: float = 1, height: float | None = None, turn: float = 0
) -> QTransform:
    pose = QTransform.fromTranslate(at.x(), at.y()).rotate(turn)
    return pose.scale(width, width if height is None else height)
