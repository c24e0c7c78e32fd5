import math
import os
import subprocess
import sys
import wave
from array import array
from functools import cache
from itertools import count, pairwise

import pytest

import make_sounds
from loudness import loudness
from whatgui.resources import RESOURCES
from whatgui.ui.kit import sound
from whatgui.ui.kit.comfort import Comfort, comfort

FILES = sorted((RESOURCES / "sounds").glob("*.wav"))


class Speaker:
    """Stands in for one QSoundEffect, and notes in `played` what it is asked to play."""

    def __init__(self, name, played):
        self.name, self._played = name, played
        self.volume, self.loops, self.playing = 1, 1, False

    def setVolume(self, volume):
        self.volume = volume

    def setLoopCount(self, loops):
        self.loops = loops

    def play(self):
        self.playing = True
        self._played.append(self)

    def stop(self):
        self.playing = False


@pytest.fixture
def played(monkeypatch):
    played = []
    monkeypatch.setattr(sound, "_audio_works", lambda: True)
    monkeypatch.setattr(sound, "_effect", cache(lambda name: Speaker(name, played)))
    monkeypatch.setattr(sound, "_last_played", {})
    monkeypatch.setattr(sound, "monotonic", count(1).__next__)
    comfort.apply(Comfort(table_sounds=True))
    return played


def samples(file):
    with wave.open(str(file)) as opened:
        frames = opened.readframes(opened.getnframes())
    return [each / 32768 for each in array("h", frames)]


def test_every_recipe_has_a_short_file():
    assert {file.stem for file in FILES} == set(make_sounds.SOUNDS)
    assert sum(file.stat().st_size for file in FILES) < 600_000
    assert all(0.02 < len(samples(file)) / make_sounds.RATE < 2 for file in FILES)


def test_the_meter_reads_the_standards_reference_tone():
    tone = [math.sin(math.tau * 997 * at / 22050) for at in range(11025)]
    assert loudness(tone, 22050) == pytest.approx(-3.01, abs=0.2)


def test_the_sounds_are_level_with_one_another():
    levels = {file.stem: loudness(samples(file), make_sounds.RATE) for file in FILES}
    own_hands = [levels.pop(name) for name in ("click", "scribble")]
    assert max(levels.values()) - min(levels.values()) < 0.5
    assert max(own_hands) < min(levels.values()) - 5


def test_a_rattle_is_never_the_same_twice_running(played):
    for _ in range(20):
        sound.play("rattle")
    takes = [RESOURCES / "sounds" / f"{each.name}.wav" for each in played]
    assert len(takes) == 20
    assert all(one.read_bytes() != other.read_bytes() for one, other in pairwise(takes))


def test_two_windows_that_ask_at_once_make_one_sound(played, monkeypatch):
    monkeypatch.setattr(sound, "monotonic", lambda: 5)
    sound.play("rattle")
    sound.play("rattle")
    assert len(played) == 1


def test_sounds_follow_the_volume(played):
    comfort.apply(Comfort(volume=0.5))
    sound.play("knock")
    assert [each.volume for each in played] == [0.25]


@pytest.mark.parametrize("ending", ["reveal", "hidden"])
def test_a_drum_roll_lasts_until_the_reveal_or_its_screen_goes(played, screen, ending):
    roll = sound.DrumRoll(screen)
    roll.set_playing(True)
    roll.set_playing(True)
    (loop,) = played
    assert (loop.playing, loop.loops) == (True, -2)
    assert loop.volume > 0
    comfort.apply(Comfort(sound=False))
    assert loop.volume == 0
    if ending == "reveal":
        roll.set_playing(False)
    else:
        screen.hide()
    assert not loop.playing


def test_only_the_tables_laptop_plays_a_drum_roll(played, screen):
    comfort.apply(Comfort(table_sounds=False))
    sound.DrumRoll(screen).set_playing(True)
    assert played == []


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_sound_loads_no_media_backend_and_leaves_other_plugins_in_reach(tmp_path):
    # Not in this process: merely importing it warns, on a system without PipeWire.
    probe = [sys.executable, "-c", "import PySide6.QtMultimedia"]
    if subprocess.run(probe, capture_output=True).returncode:
        pytest.skip("QtMultimedia lacks a system library")
    script = """
from PySide6.QtGui import QGuiApplication
from whatgui.ui.kit import sound
app = QGuiApplication(["test", "-platform", "minimal"])
before = app.libraryPaths()
sound.play("knock")
assert app.libraryPaths() == before
print(open("/proc/self/maps").read())
"""
    no_speakers = {"PULSE_SERVER": f"unix:{tmp_path}/none", "PIPEWIRE_REMOTE": f"{tmp_path}/none"}
    loaded = subprocess.check_output([sys.executable, "-c", script], env=os.environ | no_speakers)
    assert b"libQt6Multimedia" in loaded
    assert b"mediaplugin" not in loaded
