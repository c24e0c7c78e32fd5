"""Press-and-hold. Every secret uses it, and shows only while its owner holds a key or the mouse.

    self.peek = Hold(self)                    # or: self.peek = HoldButton(text, self).hold
    self.peek.changed.connect(self.update)
    if self.peek.held: ...                    # in draw; never fade a secret out

A hold ends when the focus moves, the window is left, or the widget is hidden or disabled.
With "peek by toggle", one press starts it and the next ends it.
"""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from whatgui.ui.kit.buttons import ENTER_KEYS, Button, Kind
from whatgui.ui.kit.comfort import comfort
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.input_guard import allow_quick_repeats
from whatgui.ui.kit.keys import latin_key
from whatgui.ui.kit.repeats import mend_key_repeat

_Type = QEvent.Type
_ENDS_HOLD = {_Type.FocusOut, _Type.WindowDeactivate, _Type.Hide, _Type.EnabledChange}
_PRESSES = {_Type.KeyPress, _Type.MouseButtonPress, _Type.MouseButtonDblClick}
_RELEASES = {_Type.KeyRelease, _Type.MouseButtonRelease}


class Hold(QObject):
    """Tracks whether a key or the mouse is being held on a widget.

    On a whole screen, with `mouse=False`, it gets the keys that the focused child ignores.
    """

    changed = Signal(bool)

    def __init__(
        self,
        widget: QWidget,
        keys: Collection[Qt.Key] = (Qt.Key.Key_Space, *ENTER_KEYS),
        *,
        mouse: bool = True,
    ) -> None:
        super().__init__(widget)
        self.held = False
        self._keys, self._mouse = keys, mouse
        widget.installEventFilter(self)
        allow_quick_repeats(widget)
        mend_key_repeat()
        comfort.changed.connect(self.release)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        # The key's release would go to the new focus, and never reach us.
        app.focusChanged.connect(self.release)
        app.applicationStateChanged.connect(self.release)

    def press(self) -> None:
        self._set(not (self.held and comfort.now.peek_by_toggle))

    def release(self) -> None:
        """End the hold, toggled or not. Call it when the secret is replaced by another."""
        self._set(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _ENDS_HOLD:
            self.release()
        if kind not in _PRESSES and kind not in _RELEASES:
            return False
        if not (self._is_ours(event) and isinstance(watched, QWidget) and watched.isEnabled()):
            return False
        if not (isinstance(event, QKeyEvent) and event.isAutoRepeat()):
            if kind in _PRESSES:
                self.press()
            elif not comfort.now.peek_by_toggle:
                self.release()
        event.accept()
        return True

    def _is_ours(self, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            return self._mouse and event.button() == Qt.MouseButton.LeftButton
        return isinstance(event, QKeyEvent) and latin_key(event) in self._keys

    def _set(self, held: bool) -> None:
        if held != self.held:
            self.held = held
            self.changed.emit(held)


class HoldButton(Button):
    """A button with an eye icon, for peeking. Its `hold.held` is true while it is pressed."""

    def __init__(self, text: str, parent: QWidget | None = None, kind: Kind = Kind.QUIET) -> None:
        super().__init__(text, parent, kind, Icon.EYE)
        self.hold = Hold(self)
        self.hold.changed.connect(self._show_held)
        self.clicked.connect(self._press_for_screen_reader)

    def _show_held(self, held: bool) -> None:
        self.setDown(held)
        if held:
            self.repaint()  # At once, because the secret can take a frame or two to draw.

    def _press_for_screen_reader(self) -> None:
        # `Hold` consumes real presses, so this click is from an assistive tool, which cannot hold.
        if comfort.now.peek_by_toggle:
            self.hold.press()
