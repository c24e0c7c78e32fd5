"""Any number of painted tiles in a scrolling grid. Only the visible ones are painted."""

import math
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QTableView, QWidget

from whatgui.ui.kit.buttons import ENTER_KEYS
from whatgui.ui.kit.comfort import comfort
from whatgui.ui.kit.stage import painting, unit_of
from whatgui.ui.kit.surfaces import paint_focus

Index = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_CHOOSE_KEYS = (*ENTER_KEYS, Qt.Key.Key_Space)
_DELETE_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
_SEE_THROUGH = "QTableView { background: transparent; }"


class _TileModel(QAbstractTableModel):
    """Wraps a flat sequence into rows, without copying it."""

    def __init__(self, grid: "TileGrid", columns: int) -> None:
        super().__init__(grid)
        self.items: Sequence[Any] = ()
        self.columns = columns
        self._grid = grid

    def at(self, index: Index) -> Any:
        position = index.row() * self.columns + index.column()
        return self.items[position] if 0 <= position < len(self.items) else None

    def rowCount(self, parent: Index = _ROOT) -> int:
        return math.ceil(len(self.items) / self.columns)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return self.columns

    def flags(self, index: Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.NoItemFlags if self.at(index) is None else Qt.ItemFlag.ItemIsEnabled

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.AccessibleTextRole and (item := self.at(index)) is not None:
            return self._grid.describe(item)
        return None


class TileGrid(QTableView):
    """Subclasses write `draw` and `describe`. A QListView would measure every item, slowly."""

    chosen = Signal(object)
    delete_requested = Signal(object)  # With the Delete key.

    def __init__(self, name: str, parent: QWidget, columns: int, row_height: float) -> None:
        super().__init__(parent)
        self._row_height = row_height
        self._tiles = _TileModel(self, columns)
        self.setModel(self._tiles)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet(_SEE_THROUGH)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
        self.clicked.connect(self._choose)
        comfort.changed.connect(self._rescale)

    @property
    def items(self) -> Sequence[Any]:
        return self._tiles.items

    def draw(self, painter: QPainter, rect: QRectF, item: Any) -> None:
        raise NotImplementedError

    def describe(self, item: Any) -> str:
        """What a screen reader says of it."""
        raise NotImplementedError

    def set_items(self, items: Sequence[Any], *, keep_place: bool = False) -> None:
        columns, current = self._tiles.columns, self.currentIndex()
        position = max(0, current.row() * columns + current.column()) if keep_place else 0
        scrolled = self.verticalScrollBar().value() if keep_place else 0
        self._tiles.beginResetModel()
        self._tiles.items = items
        self._tiles.endResetModel()
        self.setCurrentIndex(self._tiles.index(*divmod(min(position, len(items) - 1), columns)))
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)

    def keyboardSearch(self, search: str) -> None:
        """Disabled, because Qt's search as you type would fetch the text of every tile."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        item = self._tiles.at(self.currentIndex())
        if event.key() in _CHOOSE_KEYS:
            self._choose(self.currentIndex())
        elif event.key() in _DELETE_KEYS and item is not None and not event.isAutoRepeat():
            self.delete_requested.emit(item)
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End) and self.items:
            position = 0 if event.key() == Qt.Key.Key_Home else len(self.items) - 1
            self.setCurrentIndex(self._tiles.index(*divmod(position, self._tiles.columns)))
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.viewport().update()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show):
            self._rescale()
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = unit_of(self)
        top, bottom = self.rowAt(event.rect().top()), self.rowAt(event.rect().bottom())
        rows = range(top, bottom + 1 if bottom >= 0 else self._tiles.rowCount()) if top >= 0 else ()
        with painting(self.viewport()) as painter:
            for index in (
                self._tiles.index(r, c) for r in rows for c in range(self._tiles.columns)
            ):
                if (item := self._tiles.at(index)) is not None:
                    cell = QRectF(self.visualRect(index))
                    rect = QRectF(cell.topLeft() / unit, cell.size() / unit)
                    self.draw(painter, rect, item)
                    if self.hasFocus() and index == self.currentIndex():
                        paint_focus(painter, rect, 17)

    def _choose(self, index: QModelIndex) -> None:
        if (item := self._tiles.at(index)) is not None:
            self.chosen.emit(item)

    def _rescale(self) -> None:
        height = round(self._row_height * unit_of(self) * comfort.now.text_size)
        self.verticalHeader().setDefaultSectionSize(height)
        self.verticalScrollBar().setSingleStep(height // 5)
