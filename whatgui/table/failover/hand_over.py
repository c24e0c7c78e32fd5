"""Passing a table to another player on purpose."""

from collections.abc import Callable, Iterable

from whatgui.table.discovery.link import Link
from whatgui.table.protocol.limits import HAND_OVER_ANSWER, HAND_OVER_CONNECT
from whatgui.table.protocol.snapshot import Table


class HandOver:
    """Waits for proof that the heir is hosting. Until then the old host keeps the table.

    The proof is the heir's rank, stated over a connection to its own server, so it also shows
    that the heir's firewall will let the other players in.
    """

    def __init__(self, heir: str, table: Table, now: Callable[[], float]) -> None:
        self.heir = heir
        self._table = table
        self._now = now
        self._began = now()

    def heirs_link(self, rivals: Iterable[Link]) -> Link | None:
        """None until the heir has opened a server."""
        return next((link for link in rivals if link.host == self.heir), None)

    def is_done(self, link: Link) -> bool:
        rank, table = link.rank, self._table
        hosting = rank is not None and rank.settled and rank.epoch > table.epoch
        return hosting and rank is not None and rank.progress >= table.progress

    def has_failed(self, link: Link | None) -> bool:
        return self._now() - self._began >= (HAND_OVER_CONNECT if link else HAND_OVER_ANSWER)
