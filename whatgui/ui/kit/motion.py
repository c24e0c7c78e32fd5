"""Animated numbers. A tween repaints its widget while it runs, and costs nothing while idle.

    self.turn = Tween(self, ms=400)
    self.turn.to(1)               # paint with self.turn.value
    self.turn.arrived.connect(self.land)

Under reduced motion a tween arrives at once, inside the call that started it. Use a `Beat` for a
pause that must last equally long on every laptop, such as the suspense before a reveal.
"""

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QObject, QVariantAnimation, Signal
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.comfort import comfort

EASE = QEasingCurve.Type.OutCubic
GLIDE = QEasingCurve.Type.InOutCubic
POP = QEasingCurve.Type.OutBack
LINEAR = QEasingCurve.Type.Linear

# No real sequence has this many tweens in a row, so a longer chain must be a loop.
_LONGEST_CHAIN = 200


class Tween(QObject):
    """A number that eases to a target. It emits `moved` on each frame, and `arrived` at the end."""

    moved = Signal()
    arrived = Signal()
    _keeps_duration = False

    def __init__(
        self, widget: QWidget, value: float = 0.0, ms: int = 250, curve: QEasingCurve.Type = EASE
    ) -> None:
        super().__init__(widget)
        self.value = self.target = self._start = value
        self._ms, self._delay = ms, 0
        self._curve = QEasingCurve(curve)
        self._animation = QVariantAnimation(self)
        self._animation.setStartValue(0.0)
        self._animation.setEndValue(1.0)
        self._animation.valueChanged.connect(self._step)
        self._animation.finished.connect(self._arrive)
        # Not `widget.update`: PySide leaks a string for each connection to one of Qt's own slots.
        self.moved.connect(self._repaint)

    @property
    def running(self) -> bool:
        return self._animation.state() != QAbstractAnimation.State.Stopped

    def to(self, target: float, ms: int | None = None, *, delay: int = 0) -> None:
        """Head for `target` from wherever the value is now. The same target changes nothing.

        For the first `delay` milliseconds it is running, but neither moves nor repaints.
        """
        if target == self.target:
            return
        self._animation.stop()
        self._start, self.target = self.value, target
        if comfort.now.reduced_motion:
            self.jump(target)
        if comfort.now.reduced_motion and not self._keeps_duration:
            self.arrived.emit()
        else:
            self._delay = delay
            self._animation.setDuration(delay + (self._ms if ms is None else ms))
            self._animation.start()

    def play(self, ms: int | None = None, *, delay: int = 0) -> None:
        """Restart, and run from 0 to 1."""
        self.jump(0.0)
        self.to(1.0, ms, delay=delay)

    def jump(self, value: float) -> None:
        """Set `value` at once, without emitting `arrived`."""
        self._animation.stop()
        self.value = self.target = self._start = value
        self.moved.emit()

    def finish(self) -> None:
        if self.running:
            self._animation.stop()
            self._arrive()

    def freeze(self, fraction: float) -> None:
        """Pause at a fraction of the way, until it is finished or given a new target."""
        if self._animation.state() == QAbstractAnimation.State.Running:
            self._animation.pause()
        if self.running:
            self._animation.setCurrentTime(round(self._animation.duration() * fraction))

    def _step(self) -> None:
        elapsed = self._animation.currentTime() - self._delay
        if elapsed > 0 and self.running and self._start != self.target:
            moving_ms = self._animation.duration() - self._delay
            progress = self._curve.valueForProgress(elapsed / moving_ms)
            self.value = self._start + (self.target - self._start) * progress
            self.moved.emit()

    def _repaint(self) -> None:
        widget = self.parent()
        assert isinstance(widget, QWidget)
        widget.update()

    def _arrive(self) -> None:
        self.jump(self.target)
        self.arrived.emit()


class Beat(Tween):
    """A tween that takes its full time under reduced motion too, though its value jumps at once."""

    _keeps_duration = True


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
