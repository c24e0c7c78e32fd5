"""Small questions about a scene that every phase asks."""

from whatgui.presenter.model import Scene
from whatgui.presenter.names import isolate
from whatgui.rules.what.view import View


def is_your_move(scene: Scene[View]) -> bool:
    return scene.you in scene.view.waiting_on and not scene.match.paused


def name_of(scene: Scene[View], seat: int) -> str:
    """Ready to be put into a sentence."""
    return isolate(scene.players[seat].name)
