"""Presses as a keyboard or mouse sends them, with a clock of their own.

QTest's clicks and key presses always count as separate gestures. These can continue one, however
long the test takes between them.
"""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

_Type = QEvent.Type
_LEFT, _NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
_PLAIN = Qt.KeyboardModifier.NoModifier
_STEP_MS = 70


class Fingers:
    def __init__(self, window):
        self._window = window
        self._now = 1
        self._clicks = 0

    def pause(self):
        """Long enough that the next press starts a new gesture."""
        self._now += 2000
        self._clicks = 0

    def key(self, kind, key, *, repeat=False):
        text = chr(key).lower() if key < 128 else ""
        self._send(QKeyEvent(kind, key, _PLAIN, key % 251 + 1, 0, 0, text, repeat))

    def tap(self, key):
        self.key(_Type.KeyPress, key)
        self.key(_Type.KeyRelease, key)

    def repeat(self, key):
        """One beat of a held key."""
        self.key(_Type.KeyRelease, key, repeat=True)
        self.key(_Type.KeyPress, key, repeat=True)

    def click(self, widget):
        self.click_at(widget.mapTo(self._window, widget.rect().center()))

    def click_at(self, point):
        self._clicks += 1
        double = [(_Type.MouseButtonDblClick, _LEFT)] if self._clicks == 2 else []
        local = QPointF(point)
        # Qt's own second press carries a private flag that keeps it from widgets. Ours cannot, so
        # a widget that is allowed a double click gets both the press and the double click.
        steps = (_Type.MouseButtonPress, _LEFT), *double, (_Type.MouseButtonRelease, _NO_BUTTON)
        for kind, down in steps:
            self._send(
                QMouseEvent(kind, local, self._window.mapToGlobal(local), _LEFT, down, _PLAIN)
            )

    def _send(self, event):
        self._now += _STEP_MS
        event.setTimestamp(self._now)
        QApplication.sendEvent(self._window.windowHandle(), event)
