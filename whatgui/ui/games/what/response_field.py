"""The field for this round's response, which covers itself as soon as its writer pauses."""

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from whatgui.rules.what.actions import MAX_RESPONSE
from whatgui.ui.games.what.paper_art import paint_scribble
from whatgui.ui.games.what.wrapped_field import WrappedField
from whatgui.ui.kit import theme
from whatgui.ui.kit.labels import announce
from whatgui.ui.kit.layout import column, inset
from whatgui.ui.kit.motion import Tween
from whatgui.ui.kit.stage import area_of
from whatgui.ui.kit.surfaces import paint_rounded

PAUSE_MS = 1200
_SCRIBBLES = 3
_EDITING_KEYS = {Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End}
_EDITING_KEYS |= {Qt.Key.Key_Backspace, Qt.Key.Key_Delete, Qt.Key.Key_Up, Qt.Key.Key_Down}


def keep_within(field: QLineEdit, limit: int) -> bool:
    """Take back what was just typed beyond `limit` code points; Qt's own limit counts UTF-16."""
    text = field.text()
    if len(text) <= limit:
        return False
    after = text.encode("utf-16-le")[2 * field.cursorPosition() :].decode("utf-16-le")
    before = text[: max(0, limit - len(after))]
    field.setText((before + after)[:limit])
    field.setCursorPosition(len(before.encode("utf-16-le")) // 2)
    return True


class ResponseField(WrappedField):
    """A text field that hides its text under a scribble, so that neighbours cannot read it."""

    written = Signal()
    cover_changed = Signal()

    def __init__(self, name: str, placeholder: str, parent: QWidget) -> None:
        super().__init__(name, placeholder, parent)
        self.covered = False
        self._hide_as_i_type = self._lifted = False
        self._scribble = Tween(self, 1.0, ms=200)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._paused)
        self.textEdited.connect(self._edited)

    def restore(self, text: str) -> None:
        self.setText(text)
        self.cover()

    def set_hide_as_i_type(self, hide: bool) -> None:
        self._hide_as_i_type = hide
        self.cover()

    def set_lifted(self, lifted: bool) -> None:
        """Leave out the cover while the sheet shows the whole response in its place."""
        if lifted != self._lifted:
            self._lifted = lifted
            self.update()

    def cover(self) -> None:
        self._pause.stop()
        self._set_covered(bool(self.text()) or (bool(self.preedit) and self._hide_as_i_type))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            # Ignore clicks on covered text: a small drag would select it, and a key then wipe it.
            if self.covered:
                return True
            if event.buttons():
                self._pause.start()
        handled = super().event(event)
        if event.type() in (QEvent.Type.FocusOut, QEvent.Type.WindowDeactivate, QEvent.Type.Hide):
            self.preedit = ""
            self.cover()
        return handled

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Tab would select it all, and the next key would wipe a line that cannot be seen.
        super().focusInEvent(QFocusEvent(event.type(), Qt.FocusReason.OtherFocusReason))
        # Qt's own caret is never drawn here, but would ask for a repaint at each blink. Only a
        # focus-out event stops it.
        reason = Qt.FocusReason.ActiveWindowFocusReason
        super().focusOutEvent(QFocusEvent(QEvent.Type.FocusOut, reason))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _EDITING_KEYS or (event.text() and event.text().isprintable()):
            self._uncover()
        # Without an echo Qt edits as it would a password, where Undo wipes the line.
        self._set_echo(True)
        super().keyPressEvent(event)
        self._set_echo(not self.covered)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.preedit = event.preeditString()
        if self.preedit or event.commitString():
            self._uncover()
        super().inputMethodEvent(event)

    def draw(self, painter: QPainter) -> None:
        area = area_of(self)
        if not self.covered:
            super().draw(painter)
        elif not self._lifted:
            for seed, line in enumerate(column(inset(area, 2, 10), [None] * _SCRIBBLES, gap=14)):
                paint_scribble(painter, line, seed, self._scribble.value)
        if self.hasFocus():
            paint_rounded(painter, area.adjusted(0, area.height() - 3, 0, 0), 2, theme.INK)

    def _edited(self) -> None:
        if keep_within(self, MAX_RESPONSE):
            announce(self, self.tr("The line is full."))
        self._uncover()
        self.written.emit()

    def _uncover(self) -> None:
        if self._hide_as_i_type:
            self.cover()
        else:
            self._set_covered(False)
            self._pause.start()

    def _paused(self) -> None:
        # Choosing among an input method's candidates is still writing.
        if self.preedit:
            self._pause.start()
        else:
            self.cover()

    def _set_covered(self, covered: bool) -> None:
        was_covered, self.covered = self.covered, covered
        if covered == was_covered:
            return
        self._set_echo(not covered)
        if covered:
            self._scribble.play()
        self.update()
        self.cover_changed.emit()

    def _set_echo(self, echo: bool) -> None:
        """NoEcho hides the text from screen readers, but sets hints that disable input methods."""
        self.setEchoMode(QLineEdit.EchoMode.Normal if echo else QLineEdit.EchoMode.NoEcho)
        self.setInputMethodHints(Qt.InputMethodHint.ImhNone)
