"""The night and the table, kept as one opaque picture, as every frame begins with a piece of it."""

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.still import Still
from whatgui.ui.kit.surfaces import backdrop


class Room(Still):
    def _ground(self, widget: QWidget) -> QPixmap:
        night = backdrop(widget.width(), widget.height(), widget.devicePixelRatioF())
        # A game never shows the bare night, so it paints over the only copy.
        backdrop.cache_clear()
        return night
