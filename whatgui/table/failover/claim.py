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
    def __init__(
        self,
        env: Environment,
        notebook: GuestStore,
        checkpoint: Table,
        send: Callable[[Mapping[str, bytes]], None],
    ) -> None:
        self._env = env
        self._notebook = notebook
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
    def rank(self) -> Rank:
        table = self.table
        return Rank(False, len(self.here), table.progress, table.epoch + 1, self._env.key)

    def party(self) -> TableState:
        party = carried_on(self._env, self._notebook, self.table)
        party.seats.call_the_roll(self.here)
        return party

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
                carried_on(self._env, self._notebook, checkpoint)
                self.table = checkpoint


def carried_on(env: Environment, notebook: GuestStore, checkpoint: Table) -> TableState:
    """Raises Refused."""
    if notebook.place and notebook.place.table.games == checkpoint.games:
        return TableState.taken_over(env, checkpoint, notebook.recaps, notebook.pool)
    return TableState.taken_over(env, checkpoint, {}, ())
