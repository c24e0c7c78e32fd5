"""How loud a sound seems: its greatest momentary loudness, by ITU-R BS.1770 and EBU R 128."""

import math
from itertools import accumulate

_WINDOW_SECONDS = 0.4


def loudness(samples: list[float], rate: int) -> float:
    """In LUFS, for one channel with samples from -1 to 1."""
    window = round(_WINDOW_SECONDS * rate)
    weighted = _k_weighted(samples + [0.0] * window, rate)
    energy = list(accumulate((sample**2 for sample in weighted), initial=0.0))
    loudest = max(end - start for start, end in zip(energy, energy[window:], strict=False))
    return -0.691 + 10 * math.log10(loudest / window)


def _k_weighted(samples: list[float], rate: int) -> list[float]:
    """The standard's model of the ear: 4 dB more above 1.7 kHz, and nothing below 38 Hz."""
    treble = _second_order(samples, rate, 1681.97, 0.7072, (1.5849, 1.2587, 1))
    return _second_order(treble, rate, 38.135, 0.5003, (1, 0, 0))


def _second_order(
    samples: list[float], rate: int, corner: float, q: float, gains: tuple[float, float, float]
) -> list[float]:
    """A biquad filter, given by its gains above, at and below the corner frequency."""
    high, band, low = gains
    k = math.tan(math.pi * corner / rate)
    a0, a1, a2 = 1 + k / q + k * k, 2 * (k * k - 1), 1 - k / q + k * k
    b0 = high + band * k / q + low * k * k
    b1 = 2 * (low * k * k - high)
    b2 = high - band * k / q + low * k * k
    out = []
    x1 = x2 = y1 = y2 = 0.0
    for x in samples:
        y = (b0 * x + b1 * x1 + b2 * x2 - a1 * y1 - a2 * y2) / a0
        x1, x2, y1, y2 = x, x1, y, y1
        out.append(y)
    return out
