"""One gesture does one thing: a double click, a double press of Enter, or a held key.

After a press, the next button often appears under the pointer or takes the focus, or the same
button offers the next move. The rest of the gesture must not press it. The window filters its
input before any widget sees it, so controls need do nothing, except to opt out:

    allow_quick_repeats(self.plus)
"""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

_Type = QEvent.Type
_ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_REPEATABLE = "allowsQuickRepeats"
# Somebody who goes on pressing after a triple click means it.
_PRESSES_IN_A_GESTURE = 3
# Further than Qt's own limit, because a hurried hand slips between the two clicks.
_SAME_PLACE_PIXELS = 16


def allow_quick_repeats(button: QWidget) -> None:
    """For a button whose every press is meant and has a visible result, such as a stepper's."""
    button.setProperty(_REPEATABLE, True)


@dataclass
class _Gesture:
    """Presses of one key, or of the mouse in one place, each soon after the one before."""

    source: int | Qt.MouseButton
    place: QPointF
    target: QWidget | None
    """The widget that got the first press."""
    time: int
    """Of its latest press or release, by the events' own clock."""
    presses: int = 1
    blocked: bool = False
    """Whether the latest press was dropped, in which case its release is too."""

    def includes(self, source: int | Qt.MouseButton, place: QPointF, time: int) -> bool:
        return (
            source == self.source
            and self.presses < _PRESSES_IN_A_GESTURE
            and (place - self.place).manhattanLength() <= _SAME_PLACE_PIXELS
            and 0 <= time - self.time < QGuiApplication.styleHints().mouseDoubleClickInterval()
        )


class InputGuard(QObject):
    """Drops the presses that continue a gesture, unless their widget got its first and wants more.

    It goes by the events' timestamps, so a slow frame after the first press changes nothing.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window.windowHandle())
        self._window = window
        self._gesture: _Gesture | None = None
        self._key_time = 0
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            return self._drops_mouse(event)
        return isinstance(event, QKeyEvent) and self._drops_key(event)

    def _drops_mouse(self, event: QMouseEvent) -> bool:
        if event.type() == _Type.MouseButtonPress:
            target = self._window.childAt(event.position())
            gesture = self._press(event.button(), event.position(), target, event.timestamp())
            is_button = isinstance(target, QAbstractButton)
            gesture.blocked = _is_blocked(gesture, target, wants_more=not is_button)
            return gesture.blocked
        if event.type() in (_Type.MouseButtonRelease, _Type.MouseButtonDblClick):
            return self._finish_press(event.button(), event.timestamp())
        return False

    def _drops_key(self, event: QKeyEvent) -> bool:
        if not (event.nativeScanCode() or event.nativeVirtualKey()):
            return False  # It was made by a program, so no finger has bounced.
        # With a Linux screen reader on, Qt resends presses and releases without their timestamps.
        # The ShortcutOverride that comes before each press keeps its own.
        self._key_time = event.timestamp() or self._key_time
        key, target = event.key(), self._window.focusWidget()
        activates = key in _ENTER_KEYS or key == Qt.Key.Key_Space
        types = key not in _ENTER_KEYS and _takes_text(target)
        if event.type() == _Type.ShortcutOverride:
            return False
        if event.isAutoRepeat():
            moved = self._gesture is None or self._gesture.target is not target
            return (activates and not types) or (moved and _takes_text(target) and _prints(event))
        if event.type() == _Type.KeyRelease:
            return self._finish_press(key, self._key_time)
        gesture = self._press(key, QPointF(), target, self._key_time)
        gesture.blocked = activates and _is_blocked(gesture, target, wants_more=types)
        return gesture.blocked

    def _press(
        self, source: int | Qt.MouseButton, place: QPointF, target: QWidget | None, time: int
    ) -> _Gesture:
        if self._gesture and self._gesture.includes(source, place, time):
            self._gesture.presses += 1
            self._gesture.time = time
        else:
            self._gesture = _Gesture(source, place, target, time)
        return self._gesture

    def _finish_press(self, source: int | Qt.MouseButton, time: int) -> bool:
        if not self._gesture or self._gesture.source != source:
            return False
        self._gesture.time = time
        return self._gesture.blocked


def _is_blocked(gesture: _Gesture, target: QWidget | None, *, wants_more: bool) -> bool:
    if gesture.presses == 1:
        return False
    wants_more = wants_more or (target is not None and bool(target.property(_REPEATABLE)))
    return target is not gesture.target or not wants_more


def _takes_text(widget: QWidget | None) -> bool:
    return widget is not None and widget.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)


def _prints(event: QKeyEvent) -> bool:
    return bool(event.text()) and event.text().isprintable()
