"""Comparing this laptop's table with those of the rivals that it is connected to."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from whatgui.table.discovery.link import Link
from whatgui.table.failover import first_release
from whatgui.table.failover.rivals import Decision, decide, strength
from whatgui.table.protocol.limits import HEARTBEAT, SILENCE
from whatgui.table.protocol.rank import Rank
from whatgui.table.protocol.snapshot import Table

_STALE_COUNT = SILENCE + 1.5 * HEARTBEAT
"""Seconds for which a host of the first release may count a guest who has gone."""


class Contest(NamedTuple):
    link: Link
    theirs: Rank
    decision: Decision | None
    """None while it is too soon to say."""


def rivals_among(links: Iterable[Link], table: Table) -> list[Link]:
    """The hosts and claimants of that table which can be seen, and have the right to host it."""
    return [
        link
        for link in links
        if link.table == table.id and table.may_host(link.host) and (link.discovered or link.live)
    ]


def to_follow(rivals: Iterable[Link], known: Table) -> Link | None:
    """For a guest whose host is silent: the strongest host, or else the strongest claim."""
    ranked = [(link, _whole(link.rank, known, 0)) for link in rivals if link.rank]
    best = max(ranked, key=lambda each: (each[1].settled, strength(each[1])), default=None)
    return best[0] if best else None


def contests(
    rivals: Iterable[Link], table: Table, ours: Rank, *, hosting_for: float | None
) -> Iterator[Contest]:
    """One for each rival that has stated its rank. `hosting_for` is None for a claim."""
    for link in rivals:
        if not (stated := link.rank):
            continue
        here = sum(member.can_host and not member.away for member in table.members)
        theirs = _whole(stated, table, 1 if hosting_for is None else here)
        known_for = min(link.ranked_for, hosting_for or 0)
        if hosting_for is None:
            # A claimant loses nothing by giving way: as a guest it can still correct the host.
            decision = Decision.THEIRS if theirs.settled else decide(ours, theirs)
        elif ours.status.majority or link.is_claiming:
            decision = Decision.OURS
        elif not theirs.settled or (not stated.lineage and known_for < _STALE_COUNT):
            decision = None
        else:
            decision = decide(ours, theirs)
        yield Contest(link, theirs, decision)


def _whole(rank: Rank, table: Table, present_here: int) -> Rank:
    return rank if rank.lineage else first_release.completed_rank(rank, table, present_here)
