"""One game as the host runs it, with all of its secrets."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from heapq import nsmallest
from itertools import islice, takewhile
from typing import Any
from zlib import crc32

import msgspec
from msgspec import Raw, Struct, field
from msgspec.structs import replace

from whatgui.rules.catalog import games
from whatgui.rules.contract import AnyGame, Box, Move, Outcome, decoder
from whatgui.rules.questions import CATEGORIES, Category, Question
from whatgui.rules.refusal import Refused
from whatgui.table.protocol import capabilities, fairness
from whatgui.table.protocol.limits import POOL_PER_CATEGORY
from whatgui.table.protocol.messages import MatchHistory, Proof, encode
from whatgui.table.protocol.refusals import TableWhy
from whatgui.table.protocol.snapshot import NOTHING, Countdown, Match, Unknown

_MOST_BOT_MOVES = 24
"""More than one seat makes in a round. The limit keeps an absent player's updates small."""


class MatchRecord(Struct, frozen=True, kw_only=True):
    """The small part of a game's save, written with every move. The field names are save keys."""

    id: str
    game: str
    seats: tuple[str, ...]
    options: dict[str, Any]
    salt: str
    """Starts every prompt. A take-over changes it, so that no prompt repeats."""
    secret: bytes
    bot_seed: bytes
    committed: bool = False
    """Whether a hash of the secret was published, so that the dice can be checked afterwards."""
    offering: tuple[str, ...] = ()
    offers: dict[str, str] = field(default_factory=dict)
    joining: tuple[str, ...] = ()
    paused: bool = False
    revision: int = 1
    unknown: Unknown = ()


