"""Recognises X11's key repeats where Qt fails to.

X11 repeats a key as a release and a press at one instant. Qt marks them as a repeat only if the
press is already queued when it reads the release, so on a busy machine a peek would flicker.
"""

from functools import cache

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow

_WAIT_MS = 30


class Repeats(QTimer):
    """Delays each key release briefly. If a press with the same time follows, it is a repeat."""

    def __init__(self, window: QWindow) -> None:
        super().__init__(window, singleShot=True, interval=_WAIT_MS)
        self._release: QKeyEvent | None = None
        self._release_time = 0
        self.timeout.connect(self._deliver_release)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            return False
        if not (isinstance(event, QKeyEvent) and event.spontaneous()):
            return False
        pressed, release = event.type() == QEvent.Type.KeyPress, self._release
        if (
            pressed
            and release
            and (event.key(), event.timestamp()) == (release.key(), self._release_time)
        ):
            self._release = None
            QGuiApplication.sendEvent(watched, _copy(event, repeat=True))
            return True
        self._deliver_release()
        if pressed or event.isAutoRepeat():
            return False
        self._release, self._release_time = _copy(event, repeat=False), event.timestamp()
        self.start()
        return True

    def _deliver_release(self) -> None:
        release, self._release = self._release, None
        if release and (window := self.parent()):
            QGuiApplication.sendEvent(window, release)


def _copy(event: QKeyEvent, *, repeat: bool) -> QKeyEvent:
    native = event.nativeScanCode(), event.nativeVirtualKey(), event.nativeModifiers()
    return QKeyEvent(event.type(), event.key(), event.modifiers(), *native, event.text(), repeat)


@cache
def mend_key_repeat() -> None:
    """On X11, install `Repeats` in every window that gets the keyboard from now on."""
    app = QGuiApplication.instance()
    if isinstance(app, QGuiApplication) and app.platformName() == "xcb":
        app.focusWindowChanged.connect(_install)
        _install(app.focusWindow())


def _install(window: QWindow | None) -> None:
    if window and not window.findChild(Repeats):
        Repeats(window)
