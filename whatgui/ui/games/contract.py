"""The interface between the window and a game's folder in ui/games/.

The shared pages use a game only through its `Look` and its `GameScreen`. Games written elsewhere
import these names, so none may be removed, and a new field needs a default.
"""

import importlib
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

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

    def __init__(self, controls: Controls, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.controls = controls

    def show_scene(self, scene: Scene[V]) -> None:
        """Scenes may repeat, skip moves, or go back to the start of a round after a take-over."""
        raise NotImplementedError

    def seat_centre(self, seat: int) -> QPointF:
        """In stage units: where a reaction floats up from."""
        raise NotImplementedError

    def on_refused(self) -> None:
        """The latest action changed nothing. The window shows the reason."""


@dataclass(frozen=True)
class Dial:
    """A whole-number option. `key` is as on the command line, such as `cards.spy`."""

    key: str
    label: str
    least: int
    most: int
    usual: int | None
    off: str = ""
    """What to call None, where that is allowed."""
    group: str = ""
    """Options of one group are shown together, under this heading."""


@dataclass(frozen=True)
class Switch:
    """An option that is usually off."""

    key: str
    label: str


@dataclass(frozen=True)
class Lesson:
    """A page of How to play."""

    title: str
    text: str
    picture: Painting


@dataclass(frozen=True, kw_only=True)
class Look:
    """All that the shared pages need of a game: its cover, screen, lessons and settings.

    Words come from functions, so that they are translated when they are shown.
    """

    tagline: Callable[[], str]
    cover: Painting
    """The lid of its box, in a rectangle of any shape."""
    screen: Callable[[Controls], GameScreen[Any]]
    lessons: Callable[[], Sequence[Lesson]]
    settings: Callable[[], Sequence[Dial | Switch]]
    first_label: Callable[[], str]
    """What the option `first` is called in this game."""
    short_game: Mapping[str, Any]
    """The options of a short game."""
    minutes: Callable[[int, Any], int]
    """(players, options)"""
    score_text: Callable[[int], str]
    """Such as "12 chips"."""
    story: Callable[[Any, Sequence[str]], RoundStory]
    """(recap, names)"""
    awards: Callable[[Sequence[Any], int], Sequence[Award]]
    """(recaps, players)"""
    hushed: Collection[str] = ()
    """Phases in which a chime from the awaited laptop would spoil the suspense."""


def look_of(game: str) -> Look:
    """The `LOOK` of the game with this id, imported on first use."""
    look: Look = importlib.import_module(f"{__package__}.{game}.look").LOOK
    return look
