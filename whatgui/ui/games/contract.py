"""The interface between the window and a game's folder in ui/games/.

The shared pages use a game only through its `Look` and its `GameScreen`. Games written elsewhere
import these names, so none may be removed, and a new field needs a default.
"""

import importlib
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from PySide6.QtCore import QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.presenter.game_text import Dial as Dial
from whatgui.presenter.game_text import GameText
from whatgui.presenter.game_text import Switch as Switch
from whatgui.presenter.model import Award as Award
from whatgui.presenter.model import RoundStory as RoundStory
from whatgui.presenter.model import Scene as Scene
from whatgui.rules.contract import BaseAction, BaseView
from whatgui.ui.kit.stage import Screen

V = TypeVar("V", bound=BaseView)
Painting = Callable[[QPainter, QRectF], None]

CORNER = QSizeF(190, 64)
"""The window keeps both top corners for its own buttons and the timer."""


class Controls(Protocol):
    """What a game's screen can ask of the table, on behalf of its player."""

    draft: str
    """What has been typed for the present prompt. It is saved, so it survives a restart."""

    @property
    def seconds_left(self) -> float | None:
        """None unless the table plays with timers."""

    def play(self, action: BaseAction) -> None: ...

    def overrule(self, ruling: BaseAction) -> None: ...


class GameScreen(Screen, Generic[V]):
    """Draws one game for one player or watcher, and sends their moves to `controls`."""

    suspense_ended = Signal()
    """`in_suspense` has turned False."""

    def __init__(self, controls: Controls, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.controls = controls

    @property
    def in_suspense(self) -> bool:
        """Whether the view holds a result that is not on screen yet, and so must not be spoken."""
        return False

    def show_scene(self, scene: Scene[V]) -> None:
        """Scenes may repeat, skip moves, or go back to the start of a round after a take-over."""
        raise NotImplementedError

    def seat_centre(self, seat: int) -> QPointF:
        """In stage units: where a reaction floats up from."""
        raise NotImplementedError

    def on_refused(self) -> None:
        """The latest action changed nothing. The window shows the reason."""


@dataclass(frozen=True)
class Lesson:
    """A page of How to play."""

    title: str
    text: str
    picture: Painting


@dataclass(frozen=True, kw_only=True)
class Look(GameText):
    """All that the shared pages need of a game: its words, cover, screen and lessons.

    Words come from functions, so that they are translated when they are shown.
    """

    cover: Painting
    """The lid of its box, in a rectangle of any shape."""
    screen: Callable[[Controls], GameScreen[Any]]
    lessons: Callable[[], Sequence[Lesson]]
    hushed: Collection[str] = ()
    """Phases in which a chime from the awaited laptop would spoil the suspense."""


def look_of(game: str) -> Look:
    """The `LOOK` of the game with this id, imported on first use."""
    look: Look = importlib.import_module(f"{__package__}.{game}.look").LOOK
    return look
