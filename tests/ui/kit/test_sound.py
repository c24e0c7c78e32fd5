import runpy
import wave
from pathlib import Path

from whatgui.resources import RESOURCES

SCRIPT = Path(__file__).parents[3] / "packaging" / "make_sounds.py"


def test_every_recipe_has_a_short_file():
    files = list((RESOURCES / "sounds").glob("*.wav"))
    assert {file.stem for file in files} == set(runpy.run_path(str(SCRIPT))["SOUNDS"])
    assert sum(file.stat().st_size for file in files) < 600_000
    for file in files:
        with wave.open(str(file)) as sound:
            assert 0.02 < sound.getnframes() / sound.getframerate() < 2
