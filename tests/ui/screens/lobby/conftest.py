import pytest

from tests.ui.screens.lobby.helpers import open_lobby
from whatgui.ui.kit.comfort import Comfort, comfort


@pytest.fixture
def lobby_of(qtbot, loopback):
    """Opens a laptop's lobby as the active window, with nothing gliding."""
    comfort.apply(Comfort(reduced_motion=True))
    opened = []

    def lobby_of(running):
        screen = open_lobby(running)
        qtbot.addWidget(screen)
        with qtbot.waitActive(screen):
            screen.activateWindow()
        opened.append((running, screen))
        return screen

    yield lobby_of
    for running, screen in opened:
        running.laptop.events.changed.disconnect(screen.show_table)
