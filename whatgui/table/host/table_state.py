"""All that a host knows and saves: the seats, the plan, and the game being played."""

from collections.abc import Mapping, Sequence
from itertools import chain

from msgspec import Raw, Struct, field
from msgspec.structs import replace

from whatgui.rules.catalog import games
from whatgui.rules.chance import derive
from whatgui.rules.contract import AnyGame, Box, Move
from whatgui.rules.questions import CATEGORIES, Question
from whatgui.rules.refusal import Refused
from whatgui.rules.words import gist, is_blank, tidy
from whatgui.table.environment import Environment
from whatgui.table.host.match import MatchRecord, RunningMatch, least_seen
from whatgui.table.host.seats import Seats
from whatgui.table.protocol.limits import MAX_SLIPPED, MAX_SLIPPED_EACH
from whatgui.table.protocol.plans import checked, game_by_id
from whatgui.table.protocol.refusals import TableWhy
from whatgui.table.protocol.snapshot import Countdown, Match, Plan, Quota, Table, lineup


class TableRecord(Struct, frozen=True, kw_only=True):
    """The table's part of a save. The field names are save keys."""

    id: str
    plan: Plan
    epoch: int = 1
    games: int = 0
    keeper: str | None = None
    """The key of the headless host that opened the table, if one did."""
    quota: Quota | None = None
    seed: int | None = None
    accepted: dict[str, int] = field(default_factory=dict)
    """The number of each laptop's latest request to have been applied."""
    slipped: dict[str, tuple[Question, ...]] = field(default_factory=dict)
    """Each laptop's own questions that have yet to come up."""


