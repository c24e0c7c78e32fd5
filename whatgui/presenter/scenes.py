"""Building a `Scene` from a player's place at a table."""

from typing import Any

from whatgui.presenter.model import Scene
from whatgui.table.protocol.capabilities import SIGNALS, lacking
from whatgui.table.session import SeatSession


def scene_of(guest: SeatSession, *, is_host: bool = False) -> Scene[Any]:
    """That player's own. A game must have been dealt."""
    table = guest.table
    assert table.match
    # A host without a seat is no member, but only one that is up to date sends a side view.
    up_to_date = guest.side_view is not None and not lacking(table.members, SIGNALS)
    return Scene(
        guest.view,
        guest.seat,
        table.seated,
        table.match,
        is_host,
        guest.connected,
        guest.side_view,
        up_to_date,
        guest.bot_moves,
    )
