"""A host's table on disk. Each move writes only what it changed, so its cost stays flat."""

import msgspec
from msgspec import Raw, Struct, field
from msgspec.structs import asdict

from whatgui.rules.contract import Box, Move
from whatgui.rules.refusal import Refused
from whatgui.table.blob_names import named, numbered
from whatgui.table.environment import Environment
from whatgui.table.host.match import MatchRecord, RunningMatch
from whatgui.table.host.seats import Seats
from whatgui.table.host.table_state import TableRecord, TableState
from whatgui.table.protocol import unknown_fields
from whatgui.table.protocol.lineage import Lineage
from whatgui.table.protocol.messages import encode
from whatgui.table.protocol.plans import checked, game_by_id
from whatgui.table.protocol.snapshot import Member, Table


class _Head(Struct):
    table: TableRecord = field(name="books")
    members: list[Member]
    match: MatchRecord | None = field(name="terms")
    moves: int


class Saver:
    """Remembers what it has written, so that it can write only the difference."""

    def __init__(self, env: Environment) -> None:
        self._env = env
        self._begun = False
        self._box: Box | None = None
        self._state: dict[str, object] = {}
        self._moves = 0
        self._recaps = 0

    def save(self, state: TableState) -> None:
        match = state.match
        # A table that nobody has come to yet must not replace an unfinished game.
        guests_here = any(not member.bot and member.id != state.env.key for member in state.seats)
        if not (self._begun or match or guests_here):
            return
        head = _Head(
            state.record,
            list(state.seats),
            match.record if match else None,
            len(match.moves) if match else 0,
        )
        items = {"head": encode(head)}
        box = match.box if match else None
        store = self._env.host_store
        between_rounds = match is not None and len(match.recaps) > self._recaps
        if afresh := box is not self._box or not self._begun:
            self._begun, self._box = True, box
            self._state, self._moves, self._recaps = {}, 0, 0
            store.rewrite(items | {"box": encode(box)} | self._changes(match))
        else:
            store.write(items | self._changes(match))
        if afresh or between_rounds:
            self._env.soon(store.sync)  # Later, so that publishing the move does not wait.

    def _changes(self, match: RunningMatch | None) -> dict[str, bytes]:
        if not match:
            return {}
        numbered = enumerate(match.moves[self._moves :], self._moves)
        items = {f"move/{number}": encode(move) for number, move in numbered}
        # A state is frozen, so a field that a move left alone is still the same object.
        before, self._state = self._state, asdict(match.state) if match.state else {}
        for name, value in self._state.items():
            if name not in before or before[name] is not value:
                items[f"state/{name}"] = encode(value)
        if len(match.recaps) > self._recaps:
            rounds = list(match.recaps)[self._recaps :]
            items |= {f"recap/{round}": bytes(match.recaps[round]) for round in rounds}
        self._moves, self._recaps = len(match.moves), len(match.recaps)
        return items


def load(env: Environment) -> TableState | None:
    items = env.host_store.read()
    if not items:
        return None
    try:
        return _decode(env, items)
    except (LookupError, ValueError, Refused):
        env.host_store.set_aside()
        return None


def discard(env: Environment, table: Table) -> None:
    """Drop the save if it is of that table, and the table has come at least as far."""
    state = load(env)
    if state and state.record.id == table.id and state.snapshot().progress <= table.progress:
        env.host_store.rewrite({})


def retire(env: Environment, table: str, winner: Lineage) -> None:
    """Drop the save of a table that goes on elsewhere. Keep a copy if it has rounds of its own."""
    state = load(env)
    if state and state.record.id == table:
        if not winner.contains(state.snapshot().own_lineage):
            env.host_store.archive()
        env.host_store.rewrite({})


def _decode(env: Environment, items: dict[str, bytes]) -> TableState:
    head: _Head = unknown_fields.decode(_Head, items["head"])
    match = _decode_match(head.match, head.moves, items) if head.match else None
    state = TableState(env, head.table, Seats(head.members), match)
    # If the parts do not fit together, fail now rather than in the middle of a game.
    checked(head.table.plan)
    state.snapshot()
    if head.table.keeper != env.key and not state.seats.has(env.key):
        raise ValueError("the table is another laptop's")
    return state


def _decode_match(record: MatchRecord, moves: int, items: dict[str, bytes]) -> RunningMatch:
    decode = msgspec.json.decode
    fields = encode({name: Raw(value) for name, value in named(items, "state").items()})
    return RunningMatch(
        record,
        decode(items["box"], type=Box),
        None if record.offering else decode(fields, type=game_by_id(record.game).state_type),
        [decode(items[f"move/{number}"], type=Move) for number in range(moves)],
        {round: Raw(recap) for round, recap in numbered(items, "recap").items()},
    )
