"""A cup's scripted movements, as functions of time."""

import math
from enum import Enum, auto
from typing import NamedTuple


class Gesture(Enum):
    SHAKE = auto()
    QUAKE = auto()
    TWIRL = auto()
    LAND = auto()


class Displacement(NamedTuple):
    """How a cup is moved from its resting place."""

    aside: float = 0
    """In radii, as is `up`."""
    up: float = 0
    lean: float = 0
    """In degrees."""
    width: float = 1
    height: float = 1


def displacement(gesture: Gesture, share: float, variation: int = 0) -> Displacement:
    """How a cup stands `share` of the way through. `variation` keeps neighbours out of step."""
    if not 0 < share < 1:
        return Displacement()
    swell = math.sin(math.pi * share)
    match gesture:
        case Gesture.SHAKE:
            stroke = 3 * math.tau * share
            return Displacement(
                0.3 * swell * math.sin(stroke), 0.4 * swell, -15 * swell * math.cos(stroke)
            )
        case Gesture.QUAKE:
            bounce = 0.7 * abs(math.sin(3 * math.pi * share)) * (1 - share)
            return Displacement(
                0, bounce, -15 * swell * math.cos((2 + variation % 3) * math.tau * share)
            )
        case Gesture.TWIRL:
            aside, lean = math.sin(2 * math.tau * share), math.cos(2 * math.tau * share)
            return Displacement(0.16 * swell * aside, 0.12 * swell * (1 + lean), 12 * swell * aside)
        case Gesture.LAND:
            return Displacement(width=1 + 0.05 * swell, height=1 - 0.05 * swell)
