"""Something flat that turns over. Both faces are kept as pixels, so that turning costs little."""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.comfort import comfort
from whatgui.ui.kit.layout import centred
from whatgui.ui.kit.motion import GLIDE, Tween
from whatgui.ui.kit.stage import unit_of


class Surface(NamedTuple):
    draw: Callable[[QPainter], None]
    key: Hashable
    """All that the drawing depends on, as for a `Still`."""


class Leaf(Tween):
    """Play it to turn from one face to the other."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget, 1.0, ms=480, curve=GLIDE)
        self._pixels: dict[Hashable, QPixmap] = {}

    def paint(self, painter: QPainter, before: Surface, after: Surface) -> None:
        widget = self.parent()
        assert isinstance(widget, QWidget)
        scale = (widget.width(), widget.height(), unit_of(widget), widget.devicePixelRatioF())
        kept, self._pixels = self._pixels, {}
        # Both are drawn as the turn starts, so that it does not stutter half way.
        for face in (after, before) if self.value < 0.5 else (after,):
            key = (face.key, scale, comfort.now.text_size)
            pixels = self._pixels[key] = kept.get(key) or _photograph(widget, painter, face)
        whole = QRectF(widget.rect())
        width = whole.width() * abs(math.cos(math.pi * self.value))
        painter.save()
        painter.resetTransform()
        painter.setRenderHints(painter.renderHints(), False)
        painter.drawPixmap(centred(whole.center(), width, whole.height()), pixels, pixels.rect())
        painter.restore()


def _photograph(widget: QWidget, like: QPainter, face: Surface) -> QPixmap:
    ratio = widget.devicePixelRatioF()
    pixels = QPixmap(widget.size() * ratio)
    pixels.fill(Qt.GlobalColor.transparent)
    with QPainter(pixels) as painter:
        painter.setRenderHints(like.renderHints())
        painter.scale(unit_of(widget) * ratio, unit_of(widget) * ratio)
        painter.setPen(Qt.PenStyle.NoPen)
        face.draw(painter)
    return pixels
