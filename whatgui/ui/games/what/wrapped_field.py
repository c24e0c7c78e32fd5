"""A one-line text field that is drawn over several lines, so that all of a response shows."""

from typing import Any, cast

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTextCharFormat,
    QTextLayout,
)
from PySide6.QtWidgets import QWidget

from whatgui.presenter.names import DIRECTION_OVERRIDES
from whatgui.ui.kit import theme
from whatgui.ui.kit.field import TextField
from whatgui.ui.kit.layout import inset
from whatgui.ui.kit.stage import area_of, painting, unit_of
from whatgui.ui.kit.text import TOP_LEFT, fit
from whatgui.ui.kit.theme import Face

TEXT_SIZE = 30
_LINE_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
# `fit` would drop these, and every position after one would be wrong.
_SAME_LENGTH = dict.fromkeys(DIRECTION_OVERRIDES, "\u200b")


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


class WrappedField(TextField):
    """Leaves editing to QLineEdit, and replaces its drawing, its clicks, and Up and Down.

    QPlainTextEdit wraps by itself, but has no echo mode with which to keep its text from a screen
    reader, and scrolls where this shrinks the text to fit.
    """

    def __init__(self, name: str, placeholder: str, parent: QWidget) -> None:
        super().__init__(name, parent, placeholder=placeholder, face=Face.HAND, bare=True)
        self.preedit = ""
        """What an input method is composing at the caret. It is not yet part of `text()`."""
        for signal in (self.textChanged, self.cursorPositionChanged, self.selectionChanged):
            signal.connect(self._redraw)

    @property
    def text_room(self) -> QRectF:
        return inset(area_of(self), 3, 4)

    def text_layout(self) -> QTextLayout:
        """The text and the preedit, wrapped and shrunk to fit. Positions count UTF-16 units."""
        units, caret = self.text().encode("utf-16-le"), 2 * self.cursorPosition()
        text = (units[:caret] + self.preedit.encode("utf-16-le") + units[caret:]).decode(
            "utf-16-le"
        )
        return self._lay_out(text.translate(_SAME_LENGTH))

    def caret_rect(self) -> QRectF:
        layout, position = self.text_layout(), self.cursorPosition() + _utf16_length(self.preedit)
        line = layout.lineForTextPosition(position)
        x, _ = cast(tuple[float, int], line.cursorToX(position))
        return QRectF(x, line.y(), 2, line.height()).translated(self.text_room.topLeft())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        corner = self.text_room.topLeft()
        if self.text() or self.preedit:
            painter.setPen(theme.INK)
            self.text_layout().draw(painter, corner, self._highlights())
        else:
            painter.setPen(theme.PENCIL)
            self._lay_out(self.placeholderText()).draw(painter, corner + QPointF(4, 0))
        if self.hasFocus():
            painter.fillRect(self.caret_rect(), theme.INK)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _LINE_STEPS.get(event.key()):
            caret = self.caret_rect()
            position = self._position_at(caret.center() + QPointF(-1, step * caret.height()))
            shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self._move_caret(position, select=shift)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self._move_caret(self._position_at(event.position() / unit_of(self)), select=shift)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._move_caret(self._position_at(event.position() / unit_of(self)), select=True)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.cursorWordForward(False)
        self.cursorWordBackward(True)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.preedit = event.preeditString()
        super().inputMethodEvent(event)
        self.update()

    def inputMethodQuery(self, query: Qt.InputMethodQuery, *argument: Any) -> Any:
        if query == Qt.InputMethodQuery.ImCursorRectangle:  # Where the candidates pop up.
            caret, unit = self.caret_rect(), unit_of(self)
            return QRectF(caret.topLeft() * unit, caret.size() * unit).toRect()
        return super().inputMethodQuery(query, *argument)

    def _redraw(self) -> None:
        self.update()

    def _lay_out(self, text: str) -> QTextLayout:
        room = self.text_room
        return fit(text, room.width(), room.height(), TEXT_SIZE, Face.HAND, TOP_LEFT).layout

    def _position_at(self, point: QPointF) -> int:
        layout, point = self.text_layout(), point - self.text_room.topLeft()
        lines = (layout.lineAt(number) for number in range(layout.lineCount()))
        nearest = min(lines, key=lambda line: abs(line.rect().center().y() - point.y()))
        return min(nearest.xToCursor(point.x()), _utf16_length(self.text()))

    def _move_caret(self, position: int, *, select: bool) -> None:
        anchor = self.cursorPosition()
        if self.hasSelectedText():
            anchor = self.selectionStart() + self.selectionEnd() - anchor
        if select and position != anchor:
            self.setSelection(anchor, position - anchor)
        else:
            self.setCursorPosition(position)

    def _highlights(self) -> list[QTextLayout.FormatRange]:
        """The preedit, underlined, or else the selection."""
        highlight, style = QTextLayout.FormatRange(), QTextCharFormat()
        if self.preedit:
            highlight.start, highlight.length = self.cursorPosition(), _utf16_length(self.preedit)
            style.setFontUnderline(True)
        elif self.hasSelectedText():
            highlight.start, highlight.length = self.selectionStart(), self.selectionLength()
            style.setBackground(theme.SKY)
        else:
            return []
        highlight.format = style
        return [highlight]
