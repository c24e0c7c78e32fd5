"""Synthesise the game's sounds: `python packaging/make_sounds.py [FOLDER]`.

The noise is seeded, so running it again changes only the sounds whose recipes changed.
"""

import math
import struct
import sys
import wave
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path
from random import Random

from loudness import loudness

RATE = 22050
LOUDNESS = -23
"""Of every sound at its loudest, in LUFS."""
QUIETER = {"click": 10, "scribble": 6}
"""By how many dB. These answer the player's own hands, many times a minute."""
DRUM_BEAT = 0.043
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


def envelope(samples: Samples, gain: Callable[[float], float]) -> Samples:
    """Apply a gain that is a function of how far through the sound is, from 0 to 1."""
    return [sample * gain(index / len(samples)) for index, sample in enumerate(samples)]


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
    """Add up parts, each given as its start in seconds, its gain and its samples."""
    out = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, gain, samples in parts:
        for index, sample in enumerate(samples, round(start * RATE)):
            out[index] += sample * gain
    return out


def tune(notes: list[float], step: float, ring: float, timbre: Timbre = MARIMBA) -> Samples:
    return mix(*((at * step, 1, strike(note, ring, timbre)) for at, note in enumerate(notes)))


def normalise(samples: Samples, peak: float) -> Samples:
    scale = peak / max(map(abs, samples))
    return [sample * scale for sample in samples]


def rattle(chance: Random) -> Samples:
    """A die in a cup. Each seed gives another rhythm."""
    starts = list(accumulate((chance.uniform(0.028, 0.055) for _ in range(5)), initial=0.0))
    hits = [(at, chance.uniform(0.4, 1), strike(chance.uniform(650, 1300), 0.06)) for at in starts]
    return mix(*hits, *((at, 0.6, tap(chance, 0.02, 3000)) for at in starts))


def snare(chance: Random, strengths: list[float]) -> Samples:
    beats = [(beat * DRUM_BEAT, strength) for beat, strength in enumerate(strengths)]
    snares = ((at, strength, tap(chance, 0.12, 2600)) for at, strength in beats)
    return mix(*snares, *((at, strength * 0.4, strike(185, 0.09)) for at, strength in beats))


def drumroll(chance: Random) -> Samples:
    return snare(chance, [0.2 + beat / 32 for beat in range(26)])


def drumroll_loop(chance: Random) -> Samples:
    """The last beats' tails are added to the start, so that it repeats without a gap."""
    strengths = [chance.uniform(0.8, 1) for _ in range(26)]
    roll, length = snare(chance, strengths), round(len(strengths) * DRUM_BEAT * RATE)
    return mix((0, 1, roll[:length]), (0, 1, roll[length:]))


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


Recipe = Callable[[Random], Samples]
SOUNDS: dict[str, Recipe] = {
    "click": lambda _: strike(880, 0.05),
    **dict.fromkeys(("rattle", "rattle-2", "rattle-3", "rattle-4", "rattle-5"), rattle),
    "knock": lambda c: mix((0, 1, strike(170, 0.22)), (0, 0.5, tap(c, 0.03, 1200))),
    "chip": lambda _: tune([2300, 2700, 2500], 0.045, 0.05, WOOD),
    "card": lambda c: mix((0, 0.5, swish(c, 0.14, 3200)), (0.12, 1, tap(c, 0.04, 1500))),
    "coin": lambda _: tune([1568, 2093], 0.075, 0.55, BELL),
    "scribble": lambda c: mix(
        *((n * 0.075, 1, swish(c, 0.08, 3000 + n % 2 * 900)) for n in range(6))
    ),
    "slip": lambda c: swish(c, 0.24, 2200),
    "turn": lambda _: tune([G5, C6], 0.12, 0.5),
    "drumroll": drumroll,
    "drumroll_loop": drumroll_loop,
    "reveal": lambda _: tune([C5, E5, G5, C6], 0.035, 0.9, BELL),
    "win": fanfare,
    "join": lambda _: tune([C5, E5, G5], 0.07, 0.35),
    "laugh": laugh,
    "groan": lambda _: mix((0, 1, horn(233, 220, 0.3, 650)), (0.3, 1, horn(208, 165, 0.7, 520))),
    "applause": applause,
}


def make(name: str) -> Samples:
    samples = SOUNDS[name](Random(name))
    if not name.endswith("_loop"):
        # A sound that stops short of silence ends in a click.
        samples = envelope(samples, lambda x: min(1, (1 - x) * 30))
    wanted = LOUDNESS - QUIETER.get(name, 0)
    gain = 10 ** ((wanted - loudness(samples, RATE)) / 20)
    return [sample * gain for sample in samples]


def write(path: Path, samples: Samples) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * 32767) for s in samples)))


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in SOUNDS:
        write(folder / f"{name}.wav", make(name))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else FOLDER)
