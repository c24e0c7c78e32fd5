"""A cup in the hand: a weight on a spring. Positions are x + yj, in stage units from its mat."""

import math
from dataclasses import dataclass

_STIFFNESS = 420.0
_DAMPING = 21.0
_STEP = 1 / 240
_LIFT = -26j
_REACH = 120.0
_RATTLING_SPEED = 170.0
_STROKES_A_SECOND = 4.6


@dataclass
class Swing:
    """Simulates the cup trailing behind the hand that drags it."""

    at: complex = 0j
    speed: complex = 0j
    hand: complex | None = None
    """Where the hand is, or None once it has let go."""
    automatic: bool = False
    """Whether the hand shakes by itself, as it does for a held key."""
    _time: float = 0.0
    _heading: complex = 0j

    @property
    def lean(self) -> float:
        """In degrees. The top trails behind the hand."""
        return max(-24.0, min(24.0, -self.speed.real / 38))

    @property
    def resting(self) -> bool:
        return not self.automatic and abs(self._goal() - self.at) < 0.6 and abs(self.speed) < 12

    def advance(self, seconds: float) -> bool:
        """Move on, and say whether the die was thrown against the wall."""
        for _ in range(max(1, round(seconds / _STEP))):
            self._time += _STEP
            self.speed += ((self._goal() - self.at) * _STIFFNESS - self.speed * _DAMPING) * _STEP
            self.at += self.speed * _STEP
        if self.resting:
            self.at, self.speed = self._goal(), 0j
        if abs(self.speed) < _RATTLING_SPEED:
            return False
        before, self._heading = self._heading, self.speed
        return (before * self.speed.conjugate()).real <= 0

    def _goal(self) -> complex:
        if self.automatic:
            angle = self._time * _STROKES_A_SECOND * math.tau
            return 1.6 * _LIFT + complex(50 * math.sin(angle), 20 * math.sin(angle + 0.4))
        if self.hand is None:
            return 0j
        # Like an arm, it gives less and less. It cannot push the cup through the table.
        x, y = (_REACH * math.tanh(part / _REACH) for part in (self.hand.real, self.hand.imag))
        return _LIFT + complex(x, min(y, -_LIFT.imag))
