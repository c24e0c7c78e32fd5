"""Whose view of the game a window shows."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from whatgui.presenter.passing_text import CurtainText
from whatgui.table.protocol.snapshot import Table
from whatgui.table.session import SeatSession


@dataclass(frozen=True)
class Viewpoint:
    """A view, and the seat whose controls go with it."""

    guest: SeatSession
    table: Table
    """As it was when the view was made."""
    view: Any
    you: int | None
    is_host: bool = False
    public: bool = False
    """Whether the view is a watcher's. On a shared laptop, that can have a `you` too."""
    earlier_view: Any = None
    """The public view one move ago. A new screen starts from it, so that the move is animated."""
    shared_sides: Mapping[int, Any] = field(default_factory=dict)
    """As in `Scene`."""

    @classmethod
    def own(cls, guest: SeatSession, *, is_host: bool) -> "Viewpoint":
        return cls(guest, guest.table, guest.view, guest.seat, is_host)


class Curtained(NamedTuple):
    """No view at all: the curtain is down."""

    text: CurtainText
    colour: int | None
    """Of the player whom it names."""
