"""What everybody at a table is told. It holds no secret, and is all that a take-over needs."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from msgspec import Meta, Raw, Struct, field
from msgspec.structs import replace

from whatgui.rules.catalog import games
from whatgui.rules.contract import Level, Outcome
from whatgui.rules.questions import MAX_LANGUAGE
from whatgui.rules.words import gist
from whatgui.table.protocol.fields import (
    BROWSER,
    Addresses,
    Capabilities,
    Colour,
    Count,
    Device,
    Id,
    Key,
    Name,
    Progress,
)
from whatgui.table.protocol.limits import MAX_PLAYERS, MAX_WATCHERS
from whatgui.table.protocol.lineage import Lineage

OptionsByGame = dict[str, dict[str, Any]]
Unknown = tuple[tuple[str, str], ...]
"""A later version's fields, each a name and its JSON. See `unknown_fields`."""
Timer = Literal["off", "gentle", "brisk"]
Wish = Literal["idle", "declined", "play", "watch", "seated", "left"]

NOTHING = Raw(b"null")
_FINISHED = 2**31


class Member(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A player, a watcher or a bot at the table."""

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
    capabilities: Capabilities = ()
    addresses: Addresses = ()
    """Where to look for this laptop if it takes over, on a network that drops broadcasts."""
    token_hash: str = ""
    """Of the browser that this seat was moved to. Until then, the id is the first one's hash."""
    unknown: Unknown = ()

    @property
    def is_player(self) -> bool:
        """Whether this is a person with a place at the table."""
        return not (self.bot or self.watcher or self.gone)

    @property
    def can_host(self) -> bool:
        """Only these players count in a take-over, or can be handed the table."""
        return self.is_player and not self.device

    @property
    def has_lost_browser(self) -> bool:
        """Whether this seat could be moved to another browser."""
        return self.is_player and self.device == BROWSER and self.away


class Visitor(Struct, frozen=True):
    """A laptop at the door. Only the host is told of it."""

    key: Key
    name: Name
    colour: Colour
    wish: Wish
    invited: bool = False
    device: Device = ""

    @property
    def knocking(self) -> bool:
        return self.wish in ("play", "watch")

    def seat_wanted_back(self, members: Iterable[Member]) -> Member | None:
        """A browser that knocks under an absent browser's name is asking for that seat."""
        if (self.device, self.wish) != (BROWSER, "play"):
            return None
        lost = (member for member in members if member.has_lost_browser)
        return next((member for member in lost if gist(member.name) == gist(self.name)), None)


class Plan(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The next game, and the house rules."""

    game: Id
    options: OptionsByGame = field(default_factory=dict)
    """By game, so that each keeps its own."""
    decks: tuple[str, ...] = ()
    timer: Timer = "off"
    benched: tuple[Id, ...] = ()
    """Who sits out, if the game has fewer seats than the table has players."""
    withheld: OptionsByGame = field(default_factory=dict)
    """Options that were chosen but are not in use, because some laptop here lacks them."""
    unknown: Unknown = ()


class Quota(Struct, frozen=True):
    """Whom a host without a seat waits for."""

    players: Count
    bots: Count


class Countdown(Struct, frozen=True):
    total: float
    left: float
    running: bool


class Match(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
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
    language: Annotated[str, Meta(max_length=MAX_LANGUAGE)] = ""
    """Of the question, for bots and the narrator: a tag such as "de", or empty if not known."""
    ending: bool = False
    paused: bool = False
    countdown: Countdown | None = None
    joining: tuple[Id, ...] = ()
    """Who gets a seat from the next round."""
    commitment: str | None = None
    offering: tuple[Id, ...] = ()
    """Who is asked for randomness, while the round is 0."""
    outcome: Outcome | None = None
    revision: Count = 1
    """Of the game's rules. A laptop with another cannot check the dice."""
    held: bool = False
    """A bot is awaited, but leaves the result on show until any seated person moves on."""
    unknown: Unknown = ()

    @property
    def deal(self) -> str:
        """Changes when a new host deals again, but not on a resume. Empty until the deal."""
        return self.prompt.partition(".")[0]

    @property
    def rounds_done(self) -> int:
        return self.round if self.outcome else max(self.round - 1, 0)


class Table(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The table's public state. A guest's latest copy is its checkpoint."""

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
    keeper_addresses: Addresses = ()
    lineage: Lineage | None = None
    """None from the first release."""
    unknown: Unknown = ()

    def __post_init__(self) -> None:
        if self.match and not {member.id for member in self.members} >= set(self.match.seats):
            raise ValueError("a seat belongs to nobody")

    def member(self, id: str) -> Member | None:
        return next((member for member in self.members if member.id == id), None)

    def browser_member(self, token_hash: str) -> Member | None:
        """Whoever the browser with that token is at this table."""
        browsers = (each for each in self.members if each.device == BROWSER and not each.gone)
        return next((each for each in browsers if (each.token_hash or each.id) == token_hash), None)

    @property
    def seated(self) -> tuple[Member, ...]:
        """Those in the game, by seat."""
        members = {member.id: member for member in self.members}
        return tuple(members[id] for id in self.match.seats) if self.match else ()

    @property
    def current_game(self) -> str:
        """The id of the one being played or, in the lobby, planned."""
        return self.match.game if self.match else self.plan.game

    @property
    def is_playable(self) -> bool:
        """False if the host has a later version, and has chosen a game that this one lacks."""
        return self.plan.game in games() and (not self.match or self.match.game in games())

    @property
    def playing(self) -> bool:
        return self.match is not None and self.match.outcome is None

    @property
    def progress(self) -> Progress:
        return progress_of(
            self.games, self.match.rounds_done if self.match and self.playing else None
        )

    @property
    def own_lineage(self) -> Lineage:
        """For a table without one, as if this host had played all of it alone."""
        return self.lineage or Lineage().advanced(
            self.host, self.epoch, self.progress, majority=False
        )

    def rounds_shared_with(self, other: "Table") -> int:
        """How many of this game's rounds were played before the two tables parted."""
        games, rounds = self.own_lineage.shared_with(other.own_lineage)
        return rounds if games == self.games == other.games else 0

    def present_players(self) -> set[str]:
        return {member.id for member in self.members if member.is_player and not member.away}

    def addresses_but(self, key: str) -> list[str]:
        """Of every other laptop that could be hosting this table."""
        hosts = (member for member in self.members if member.can_host and member.id != key)
        keepers = self.keeper_addresses if self.keeper != key else ()
        return [*keepers, *(address for member in hosts for address in member.addresses)]

    def without_host(self) -> "Table":
        """As it is once the host, and anybody who shares the host's laptop, has left."""
        members = tuple(
            replace(each, gone=True) if self.host in (each.id, each.device) else each
            for each in self.members
        )
        return replace(self, members=members)

    def may_correct(self, key: str, host: str) -> bool:
        """Whether that laptop may hold this checkpoint against that host's table."""
        member = self.member(key)
        return member is not None and member.is_player and self.may_host(host)

    def may_host(self, key: str) -> bool:
        member = self.member(key)
        return key in (self.host, self.keeper) or (member is not None and member.is_player)


def progress_of(games: int, rounds_done: int | None) -> Progress:
    """`rounds_done` is None between games, which is further on than any round."""
    return games, _FINISHED if rounds_done is None else rounds_done


def round_at(progress: Progress) -> int | None:
    """The round being played, or None between games."""
    return None if progress[1] == _FINISHED else progress[1] + 1


def lineup(members: tuple[Member, ...], plan: Plan, seats: int) -> tuple[Member, ...]:
    """Who would play, in order, in a game with this many seats."""
    players = tuple(member for member in members if not (member.watcher or member.gone))
    if len(players) <= seats:
        return players
    return tuple(member for member in players if member.id not in plan.benched)
