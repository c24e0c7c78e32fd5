"""A game's background. It is one opaque picture, because every frame starts by copying from it."""

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.still import Still
from whatgui.ui.kit.surfaces import backdrop


class GameBackground(Still):
    """A `Still` that is drawn over the window's backdrop."""

    def _ground(self, widget: QWidget) -> QPixmap:
        night = backdrop(widget.width(), widget.height(), widget.devicePixelRatioF())
        # A game never shows the bare backdrop, so take the cached one and save a copy's memory.
        backdrop.cache_clear()
        return night
