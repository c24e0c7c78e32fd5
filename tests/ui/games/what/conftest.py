import pytest

from tests.scenes import Desk
from whatgui.ui.games.what.look import LOOK


class DraftingDesk(Desk):
    """Like a real laptop, it keeps a draft for one prompt only."""

    _draft = (None, "")

    @property
    def draft(self):
        step, text = self._draft
        return text if step == self.playthrough.state.step else ""

    @draft.setter
    def draft(self, text):
        self._draft = (self.playthrough.state.step, text)


@pytest.fixture
def sit(qtbot):
    """Open a seat's screen in an active window, and hand back its desk."""

    def sit(game, seat, draft="", size=(1024, 640), **scene):
        desk = DraftingDesk(game, seat, **scene)
        desk.draft = draft
        desk.screen = LOOK.screen(desk)
        qtbot.addWidget(desk.screen)
        desk.screen.resize(*size)
        desk.show()
        with qtbot.waitActive(desk.screen):
            desk.screen.show()
        return desk

    return sit
