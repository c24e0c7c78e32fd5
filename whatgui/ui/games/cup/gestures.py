"""The set movements of a cup, as plain arithmetic."""

import math
from enum import Enum, auto
from typing import NamedTuple


class Gesture(Enum):
    SHAKE = auto()
    QUAKE = auto()
    TWIRL = auto()
    LAND = auto()


class Attitude(NamedTuple):
    aside: float = 0
    """In radii, as is `up`."""
    up: float = 0
    lean: float = 0
    """In degrees."""
    width: float = 1
    height: float = 1


def attitude(gesture: Gesture, share: float, quirk: int = 0) -> Attitude:
    """How a cup stands `share` of the way through. `quirk` keeps neighbours out of step."""
    if not 0 < share < 1:
        return Attitude()
    swell = math.sin(math.pi * share)
    match gesture:
        case Gesture.SHAKE:
            stroke = 3 * math.tau * share
            return Attitude(
                0.3 * swell * math.sin(stroke), 0.4 * swell, -15 * swell * math.cos(stroke)
            )
        case Gesture.QUAKE:
            bounce = 0.7 * abs(math.sin(3 * math.pi * share)) * (1 - share)
            return Attitude(0, bounce, -15 * swell * math.cos((2 + quirk % 3) * math.tau * share))
        case Gesture.TWIRL:
            aside, lean = math.sin(2 * math.tau * share), math.cos(2 * math.tau * share)
            return Attitude(0.16 * swell * aside, 0.12 * swell * (1 + lean), 12 * swell * aside)
        case Gesture.LAND:
            return Attitude(width=1 + 0.05 * swell, height=1 - 0.05 * swell)
