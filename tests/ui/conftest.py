"""Every UI test runs with the real fonts and colours, and the default comfort settings."""

import pytest

from tests.ui.driver import WindowGroup
from whatgui.ui.kit import theme
from whatgui.ui.kit.comfort import Comfort, comfort


@pytest.fixture(scope="session", autouse=True)
def themed(qapp):
    theme.install(qapp)


@pytest.fixture(autouse=True)
def default_comfort():
    yield
    comfort.apply(Comfort())


@pytest.fixture
def windows(loopback):
    """Makes real windows on those laptops."""
    windows = WindowGroup(loopback)
    yield windows
    windows.close()
