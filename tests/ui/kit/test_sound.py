import os
import runpy
import subprocess
import sys
import wave
from pathlib import Path

import pytest

from whatgui.resources import RESOURCES

SCRIPT = Path(__file__).parents[3] / "packaging" / "make_sounds.py"


def test_every_recipe_has_a_short_file():
    files = list((RESOURCES / "sounds").glob("*.wav"))
    assert {file.stem for file in files} == set(runpy.run_path(str(SCRIPT))["SOUNDS"])
    assert sum(file.stat().st_size for file in files) < 600_000
    for file in files:
        with wave.open(str(file)) as sound:
            assert 0.02 < sound.getnframes() / sound.getframerate() < 2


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
