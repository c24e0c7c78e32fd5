"""A take-over that does not count yet: it waits until most of the players are with it."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from whatgui.rules.refusal import Refused
from whatgui.table.environment import Environment
from whatgui.table.failover import first_release
from whatgui.table.failover.rivals import rank_of_checkpoint, strength
from whatgui.table.guest.store import GuestStore
from whatgui.table.host.table_state import TableState
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.limits import SILENCE
from whatgui.table.protocol.rank import Rank
from whatgui.table.protocol.snapshot import Table


class Claim:
    """Counts the players who back this laptop, and keeps the furthest checkpoint among them."""

    def __init__(
        self,
        env: Environment,
        store: GuestStore,
        checkpoint: Table,
        send: Callable[[Mapping[str, bytes]], None],
        rank_for: Callable[[str, m.RankQuery], Rank],
    ) -> None:
        self._env = env
        self._store = store
        self._send = send
        self._rank_for = rank_for
        self._backers: dict[str, float] = {}
        self.table = checkpoint

    @property
    def here(self) -> set[str]:
        now = self._env.now()
        backers = {key for key, heard in self._backers.items() if now - heard < SILENCE}
        return backers | {self._env.key}

    @property
    def needed(self) -> int:
        remaining = {
            member.id
            for member in self.table.members
            if member.can_host and not member.stand_in and member.id != self.table.host
        }
        return len(remaining | {self._env.key}) // 2 + 1

    @property
    def has_majority(self) -> bool:
        return len(self.here) >= self.needed

    @property
    def rank(self) -> Rank:
        table = self.table
        return Rank(
            False,
            len(self.here),
            table.progress,
            table.epoch + 1,
            self._env.key,
            lineage=table.own_lineage,
        )

    def table_state(self) -> TableState:
        state = restore(self._env, self._store, self.table)
        state.seats.mark_only_present(self.here)
        return state

    def on_frame(self, key: str, frame: bytes) -> None:
        if not self.table.may_host(key):
            return
        try:
            message = m.read_up(frame)
        except m.Malformed:
            return
        member = self.table.member(key)
        if (
            isinstance(message, m.Presence)
            and message.wish == "seated"
            and member
            and member.can_host
        ):
            self._backers[key] = self._env.now()
            if message.checkpoint:
                self._consider(message.checkpoint)
        self._answer(
            key, self._rank_for(key, message) if isinstance(message, m.RankQuery) else self.rank
        )

    def on_open(self, key: str) -> None:
        if self.table.may_host(key):
            self._answer(key, self.rank)

    def _answer(self, key: str, rank: Rank) -> None:
        self._send({key: m.encode(m.RankReply(rank, self.needed))})

    def _consider(self, checkpoint: Table) -> None:
        """A backer may have heard of rounds that this laptop missed."""
        me = checkpoint.member(self._env.key)
        if not checkpoint.lineage:
            checkpoint, _ = first_release.completed_table(checkpoint, self.table)
        theirs, ours = (strength(rank_of_checkpoint(each)) for each in (checkpoint, self.table))
        ahead = checkpoint.id == self.table.id and theirs > ours
        if ahead and me and me.is_player:
            with suppress(Refused):
                restore(self._env, self._store, checkpoint)
                self.table = checkpoint


def restore(env: Environment, store: GuestStore, checkpoint: Table) -> TableState:
    """The table to host from that checkpoint. Raises Refused."""
    known = store.seat.table if store.seat else None
    if not (known and known.games == checkpoint.games):
        return TableState.from_checkpoint(env, checkpoint, {}, ())
    shared = known.rounds_shared_with(checkpoint)
    recaps = {round: recap for round, recap in store.recaps.items() if round <= shared}
    return TableState.from_checkpoint(env, checkpoint, recaps, store.pool)
