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
from whatgui.table.host.match import MatchRecord, RunningMatch, freshest
from whatgui.table.host.seats import Seats
from whatgui.table.protocol.limits import MAX_SLIPPED, MAX_SLIPPED_EACH
from whatgui.table.protocol.plans import checked, game_by_id
from whatgui.table.protocol.refusals import TableWhy
from whatgui.table.protocol.snapshot import Countdown, Match, Plan, Quota, Table, lineup


class TableRecord(Struct, kw_only=True):
    id: str
    plan: Plan
    epoch: int = 1
    games: int = 0
    keeper: str | None = None
    quota: Quota | None = None
    seed: int | None = None
    accepted: dict[str, int] = field(default_factory=dict)
    """The number of each laptop's latest request to have been applied."""
    slipped: dict[str, tuple[Question, ...]] = field(default_factory=dict)
    """Each laptop's own questions that have yet to come up."""


class TableState:
    def __init__(self, env: Environment, books: TableRecord, seats: Seats) -> None:
        self.env = env
        self.books = books
        self.seats = seats
        self.match: RunningMatch | None = None

    @classmethod
    def taken_over(
        cls, env: Environment, table: Table, recaps: Mapping[int, Raw], pool: Sequence[Question]
    ) -> "TableState":
        """Carry on from a checkpoint. Raises Refused."""
        # A later version's plan may have options for games that this one lacks.
        options = {id: own for id, own in table.plan.options.items() if id in games()}
        books = TableRecord(
            id=table.id,
            plan=checked(replace(table.plan, options=options)),
            epoch=table.epoch + 1,
            games=table.games,
            keeper=table.keeper,
            quota=table.quota,
        )
        party = cls(env, books, Seats(table.members))
        if table.match and table.playing:
            party._deal_again(table.match, recaps, pool)
            if table.host in table.match.seats and table.host != env.key:
                party.seats.change(table.host, stand_in=True)
        else:
            party.to_lobby()
        return party

    @property
    def playing(self) -> RunningMatch | None:
        return self.match if self.match and not self.match.outcome else None

    @property
    def running(self) -> RunningMatch:
        if not (match := self.playing):
            raise Refused(TableWhy.NO_GAME)
        return match

    def table(self, countdown: Countdown | None = None) -> Table:
        books = self.books
        return Table(
            id=books.id,
            host=self.env.key,
            epoch=books.epoch,
            games=books.games,
            members=tuple(self.seats),
            plan=books.plan,
            match=self.match.public(countdown) if self.match else None,
            slipped=sum(map(len, books.slipped.values())),
            keeper=books.keeper,
            quota=books.quota,
        )

    def start(self) -> None:
        self._need_no_game()
        books = self.books
        game = game_by_id(books.plan.game)
        seats = [member.id for member in lineup(tuple(self.seats), books.plan, game.players[-1])]
        terms = self._terms(game, seats)
        game.check(len(seats), game.options(terms.options))
        if game.provable and books.seed is None:
            terms.committed = True
            terms.offering = [
                member.id
                for member in self.seats
                if not (member.bot or member.away or member.id == self.env.key)
            ]
        match = RunningMatch(terms, Box(b"", self._questions(game), self._slipped(game)))
        if not terms.offering:
            match.deal()
        self.to_lobby()
        self.match = match
        books.games, books.quota = books.games + 1, None
        # Who goes first is a seat of this game; by the next, somebody else may be in it.
        options = {key: value for key, value in terms.options.items() if key != "first"}
        books.plan = replace(books.plan, options=books.plan.options | {game.id: options})

    def to_lobby(self) -> None:
        self._need_no_game()
        self.match = None
        self.seats.drop_the_gone()

    def play(self, move: Move) -> None:
        match = self.match or self.running
        match.play(move)
        if self.books.slipped and match.game.question:
            self._cross_off(match.game.question(match.state), everything=bool(match.outcome))
        for seat in match.outcome.winners if match.outcome else ():
            winner = self.seats[match.terms.seats[seat]]
            self.seats.change(winner.id, wins=winner.wins + 1)

    def remove(self, id: str) -> None:
        self.seats.change(id, gone=True, away=True)
        self.books.slipped.pop(id, None)
        if self.match and id in self.match.terms.joining:
            self.match.terms.joining.remove(id)
        if not (self.match and id in (*self.match.terms.seats, *self.match.terms.offering)):
            self.seats.drop(id)

    def slip_in(self, key: str, questions: Sequence[Question]) -> None:
        others = sum(len(own) for who, own in self.books.slipped.items() if who != key)
        if self.books.quota or len(questions) > min(MAX_SLIPPED_EACH, MAX_SLIPPED - others):
            raise Refused(TableWhy.TOO_MANY_QUESTIONS)
        if any(is_blank(question.text) for question in questions):
            raise Refused(TableWhy.BLANK_QUESTION)
        self.books.slipped[key] = tuple(
            Question(tidy(question.text), question.category) for question in questions
        )
        if (match := self.playing) and (slipped := self._slipped(match.game)) != match.box.slipped:
            match.box = replace(match.box, slipped=slipped)

    def _slipped(self, game: AnyGame) -> tuple[Question, ...]:
        return tuple(chain.from_iterable(self.books.slipped.values())) if game.question else ()

    def _cross_off(self, asked: str | None, *, everything: bool) -> None:
        if everything:
            self.books.slipped = {}
        elif asked:
            self.books.slipped = {
                key: tuple(each for each in own if gist(each.text) != gist(asked))
                for key, own in self.books.slipped.items()
            }

    def _deal_again(
        self, match: Match, recaps: Mapping[int, Raw], pool: Sequence[Question]
    ) -> None:
        game = game_by_id(match.game)
        whole = {question.category for question in pool} == set(CATEGORIES)
        questions = self.env.library.weigh(pool) if whole else self._questions(game)
        terms = self._terms(game, match.seats)
        terms.id, terms.options, terms.paused = match.id, match.options, match.paused
        terms.joining = [id for id in match.joining if self.seats.has(id) and id not in match.seats]
        self.match = RunningMatch(terms, Box(b"", questions))
        try:
            self.match.deal_again(match, recaps)
        except (ValueError, Refused):
            raise Refused(TableWhy.CANNOT_CARRY_ON) from None

    def _need_no_game(self) -> None:
        if self.playing:
            raise Refused(TableWhy.GAME_RUNNING)

    def _terms(self, game: AnyGame, seats: Sequence[str]) -> MatchRecord:
        return MatchRecord(
            id=self.env.new_id(),
            game=game.id,
            seats=list(seats),
            options=self.books.plan.options.get(game.id, {}),
            salt=self.env.new_id(),
            secret=self._secret("game"),
            bot_seed=self._secret("bots"),
        )

    def _secret(self, purpose: str) -> bytes:
        if self.books.seed is None:
            return self.env.entropy()
        return derive(b"", purpose, self.books.seed, self.books.games)

    def _questions(self, game: AnyGame) -> tuple[Question, ...]:
        if not game.question:
            return ()
        questions = self.env.library.questions(self.books.plan.decks)
        if self.books.seed is not None:
            # The same seed gives the same game, whatever this laptop has seen before.
            questions = tuple(replace(question, seen=0) for question in questions)
        return freshest(questions, self._secret("questions"))
