"""Something flat that turns over. Both faces are kept as pixels, so that turning costs little."""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.layout import centred
from whatgui.ui.kit.motion import GLIDE, Tween
from whatgui.ui.kit.still import Still


class Surface(NamedTuple):
    draw: Callable[[QPainter], None]
    key: Hashable
    """All that the drawing depends on, as for a `Still`."""


class Leaf(Tween):
    """Play it to turn from one face to the other."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget, 1.0, ms=480, curve=GLIDE)
        self._faces = Still(widget, keep=2)

    def paint(self, painter: QPainter, before: Surface, after: Surface) -> None:
        widget = self.parent()
        assert isinstance(widget, QWidget)
        # Both are drawn as the turn starts, so that it does not stutter half way.
        for face in (after, before) if self.value < 0.5 else (after,):
            pixels = self._faces.picture(painter, *face)
        whole = QRectF(widget.rect())
        width = whole.width() * abs(math.cos(math.pi * self.value))
        painter.save()
        painter.resetTransform()
        painter.setRenderHints(painter.renderHints(), False)
        painter.drawPixmap(centred(whole.center(), width, whole.height()), pixels, pixels.rect())
        painter.restore()
