"""What a laptop reports to its player, other than the table's own snapshot."""

from dataclasses import dataclass
from typing import Literal

from whatgui.table.environment import Address
from whatgui.table.protocol.messages import PROTOCOL

Reach = Literal["open", "unreachable", "update_here", "update_there"]


def who_must_update(their_protocol: int) -> Reach:
    """For a table that speaks another version of the protocol."""
    return "update_here" if their_protocol > PROTOCOL else "update_there"


@dataclass(frozen=True)
class Listing:
    """A table as Home shows it."""

    id: str
    name: str
    """The host's."""
    reach: Reach
    """`unreachable` answers the query but not the connection; the others say who must update."""
    address: Address
    game: str = ""
    players: int = 0
    playing: bool = False
    invited: bool = False
    knocking: bool = False
    asked: bool = False
    """It answered at an address that was typed."""
    remembered: bool = False
    """This laptop had a seat there."""


@dataclass(frozen=True)
class TakeOverProgress:
    """A take-over that is waiting for players: this laptop's, or the one that it backs."""

    claimant: str
    here: int
    needed: int


@dataclass(frozen=True)
class Conflict:
    """Two copies of the table have parted, neither has had most of the players, and one must go."""

    other: str
    """The key of the laptop that has the other copy."""
    our_round: int | None
    their_round: int | None
    """The round being played; None between games."""
    yours_to_settle: bool
    """False while the other laptop's player is being asked."""
