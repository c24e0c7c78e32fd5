"""No test may reach a real network, a real screen or the user's own profile."""

import logging
import os
import sys

import pytest
from hypothesis import settings

from tests.loopback import LoopbackTables

os.environ["WHATGUI_INTERFACES"] = "loopback"
os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # Off screen, Qt does not look for the system's fonts.
    os.environ["QT_QPA_FONTDIR"] = os.environ["SYSTEMROOT"] + r"\Fonts"
# Dozens of tests start the app, and each start would compile it all again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_profile(tmp_path, monkeypatch):
    monkeypatch.setenv("WHATGUI_PROFILE", str(tmp_path / "profile"))


@pytest.fixture(autouse=True)
def logged_bugs():
    """The app logs a handler's bug and goes on; a test fails. One that plants a bug clears this."""
    records = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = records.append
    logging.getLogger("whatgui").addHandler(handler)
    yield records
    logging.getLogger("whatgui").removeHandler(handler)
    assert not records, handler.format(records[0])


@pytest.fixture
def loopback(qapp, tmp_path):
    """Makes real laptops in this process, on loopback sockets."""
    loopback = LoopbackTables(tmp_path)
    yield loopback
    loopback.close()
