"""The night and the table, kept as one opaque picture, as every frame begins with a piece of it."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import backdrop

Drawing = Callable[[QPainter], None]


class Room:
    def __init__(self, screen: Stage, furnish: Drawing, light: Drawing | None = None) -> None:
        self._screen, self._furnish, self._light = screen, furnish, light
        self._size: object = None
        self._mood = 0
        self._calm = self._shown = QPixmap()

    def paint(self, plan: object, mood: int = 0) -> None:
        """`furnish` depends on `plan` alone. In any `mood` but 0, `light` is painted over it."""
        screen = self._screen
        size = type(screen), plan, screen.size(), screen.unit, screen.devicePixelRatioF()
        if size != self._size:
            self._size, self._mood = size, 0
            self._calm = QPixmap()
            # The next game, and the same window made full screen and back, find it ready.
            if not QPixmapCache.find(str(size), self._calm):
                self._calm = self._painted(self._night(), self._furnish)
                QPixmapCache.insert(str(size), self._calm)
            self._shown = self._calm
        if mood != self._mood:
            self._mood, self._shown = mood, self._calm
            if mood and self._light:
                self._shown = self._painted(self._calm.copy(), self._light)
        with QPainter(screen) as painter:
            painter.drawPixmap(0, 0, self._shown)

    def _night(self) -> QPixmap:
        screen, window = self._screen, self._screen.window()
        ratio = screen.devicePixelRatioF()
        picture = QPixmap(screen.size() * ratio)
        picture.setDevicePixelRatio(ratio)
        with QPainter(picture) as painter:
            night = backdrop(window.width(), window.height(), ratio)
            painter.drawPixmap(-screen.mapTo(window, QPoint()), night)
        return picture

    def _painted(self, picture: QPixmap, draw: Drawing) -> QPixmap:
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self._screen.unit, self._screen.unit)
            painter.setPen(Qt.PenStyle.NoPen)
            draw(painter)
        return picture
