"""Keep a costly drawing as pixels, so that what moves over it stays fast.

    self._table = Still(self)
    self._table.paint(painter, self._draw_table, key=len(self.seats))      # in draw

The picture is as large as the widget. It is drawn again when `key`, the size or the text size
changes, so put in `key` everything else that it depends on. Keep secrets out of it.
"""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.comfort import comfort
from whatgui.ui.kit.stage import unit_of


class Still(QObject):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._key: object = None
        self._pixels = QPixmap()

    def paint(
        self, painter: QPainter, draw: Callable[[QPainter], None], key: object = None
    ) -> None:
        widget = self.parent()
        assert isinstance(widget, QWidget)
        unit, ratio = unit_of(widget), widget.devicePixelRatioF()
        key = (key, widget.size(), unit, ratio, comfort.now.text_size)
        if key != self._key:
            self._key = key
            self._pixels = QPixmap(widget.size() * ratio)
            self._pixels.setDevicePixelRatio(ratio)
            self._pixels.fill(Qt.GlobalColor.transparent)
            with QPainter(self._pixels) as fresh:
                fresh.setRenderHints(painter.renderHints())
                fresh.scale(unit, unit)
                fresh.setPen(Qt.PenStyle.NoPen)
                draw(fresh)
        painter.save()
        painter.resetTransform()
        painter.drawPixmap(0, 0, self._pixels)
        painter.restore()
