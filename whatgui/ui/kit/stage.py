"""Screens are designed in units of a 1280x720 stage, and grow with the window.

    class Hello(Screen):
        def __init__(self) -> None:
            super().__init__()
            self.go = Button(self.tr("Play"), self)

        def arrange(self) -> None:
            self.place(self.go, centred(self.area.center(), 240, 64))

        def draw(self, painter: QPainter) -> None:
            paint_paper(painter, QRectF(40, 40, 300, 200))

A screen's `area` is at least 1280x720: a wider or taller window gets more stage, never bars.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.comfort import comfort
from whatgui.ui.kit.screen_reader import update_tab_stops
from whatgui.ui.kit.surfaces import backdrop

WIDTH = 1280
HEIGHT = 720
SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
# Keeps a window that has no size yet from dividing by zero.
_SMALLEST_UNIT = 0.1


def unit_of(widget: QWidget) -> float:
    """Pixels to a stage unit, the same throughout a window."""
    window = widget.window()
    return max(_SMALLEST_UNIT, min(window.width() / WIDTH, window.height() / HEIGHT))


def area_of(widget: QWidget) -> QRectF:
    """The widget's own rectangle in stage units."""
    unit = unit_of(widget)
    return QRectF(0, 0, widget.width() / unit, widget.height() / unit)


@contextmanager
def painting(widget: QWidget) -> Iterator[QPainter]:
    """A smooth painter in stage units with no pen, for the `paintEvent` of any widget."""
    with QPainter(widget) as painter:
        painter.setRenderHints(SMOOTH)
        unit = unit_of(widget)
        painter.scale(unit, unit)
        painter.setPen(Qt.PenStyle.NoPen)
        try:
            yield painter
        except Exception as bug:
            # If it reached Qt in mid-paint, PySide 6.11 would free a method in use, and crash.
            sys.excepthook(type(bug), bug, bug.__traceback__)


class Stage(QWidget):
    """A transparent widget that places children and draws in stage units. Stages nest."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        comfort.changed.connect(self.refresh)

    @property
    def unit(self) -> float:
        return unit_of(self)

    @property
    def area(self) -> QRectF:
        return area_of(self)

    def arrange(self) -> None:
        """Override to `place` the children. Runs on showing, resizing and `refresh`."""

    def draw(self, painter: QPainter) -> None:
        """Override to paint behind the children."""

    def refresh(self) -> None:
        self.arrange()
        self.update()

    def place(self, child: QWidget, rect: QRectF) -> None:
        unit = self.unit
        size = (rect.size() * unit).toSize()
        child.setGeometry(QRect((rect.topLeft() * unit).toPoint(), size))

    def rect_of(self, descendant: QWidget) -> QRectF:
        """Where a widget inside this one is, in stage units: the end of an arrow, say."""
        corner = QPointF(descendant.mapTo(self, QPoint()))
        return area_of(descendant).translated(corner / self.unit)

    def focusNextPrevChild(self, next: bool) -> bool:
        if self.isWindow():
            update_tab_stops()
        return super().focusNextPrevChild(next)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.draw(painter)


class Screen(Stage):
    """A stage that paints the app's background. Whole pages derive from it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        window = self.window()
        night = backdrop(window.width(), window.height(), self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.drawPixmap(-self.mapTo(window, QPoint()), night)
        super().paintEvent(event)
