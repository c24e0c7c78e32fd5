"""Which of two copies of one table goes on.

The rule to keep is that a round which most of the table finished together is never undone. A host
marks such rounds in its lineage as `agreed`, every guest saves that, and no guest sits down at a
table that has less unless most players are there already. Any two majorities share a player, so a
table that lacks an agreed round can never gather one.

Hosts, claimants and returning guests all call `decide`, so both sides reach the same answer.
"""

from enum import Enum, auto

from whatgui.table.protocol.lineage import Lineage
from whatgui.table.protocol.rank import HostStatus, Rank
from whatgui.table.protocol.snapshot import Table


class Decision(Enum):
    OURS = auto()
    THEIRS = auto()
    ASK = auto()
    """Neither has had a majority since they parted, and somebody's rounds would be lost."""


def strength(rank: Rank) -> tuple[object, ...]:
    """A total order on ranks: the greatest goes on."""
    lineage = lineage_of(rank)
    return (
        rank.status.majority,
        lineage.agreed,
        lineage.preference,
        # A host that never stopped outranks a guest who carried on alone.
        rank.status.steady,
        rank.progress,
        rank.settled,
        rank.present,
        rank.epoch,
        rank.host,
    )


def decide(ours: Rank, theirs: Rank) -> Decision:
    # Two majorities cannot both be true, and a host can vouch only for its own.
    if ours.status.majority:
        return Decision.OURS
    loser, winner = sorted((ours, theirs), key=strength)
    kept, lost = lineage_of(winner), lineage_of(loser)
    tied = (kept.agreed, kept.preference) == (lost.agreed, lost.preference)
    can_ask = ours.status.asks or theirs.status.asks
    if tied and can_ask and not winner.status.majority and not kept.contains(lost):
        return Decision.ASK
    return Decision.OURS if winner is ours else Decision.THEIRS


def lineage_of(rank: Rank) -> Lineage:
    return rank.lineage or Lineage()


def rank_of_checkpoint(table: Table) -> Rank:
    """Nobody is hosting a checkpoint, so it loses any tie with a running table."""
    return Rank(False, 0, table.progress, table.epoch, table.host, lineage=table.own_lineage)


def rank_of_running(table: Table, status: HostStatus) -> Rank:
    present = len({table.host, *table.present_players()})
    return Rank(True, present, table.progress, table.epoch, table.host, status, table.own_lineage)


def decide_as_guest(known: Table, offered: Table, status: HostStatus) -> Decision:
    """THEIRS means that a guest who holds `known` should sit down at `offered`.

    The host asks the same question when the guest sends it that checkpoint.
    """
    if offered.own_lineage.contains(known.own_lineage):
        return Decision.THEIRS
    return decide(rank_of_checkpoint(known), rank_of_running(offered, status))
