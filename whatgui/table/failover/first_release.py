"""Failover with laptops of the first release, which keep no lineage.

Such a host counts guests as present for a while after it wakes, and gives way to any settled rival
with more players present. This module estimates what its rank leaves out, and states our own rank
in a way that leads it to the same decision as ours.
"""

from msgspec.structs import replace

from whatgui.table.failover.rivals import Decision
from whatgui.table.protocol.fields import Progress
from whatgui.table.protocol.lineage import Lineage
from whatgui.table.protocol.rank import HostStatus, Rank
from whatgui.table.protocol.snapshot import Table


def completed_rank(theirs: Rank, ours: Table, present_here: int) -> Rank:
    """Their rank, with the lineage and status that it probably has."""
    voters = sum(member.can_host for member in ours.members)
    # It counts itself even if it is a headless host, and counts players who have no laptop.
    present = theirs.present - (theirs.host == ours.keeper)
    present -= sum(member.is_player and not member.can_host for member in ours.members)
    believable = present + present_here <= voters and _has_agreed_rounds(theirs.progress, ours)
    majority = believable and 2 * present > voters
    lineage = _estimated(ours, theirs.host, theirs.epoch, theirs.progress, majority=majority)
    return replace(theirs, status=HostStatus(majority=majority), lineage=lineage)


def completed_table(
    table: Table, known: Table | None, arriving: str = ""
) -> tuple[Table, HostStatus]:
    """Their snapshot, with the lineage and status that it probably has.

    A guest who is `arriving` is not counted, because it has not agreed to sit down yet.
    """
    voters = {member.id for member in table.members if member.can_host}
    majority = 2 * len(voters & table.present_players() - {arriving}) > len(voters)
    if not known:
        lineage = Lineage().advanced(table.host, table.epoch, table.progress, majority=majority)
    else:
        majority &= _has_agreed_rounds(table.progress, known)
        lineage = _estimated(known, table.host, table.epoch, table.progress, majority=majority)
    return replace(table, lineage=lineage), HostStatus(majority=majority)


def stated_rank(ours: Rank, theirs: Rank | None, decision: Decision | None) -> Rank:
    """What to tell such a laptop, so that it gives way exactly when we have decided to go on."""
    if theirs and decision is Decision.OURS:
        return replace(ours, present=max(ours.present, theirs.present + 1))
    return replace(ours, settled=False, present=0 if theirs else ours.present)


def would_adopt(table: Table, checkpoint: Table, key: str) -> bool:
    """Whether such a host carries on from that player's checkpoint. It does only when alone.

    Such a guest expects the same of any host, and will not sit down while this is true.
    """
    return checkpoint.progress > table.progress and table.present_players() <= {key, table.host}


def _has_agreed_rounds(progress: Progress, known: Table) -> bool:
    return progress >= known.own_lineage.agreed[0]


def _estimated(
    known: Table, host: str, epoch: int, progress: Progress, *, majority: bool
) -> Lineage:
    # A table that carried on from ours has a later epoch. Any other parted when that host left.
    carried_on = epoch > known.epoch or host == known.host
    base = known.own_lineage if carried_on else known.own_lineage.until_left_by(host)
    if base.progress > progress:
        terms = tuple(replace(term, progress=min(term.progress, progress)) for term in base.terms)
        base = replace(base, terms=terms, agreed=min(base.agreed, (progress, epoch)))
    # It cannot carry a preference. Given ours, it would tie with us whatever our player chose.
    return replace(base, preference=0).advanced(host, epoch, progress, majority=majority)
