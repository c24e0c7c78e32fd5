"""What every game offers the table: a few types and a few pure functions."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Generic, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from whatgui.rules.chance import Chance
from whatgui.rules.questions import Phrasebook, Question
from whatgui.rules.refusal import Reason, Refused, Why

Seat = Annotated[int, Meta(ge=0)]
Level = Literal["casual", "sharp"]


class Box(Struct, frozen=True):
    """A game's secret inputs: its seed and its questions. It is never part of a view."""

    seed: bytes
    questions: tuple[Question, ...] = ()
    slipped: tuple[Question, ...] = ()
    """The players' own questions, each of which must come up. Only these change during a game."""


class BaseOptions(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What the host may choose. `first` is the seat that begins, or None for a random one."""

    first: Seat | None = None


class BaseAction(Struct, frozen=True, tag_field="type"):
    """Something that a player does. Its tag is its `type` on the wire."""


class BaseSignal(BaseAction, frozen=True):
    """Something that a player or a watcher does beside the game, such as liking a response."""


class _Typed(Struct):
    type: str


class BaseState(Struct, frozen=True, kw_only=True):
    """Everything about a game in progress, secrets included. Only the host has it."""

    round: int
    step: int
    """Rises whenever the players are asked something new, so that a late action is recognised."""
    last_round: bool = False


class BaseView(Struct, frozen=True, kw_only=True):
    """What one seat may know of the state."""

    round: int
    phase: str
    waiting_on: tuple[int, ...]


class BaseStanding(Struct, frozen=True, kw_only=True):
    """How things stood as a round began. Public, and enough to deal that round again."""

    round: Annotated[int, Meta(ge=1)]
    players: Annotated[int, Meta(ge=1, le=100)]


class BaseRecap(Struct, frozen=True, kw_only=True):
    """A finished round, as the whole table saw it."""

    round: int
    scores: tuple[int, ...]


class Outcome(Struct, frozen=True):
    """The final scores by seat, and the seats that won."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]

    @classmethod
    def highest_wins(cls, scores: tuple[int, ...]) -> "Outcome":
        best = max(scores)
        return cls(scores, tuple(seat for seat, score in enumerate(scores) if score == best))


class LastRound(BaseAction, frozen=True, tag="last_round"):
    """The ruling that every game accepts from the host: end after this round."""


class Move(Struct, frozen=True, array_like=True):
    """An action, still in JSON, and who made it."""

    seat: Seat | None
    """None for a ruling by the host."""
    action: Raw
    by_bot: bool = False


@dataclass(frozen=True)
class Wits:
    """What a bot has besides its view. None of it is a secret of the game."""

    seed: bytes
    phrasebook: Phrasebook
    names: tuple[str, ...]
    level: Level = "casual"
    rank: int = 0
    """Its index among the bots that share the seed, so that no two write the same answer."""


class Tempo(NamedTuple):
    """The timing of one phase."""

    bot: float
    """Seconds that a bot waits, so that people can follow."""
    brisk: int
    """Seconds that a brisk timer allows."""


S = TypeVar("S", bound=BaseState)
V = TypeVar("V", bound=BaseView)
T = TypeVar("T")


class Signals(NamedTuple):
    """A game's signals. They are no moves: they change no view, prompt or score.

    What they do change is sent beside the view, as a side view, which older laptops and scripts
    never see. `who` is the member's id, which tells watchers apart; it is None for the big screen.
    """

    signal_type: Any
    side_view_type: type[Struct]
    apply: Callable[[Any, int | None, str, Any], Any]
    """(state, seat, who, signal): the state, with the signal noted."""
    side_view: Callable[[Any, int | None, str | None], Struct]
    """(state, seat, who)"""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, V]):
    """One game's types and functions, with the checks that are the same for every game."""

    id: str
    title: str
    players: range
    options_type: type[BaseOptions]
    action_type: Any
    ruling_type: Any
    state_type: type[S]
    view_type: type[V]
    standing_type: type[BaseStanding]
    recap_type: type[BaseRecap]
    reasons: type[Reason]

    opening: Callable[[int, Any, int], BaseStanding]
    """(players, options, first seat): the standing before round 1."""
    deal: Callable[[Any, Any, Box], S]
    """(standing, options, box): the state in which that round begins."""
    apply: Callable[[S, int, Any, Box], S]
    """(state, seat, action, box): the next state. Raises Refused."""
    awaited: Callable[[S], tuple[int, ...]]
    view: Callable[[S, int | None], V]
    """What a seat may know; with None, what a watcher may."""
    standing: Callable[[S], BaseStanding]
    recap: Callable[[S], BaseRecap]
    """Asked of the state before a round's last move, which must change no score."""
    outcome: Callable[[S], Outcome | None]
    reimagine: Callable[[S, int | None, Chance], S]
    """The state with all that the seat may not know changed. Tests check that its view is not."""
    bot: Callable[[V, int, Wits], BaseAction]
    tempo: Mapping[str, Tempo]
    """By phase, in a round's order. After the last round the phase is "over"."""

    overrule: Callable[[S, Any, Box], S] | None = None
    """Applies the host's rulings, other than LastRound."""
    admit: Callable[[S], S] | None = None
    """Adds a last seat to a round that has just been dealt."""
    remember: Callable[[V, V], V] | None = None
    """(earlier view, view): restores what only the player's laptop knows after a take-over."""
    question: Callable[[S], str | None] | None = None
    """The question now asked, as its deck has it. Only a game with this gets questions."""
    asks: Callable[[Any], int] = lambda options: 0
    """(options): how many questions a whole game asks."""
    provable: bool = False
    """Whether seed and moves may be shown after the game, for each laptop to replay."""
    spent_questions: Callable[[S], Iterable[str]] | None = None
    """The questions that have been asked or swapped away so far, as their decks have them."""
    added_options: tuple[str, ...] = ()
    """Options that the first release lacks. A table uses one only if every laptop knows it."""
    uses_added_rule: Callable[[S], bool] | None = None
    """Whether a ruling that the first release lacks is in force, so that it cannot join now."""
    revision: int = 1
    """Raise it when the same seed and moves would no longer give the same game."""
    signals: Signals | None = None
    held_phases: tuple[str, ...] = ()
    """Those that show a result. A bot leaves one only when a person at the table moves on."""

    def options(self, given: Mapping[str, Any]) -> BaseOptions:
        try:
            return msgspec.convert(given, self.options_type)
        except msgspec.ValidationError as error:
            raise Refused(Why.BAD_OPTION, problem=error) from None

    def check(self, players: int, options: BaseOptions) -> None:
        if players not in self.players:
            raise Refused(Why.PLAYER_COUNT, fewest=self.players[0], most=self.players[-1])
        if options.first is not None and options.first >= players:
            raise Refused(Why.BAD_OPTION, problem=f"`first` must be a seat from 0 to {players - 1}")

    def start(self, players: int, options: BaseOptions, box: Box) -> S:
        self.check(players, options)
        first = Chance(box.seed, "first").below(players) if options.first is None else options.first
        return self.deal(self.opening(players, options, first), options, box)

    def read(self, move: Move) -> BaseAction:
        kind = self.ruling_type if move.seat is None else self.action_type
        try:
            # Where only one action is possible, msgspec would take a bare {} for it.
            decoder(_Typed).decode(move.action)
            action: BaseAction = decoder(kind).decode(move.action)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise Refused(Why.MALFORMED, problem=str(error)[:120]) from None
        return action

    def play(self, state: S, move: Move, box: Box) -> S:
        action = self.read(move)
        if self.outcome(state):
            raise Refused(Why.GAME_OVER)
        if move.seat is not None:
            if move.seat not in range(self.standing(state).players):
                raise Refused(Why.NO_SUCH_SEAT)
            return self.apply(state, move.seat, action, box)
        if self.overrule and not isinstance(action, LastRound):
            return self.overrule(state, action, box)
        return replace(state, last_round=True)


AnyGame = Game[Any, Any]


@cache
def decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    """Cached, because building a decoder is slower than decoding one message."""
    return msgspec.json.Decoder(kind)


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
