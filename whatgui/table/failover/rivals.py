"""Choosing among laptops that each say they host the same table."""

from collections.abc import Iterable

from whatgui.table.discovery.link import Link
from whatgui.table.protocol.snapshot import Rank, Table


def among(links: Iterable[Link], table: Table) -> list[Link]:
    """The links to rivals: hosts that can be seen, and have the right to host it."""
    return [
        link
        for link in links
        if link.table == table.id and table.may_host(link.host) and (link.discovered or link.live)
    ]


def to_follow(rivals: Iterable[Link]) -> Link | None:
    """For a guest whose host is silent."""
    strongest = _strongest(rivals)
    return strongest[0] if strongest else None


def is_outdated(table: Table, checkpoint: Table, key: str) -> bool:
    """Whether that player knows of later rounds than a host with no other player present.

    That happens when an old save is resumed. The host then carries on from the player's checkpoint.
    """
    player = checkpoint.member(key)
    ahead = checkpoint.id == table.id and checkpoint.progress > table.progress
    company = {each.id for each in table.members if each.is_player and not each.away}
    eligible = player is not None and player.is_player and checkpoint.may_host(table.host)
    return ahead and eligible and company <= {key, table.host}


def to_yield_to(rivals: Iterable[Link], own: Rank, *, playing: bool) -> Link | None:
    """For a host or a claimant. A host never gives way to a claim, which may yet fail."""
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
