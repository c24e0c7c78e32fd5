"""A timeout, for offering a way out once a wait has lasted too long.

self._search = Patience(self, seconds=10)
self._search.ran_out.connect(self.refresh)
if self._search.is_over(not tables): ...
"""

from PySide6.QtCore import QObject, QTimer, Signal


class Patience(QObject):
    """Emits `ran_out` when one state has lasted for `seconds`."""

    ran_out = Signal()

    def __init__(self, parent: QObject, seconds: float) -> None:
        super().__init__(parent)
        self._state: object = None
        self._timer = QTimer(self, singleShot=True, interval=round(seconds * 1000))
        self._timer.timeout.connect(self.ran_out)

    def is_over(self, state: object, seconds: float | None = None) -> bool:
        """Whether it has timed out. A new `state` restarts the timer, and a false one stops it."""
        if not state:
            self._timer.stop()
        elif state != self._state:
            self._timer.start(self._timer.interval() if seconds is None else round(seconds * 1000))
        self._state = state
        return bool(state) and not self._timer.isActive()

    def run_out(self) -> None:
        """Time out now. Tests use it to skip the wait."""
        if self._timer.isActive():
            self._timer.stop()
            self.ran_out.emit()
