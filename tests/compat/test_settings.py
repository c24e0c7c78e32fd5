import subprocess

from tests.cli.sizes import slow
from tests.compat import release
from whatgui.storage.settings import SettingsFile

_READ = """
import pathlib, sys
from whatgui.storage.settings import SettingsFile
file = SettingsFile(pathlib.Path(sys.argv[1]))
print(file.problem, file.now.name, file.now.sound, hasattr(file.now, "narrator"))
"""


@slow
def test_the_first_release_opens_settings_that_hold_new_ones(tmp_path):
    path = tmp_path / "settings.json"
    SettingsFile(path).change(name="Ana", sound=False, volume=30, narrator="screen")
    read = subprocess.check_output([release.PYTHON, "-I", "-c", _READ, path], text=True)
    assert read.split() == ["None", "Ana", "False", "False"]
