"""A seat's screen at a real game, for tests, pictures and benchmarks."""

from PySide6.QtTest import QTest

from tests.scenes import LocalControls
from whatgui.ui.games.contract import look_of
from whatgui.ui.kit.motion import settle


class _DraftingDesk(LocalControls):
    """Like a real laptop, it keeps a draft for one prompt only."""

    _draft = (None, "")

    @property
    def draft(self):
        step, text = self._draft
        return text if step == self.playthrough.state.step else ""

    @draft.setter
    def draft(self, text):
        self._draft = (self.playthrough.state.step, text)


def sit(game, seat=0, size=(1280, 720), draft="", **scene):
    """Open the screen in an active window, at rest, and hand back its desk."""
    desk = _DraftingDesk(game, seat, **scene)
    desk.draft = draft
    desk.screen = look_of(game.game.id).screen(desk)
    desk.screen.resize(*size)
    desk.show()
    desk.screen.show()
    assert QTest.qWaitForWindowActive(desk.screen)
    settle(desk.screen)
    return desk
