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

_UNDER_WAY = 0.005
"""The far face is rendered from here on: after a phase's busy first frame, and while the turn is
still too slow to be seen to stutter."""
_EDGE_ON = 0.5


class FlipFace(NamedTuple):
    draw: Callable[[QPainter], None]
    key: Hashable
    """All that the drawing depends on, as for a `Still`."""


class FlipAnimation(Tween):
    """Turns a card or a sheet from one face to the other."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget, 1.0, ms=480, curve=GLIDE)
        self._before, self._after = Still(widget), Still(widget)

    def play(self, ms: int | None = None, *, delay: int = 0) -> None:
        self._before, self._after = self._after, self._before  # It turns from what it showed.
        super().play(ms, delay=delay)

    def paint(self, painter: QPainter, before: FlipFace, after: FlipFace) -> None:
        widget = self.parent()
        assert isinstance(widget, QWidget)
        if self.value == _EDGE_ON:
            return  # Nothing shows, so the face can be rendered in the next frame.
        if self.value > _UNDER_WAY:
            pixels = self._after.picture(painter, *after)
        if self.value < _EDGE_ON:
            pixels = self._before.picture(painter, *before)
        else:
            self._before.forget()
        whole = QRectF(widget.rect())
        width = whole.width() * abs(math.cos(math.pi * self.value))
        painter.save()
        painter.resetTransform()
        painter.setRenderHints(painter.renderHints(), False)
        painter.drawPixmap(centred(whole.center(), width, whole.height()), pixels, pixels.rect())
        painter.restore()
