"""Things that a player can do about the table, as opposed to moves in the game."""

from enum import Enum, auto
from typing import NamedTuple

from whatgui.table.protocol.requests import Body


class LocalAction(Enum):
    """What the front end does itself, because it is not one request to the host."""

    DISMISS = auto()
    """Stop showing this piece of news."""
    TAKE_OVER = auto()
    TAKE_OVER_NOW = auto()
    """Without waiting for most of the players."""
    TYPE_ADDRESS = auto()
    KEEP_OURS = auto()
    """Of two copies of a table, go on with this laptop's."""
    KEEP_THEIRS = auto()
    NEW_IDENTITY = auto()
    NUDGE = auto()
    PUT_DOWN = auto()
    """The player has finished with a shared laptop."""
    REPLACE_BOT = auto()
    """Ask which bot, and give its seat to the person in question."""


class TableChoice(NamedTuple):
    label: str
    action: Body | LocalAction
    primary: bool = False
    """Whether it is the suggested one: the gold button."""
