"""Runs a window's animations frame by frame, on a simulated clock."""

import time

from PySide6.QtCore import QAbstractAnimation, QEvent
from PySide6.QtWidgets import QApplication

from whatgui.ui.games.cup.cup import Cup

_State = QAbstractAnimation.State


class FrameStepper:
    def __init__(self, window):
        self._window = window
        self._ms = 0.0
        self.own_seconds = 0.0
        """The CPU time that the latest frame spent on finding what moves."""

    def advance(self, ms):
        """Step and paint one frame. False if nothing moved."""
        self.own_seconds = 0.0
        step, self._ms = round(self._ms + ms) - round(self._ms), self._ms + ms
        clocks, cups = self._take_over()
        for clock in clocks:
            if clock.state() == _State.Paused:
                clock.setCurrentTime(clock.currentTime() + step)
        for cup in cups:
            cup.advance(ms / 1000)
        self._take_over()  # What this frame has started must not run on by itself.
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()
        QApplication.sendPostedEvents()
        return bool(clocks or cups)

    def _take_over(self):
        start = time.thread_time()
        everything = self._window.findChildren(QAbstractAnimation)
        clocks = [clock for clock in everything if clock.state() != _State.Stopped]
        for clock in clocks:
            clock.pause()
        cups = [cup for cup in self._window.findChildren(Cup) if cup.frames.isActive()]
        for cup in cups:
            cup.frames.blockSignals(True)
        self.own_seconds += time.thread_time() - start
        return clocks, cups
