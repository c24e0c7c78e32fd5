import pytest

from tests.scenes import Desk
from whatgui.ui.games.what.look import LOOK


@pytest.fixture
def sit(qtbot):
    """Open a seat's screen in an active window, and hand back its desk."""

    def sit(game, seat, draft="", size=(1024, 640), **scene):
        desk = Desk(game, seat, **scene)
        desk.draft = draft
        desk.screen = LOOK.screen(desk)
        qtbot.addWidget(desk.screen)
        desk.screen.resize(*size)
        desk.show()
        with qtbot.waitActive(desk.screen):
            desk.screen.show()
        return desk

    return sit
