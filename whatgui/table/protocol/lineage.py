"""Where a table's rounds were played, so that two copies of one table can be compared."""

from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from whatgui.table.protocol.fields import Count, Id, Progress

_TERMS_KEPT = 8
_KEY_PREFIX = 8


class Term(Struct, frozen=True, array_like=True):
    """One host's time in one epoch, and how far the table came in it."""

    host: Id
    """The start of its key."""
    epoch: Count
    progress: Progress


class Lineage(Struct, frozen=True, omit_defaults=True):
    """It travels with the table through every resume and take-over."""

    terms: Annotated[tuple[Term, ...], Meta(max_length=64)] = ()
    """The latest few in which a round was finished, oldest first."""
    agreed: tuple[Progress, Count] = ((0, 0), 0)
    """The furthest progress that most of the players were present for, and in which epoch."""
    preference: Annotated[int, Meta(ge=-(2**31), le=2**31)] = 0
    """Raised or lowered when a player chooses between this table and a rival."""

    @property
    def progress(self) -> Progress:
        return self.terms[-1].progress if self.terms else (0, 0)

    def advanced(self, host: str, epoch: int, progress: Progress, *, majority: bool) -> Self:
        terms, term = self.terms, Term(host[:_KEY_PREFIX], epoch, progress)
        if progress > self.progress:
            earlier = (each for each in terms if (each.host, each.epoch) != (term.host, epoch))
            terms = (*earlier, term)[-_TERMS_KEPT:]
        agreed = max(self.agreed, (progress, epoch)) if majority else self.agreed
        return replace(self, terms=terms, agreed=agreed)

    def shared_with(self, other: "Lineage") -> Progress:
        """How far the two tables had come when they parted."""
        shared = (
            min(ours.progress, theirs.progress)
            for ours in self.terms
            for theirs in other.terms
            if (ours.host, ours.epoch) == (theirs.host, theirs.epoch)
        )
        return max(shared, default=(0, 0))

    def contains(self, other: "Lineage") -> bool:
        """Whether this table has every round that the other has finished."""
        return self.terms == other.terms or self.shared_with(other) >= other.progress

    def until_left_by(self, host: str) -> Self:
        """The part up to that host's latest term. Empty if it never had one."""
        terms = list(self.terms)
        while terms and not host.startswith(terms[-1].host):
            terms.pop()
        reached = (terms[-1].progress, terms[-1].epoch) if terms else ((0, 0), 0)
        if len(terms) == len(self.terms):
            return self
        return replace(self, terms=tuple(terms), agreed=min(self.agreed, reached))
