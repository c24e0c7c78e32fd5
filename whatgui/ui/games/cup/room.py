"""The night and the table, kept as one opaque picture, as every frame begins with a piece of it."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from whatgui.rules.cup.cards import TAIL
from whatgui.ui.games.cup.art.table import paint_alarm, paint_table
from whatgui.ui.games.cup.places import Places
from whatgui.ui.kit import theme
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import backdrop
from whatgui.ui.kit.text import draw_text
from whatgui.ui.kit.theme import Face


class Room:
    def __init__(self, screen: Stage) -> None:
        self._screen = screen
        self._size: object = None
        self._tension = 0
        self._calm = self._shown = QPixmap()

    def paint(self, places: Places, tension: int) -> None:
        screen = self._screen
        size = screen.size(), screen.unit, screen.devicePixelRatioF(), places.maker
        if size != self._size:
            self._size, self._tension = size, 0
            self._calm = QPixmap()
            # The next game, and the same window made full screen and back, find it ready.
            if not QPixmapCache.find(f"cup room {size}", self._calm):
                self._calm = self._furnished(places)
                QPixmapCache.insert(f"cup room {size}", self._calm)
            self._shown = self._calm
        if tension != self._tension:
            self._tension, self._shown = tension, self._calm.copy()
            with self._painter(self._shown) as painter:
                paint_alarm(painter, screen.area, places.table, tension / TAIL)
        with QPainter(screen) as painter:
            painter.drawPixmap(0, 0, self._shown)

    def _furnished(self, places: Places) -> QPixmap:
        screen, window = self._screen, self._screen.window()
        ratio = screen.devicePixelRatioF()
        picture = QPixmap(screen.size() * ratio)
        picture.setDevicePixelRatio(ratio)
        with QPainter(picture) as painter:
            night = backdrop(window.width(), window.height(), ratio)
            painter.drawPixmap(-screen.mapTo(window, QPoint()), night)
        with self._painter(picture) as painter:
            paint_table(painter, places.table)
            ink = theme.faded(theme.GOLD, 0.2)
            draw_text(painter, places.maker, "What the Cup!?", 34, ink, face=Face.TITLE)
        return picture

    def _painter(self, picture: QPixmap) -> QPainter:
        painter = QPainter(picture)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(self._screen.unit, self._screen.unit)
        return painter
