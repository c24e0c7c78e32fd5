"""All that a host knows and saves: the seats, the plan, and the game being played."""

from collections.abc import Mapping, Sequence

from msgspec import Raw, Struct, field
from msgspec.structs import replace

from whatgui.rules.chance import derive
from whatgui.rules.contract import AnyGame, Box, Move
from whatgui.rules.questions import CATEGORIES, Question
from whatgui.rules.refusal import Refused
from whatgui.table.environment import Environment
from whatgui.table.host import slipped
from whatgui.table.host.match import MatchRecord, RunningMatch, least_seen
from whatgui.table.host.seats import Seats
from whatgui.table.protocol import plans
from whatgui.table.protocol.fields import BROWSER
from whatgui.table.protocol.lineage import Lineage
from whatgui.table.protocol.plans import checked, game_by_id
from whatgui.table.protocol.refusals import TableWhy
from whatgui.table.protocol.snapshot import (
    Countdown,
    Match,
    Plan,
    Quota,
    Table,
    Timer,
    Unknown,
    lineup,
    progress_of,
)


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
    keeper_addresses: tuple[str, ...] = ()
    lineage: Lineage | None = None
    unknown: Unknown = ()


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
        # The last host's own decks are not here. A game under way goes on from the pool.
        plan = replace(table.plan, decks=env.library.existing(table.plan.decks))
        record = TableRecord(
            id=table.id,
            plan=checked(plans.readable(plan)),
            epoch=table.epoch + 1,
            games=table.games,
            keeper=table.keeper,
            quota=table.quota,
            keeper_addresses=table.keeper_addresses,
            lineage=table.own_lineage,
            unknown=table.unknown,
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
        """As it would be played, by the laptops that are here."""
        return plans.playable_by(self._record.plan, tuple(self.seats))

    @property
    def timer(self) -> Timer:
        return self._record.plan.timer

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
            plan=self.plan,
            match=self._match.snapshot(countdown) if self._match else None,
            slipped=len(slipped.everybodys(record.slipped)),
            keeper=record.keeper,
            quota=record.quota,
            keeper_addresses=record.keeper_addresses,
            lineage=record.lineage,
            unknown=record.unknown,
        )

    def resume(self) -> None:
        """Make a loaded save ready to host: a new epoch, in which nobody has been heard yet."""
        self._change(epoch=self._record.epoch + 1, lineage=self.snapshot().own_lineage)
        self.seats.mark_only_present({self.host})

    def advance_lineage(self, *, majority: bool) -> bool:
        """Note how far the table has come, and with whom. Returns whether that is news."""
        record, match = self._record, self.playing
        progress = progress_of(record.games, match.rounds_done if match else None)
        before = record.lineage or Lineage()
        after = before.advanced(self.host, record.epoch, progress, majority=majority)
        if changed := after != record.lineage:
            self._change(lineage=after)
        return changed

    def set_preference(self, preference: int) -> None:
        self._change(lineage=replace(self._record.lineage or Lineage(), preference=preference))

    def set_keeper_addresses(self, addresses: tuple[str, ...]) -> bool:
        """Returns whether they are new."""
        if changed := addresses != self._record.keeper_addresses:
            self._change(keeper_addresses=addresses)
        return changed

    def record_accepted(self, key: str, number: int) -> None:
        self._record.accepted[key] = number

    def set_plan(self, plan: Plan) -> None:
        if plan.timer != self._record.plan.timer:
            plan = replace(plan, unknown=tuple(each for each in plan.unknown if each[0] != "timer"))
        self._change(plan=plans.readable(checked(plan)))

    def start(self) -> None:
        self._require_no_game()
        plan = self.plan
        game = game_by_id(plan.game)
        seats = [member.id for member in lineup(tuple(self.seats), plan, game.players[-1])]
        record = self._new_match_record(game, seats)
        game.check(len(seats), game.options(record.options))
        if game.provable and self._record.seed is None:
            here = (member for member in self.seats if not (member.bot or member.away))
            # Randomness from the host's own computer would prove nothing to anybody.
            ours = (self.host, BROWSER)
            offering = tuple(each.id for each in here if not {each.id, each.device} & {*ours})
            record = replace(record, committed=True, offering=offering)
        match = RunningMatch(record, Box(b"", self._questions(game), self._slipped(game)))
        if not record.offering:
            match.deal()
        self.to_lobby()
        self._match = match
        # `first` is a seat number, and somebody else may have that seat in the next game.
        plan = self._record.plan
        options = {
            key: value for key, value in plan.options.get(game.id, {}).items() if key != "first"
        }
        plan = replace(plan, options=plan.options | {game.id: options})
        self._change(games=self._record.games + 1, quota=None, plan=plan)

    def to_lobby(self) -> None:
        self._require_no_game()
        self._match = None
        self.seats.drop_all_gone()

    def play(self, move: Move) -> None:
        match = self._match or self.require_playing()
        match.play(move)
        if (waiting := self._record.slipped) and match.game.question:
            spent = match.spent_questions
            self._change(slipped={} if match.outcome else slipped.without_texts(waiting, spent))
        for seat in match.outcome.winners if match.outcome else ():
            self.seats.count_win(match.seats[seat])

    def leave(self, key: str) -> None:
        """Those who share that laptop leave too. Their questions stay in a game under way."""
        for id in [each.id for each in self.seats if key in (each.id, each.device)]:
            if self.playing:
                self.inherit_questions(self.slipped_by(id))
            self.remove(id)

    def remove(self, id: str) -> None:
        """Their seat stays until the game ends, because the rules never skip anybody."""
        self.seats.mark_gone(id)
        self._set_slipped(slipped.without_author(self._record.slipped, id))
        if self._match:
            self._match.cancel_join(id)
        if not (self._match and self._match.involves(id)):
            self.seats.drop(id)

    def slip_in(self, key: str, questions: Sequence[Question]) -> None:
        if self.quota:
            raise Refused(TableWhy.TOO_MANY_QUESTIONS)
        self._set_slipped(slipped.replaced(self._record.slipped, key, questions))

    def inherit_questions(self, questions: Sequence[Question]) -> None:
        self._set_slipped(slipped.left_behind(self._record.slipped, questions))

    def _set_slipped(self, waiting: slipped.Slipped) -> None:
        if waiting != self._record.slipped:
            self._change(slipped=waiting)
            if match := self.playing:
                match.set_slipped(self._slipped(match.game))

    def _change(self, **changes: object) -> None:
        self._record = replace(self._record, **changes)

    def _slipped(self, game: AnyGame) -> tuple[Question, ...]:
        return slipped.everybodys(self._record.slipped) if game.question else ()

    def _deal_again(
        self, match: Match, recaps: Mapping[int, Raw], pool: Sequence[Question]
    ) -> None:
        game = game_by_id(match.game)
        whole = {question.category for question in pool} == set(CATEGORIES)
        questions = self.env.library.flag_seen(pool) if whole else self._questions(game)
        record = replace(
            self._new_match_record(game, match.seats),
            id=match.id,
            options=plans.known_options(game, match.options),
            unknown=match.unknown,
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
        chosen = self.plan.options.get(game.id, {})
        # An added option that is off is left out, so that an older laptop can still join.
        options = {
            key: value for key, value in chosen.items() if value or key not in game.added_options
        }
        return MatchRecord(
            id=self.env.new_id(),
            game=game.id,
            seats=tuple(seats),
            options=options,
            revision=game.revision,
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
