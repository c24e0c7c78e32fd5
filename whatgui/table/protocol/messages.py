"""All that crosses the network. docs/protocol.md describes each message."""

import re
from itertools import accumulate
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from whatgui.rules.catalog import games
from whatgui.rules.contract import Move
from whatgui.rules.questions import Question
from whatgui.table.protocol import unknown_fields
from whatgui.table.protocol.fields import (
    Addresses,
    Capabilities,
    Colour,
    Count,
    Device,
    Hex,
    Id,
    Instance,
    Key,
    Name,
)
from whatgui.table.protocol.limits import MAX_FRAME_UP, MAX_NESTING
from whatgui.table.protocol.rank import HostStatus, Rank
from whatgui.table.protocol.refusals import Refusal
from whatgui.table.protocol.requests import Body
from whatgui.table.protocol.snapshot import NOTHING, Table, Visitor, Wish

PROTOCOL = 1

Port = Annotated[int, Meta(ge=1, le=65535)]
Feeling = Literal["laugh", "groan", "applause"]


class DiscoveryQuery(Struct, frozen=True):
    whatgui: int


class ReplyHeader(Struct, frozen=True):
    """The part of a reply to the query that no version of the protocol may change."""

    whatgui: int
    table: Id
    name: Name


class DiscoveryReply(ReplyHeader, frozen=True):
    port: Port
    """Reaches this host alone, even where two share a computer."""
    up: Port
    down: Port
    rank: Rank
    game: Id
    players: Count
    playing: bool
    instance: Instance = ""


class _Message(Struct, frozen=True, tag_field="type", omit_defaults=True):
    pass


class HistoryRequest(Struct, frozen=True):
    match: Id
    after_round: Count
    pool: bool


class Presence(_Message, frozen=True, tag="presence"):
    """Sent each second. It says all that the laptop wants, so a lost one costs nothing."""

    name: Name
    colour: Colour
    wish: Wish
    seen: tuple[Count, Count] | None = None
    """The epoch and seq of the latest update."""
    need: HistoryRequest | None = None
    finished: Id | None = None
    """The game whose end this laptop has seen."""
    checkpoint: Table | None = None
    """For a claimant, or a host, that lacks rounds which this laptop knows of."""
    instance: Instance = ""
    capabilities: Capabilities = ()
    device: Device = ""
    addresses: Addresses = ()


class Request(_Message, frozen=True, tag="request"):
    number: Annotated[int, Meta(ge=1, le=2**53)]
    body: Body
    seen: tuple[Count, Count] | None = None
    """As in a presence."""


class React(_Message, frozen=True, tag="react"):
    feeling: Feeling


class Nudge(_Message, frozen=True, tag="nudge"):
    """Asks the host to remind those who are awaited at this prompt. It changes nothing."""

    prompt: str


class RankQuery(_Message, frozen=True, tag="challenge"):
    """Asks a host for its rank. Unlike a UDP reply, the answer cannot be forged."""

    reads_lineage: bool = False


class Update(_Message, frozen=True, tag="update"):
    seq: Count
    table: Table
    accepted: Count
    """The number of this laptop's latest request to have been applied."""
    view: Raw = NOTHING
    slipped: tuple[Question, ...] = ()
    door: tuple[Visitor, ...] = ()
    public_view: Raw = NOTHING
    """Like `door`, for the host's own player alone: a watcher's view, for the big screen."""
    side_view: Raw = NOTHING
    """What the game's signals have done, for a laptop that lists the capability `signals`."""
    public_side_view: Raw = NOTHING
    """The same without this player's own part, for a screen that the whole table can see."""
    bot_moves: tuple[str, ...] = ()
    """The `type` of each move that a bot has made in this seat since its player's last one."""
    status: HostStatus = HostStatus()
    instance: Instance = ""
    """The run of the app that holds this seat. Any other with the same key ignores the update."""


class Tick(_Message, frozen=True, tag="tick"):
    """For a laptop at the table: nothing has changed."""


class JoinStatus(_Message, frozen=True, tag="outside"):
    """For a laptop that is not at the table."""

    invited: bool = False
    refusal: Refusal | None = None


