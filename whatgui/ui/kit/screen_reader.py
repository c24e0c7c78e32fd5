"""Telling a screen reader what has happened, and letting Tab reach what can only be read.

    announce(self, self.tr("Ana drew Swap"))
    announce(self, Secret(die))               # only while its owner is asking for it
    make_readable(self.round_label)

For something that is painted and has no widget, use `labels.Readout`.
"""

from collections import deque
from weakref import WeakSet

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QGuiApplication
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from whatgui.presenter.model import Secret

_REMEMBERED = 30


class Announcer(QObject):
    """Collects what is announced during one event, and sends it as one message afterwards.

    Screen readers stop speaking when the focus moves, and a move in a game usually moves it, so
    anything that was sent earlier would be cut off.
    """

    announced = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.self_voicing = False
        """Whether the app's own voice is standing in for a screen reader."""
        self._pending: list[tuple[QWidget, str | Secret]] = []
        self._history: deque[str] = deque(maxlen=_REMEMBERED)
        self._repeats = 0

    @property
    def listening(self) -> bool:
        return self.self_voicing or QAccessible.isActive()

    def add(self, widget: QWidget, text: str | Secret) -> None:
        if not self._pending:
            QTimer.singleShot(0, self, self.flush)
        self._pending.append((widget, text))

    def flush(self) -> None:
        pending, self._pending = self._pending, []
        pending = [(w, text) for w, text in pending if isValid(w) and in_main_window(w)]
        texts = list(dict.fromkeys(text for _, text in pending))
        if public := "\n".join(text for text in texts if isinstance(text, str)):
            self._history.appendleft(public)
            self._repeats = 0
        if texts:
            self._send(pending[-1][0].window(), "\n".join(map(_words, texts)))

    def repeat(self, window: QWidget) -> None:
        """Say the latest message again, and each further time an earlier one. Never a secret."""
        if self._history:
            self._send(window, self._history[self._repeats % len(self._history)])
            self._repeats += 1

    def forget(self) -> None:
        """Nothing announced so far can be repeated."""
        self.flush()
        self._history.clear()

    def _send(self, window: QWidget, text: str) -> None:
        self.announced.emit(text)
        if not QAccessible.isActive():
            return
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, text))
        if QGuiApplication.platformName().startswith(("xcb", "wayland")):
            from whatgui.ui.kit import atspi

            atspi.notify_older_readers(window, text)


announcer = Announcer()
_readable: WeakSet[QWidget] = WeakSet()


def announce(widget: QWidget, text: str | Secret) -> None:
    """Have a screen reader say `text`. Announce a secret only when its owner asks."""
    if _words(text):
        announcer.add(widget, text)


def _words(text: str | Secret) -> str:
    return text if isinstance(text, str) else text.text


def in_main_window(widget: QWidget) -> bool:
    """False on the big screen, which mirrors the main window and must not be heard twice."""
    return widget.window().testAttribute(Qt.WidgetAttribute.WA_QuitOnClose)


def make_readable(widget: QWidget) -> None:
    """Let Tab stop at a label, or a `Pressable` that is not offered, if a screen reader is on."""
    _readable.add(widget)


def reading_focus_policy(widget: QWidget) -> Qt.FocusPolicy:
    """The focus policy of a widget while there is nothing to do with it but read it."""
    wanted = widget in _readable and announcer.listening and widget.accessibleName()
    return Qt.FocusPolicy.TabFocus if wanted else Qt.FocusPolicy.NoFocus


def update_tab_stops() -> None:
    """Call before Tab moves the focus. Qt has no signal for a screen reader starting."""
    for widget in filter(isValid, _readable):
        if widget.focusPolicy() != Qt.FocusPolicy.StrongFocus:
            widget.setFocusPolicy(reading_focus_policy(widget))
