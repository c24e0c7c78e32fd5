"""What everybody at a table is told. It holds no secret, and is all that a take-over needs."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Raw, Struct, field

from whatgui.rules.catalog import games
from whatgui.rules.contract import Level, Outcome
from whatgui.table.protocol.limits import COLOURS, MAX_NAME, MAX_PLAYERS, MAX_WATCHERS

Hex = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
"""32 bytes."""
Key = Hex
"""A laptop's public key."""
Id = Annotated[str, Meta(min_length=1, max_length=64)]
Name = Annotated[str, Meta(max_length=MAX_NAME)]
Colour = Annotated[int, Meta(ge=0, lt=COLOURS)]
Device = Annotated[str, Meta(max_length=64)]
"""Empty for a player with a laptop of their own; else `BROWSER`, or the key of the one they share."""
BROWSER = "browser"
Count = Annotated[int, Meta(ge=0, le=2**53)]
Timer = Literal["off", "gentle", "brisk"]
Wish = Literal["idle", "declined", "play", "watch", "seated", "left"]

NOTHING = Raw(b"null")
_FINISHED = 2**31


class Member(Struct, frozen=True, omit_defaults=True):
    id: Id
    """A laptop's key, or a name for a bot."""
    name: Name
    colour: Colour
    bot: Level | None = None
    watcher: bool = False
    away: bool = False
    stand_in: bool = False
    """A bot holds the seat until they are back."""
    gone: bool = False
    """They left, or were removed. The seat lasts until the game ends."""
    wins: Count = 0
    device: Device = ""

    @property
    def is_player(self) -> bool:
        """Whether this is a person with a place at the table."""
        return not (self.bot or self.watcher or self.gone)

    @property
    def can_host(self) -> bool:
        """Only these players count in a take-over, or can be handed the table."""
        return self.is_player and not self.device


class Visitor(Struct, frozen=True):
    """A laptop at the door. Only the host is told of it."""

    key: Key
    name: Name
    colour: Colour
    wish: Wish
    invited: bool = False

    @property
    def knocking(self) -> bool:
        return self.wish in ("play", "watch")


class Plan(Struct, frozen=True, omit_defaults=True):
    """The next game, and the house rules."""

    game: Id
    options: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By game, so that each keeps its own."""
    decks: tuple[str, ...] = ()
    timer: Timer = "off"
    benched: tuple[Id, ...] = ()
    """Who sits out, if the game has fewer seats than the table has players."""


class Quota(Struct, frozen=True):
    """Whom a host without a seat waits for."""

    players: Count
    bots: Count


class Countdown(Struct, frozen=True):
    total: float
    left: float
    running: bool


class Match(Struct, frozen=True, omit_defaults=True):
    """One game, from the deal to the winner."""

    id: Id
    game: Id
    seats: Annotated[tuple[Id, ...], Meta(max_length=MAX_PLAYERS)]
    options: dict[str, Any]
    round: Count = 0
    """0 while the host waits for the other laptops' randomness."""
    moves: Count = 0
    prompt: str = ""
    standing: Raw = NOTHING
    recap: Raw = NOTHING
    """Of the latest round to have finished."""
    question: str | None = None
    ending: bool = False
    paused: bool = False
    countdown: Countdown | None = None
    joining: tuple[Id, ...] = ()
    """Who gets a seat from the next round."""
    commitment: str | None = None
    offering: tuple[Id, ...] = ()
    """Who is asked for randomness, while the round is 0."""
    outcome: Outcome | None = None

    @property
    def rounds_done(self) -> int:
        return self.round if self.outcome else max(self.round - 1, 0)


class Table(Struct, frozen=True, omit_defaults=True):
    id: Id
    host: Key
    epoch: Count
    games: Count
    members: Annotated[tuple[Member, ...], Meta(max_length=2 * MAX_PLAYERS + MAX_WATCHERS)]
    """Clockwise."""
    plan: Plan
    match: Match | None = None
    slipped: Count = 0
    """How many slipped-in questions have yet to come up."""
    keeper: Key | None = None
    """The host without a seat that opened this table, if one did."""
    quota: Quota | None = None
    """Until the first game has begun."""

    def __post_init__(self) -> None:
        if self.match and not {member.id for member in self.members} >= set(self.match.seats):
            raise ValueError("a seat belongs to nobody")

    def member(self, id: str) -> Member | None:
        return next((member for member in self.members if member.id == id), None)

    @property
    def seated(self) -> tuple[Member, ...]:
        """Those in the game, by seat."""
        members = {member.id: member for member in self.members}
        return tuple(members[id] for id in self.match.seats) if self.match else ()

    @property
    def is_playable(self) -> bool:
        """False if the host has a later version, and has chosen a game that this one lacks."""
        return self.plan.game in games() and (not self.match or self.match.game in games())

    @property
    def playing(self) -> bool:
        return self.match is not None and self.match.outcome is None

    @property
    def progress(self) -> tuple[int, int]:
        return self.games, self.match.rounds_done if self.match and self.playing else _FINISHED

    def may_host(self, key: str) -> bool:
        member = self.member(key)
        return key in (self.host, self.keeper) or (member is not None and member.is_player)


def lineup(members: tuple[Member, ...], plan: Plan, seats: int) -> tuple[Member, ...]:
    """Who would play, in order, in a game with this many seats."""
    players = tuple(member for member in members if not (member.watcher or member.gone))
    if len(players) <= seats:
        return players
    return tuple(member for member in players if member.id not in plan.benched)


class Rank(Struct, frozen=True):
    """How strong a host's claim to a table is. Every laptop compares two the same way."""

    settled: bool
    present: Count
    progress: tuple[Count, Count]
    epoch: Count
    host: Key

    def beats(self, other: "Rank") -> bool:
        if self.settled != other.settled:
            settled, unsettled = (self, other) if self.settled else (other, self)
            if settled.progress >= unsettled.progress:
                return self.settled
        return self._order > other._order

    @property
    def _order(self) -> tuple[int, tuple[int, int], int, str]:
        return self.present, self.progress, self.epoch, self.host
