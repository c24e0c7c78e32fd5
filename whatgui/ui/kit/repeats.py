"""Makes Qt's `isAutoRepeat` reliable on X11.

By default X11 repeats a held key as a release and a press. Qt marks the pair as a repeat only if
the press is already queued when it reads the release, so a held key can look like many taps. We
ask the server to leave out those releases. Then a press of a key that is down is a repeat.
"""

import ctypes
import logging
from functools import cache
from time import monotonic
from typing import Any

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow

log = logging.getLogger(__name__)

_Type = QEvent.Type
# Longer than any delay before repeating. An input method can swallow a release, and without this
# limit that key would count as held for ever.
_FORGET_SECONDS = 1.5


class Repeats(QObject):
    """Marks each press of a key that is already down as an auto-repeat."""

    def __init__(self, window: QWindow) -> None:
        super().__init__(window)
        # When each key that is down was last seen, by event type and scan code. Qt offers a key
        # to the shortcuts first, and sends a KeyPress only if none takes it.
        self._down: dict[tuple[QEvent.Type, int], float] = {}
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == _Type.FocusOut:
            self._down.clear()
        if not isinstance(event, QKeyEvent) or event.isAutoRepeat() or not event.nativeScanCode():
            return False
        code = event.nativeScanCode()
        if event.type() == _Type.KeyRelease:
            self._down.pop((_Type.KeyPress, code), None)
            self._down.pop((_Type.ShortcutOverride, code), None)
            return False
        last_seen = self._down.get((event.type(), code))
        self._down[event.type(), code] = monotonic()
        if last_seen is None or monotonic() - last_seen > _FORGET_SECONDS:
            return False
        if event.type() == _Type.ShortcutOverride:
            event.accept()  # None of our shortcuts should fire again while its key is held.
        else:
            QGuiApplication.sendEvent(watched, _as_repeat(event))
        return True


def _as_repeat(event: QKeyEvent) -> QKeyEvent:
    native = event.nativeScanCode(), event.nativeVirtualKey(), event.nativeModifiers()
    return QKeyEvent(event.type(), event.key(), event.modifiers(), *native, event.text(), True)


@cache
def mend_key_repeat() -> None:
    """On X11, install `Repeats` in every window that gets the keyboard from now on."""
    app = QGuiApplication.instance()
    if isinstance(app, QGuiApplication) and app.platformName() == "xcb":
        _turn_off_repeated_releases(app)
        app.focusWindowChanged.connect(_install)
        _install(app.focusWindow())


def _turn_off_repeated_releases(app: QGuiApplication) -> None:
    try:
        xlib = ctypes.CDLL("libX11.so.6")
    except OSError as error:
        log.warning("A held key may count as several presses: %s", error)
        return
    x11: Any = app.nativeInterface()  # A QX11Application, which other systems' builds lack.
    display = ctypes.c_void_p(x11.display())
    xlib.XkbSetDetectableAutoRepeat(display, True, None)


def _install(window: QWindow | None) -> None:
    if window and not window.findChild(Repeats):
        Repeats(window)