class TableState:
    """A hosted table. Only this class changes its record, and starts or ends its match."""

    def __init__(
        self, env: Environment, record: TableRecord, seats: Seats, match: RunningMatch | None = None
    ) -> None:
        self.env = env
        self.seats = seats
        self._record = record
        self._match = match

    @classmethod
    def opened(
        cls, env: Environment, plan: Plan, seed: int | None, quota: Quota | None
    ) -> "TableState":
        """A new table with nobody at it. Raises Refused."""
        keeper = env.key if quota else None
        record = TableRecord(
            id=env.new_id(), plan=checked(plan), seed=seed, quota=quota, keeper=keeper
        )
        return cls(env, record, Seats())

    @classmethod
    def from_checkpoint(
        cls, env: Environment, table: Table, recaps: Mapping[int, Raw], pool: Sequence[Question]
    ) -> "TableState":
        """Another host's table, with its round dealt again. Raises Refused."""
        # A later version's plan may have options for games that this one lacks.
        options = {id: own for id, own in table.plan.options.items() if id in games()}
        record = TableRecord(
            id=table.id,
            plan=checked(replace(table.plan, options=options)),
            epoch=table.epoch + 1,
            games=table.games,
            keeper=table.keeper,
            quota=table.quota,
        )
        state = cls(env, record, Seats(table.members))
        if table.match and table.playing:
            state._deal_again(table.match, recaps, pool)
            if table.host in table.match.seats and table.host != env.key:
                state.seats.give_stand_in(table.host)
        else:
            state.to_lobby()
        return state

    @property
    def record(self) -> TableRecord:
        return self._record

    @property
    def host(self) -> str:
        return self.env.key

    @property
    def plan(self) -> Plan:
        return self._record.plan

    @property
    def quota(self) -> Quota | None:
        return self._record.quota

    @property
    def match(self) -> RunningMatch | None:
        """None in the lobby."""
        return self._match

    @property
    def playing(self) -> RunningMatch | None:
        """The match, unless it is over."""
        return self._match if self._match and not self._match.outcome else None

    def require_playing(self) -> RunningMatch:
        if not (match := self.playing):
            raise Refused(TableWhy.NO_GAME)
        return match

    def last_accepted(self, key: str) -> int:
        return self._record.accepted.get(key, 0)

    def slipped_by(self, key: str) -> tuple[Question, ...]:
        return self._record.slipped.get(key, ())

    def snapshot(self, countdown: Countdown | None = None) -> Table:
        record = self._record
        return Table(
            id=record.id,
            host=self.host,
            epoch=record.epoch,
            games=record.games,
            members=tuple(self.seats),
            plan=record.plan,
            match=self._match.snapshot(countdown) if self._match else None,
            slipped=sum(map(len, record.slipped.values())),
            keeper=record.keeper,
            quota=record.quota,
        )

    def resume(self) -> None:
        """Make a loaded save ready to host: a new epoch, in which nobody has been heard yet."""
        self._change(epoch=self._record.epoch + 1)
        self.seats.mark_only_present({self.host})

    def record_accepted(self, key: str, number: int) -> None:
        self._record.accepted[key] = number

    def set_plan(self, plan: Plan) -> None:
        self._change(plan=checked(plan))

    def start(self) -> None:
        self._require_no_game()
        plan = self.plan
        game = game_by_id(plan.game)
        seats = [member.id for member in lineup(tuple(self.seats), plan, game.players[-1])]
        record = self._new_match_record(game, seats)
        game.check(len(seats), game.options(record.options))
        if game.provable and self._record.seed is None:
            here = (member for member in self.seats if not (member.bot or member.away))
            offering = tuple(member.id for member in here if member.id != self.host)
            record = replace(record, committed=True, offering=offering)
        match = RunningMatch(record, Box(b"", self._questions(game), self._slipped(game)))
        if not record.offering:
            match.deal()
        self.to_lobby()
        self._match = match
        # `first` is a seat number, and somebody else may have that seat in the next game.
        options = {key: value for key, value in record.options.items() if key != "first"}
        plan = replace(plan, options=plan.options | {game.id: options})
        self._change(games=self._record.games + 1, quota=None, plan=plan)

    def to_lobby(self) -> None:
        self._require_no_game()
        self._match = None
        self.seats.drop_all_gone()

    def play(self, move: Move) -> None:
        match = self._match or self.require_playing()
        match.play(move)
        if self._record.slipped and match.game.question:
            self._drop_asked(match)
        for seat in match.outcome.winners if match.outcome else ():
            self.seats.count_win(match.seats[seat])

    def remove(self, id: str) -> None:
        """Their seat stays until the game ends, because the rules never skip anybody."""
        self.seats.mark_gone(id)
        self._record.slipped.pop(id, None)
        if self._match:
            self._match.cancel_join(id)
        if not (self._match and self._match.involves(id)):
            self.seats.drop(id)

    def slip_in(self, key: str, questions: Sequence[Question]) -> None:
        others = sum(len(own) for who, own in self._record.slipped.items() if who != key)
        if self.quota or len(questions) > min(MAX_SLIPPED_EACH, MAX_SLIPPED - others):
            raise Refused(TableWhy.TOO_MANY_QUESTIONS)
        if any(is_blank(question.text) for question in questions):
            raise Refused(TableWhy.BLANK_QUESTION)
        self._record.slipped[key] = tuple(
            Question(tidy(question.text), question.category) for question in questions
        )
        if match := self.playing:
            match.set_slipped(self._slipped(match.game))

    def _change(self, **changes: object) -> None:
        self._record = replace(self._record, **changes)

    def _slipped(self, game: AnyGame) -> tuple[Question, ...]:
        return tuple(chain.from_iterable(self._record.slipped.values())) if game.question else ()

    def _drop_asked(self, match: RunningMatch) -> None:
        """Stop listing the slipped-in questions that have come up."""
        if match.outcome:
            self._change(slipped={})
        elif asked := match.question:
            slipped = {
                key: tuple(each for each in own if gist(each.text) != gist(asked))
                for key, own in self._record.slipped.items()
            }
            self._change(slipped=slipped)

    def _deal_again(
        self, match: Match, recaps: Mapping[int, Raw], pool: Sequence[Question]
    ) -> None:
        game = game_by_id(match.game)
        whole = {question.category for question in pool} == set(CATEGORIES)
        questions = self.env.library.weigh(pool) if whole else self._questions(game)
        record = replace(
            self._new_match_record(game, match.seats),
            id=match.id,
            options=match.options,
            paused=match.paused,
            joining=tuple(
                id for id in match.joining if self.seats.has(id) and id not in match.seats
            ),
        )
        self._match = RunningMatch(record, Box(b"", questions))
        try:
            self._match.deal_again(match, recaps)
        except (ValueError, Refused):
            raise Refused(TableWhy.CANNOT_CARRY_ON) from None

    def _require_no_game(self) -> None:
        if self.playing:
            raise Refused(TableWhy.GAME_RUNNING)

    def _new_match_record(self, game: AnyGame, seats: Sequence[str]) -> MatchRecord:
        return MatchRecord(
            id=self.env.new_id(),
            game=game.id,
            seats=tuple(seats),
            options=self.plan.options.get(game.id, {}),
            salt=self.env.new_id(),
            secret=self._secret("game"),
            bot_seed=self._secret("bots"),
        )

    def _secret(self, purpose: str) -> bytes:
        if self._record.seed is None:
            return self.env.entropy()
        return derive(b"", purpose, self._record.seed, self._record.games)

    def _questions(self, game: AnyGame) -> tuple[Question, ...]:
        if not game.question:
            return ()
        questions = self.env.library.questions(self.plan.decks)
        if self._record.seed is not None:
            # The same seed gives the same game, whatever this laptop has seen before.
            questions = tuple(replace(question, seen=0) for question in questions)
        return least_seen(questions, self._secret("questions"))
