"""Paint a thing once, and from then on copy its pixels, so that it can move cheaply."""

import math
from collections.abc import Callable
from weakref import WeakKeyDictionary

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache, QTransform
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from whatgui.ui.kit.comfort import comfort

_WINDOWFULS_KEPT = 1.25
"""Enough for the busiest moment, when six lids come off."""
_kilobytes_wanted: WeakKeyDictionary[QWidget, float] = WeakKeyDictionary()


def make_room_for_stamps(screen: QWidget) -> None:
    """Qt's own limit is too much for a small window, and too little for a large one."""
    pixels = screen.width() * screen.height() * screen.devicePixelRatioF() ** 2
    _kilobytes_wanted[screen] = _WINDOWFULS_KEPT * pixels * 4 / 1024
    wanted = (size for each, size in _kilobytes_wanted.items() if isValid(each))
    QPixmapCache.setCacheLimit(round(sum(wanted)))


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
    picture, scale = ready(painter, box, draw, *details), _scale_of(painter)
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


def ready(painter: QPainter, box: QRectF, draw: Callable[..., None], *details: object) -> QPixmap:
    """The pixels that `stamp` copies, painted now unless they are kept."""
    scale = _scale_of(painter)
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
    return picture


def posed(
    at: QPointF, width: float = 1, height: float | None = None, turn: float = 0
) -> QTransform:
    pose = QTransform.fromTranslate(at.x(), at.y()).rotate(turn)
    return pose.scale(width, width if height is None else height)


def _scale_of(painter: QPainter) -> float:
    device = painter.deviceTransform()
    return math.hypot(device.m11(), device.m12())
