"""Every UI test runs with the real fonts and colours, and the default comfort settings."""

import pytest

from tests.ui.driver import WindowGroup
from whatgui.presenter import waiting
from whatgui.ui.kit import theme
from whatgui.ui.kit.comfort import Comfort, comfort
from whatgui.ui.kit.screen_reader import announcer


@pytest.fixture(scope="session", autouse=True)
def themed(qapp):
    theme.install(qapp)


@pytest.fixture(autouse=True)
def default_comfort():
    yield
    comfort.apply(Comfort())


@pytest.fixture(autouse=True)
def nobody_is_slow(monkeypatch):
    """Otherwise a slow machine would bring up the offer of a nudge. `skip_waits` still does."""
    monkeypatch.setattr(waiting, "_SHORTEST_WAIT", 3600)


@pytest.fixture
def windows(loopback):
    """Makes real windows on those laptops."""
    windows = WindowGroup(loopback)
    yield windows
    windows.close()


@pytest.fixture
def announcements(monkeypatch):
    """Turns a screen reader on. Call it for every message that the reader has been sent."""
    messages = []

    def announcements():
        announcer.flush()
        return list(messages)

    def note(message):
        messages.append(message)

    announcer.flush()
    monkeypatch.setattr(announcer, "self_voicing", True)
    announcer.announced.connect(note)
    yield announcements
    announcer.announced.disconnect(note)
