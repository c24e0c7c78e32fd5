"""One game as the host runs it, secrets and all."""

from collections.abc import Mapping, Sequence
from heapq import nsmallest
from typing import Any
from zlib import crc32

import msgspec
from msgspec import Raw, Struct, field
from msgspec.structs import replace

from whatgui.rules.catalog import games
from whatgui.rules.contract import AnyGame, Box, Move, Outcome
from whatgui.rules.questions import CATEGORIES, Question
from whatgui.rules.refusal import Refused
from whatgui.table.protocol import fairness
from whatgui.table.protocol.limits import POOL_PER_CATEGORY
from whatgui.table.protocol.messages import MatchHistory, Proof, encode
from whatgui.table.protocol.refusals import TableWhy
from whatgui.table.protocol.snapshot import NOTHING, Countdown, Match


class MatchRecord(Struct, kw_only=True):
    """The small part of a game's save, which is written with every move."""

    id: str
    game: str
    seats: list[str]
    options: dict[str, Any]
    salt: str
    """Starts every prompt. A take-over changes it, so that no prompt repeats."""
    secret: bytes
    bot_seed: bytes
    committed: bool = False
    offering: list[str] = field(default_factory=list)
    offers: dict[str, str] = field(default_factory=dict)
    joining: list[str] = field(default_factory=list)
    paused: bool = False


class RunningMatch:
    def __init__(self, terms: MatchRecord, box: Box) -> None:
        self.terms = terms
        self.box = box
        self.game: AnyGame = games()[terms.game]
        self.state: Any = None
        """None until the other laptops have offered their randomness."""
        self.moves: list[Move] = []
        self.recaps: dict[int, Raw] = {}

    @property
    def prompt(self) -> str:
        return f"{self.terms.salt}.{self.state.step}" if self.state else ""

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state) if self.state else None

    @property
    def awaited(self) -> list[str]:
        seats = self.game.awaited(self.state) if self.state else ()
        return [self.terms.seats[seat] for seat in seats]

    def seat_of(self, id: str) -> int | None:
        return self.terms.seats.index(id) if id in self.terms.seats else None

    def offer(self, key: str, randomness: str) -> None:
        if self.state or key not in self.terms.offering or key in self.terms.offers:
            raise Refused(TableWhy.TOO_LATE)
        self.terms.offers[key] = randomness
        if len(self.terms.offers) == len(self.terms.offering):
            self.deal()

    def deal(self) -> None:
        terms = self.terms
        self.box = replace(self.box, seed=fairness.seed(terms.secret, terms.offers))
        self.state = self.game.start(len(terms.seats), self.game.options(terms.options), self.box)
        terms.offering = []

    def deal_again(self, checkpoint: Match, recaps: Mapping[int, Raw]) -> None:
        """Start the checkpoint's round afresh. Raises ValueError or Refused if it is no good."""
        self.deal()
        if checkpoint.round:
            standing = msgspec.json.decode(checkpoint.standing, type=self.game.standing_type)
            if (standing.players, standing.round) != (len(checkpoint.seats), checkpoint.round):
                raise ValueError("the standing is of another game")
            self.state = self.game.deal(standing, self.game.options(self.terms.options), self.box)
        self.state = replace(self.state, last_round=checkpoint.ending)
        self.recaps = {round: recaps[round] for round in recaps if round < checkpoint.round}
        if checkpoint.recap != NOTHING:
            self.recaps[checkpoint.rounds_done] = checkpoint.recap

    def play(self, move: Move) -> None:
        if not self.state:
            raise Refused(TableWhy.NO_GAME)
        if self.terms.paused and move.seat is not None:
            raise Refused(TableWhy.PAUSED)
        # Only what the game understood is kept, and later shown to the other laptops.
        move = replace(move, action=Raw(encode(self.game.read(move))))
        before, after = self.state, self.game.play(self.state, move, self.box)
        if after.round != before.round or self.game.outcome(after):
            self.recaps[before.round] = Raw(encode(self.game.recap(before)))
        if after.round != before.round and self.game.admit:
            while self.terms.joining:
                after = self.game.admit(after)
                self.terms.seats.append(self.terms.joining.pop(0))
        self.state = after
        self.moves.append(move)

    def view(self, seat: int | None) -> Raw:
        return Raw(encode(self.game.view(self.state, seat))) if self.state else NOTHING

    def public(self, countdown: Countdown | None) -> Match:
        terms, state, game = self.terms, self.state, self.game
        promised = fairness.commitment(terms.secret) if terms.committed else None
        match = Match(terms.id, terms.game, tuple(terms.seats), terms.options, commitment=promised)
        if not state:
            return replace(match, offering=tuple(terms.offering))
        outcome = self.outcome
        return replace(
            match,
            round=state.round,
            moves=len(self.moves),
            prompt=self.prompt,
            standing=Raw(encode(game.standing(state))),
            recap=self.recaps.get(state.round if outcome else state.round - 1, NOTHING),
            question=game.question(state) if game.question else None,
            ending=state.last_round,
            paused=terms.paused,
            countdown=countdown,
            joining=tuple(terms.joining),
            outcome=outcome,
        )

    def papers(self, after_round: int, *, pool: bool) -> MatchHistory:
        terms = self.terms
        proven = terms.committed and self.outcome
        # Sorted, and without their wear, so that they say nothing of what comes up next.
        questions = (Question(each.text, each.category) for each in self.box.questions)
        return MatchHistory(
            match=terms.id,
            rounds_done=self.public(None).rounds_done,
            recaps={round: recap for round, recap in self.recaps.items() if round > after_round},
            pool=tuple(sorted(questions, key=lambda each: each.text)) if pool else None,
            proof=Proof(terms.secret.hex(), terms.offers, tuple(self.moves)) if proven else None,
        )


def freshest(questions: Sequence[Question], salt: bytes) -> tuple[Question, ...]:
    """Plenty for any game, so that a huge library does not make a huge save."""

    def wear(question: Question) -> tuple[int, int]:
        return question.seen, crc32(salt + question.text.encode())

    kinds = ([each for each in questions if each.category == kind] for kind in CATEGORIES)
    return tuple(each for kind in kinds for each in nsmallest(POOL_PER_CATEGORY, kind, key=wear))
