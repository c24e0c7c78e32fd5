"""Keep a costly drawing as pixels, so that a frame only has to copy it.

A picture is rendered once, and again only if its key, its scale or the text size changes. What
differs is who keeps it. A `Still` belongs to one widget, fills it, and goes when the widget does:

    self._table = Still(self)
    self._table.paint(painter, self._draw_table, key=len(self.seats))      # in draw

A sprite is shared by all widgets and can be moved, turned and scaled. Qt's `QPixmapCache` keeps
those that were used last:

    draw_sprite(painter, box, paint_chip, radius, transform=position)

Put in the key, or the sprite's arguments, everything that the picture depends on. Keep secrets out
of a `Still`.
"""

import math
from collections.abc import Callable
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache, QTransform
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from whatgui.ui.kit.comfort import comfort
from whatgui.ui.kit.stage import unit_of
from whatgui.ui.translation import language

Drawing = Callable[[QPainter], None]

_SPRITE_CACHE_IN_WINDOWS = 1.25
"""As a multiple of a window's pixels: enough for the busiest moment, when six lids come off."""
_kilobytes_wanted: WeakKeyDictionary[QWidget, float] = WeakKeyDictionary()


class Still(QObject):
    """The latest picture of one widget, as large as the widget."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        kept: list[tuple[object, QPixmap]] = []  # At most one, with its key.
        self._kept = kept
        # Free the pixels now: Python may keep this object until a full garbage collection.
        # The slot takes no argument, because to wrap a dying object PySide loads all Qt's classes.
        self.destroyed.connect(lambda: kept.clear())

    def paint(self, painter: QPainter, draw: Drawing, key: object = None) -> None:
        pixels = self.picture(painter, draw, key)
        painter.save()
        painter.resetTransform()
        painter.drawPixmap(0, 0, pixels)
        painter.restore()

    def picture(self, like: QPainter, draw: Drawing, key: object) -> QPixmap:
        """The pixels that `paint` copies. They are rendered with the hints of `like`."""
        widget = self.parent()
        assert isinstance(widget, QWidget)
        unit = unit_of(widget)
        key = _full_key((key, widget.size(), widget.devicePixelRatioF()), unit)
        if not self._kept or self._kept[0][0] != key:
            self.forget()
            self._kept.append((key, _render(self._ground(widget), like, unit, QPointF(), draw)))
        return self._kept[0][1]

    def forget(self) -> None:
        self._kept.clear()

    def _ground(self, widget: QWidget) -> QPixmap:
        """What the drawing is made on."""
        ratio = widget.devicePixelRatioF()
        return _transparent(widget.size() * ratio, ratio)


def forget_pictures(widget: QWidget) -> None:
    """Free all that is kept inside a widget that will be out of sight for long."""
    for still in widget.findChildren(Still):
        still.forget()


def draw_sprite(
    painter: QPainter,
    box: QRectF,
    draw: Callable[..., None],
    *arguments: object,
    transform: QTransform | None = None,
) -> None:
    """Like `draw(painter, *arguments)`, which must stay inside `box`.

    The key is the function's name and the arguments' `repr`. Whatever changes from frame to frame
    goes in `transform`, which moves the finished picture.
    """
    picture, scale = sprite(painter, box, draw, *arguments), _scale_of(painter)
    painter.save()
    if transform is not None:
        painter.setTransform(transform, combine=True)
    painter.translate(box.topLeft())
    painter.scale(1 / scale, 1 / scale)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    if transform is None or not transform.isScaling():
        # Copied pixel for pixel, it needs no smoothing and stays sharp.
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.drawPixmap(QPointF(), picture)
    painter.restore()


def sprite(like: QPainter, box: QRectF, draw: Callable[..., None], *arguments: object) -> QPixmap:
    """The pixels that `draw_sprite` copies. Call it early to have them ready for an animation."""
    scale = _scale_of(like)
    key = repr(_full_key((draw.__module__, draw.__name__, arguments), round(scale, 4)))
    picture = QPixmap()
    if not QPixmapCache.find(key, picture):
        blank = _transparent(QSize(math.ceil(box.width() * scale), math.ceil(box.height() * scale)))
        picture = _render(blank, like, scale, box.topLeft(), lambda fresh: draw(fresh, *arguments))
        QPixmapCache.insert(key, picture)
    return picture


def reserve_sprite_cache(screen: QWidget) -> None:
    """Size the cache to the screens that use it. Qt's fixed limit is too small for a large one."""
    pixels = screen.width() * screen.height() * screen.devicePixelRatioF() ** 2
    _kilobytes_wanted[screen] = _SPRITE_CACHE_IN_WINDOWS * pixels * 4 / 1024
    wanted = (size for each, size in _kilobytes_wanted.items() if isValid(each))
    QPixmapCache.setCacheLimit(round(sum(wanted)))


def _full_key(key: object, scale: float) -> tuple[object, ...]:
    """`key`, with the things that every picture depends on."""
    return key, scale, comfort.now.text_size, language().code


def _render(
    pixels: QPixmap, like: QPainter, scale: float, corner: QPointF, draw: Drawing
) -> QPixmap:
    with QPainter(pixels) as painter:
        painter.setRenderHints(like.renderHints())
        painter.scale(scale, scale)
        painter.translate(-corner)
        painter.setPen(Qt.PenStyle.NoPen)
        draw(painter)
    return pixels


def _transparent(size: QSize, ratio: float = 1) -> QPixmap:
    pixels = QPixmap(size)
    pixels.setDevicePixelRatio(ratio)
    pixels.fill(Qt.GlobalColor.transparent)
    return pixels


def _scale_of(painter: QPainter) -> float:
    device = painter.deviceTransform()
    return math.hypot(device.m11(), device.m12())
