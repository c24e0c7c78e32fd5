"""Synthesise the game's sounds: `python packaging/make_sounds.py [FOLDER]`.

The noise is seeded, so running it again changes only the sounds whose recipes changed.
"""

import math
import struct
import sys
import wave
from collections.abc import Callable
from pathlib import Path
from random import Random

RATE = 22050
FOLDER = Path(__file__).parent.parent / "resources" / "sounds"

Samples = list[float]
# Each overtone as a multiple of the pitch, and its strength.
Timbre = tuple[tuple[float, float], ...]
WOOD: Timbre = ((1, 1), (2.3, 0.5), (3.9, 0.25))
MARIMBA: Timbre = ((1, 1), (2, 0.15), (4, 0.3))
BELL: Timbre = ((1, 1), (2, 0.4), (2.76, 0.25), (4.1, 0.1))
C5, E5, G5, C6, E6 = 523.25, 659.26, 783.99, 1046.5, 1318.5


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def strike(pitch: float, seconds: float, timbre: Timbre = WOOD) -> Samples:
    """Something struck: its higher overtones die first."""
    return [
        min(1, t / 0.001)
        * sum(
            strength * math.sin(math.tau * pitch * k * t) * math.exp(-6 * k**0.5 * t / seconds)
            for k, strength in timbre
            if pitch * k < RATE / 2
        )
        for t in times(seconds)
    ]


def band_pass(samples: Samples, pitch: float, width: float) -> Samples:
    """Keep the band `width` Hz wide round `pitch`."""
    radius = math.exp(-math.pi * width / RATE)
    pull = 2 * radius * math.cos(math.tau * pitch / RATE)
    out = [0.0, 0.0]
    for sample in samples:
        out.append(sample + pull * out[-1] - radius**2 * out[-2])
    return normalise(out[2:], 1)


def noise(chance: Random, seconds: float, pitch: float, width: float) -> Samples:
    return band_pass([chance.random() * 2 - 1 for _ in times(seconds)], pitch, width)


def envelope(samples: Samples, loudness: Callable[[float], float]) -> Samples:
    """Apply a loudness that is a function of how far through the sound is, from 0 to 1."""
    return [sample * loudness(index / len(samples)) for index, sample in enumerate(samples)]


def tap(chance: Random, seconds: float, pitch: float) -> Samples:
    return envelope(noise(chance, seconds, pitch, pitch * 0.8), lambda x: math.exp(-6 * x))


def swish(chance: Random, seconds: float, pitch: float) -> Samples:
    return envelope(noise(chance, seconds, pitch, 1800), lambda x: math.sin(math.pi * x) ** 2)


def horn(start: float, end: float, seconds: float, vowel: float) -> Samples:
    """A muted, sliding note: a cartoon's voice, since a synthetic human one is eerie."""
    phase, buzz = 0.0, []
    for t in times(seconds):
        pitch = (start + (end - start) * t / seconds) * (1 + 0.015 * math.sin(math.tau * 6 * t))
        phase += math.tau * pitch / RATE
        buzz.append(sum(math.sin(phase * k) / k for k in range(1, 9)))
    return envelope(band_pass(buzz, vowel, 450), lambda x: math.sin(math.pi * x**0.6))


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Add up parts, each given as its start in seconds, its loudness and its samples."""
    out = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, loudness, samples in parts:
        for index, sample in enumerate(samples, round(start * RATE)):
            out[index] += sample * loudness
    return out


def tune(notes: list[float], step: float, ring: float, timbre: Timbre = MARIMBA) -> Samples:
    return mix(*((at * step, 1, strike(note, ring, timbre)) for at, note in enumerate(notes)))


def normalise(samples: Samples, peak: float) -> Samples:
    scale = peak / max(map(abs, samples))
    return [sample * scale for sample in samples]


def rattle(chance: Random) -> Samples:
    starts = (0, 0.035, 0.085, 0.115, 0.17, 0.215)
    hits = [(at, chance.uniform(0.4, 1), strike(chance.uniform(650, 1300), 0.06)) for at in starts]
    return mix(*hits, *((at, 0.6, tap(chance, 0.02, 3000)) for at in starts))


def drumroll(chance: Random) -> Samples:
    beats = [(beat * 0.043, 0.2 + beat / 32) for beat in range(26)]
    snares = ((at, loudness, tap(chance, 0.12, 2600)) for at, loudness in beats)
    return mix(*snares, *((at, loudness * 0.4, strike(185, 0.09)) for at, loudness in beats))


def applause(chance: Random) -> Samples:
    claps = (
        (
            chance.uniform(0, 1.7),
            chance.uniform(0.3, 1),
            tap(chance, 0.035, chance.uniform(900, 2600)),
        )
        for _ in range(220)
    )
    return envelope(mix(*claps), lambda x: min(1, x * 8, (1 - x) * 2))


def fanfare(_: Random) -> Samples:
    chord = tune([C5, G5, C6, E6], 0.015, 1.1, BELL)
    return mix((0, 1, tune([G5 / 2, C5, E5, G5], 0.11, 0.45)), (0.5, 0.6, chord))


def laugh(_: Random) -> Samples:
    has = (horn(470 - 28 * ha, 400 - 28 * ha, 0.11, 1000) for ha in range(5))
    return mix(*((at * 0.135, 1 - at / 8, ha) for at, ha in enumerate(has)))


# Each sound's peak loudness, and its recipe. What is heard often is quiet.
SOUNDS: dict[str, tuple[float, Callable[[Random], Samples]]] = {
    "click": (0.22, lambda _: strike(880, 0.05)),
    "rattle": (0.5, rattle),
    "knock": (0.75, lambda c: mix((0, 1, strike(170, 0.22)), (0, 0.5, tap(c, 0.03, 1200)))),
    "chip": (0.35, lambda _: tune([2300, 2700, 2500], 0.045, 0.05, WOOD)),
    "card": (0.35, lambda c: mix((0, 0.5, swish(c, 0.14, 3200)), (0.12, 1, tap(c, 0.04, 1500)))),
    "coin": (0.35, lambda _: tune([1568, 2093], 0.075, 0.55, BELL)),
    "scribble": (
        0.2,
        lambda c: mix(*((n * 0.075, 1, swish(c, 0.08, 3000 + n % 2 * 900)) for n in range(6))),
    ),
    "slip": (0.28, lambda c: swish(c, 0.24, 2200)),
    "turn": (0.45, lambda _: tune([G5, C6], 0.12, 0.5)),
    "drumroll": (0.5, drumroll),
    "reveal": (0.55, lambda _: tune([C5, E5, G5, C6], 0.035, 0.9, BELL)),
    "win": (0.65, fanfare),
    "join": (0.4, lambda _: tune([C5, E5, G5], 0.07, 0.35)),
    "laugh": (0.45, laugh),
    "groan": (
        0.45,
        lambda _: mix((0, 1, horn(233, 220, 0.3, 650)), (0.3, 1, horn(208, 165, 0.7, 520))),
    ),
    "applause": (0.5, applause),
}


def write(path: Path, samples: Samples) -> None:
    # A sound that stops short of silence ends in a click.
    faded = envelope(samples, lambda x: min(1, (1 - x) * 30))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(faded)}h", *(round(s * 32767) for s in faded)))


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (peak, recipe) in SOUNDS.items():
        write(folder / f"{name}.wav", normalise(recipe(Random(name)), peak))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else FOLDER)
