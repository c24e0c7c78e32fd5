import subprocess
import sys

import pytest


@pytest.fixture(scope="session")
def speech_library():
    # Not in this process: merely importing it warns, on a system without PipeWire.
    probe = [sys.executable, "-c", "import PySide6.QtTextToSpeech"]
    if subprocess.run(probe, capture_output=True).returncode:
        pytest.skip("QtTextToSpeech lacks a system library")


@pytest.fixture(autouse=True)
def mock_engine(speech_library, monkeypatch):
    """Qt's silent engine, with English, Norwegian and Finnish voices. A word takes it 0.1 s."""
    monkeypatch.setenv("WHATGUI_SPEECH_ENGINE", "mock")
