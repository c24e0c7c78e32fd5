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
    def __init__(self, widget: QWidget, keep: int = 1) -> None:
        """It keeps the pictures of the latest `keep` keys."""
        super().__init__(widget)
        self._keep = keep
        self._kept: list[tuple[object, QPixmap]] = []
        # A deleted screen's Python half lingers until a full collection, many games later.
        self.destroyed.connect(lambda _=None, kept=self._kept: kept.clear())

    def paint(
        self, painter: QPainter, draw: Callable[[QPainter], None], key: object = None
    ) -> None:
        pixels = self.picture(painter, draw, key)
        painter.save()
        painter.resetTransform()
        painter.drawPixmap(0, 0, pixels)
        painter.restore()

    def picture(self, like: QPainter, draw: Callable[[QPainter], None], key: object) -> QPixmap:
        widget = self.parent()
        assert isinstance(widget, QWidget)
        unit, ratio = unit_of(widget), widget.devicePixelRatioF()
        key = (key, widget.size(), unit, ratio, comfort.now.text_size)
        for place, (known, pixels) in enumerate(self._kept):
            if known == key:
                self._kept.insert(0, self._kept.pop(place))
                return pixels
        del self._kept[self._keep - 1 :]
        pixels = QPixmap(widget.size() * ratio)
        pixels.setDevicePixelRatio(ratio)
        pixels.fill(Qt.GlobalColor.transparent)
        with QPainter(pixels) as fresh:
            fresh.setRenderHints(like.renderHints())
            fresh.scale(unit, unit)
            fresh.setPen(Qt.PenStyle.NoPen)
            draw(fresh)
        self._kept.insert(0, (key, pixels))
        return pixels