class Denied(_Message, frozen=True, tag="denied"):
    number: Count
    """The request's; 0 for a frame that had none."""
    refusal: Refusal


class Proof(Struct, frozen=True):
    secret: Hex
    offers: dict[Key, Hex]
    moves: tuple[Move, ...]


class MatchHistory(_Message, frozen=True, tag="papers"):
    """What is too bulky for every update."""

    match: Id
    rounds_done: Count
    recaps: dict[int, Raw]
    pool: tuple[Question, ...] | None = None
    proof: Proof | None = None


class Reaction(_Message, frozen=True, tag="reaction"):
    who: Id
    feeling: Feeling


class Nudged(_Message, frozen=True, tag="nudged"):
    by: Id
    who: tuple[Id, ...]


class RankReply(_Message, frozen=True, tag="muster"):
    rank: Rank
    needed: Count = 0
    """How many players a take-over needs before it counts."""


class Farewell(_Message, frozen=True, tag="farewell"):
    heir: Key | None = None
    closed: bool = False
    """The table is over, rather than moving or waiting to be resumed."""
    waiting: bool = False
    """For the heir alone: the host keeps the table until it finds the heir hosting."""
    slipped: tuple[Question, ...] = ()
    """For the heir alone: the slipped-in questions that nobody else would hand in again."""


class IdentityInUse(_Message, frozen=True, tag="identity_in_use"):
    """For one of two laptops with the same key: the other has the seat."""

    instance: Instance


Up = Presence | Request | React | Nudge | RankQuery
Down = (
    Update
    | Tick
    | JoinStatus
    | Denied
    | MatchHistory
    | Reaction
    | Nudged
    | RankReply
    | Farewell
    | IdentityInUse
)


class _Numbered(Struct):
    number: Count


class Malformed(ValueError):
    """Bytes that are no message."""


encode = msgspec.json.Encoder().encode

_STRINGS_AND_BRACKETS = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[][{}]', re.DOTALL)
_DEPTH = {b"[": 1, b"{": 1, b"]": -1, b"}": -1}


def read_up(frame: bytes) -> Up:
    message: Up = _read(Up, _within_limits(frame))
    return message


def request_number(frame: bytes) -> int:
    """Of a request whose body makes no sense, so that its sender can move on; otherwise 0."""
    try:
        number: int = _read(_Numbered, _within_limits(frame)).number
    except Malformed:
        return 0
    return number


def read_down(frame: bytes) -> Down:
    message: Down = _read(Down, frame)
    return message


def read_query(datagram: bytes) -> DiscoveryQuery:
    query: DiscoveryQuery = _read(DiscoveryQuery, _within_limits(datagram))
    return query


def read_reply(datagram: bytes) -> ReplyHeader:
    """The whole reply, or only the header of a table that speaks another version."""
    header: ReplyHeader = _read(ReplyHeader, _within_limits(datagram))
    return _read(DiscoveryReply, datagram) if header.whatgui == PROTOCOL else header


def read_view(table: Table, view: Raw) -> Any:
    """None in the lobby, and until the deal."""
    if not table.is_playable:
        raise Malformed("the table has a game that this version lacks")
    match = table.match
    return _read(games()[match.game].view_type, view) if match and match.round else None


def read_side_view(table: Table, side_view: Raw) -> Any:
    """None if there is none, or if it makes no sense: the game can be played without it."""
    signals = games()[table.match.game].signals if table.match else None
    try:
        return (
            _read(signals.side_view_type, side_view) if signals and side_view != NOTHING else None
        )
    except Malformed:
        return None


def _read(kind: Any, data: bytes | Raw) -> Any:
    try:
        return unknown_fields.decode(kind, data)
    except (ValueError, RecursionError) as error:
        raise Malformed(str(error)) from None


def _within_limits(data: bytes) -> bytes:
    if len(data) > MAX_FRAME_UP:
        raise Malformed("too long")
    if data.count(b"[") + data.count(b"{") > MAX_NESTING:
        steps = (_DEPTH.get(token, 0) for token in _STRINGS_AND_BRACKETS.findall(data))
        if any(depth > MAX_NESTING for depth in accumulate(steps)):
            raise Malformed("nested too deeply")
    return data
