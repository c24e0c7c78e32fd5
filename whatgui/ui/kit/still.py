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

Drawing = Callable[[QPainter], None]


class Still(QObject):
    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        kept: list[tuple[object, QPixmap]] = []  # At most one, with its key.
        self._kept = kept
        # A deleted screen's Python half lingers until a full collection, many games later.
        # The slot takes no argument: to wrap a dying object, PySide loads every class of Qt's.
        self.destroyed.connect(lambda: kept.clear())

    def paint(self, painter: QPainter, draw: Drawing, key: object = None) -> None:
        pixels = self.picture(painter, draw, key)
        painter.save()
        painter.resetTransform()
        painter.drawPixmap(0, 0, pixels)
        painter.restore()

    def picture(self, like: QPainter, draw: Drawing, key: object) -> QPixmap:
        widget = self.parent()
        assert isinstance(widget, QWidget)
        unit = unit_of(widget)
        key = key, widget.size(), unit, widget.devicePixelRatioF(), comfort.now.text_size
        if not self._kept or self._kept[0][0] != key:
            self.forget()
            pixels = self._ground(widget)
            with QPainter(pixels) as fresh:
                fresh.setRenderHints(like.renderHints())
                fresh.scale(unit, unit)
                fresh.setPen(Qt.PenStyle.NoPen)
                draw(fresh)
            self._kept.append((key, pixels))
        return self._kept[0][1]

    def forget(self) -> None:
        self._kept.clear()

    def _ground(self, widget: QWidget) -> QPixmap:
        """What the drawing is made on."""
        ratio = widget.devicePixelRatioF()
        pixels = QPixmap(widget.size() * ratio)
        pixels.setDevicePixelRatio(ratio)
        pixels.fill(Qt.GlobalColor.transparent)
        return pixels


def forget_pictures(widget: QWidget) -> None:
    """Free all that is kept inside a widget that will be out of sight for long."""
    for still in widget.findChildren(Still):
        still.forget()
