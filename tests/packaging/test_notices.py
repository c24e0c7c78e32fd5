from pathlib import Path

import pytest
import zmq

import notices
from whatgui.ui.screens.help.about import licence_text


def test_about_shows_the_licences_of_what_is_bundled_and_of_nothing_else(tmp_path):
    notices.write(tmp_path / "licences", libraries=[], modules=[Path(zmq.__file__)])
    text = licence_text(tmp_path)
    for words in ("LICENSE.zeromq", "libsodium", "LESSER GENERAL", "PYTHON SOFTWARE FOUNDATION"):
        assert words in text
    assert "pytest" not in text


def test_a_library_of_unknown_origin_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match=r"No licence is known for .*libstray\.so"):
        notices.write(tmp_path, libraries=[tmp_path / "libstray.so"], modules=[])
