"""Numbers that travel. A tween repaints its widget while it moves, and costs nothing while still.

    self.turn = Tween(self, ms=400)
    self.turn.to(1)               # paint with self.turn.value
    self.turn.arrived.connect(self.land)

Under reduced motion a tween arrives at once, inside the call that started it. A `Beat` is for
what the whole table waits through together: its value is there at once, but it arrives on time.
"""

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QObject, QVariantAnimation, Signal
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.comfort import comfort

EASE = QEasingCurve.Type.OutCubic
GLIDE = QEasingCurve.Type.InOutCubic
POP = QEasingCurve.Type.OutBack
LINEAR = QEasingCurve.Type.Linear

# More arrivals in a row than any sequence has: beyond it, something is looping.
_LONGEST_CHAIN = 200


class Tween(QObject):
    moved = Signal()
    arrived = Signal()
    _keeps_time = False

    def __init__(
        self, widget: QWidget, value: float = 0.0, ms: int = 250, curve: QEasingCurve.Type = EASE
    ) -> None:
        super().__init__(widget)
        self.value = self.target = self._start = value
        self._ms = ms
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.setEasingCurve(curve)
        self._clock.valueChanged.connect(self._step)
        self._clock.finished.connect(self._arrive)
        self.moved.connect(widget.update)

    @property
    def running(self) -> bool:
        return self._clock.state() != QAbstractAnimation.State.Stopped

    def to(self, target: float, ms: int | None = None) -> None:
        """Head for `target` from wherever the value is now. The same target changes nothing."""
        if target == self.target:
            return
        self._clock.stop()
        self._start, self.target = self.value, target
        if comfort.now.reduced_motion:
            self.jump(target)
        if comfort.now.reduced_motion and not self._keeps_time:
            self.arrived.emit()
        else:
            self._clock.setDuration(self._ms if ms is None else ms)
            self._clock.start()

    def play(self, ms: int | None = None) -> None:
        """Run from 0 to 1, afresh."""
        self.jump(0.0)
        self.to(1.0, ms)

    def jump(self, value: float) -> None:
        """Be at `value` now, without `arrived`."""
        self._clock.stop()
        self.value = self.target = self._start = value
        self.moved.emit()

    def finish(self) -> None:
        if self.running:
            self._clock.stop()
            self._arrive()

    def freeze(self, fraction: float) -> None:
        """Hold still at a fraction of the way, until finished or sent elsewhere."""
        if self._clock.state() == QAbstractAnimation.State.Running:
            self._clock.pause()
        if self.running:
            self._clock.setCurrentTime(round(self._clock.duration() * fraction))

    def _step(self, progress: float) -> None:
        if self.running and self._start != self.target:
            self.value = self._start + (self.target - self._start) * progress
            self.moved.emit()

    def _arrive(self) -> None:
        self.jump(self.target)
        self.arrived.emit()


class Beat(Tween):
    _keeps_time = True


def settle(widget: QWidget, fraction: float = 1.0) -> None:
    """Finish every tween in `widget`, and those that they start; or freeze them part-way."""
    if fraction < 1:
        for tween in widget.findChildren(Tween):
            tween.freeze(fraction)
        return
    for _ in range(_LONGEST_CHAIN):
        running = [tween for tween in widget.findChildren(Tween) if tween.running]
        if not running:
            return
        for tween in running:
            tween.finish()
    raise RuntimeError("An animation never comes to rest")
