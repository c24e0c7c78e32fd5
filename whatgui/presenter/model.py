"""What the presenter is given, and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from whatgui.rules.contract import BaseAction, BaseView
from whatgui.table.protocol.snapshot import Match, Member

V = TypeVar("V", bound=BaseView)


@dataclass(frozen=True)
class Scene(Generic[V]):
    """All that one player's screen is told. It can be drawn from any one of these alone."""

    view: V
    you: int | None
    """None for a watcher and on the big screen, which have a layout that reads from a sofa."""
    players: tuple[Member, ...]
    """By seat."""
    match: Match
    is_host: bool = False
    connected: bool = True
    side: Any = None
    """The game's side view, if the game has signals and the host knows of them."""
    all_up_to_date: bool = False
    """False if a script or the first release is at the table: neither may meet a new wait."""
    bot_moves: tuple[str, ...] = ()
    """The types of the moves that a bot has made for you since your own last, the latest first."""
    shared_sides: Mapping[int, Any] = field(default_factory=dict)
    """On a shared laptop's public screen, the side view of each of its players, by seat."""


class Caption(NamedTuple):
    """The large line that says whose move it is, and the smaller one under it."""

    line: str
    hint: str = ""


@dataclass(frozen=True)
class Secret:
    """Words to show or speak only while their player asks for them.

    It is not a `str`, so the type checker stops it from reaching a label or the narrator.
    """

    text: str

    def __repr__(self) -> str:
        return "Secret(...)"


class PlayerAction(NamedTuple):
    """Something that the player can do now, and what to call it."""

    label: str
    action: BaseAction


class LessonText(NamedTuple):
    """The words of a page of How to play."""

    title: str
    text: str


@dataclass(frozen=True)
class StoryResponse:
    """One of the responses that were read in a round, ready to be shown."""

    question: str
    text: str
    likes: int = 0
    seats: tuple[int, ...] = ()
    """Who wrote it, if the table was told."""
    picked: bool = False


@dataclass(frozen=True)
class RoundStory:
    """A round in the keepsake, as plain text: such as its question, and the picked response."""

    heading: str
    highlight: str
    seats: tuple[int, ...]
    """Whose round it was."""
    responses: tuple[StoryResponse, ...] = ()
    """All that were read, the picked one included, in a game that has responses."""


@dataclass(frozen=True)
class Award:
    """A title that some players earned over a whole game, such as "Best bluffer"."""

    title: str
    reason: str
    seats: tuple[int, ...]


class ButtonState(NamedTuple):
    """A button's label, and the move that it makes. With no move, the button is disabled."""

    label: str
    action: BaseAction | None = None
