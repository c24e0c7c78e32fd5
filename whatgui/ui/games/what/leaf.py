"""Something flat that turns over. Both faces are kept as pixels, so that turning costs little."""

import math
from collections.abc import Callable, Hashable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.comfort import comfort
from whatgui.ui.kit.layout import centred
from whatgui.ui.kit.motion import GLIDE, Tween
from whatgui.ui.kit.stage import unit_of


class Leaf(Tween):
    """Play it to turn over. The caller paints the old face until `value` passes a half."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget, 1.0, ms=480, curve=GLIDE)
        self._faces: dict[Hashable, QPixmap] = {}

    def paint(self, painter: QPainter, draw: Callable[[QPainter], None], key: Hashable) -> None:
        """`key` is all that the face depends on, as for a `Still`."""
        widget = self.parent()
        assert isinstance(widget, QWidget)
        unit, ratio = unit_of(widget), widget.devicePixelRatioF()
        key = (key, widget.width(), widget.height(), unit, ratio, comfort.now.text_size)
        face = self._faces.pop(key, None)
        if face is None:
            face = QPixmap(widget.size() * ratio)
            face.fill(Qt.GlobalColor.transparent)
            with QPainter(face) as fresh:
                fresh.setRenderHints(painter.renderHints())
                fresh.scale(unit * ratio, unit * ratio)
                fresh.setPen(Qt.PenStyle.NoPen)
                draw(fresh)
        self._faces = dict([*list(self._faces.items())[-1:], (key, face)])
        whole = QRectF(widget.rect())
        width = whole.width() * abs(math.cos(math.pi * self.value))
        seen = centred(whole.center(), width, whole.height())
        painter.save()
        painter.resetTransform()
        painter.setRenderHints(painter.renderHints(), False)
        painter.drawPixmap(seen, face, QRectF(face.rect()))
        painter.restore()
