"""A host's party on its shelf. Each move writes only what it changed, so its cost stays flat."""

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import asdict

from whatgui.rules.contract import Box, Move
from whatgui.rules.refusal import Refused
from whatgui.table.environment import Environment
from whatgui.table.host.match import MatchRecord, RunningMatch
from whatgui.table.host.seats import Seats
from whatgui.table.host.table_state import TableRecord, TableState
from whatgui.table.protocol.messages import encode
from whatgui.table.protocol.plans import checked
from whatgui.table.protocol.snapshot import Member, Table


class _Head(Struct):
    books: TableRecord
    members: list[Member]
    terms: MatchRecord | None
    moves: int


class Saver:
    def __init__(self, env: Environment) -> None:
        self._env = env
        self._begun = False
        self._box: Box | None = None
        self._state: dict[str, object] = {}
        self._moves = 0
        self._recaps = 0

    def save(self, party: TableState) -> None:
        match = party.match
        # A table that nobody has come to yet must not replace an unfinished game.
        company = any(not member.bot and member.id != party.env.key for member in party.seats)
        if not (self._begun or match or company):
            return
        head = _Head(
            party.books,
            list(party.seats),
            match.terms if match else None,
            len(match.moves) if match else 0,
        )
        items = {"head": encode(head)}
        box = match.box if match else None
        shelf = self._env.host_store
        between_rounds = match is not None and len(match.recaps) > self._recaps
        if afresh := box is not self._box or not self._begun:
            self._begun, self._box = True, box
            self._state, self._moves, self._recaps = {}, 0, 0
            shelf.rewrite(items | {"box": encode(box)} | self._news(match))
        else:
            shelf.write(items | self._news(match))
        if afresh or between_rounds:
            self._env.soon(shelf.sync)  # After the move has been shown.

    def _news(self, match: RunningMatch | None) -> dict[str, bytes]:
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
        return _party(env, items)
    except (LookupError, ValueError, Refused):
        env.host_store.set_aside()
        return None


def discard(env: Environment, table: Table) -> None:
    """Drop the save if it is of that table, and the table has come at least as far."""
    party = load(env)
    if party and party.books.id == table.id and party.table().progress <= table.progress:
        env.host_store.rewrite({})


def _party(env: Environment, items: dict[str, bytes]) -> TableState:
    decode = msgspec.json.decode
    head = decode(items["head"], type=_Head)
    party = TableState(env, head.books, Seats(head.members))
    if head.terms:
        party.match = match = RunningMatch(head.terms, decode(items["box"], type=Box))
        if not head.terms.offering:
            fields = {name: Raw(value) for name, value in named(items, "state").items()}
            match.state = decode(encode(fields), type=match.game.state_type)
        match.moves = [decode(items[f"move/{number}"], type=Move) for number in range(head.moves)]
        match.recaps = {round: Raw(recap) for round, recap in numbered(items, "recap").items()}
    # These fail now, rather than at the table, if the parts do not fit together.
    checked(party.table().plan)
    if head.books.keeper != env.key and not party.seats.has(env.key):
        raise ValueError("the table is another laptop's")
    return party


def named(items: dict[str, bytes], kind: str) -> dict[str, bytes]:
    """The items called `kind/NAME`, by NAME."""
    parts = ((*name.partition("/"), value) for name, value in items.items())
    return {name: value for its_kind, _, name, value in parts if its_kind == kind}


def numbered(items: dict[str, bytes], kind: str) -> dict[int, bytes]:
    """The items called `kind/N`, by N and in order."""
    return dict(sorted((int(name), value) for name, value in named(items, kind).items()))
