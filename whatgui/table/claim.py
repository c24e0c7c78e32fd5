"""A take-over that does not count yet: it waits until most of the players are with it."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from whatgui.rules.refusal import Refused
from whatgui.table import messages as m
from whatgui.table.limits import SILENCE
from whatgui.table.notebook import Notebook
from whatgui.table.party import Party
from whatgui.table.public import Rank, Table
from whatgui.table.world import World


class Claim:
    def __init__(
        self,
        world: World,
        notebook: Notebook,
        checkpoint: Table,
        send: Callable[[Mapping[str, bytes]], None],
    ) -> None:
        self._world = world
        self._notebook = notebook
        self._send = send
        self._backers: dict[str, float] = {}
        self.table = checkpoint

    @property
    def here(self) -> set[str]:
        now = self._world.now()
        backers = {key for key, heard in self._backers.items() if now - heard < SILENCE}
        return backers | {self._world.key}

    @property
    def needed(self) -> int:
        remaining = {
            member.id
            for member in self.table.members
            if member.is_player and not member.stand_in and member.id != self.table.host
        }
        return len(remaining | {self._world.key}) // 2 + 1

    @property
    def rank(self) -> Rank:
        table = self.table
        return Rank(False, len(self.here), table.progress, table.epoch + 1, self._world.key)

    def party(self) -> Party:
        party = carried_on(self._world, self._notebook, self.table)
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
            self._backers[key] = self._world.now()
            if message.checkpoint:
                self._consider(message.checkpoint)
        self.on_open(key)

    def on_open(self, key: str) -> None:
        if self.table.may_host(key):
            self._send({key: m.encode(m.Muster(self.rank, self.needed))})

    def _consider(self, checkpoint: Table) -> None:
        """A backer may have heard of rounds that this laptop missed."""
        me = checkpoint.member(self._world.key)
        ahead = checkpoint.id == self.table.id and checkpoint.progress > self.table.progress
        if ahead and me and me.is_player:
            with suppress(Refused):
                carried_on(self._world, self._notebook, checkpoint)
                self.table = checkpoint


def carried_on(world: World, notebook: Notebook, checkpoint: Table) -> Party:
    """Raises Refused."""
    if notebook.place and notebook.place.table.games == checkpoint.games:
        return Party.taken_over(world, checkpoint, notebook.recaps, notebook.pool)
    return Party.taken_over(world, checkpoint, {}, ())
