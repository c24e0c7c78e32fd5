"""No test may reach a real network, a real screen or the user's own profile."""

import os

import pytest
from hypothesis import settings

os.environ["WHATGUI_INTERFACES"] = "loopback"
os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_profile(tmp_path, monkeypatch):
    monkeypatch.setenv("WHATGUI_PROFILE", str(tmp_path / "profile"))
