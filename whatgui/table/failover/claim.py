"""A take-over that does not count yet: it waits until most of the players are with it."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from whatgui.rules.refusal import Refused
from whatgui.table.environment import Environment
from whatgui.table.guest.store import GuestStore
from whatgui.table.host.table_state import TableState
from whatgui.table.protocol import messages as m
from whatgui.table.protocol.limits import SILENCE
from whatgui.table.protocol.snapshot import Rank, Table


class Claim:
    """Counts the players who back this laptop, and keeps the furthest checkpoint among them."""

    def __init__(
        self,
        env: Environment,
        store: GuestStore,
        checkpoint: Table,
        send: Callable[[Mapping[str, bytes]], None],
    ) -> None:
        self._env = env
        self._store = store
        self._send = send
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
            if member.is_player and not member.stand_in and member.id != self.table.host
        }
        return len(remaining | {self._env.key}) // 2 + 1

    @property
    def has_majority(self) -> bool:
        return len(self.here) >= self.needed

    @property
    def rank(self) -> Rank:
        table = self.table
        return Rank(False, len(self.here), table.progress, table.epoch + 1, self._env.key)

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
        if isinstance(message, m.Presence) and message.wish == "seated" and member:
            self._backers[key] = self._env.now()
            if message.checkpoint:
                self._consider(message.checkpoint)
        self.on_open(key)

    def on_open(self, key: str) -> None:
        if self.table.may_host(key):
            self._send({key: m.encode(m.RankReply(self.rank, self.needed))})

    def _consider(self, checkpoint: Table) -> None:
        """A backer may have heard of rounds that this laptop missed."""
        me = checkpoint.member(self._env.key)
        ahead = checkpoint.id == self.table.id and checkpoint.progress > self.table.progress
        if ahead and me and me.is_player:
            with suppress(Refused):
                restore(self._env, self._store, checkpoint)
                self.table = checkpoint


def restore(env: Environment, store: GuestStore, checkpoint: Table) -> TableState:
    """The table to host from that checkpoint. Raises Refused."""
    if store.seat and store.seat.table.games == checkpoint.games:
        return TableState.from_checkpoint(env, checkpoint, store.recaps, store.pool)
    return TableState.from_checkpoint(env, checkpoint, {}, ())
