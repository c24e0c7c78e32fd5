"""Whether something has gone on for long enough to offer a way out.

self._search = Patience(self, seconds=10)
self._search.ran_out.connect(self.refresh)
if self._search.is_over(not tables): ...
"""

from PySide6.QtCore import QObject, QTimer, Signal


class Patience(QObject):
    ran_out = Signal()

    def __init__(self, parent: QObject, seconds: float) -> None:
        super().__init__(parent)
        self._state: object = None
        self._timer = QTimer(self, singleShot=True, interval=round(seconds * 1000))
        self._timer.timeout.connect(self.ran_out)

    def is_over(self, state: object) -> bool:
        """Any new state starts the wait again. A false one is nothing to wait for."""
        if not state:
            self._timer.stop()
        elif state != self._state:
            self._timer.start()
        self._state = state
        return bool(state) and not self._timer.isActive()

    def run_out(self) -> None:
        """End the wait now, as `settle` ends a tween."""
        if self._timer.isActive():
            self._timer.stop()
            self.ran_out.emit()
