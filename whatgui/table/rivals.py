"""Choosing among laptops that each say they host the same table."""

from collections.abc import Iterable

from whatgui.table.link import Link
from whatgui.table.public import Rank, Table


def rivals(links: Iterable[Link], table: Table) -> list[Link]:
    """Those that can be seen, and have the right to host it."""
    return [
        link
        for link in links
        if link.table == table.id and table.may_host(link.host) and (link.sighted or link.live)
    ]


def to_follow(rivals: Iterable[Link], checkpoint: Table, key: str) -> Link | None:
    """For a guest whose host is silent."""
    if not (strongest := _strongest(rivals)):
        return None
    link, rank = strongest
    alone = Rank(False, 1, checkpoint.progress, checkpoint.epoch, key)
    # A host that knows less than we do, and has nobody with it, would cost us rounds. A claim
    # that knows less is simply told.
    return None if rank.settled and alone.beats(rank) else link


def to_yield_to(rivals: Iterable[Link], own: Rank, *, playing: bool) -> Link | None:
    """For a host or a claimant. A game with its secrets never gives way to a mere claim."""
    strongest = _strongest(
        link for link in rivals if not playing or (link.rank and link.rank.settled)
    )
    return strongest[0] if strongest and strongest[1].beats(own) else None


def _strongest(rivals: Iterable[Link]) -> tuple[Link, Rank] | None:
    best = None
    for link in rivals:
        if (rank := link.rank) and not (best and best[1].beats(rank)):
            best = (link, rank)
    return best
