"""What rivals tell each other about their tables. `failover.rivals` compares them."""

from msgspec import Struct

from whatgui.table.protocol.fields import Count, Key, Progress
from whatgui.table.protocol.lineage import Lineage


class HostStatus(Struct, frozen=True, omit_defaults=True):
    """What is true of a running host, and not of a checkpoint."""

    majority: bool = False
    """It is hearing from most of the players now."""
    steady: bool = False
    """It has neither slept nor restarted since it last heard from most of them."""
    asks: bool = False
    """It has a player who can be asked which table should go on."""


class Rank(Struct, frozen=True, omit_defaults=True):
    settled: bool
    """False for a claim, a host that has only just resumed, and one that is handing over."""
    present: Count
    progress: Progress
    epoch: Count
    host: Key
    status: HostStatus = HostStatus()
    lineage: Lineage | None = None
    """None from a build that keeps none, and in a UDP reply."""