class RunningMatch:
    """Applies moves to a game's state, and keeps its record. Nothing else changes either."""

    def __init__(
        self,
        record: MatchRecord,
        box: Box,
        state: Any = None,
        moves: Sequence[Move] = (),
        recaps: Mapping[int, Raw] | None = None,
    ) -> None:
        self.record = record
        self.box = box
        self.game: AnyGame = games()[record.game]
        self.state = state
        """None until the other laptops have offered their randomness."""
        self.moves = list(moves)
        self.recaps = dict(recaps or {})
        self.hurried: str | None = None
        """The prompt for which the host has started a countdown. It is not saved."""

    @property
    def id(self) -> str:
        return self.record.id

    @property
    def seats(self) -> tuple[str, ...]:
        return self.record.seats

    @property
    def joining(self) -> tuple[str, ...]:
        return self.record.joining

    @property
    def paused(self) -> bool:
        return self.record.paused

    @property
    def bot_seed(self) -> bytes:
        return self.record.bot_seed

    @property
    def prompt(self) -> str:
        return f"{self.record.salt}.{self.state.step}" if self.state else ""

    @property
    def question(self) -> str | None:
        return self.game.question(self.state) if self.state and self.game.question else None

    @property
    def language(self) -> str:
        """That of the question being asked, or else of most of the questions."""
        by_text, commonest = self._languages
        return by_text.get(self.question) or commonest

    @cached_property
    def _languages(self) -> tuple[dict[str | None, str], str]:
        known = [each for each in self.box.questions if each.language]
        counts = Counter(each.language for each in known)
        commonest = max(counts, key=counts.__getitem__, default="")
        return {each.text: each.language for each in known}, commonest

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state) if self.state else None

    @property
    def rounds_done(self) -> int:
        return self.state.round - (not self.outcome) if self.state else 0

    @property
    def awaited(self) -> list[str]:
        seats = self.game.awaited(self.state) if self.state else ()
        return [self.seats[seat] for seat in seats]

    @property
    def needed_capabilities(self) -> set[str]:
        added = self.record.options.keys() & self.game.added_options
        needed = {capabilities.for_option(self.game.id, option) for option in added}
        if self.state and self.game.uses_added_rule and self.game.uses_added_rule(self.state):
            needed.add(capabilities.SIGNALS)
        return needed

    @property
    def spent_questions(self) -> list[str]:
        """Those that have been asked or swapped away, as their deck has them."""
        spent = self.game.spent_questions(self.state) if self.game.spent_questions else ()
        return [*spent, *filter(None, [self.question])]

    def seat_of(self, id: str) -> int | None:
        return self.seats.index(id) if id in self.seats else None

    def involves(self, id: str) -> bool:
        return id in self.seats or id in self.record.offering

    def pause(self, paused: bool) -> None:
        if not self.state:
            raise Refused(TableWhy.NO_GAME)
        self._change(paused=paused)

    def hurry(self) -> None:
        self.hurried = self.prompt

    def replace_player(self, old: str, new: str) -> None:
        self._change(seats=tuple(new if id == old else id for id in self.seats))

    def join_next_round(self, id: str) -> None:
        self._change(joining=(*self.joining, id))

    def cancel_join(self, id: str) -> None:
        self._change(joining=tuple(each for each in self.joining if each != id))

    def set_slipped(self, questions: tuple[Question, ...]) -> None:
        # A new box makes the saver write the whole game again.
        if questions != self.box.slipped:
            self.box = replace(self.box, slipped=questions)

    def offer(self, key: str, randomness: str) -> None:
        record = self.record
        if self.state or key not in record.offering or key in record.offers:
            raise Refused(TableWhy.TOO_LATE)
        record.offers[key] = randomness
        if len(record.offers) == len(record.offering):
            self.deal()

    def deal(self) -> None:
        record = self.record
        self.box = replace(self.box, seed=fairness.seed(record.secret, record.offers))
        self.state = self.game.start(len(self.seats), self.game.options(record.options), self.box)
        self._change(offering=())

    def deal_again(self, checkpoint: Match, recaps: Mapping[int, Raw]) -> None:
        """Start the checkpoint's round afresh. Raises ValueError or Refused if it is no good."""
        self.deal()
        if checkpoint.round:
            standing = msgspec.json.decode(checkpoint.standing, type=self.game.standing_type)
            if (standing.players, standing.round) != (len(checkpoint.seats), checkpoint.round):
                raise ValueError("the standing is of another game")
            self.state = self.game.deal(standing, self.game.options(self.record.options), self.box)
        self.state = replace(self.state, last_round=checkpoint.ending)
        self.recaps = {round: recaps[round] for round in recaps if round < checkpoint.round}
        if checkpoint.recap != NOTHING:
            self.recaps[checkpoint.rounds_done] = checkpoint.recap

    def play(self, move: Move) -> None:
        if not self.state:
            raise Refused(TableWhy.NO_GAME)
        if self.paused and move.seat is not None:
            raise Refused(TableWhy.PAUSED)
        # Encode the action again, so that no unknown field is saved or shown to other laptops.
        move = replace(move, action=Raw(encode(self.game.read(move))))
        before, after = self.state, self.game.play(self.state, move, self.box)
        if after.round != before.round or self.game.outcome(after):
            self.recaps[before.round] = Raw(encode(self.game.recap(before)))
        if after.round != before.round and self.game.admit:
            for _ in self.joining:
                after = self.game.admit(after)
            self._change(seats=self.seats + self.joining, joining=())
        self.state = after
        self.moves.append(move)

    def signal(self, id: str, raw: Raw) -> None:
        """Note a member's signal in the state. It is no move, so it works during a pause too."""
        if not (self.state and (signals := self.game.signals)):
            raise Refused(TableWhy.UNREADABLE)
        try:
            signal = decoder(signals.signal_type).decode(raw)
        except (ValueError, RecursionError):
            raise Refused(TableWhy.UNREADABLE) from None
        self.state = signals.apply(self.state, self.seat_of(id), id, signal)

    def side_view(self, id: str | None) -> Raw:
        """That member's or, with None, the one that anybody may see."""
        if not (self.state and (signals := self.game.signals)):
            return NOTHING
        seat = None if id is None else self.seat_of(id)
        return Raw(encode(signals.side_view(self.state, seat, id)))

    def bot_moves(self, id: str) -> tuple[str, ...]:
        """The types of those made for that member since their own last move, the latest first."""
        if (seat := self.seat_of(id)) is None:
            return ()
        theirs = (move for move in reversed(self.moves) if move.seat == seat)
        by_bot = islice(takewhile(lambda move: move.by_bot, theirs), _MOST_BOT_MOVES)
        return tuple(str(self.game.read(move).__struct_config__.tag) for move in by_bot)

    def view(self, seat: int | None) -> Raw:
        return Raw(encode(self.game.view(self.state, seat))) if self.state else NOTHING

    def snapshot(self, countdown: Countdown | None) -> Match:
        record, state = self.record, self.state
        promised = fairness.commitment(record.secret) if record.committed else None
        match = Match(
            record.id,
            record.game,
            record.seats,
            record.options,
            language=self.language,
            commitment=promised,
            revision=record.revision,
            unknown=record.unknown,
        )
        if not state:
            return replace(match, offering=record.offering)
        outcome = self.outcome
        return replace(
            match,
            round=state.round,
            moves=len(self.moves),
            prompt=self.prompt,
            standing=Raw(encode(self.game.standing(state))),
            recap=self.recaps.get(state.round if outcome else state.round - 1, NOTHING),
            question=self.question,
            ending=state.last_round,
            paused=record.paused,
            countdown=countdown,
            joining=record.joining,
            outcome=outcome,
        )

    def history(self, after_round: int, *, pool: bool) -> MatchHistory:
        record = self.record
        proven = record.committed and self.outcome
        # Sorted, and without their seen counts, so that they do not show what comes up next.
        questions = (replace(each, answers=(), seen=0) for each in self.box.questions)
        return MatchHistory(
            match=record.id,
            rounds_done=self.rounds_done,
            recaps={round: recap for round, recap in self.recaps.items() if round > after_round},
            pool=tuple(sorted(questions, key=lambda each: each.text)) if pool else None,
            proof=Proof(record.secret.hex(), record.offers, tuple(self.moves)) if proven else None,
        )

    def _change(self, **changes: object) -> None:
        self.record = replace(self.record, **changes)


def least_seen(questions: Sequence[Question], salt: bytes) -> tuple[Question, ...]:
    """Enough questions for any game, so that a huge library does not make a huge save."""

    def order(question: Question) -> tuple[int, int]:
        return question.seen, crc32(salt + question.text.encode())

    def pool(category: Category) -> list[Question]:
        kind = [each for each in questions if each.category == category]
        # Up to half is kept for the host's own, which the cut could otherwise lose among ours.
        own = nsmallest(POOL_PER_CATEGORY // 2, (each for each in kind if each.own), key=order)
        kept = set(own)
        rest = (each for each in kind if not (each.own and each in kept))
        return own + nsmallest(POOL_PER_CATEGORY - len(own), rest, key=order)

    return tuple(each for category in CATEGORIES for each in pool(category))
