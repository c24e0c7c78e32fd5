"""A list of widgets that scrolls when it outgrows its place.

    self.tables = ScrollList(self, row_height=64)
    self.tables.set_rows([Button(table.name, kind=Kind.QUIET) for table in found])

Every row is a real widget, which suits up to some hundreds. For more, use Qt's item views.
"""

import math
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtWidgets import QApplication, QFrame, QScrollArea, QWidget

from whatgui.ui.kit.stage import unit_of


class ScrollList(QScrollArea):
    """Lays out rows in one or more columns, and keeps the focused row in view."""

    def __init__(
        self,
        parent: QWidget | None = None,
        *,
        row_height: float = 56,
        gap: float = 4,
        columns: int = 1,
    ) -> None:
        super().__init__(parent)
        self.rows: list[QWidget] = []
        self._heights: Sequence[float] = ()
        self._row_height, self._gap, self._columns = row_height, gap, columns
        self._content = QWidget()
        # Use our own viewport: to wrap one that Qt made, PySide imports every widget class.
        self.setViewport(QWidget())
        self.setWidget(self._content)
        self._content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    def set_rows(self, rows: Sequence[QWidget], heights: Sequence[float] = ()) -> None:
        """Show these, in this order. Rows passed again keep their focus; the rest are deleted.

        `heights` are for the first lines, in place of `row_height`.
        """
        self._heights = heights
        for old in set(self.rows) - set(rows):
            old.hide()
            old.deleteLater()
        self.rows = list(rows)
        for widget in rows:
            if widget.parentWidget() is not self._content:
                widget.setParent(self._content)
                widget.show()
        # Put the rows at the list's own place in the Tab order. By default they would come last.
        stops = [
            each
            for widget in rows
            for each in (widget, *widget.findChildren(QWidget))
            if each.focusPolicy() != Qt.FocusPolicy.NoFocus
        ]
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for before, after in pairwise([self, *stops]):
            QWidget.setTabOrder(before, after)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._arrange()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show):
            self._arrange()
        return super().viewportEvent(event)

    def _arrange(self) -> None:
        unit = unit_of(self)
        height, gap = round(self._row_height * unit), round(self._gap * unit)
        across = (self.viewport().width() + gap) // self._columns
        top = 0
        for line in range(math.ceil(len(self.rows) / self._columns)):
            tall = round(self._heights[line] * unit) if line < len(self._heights) else height
            first = line * self._columns
            for place, widget in enumerate(self.rows[first : first + self._columns]):
                widget.setGeometry(QRect(place * across, top, across - gap, tall))
            top += tall + gap
        self._content.resize(self.viewport().width(), max(0, top - gap))
        self.verticalScrollBar().setSingleStep(height // 3)

    def _follow_focus(self) -> None:
        focused = QApplication.focusWidget()
        if focused is not None and self._content.isAncestorOf(focused):
            self.ensureWidgetVisible(focused, 0, 0)
