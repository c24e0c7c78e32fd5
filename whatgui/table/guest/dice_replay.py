"""A guest's check on the dice: what it gave, did and saw, against a replay of the game."""

from collections import defaultdict
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from msgspec import Raw, Struct, field

from whatgui.rules.contract import AnyGame, BaseOptions, BaseView, Box, Move, Outcome
from whatgui.rules.refusal import Refused
from whatgui.table.keepsake import Verdict
from whatgui.table.protocol import fairness
from whatgui.table.protocol.messages import Proof, encode
from whatgui.table.protocol.snapshot import Match


class DealRecord(Struct):
    """What the host had fixed before this laptop gave its randomness."""

    dealer: str
    epoch: int
    commitment: str
    seats: tuple[str | None, ...]
    """None for a bot's, which a latecomer may take."""
    options: dict[str, Any]
    offering: tuple[str, ...]
    randomness: str
    taken: bool = False


class SeenView(Struct, frozen=True, array_like=True):
    """A hash of the view that this laptop was shown after that many moves."""

    moves: int
    seat: int | None
    digest: bytes


class SentMove(Struct, frozen=True, array_like=True):
    """A move that this laptop sent, and whether the host acknowledged it."""

    prompt: str
    seat: int | None
    action: Raw
    accepted: bool = False

    @property
    def move(self) -> tuple[str, int | None, bytes]:
        return self.prompt.rpartition(".")[2], self.seat, bytes(self.action)


class Evidence(Struct):
    deal: DealRecord
    views: list[SeenView] = field(default_factory=list)
    moves_sent: list[SentMove] = field(default_factory=list)


def seen_view(moves: int, seat: int | None, view: BaseView) -> SeenView:
    return SeenView(moves, seat, sha256(encode(view)).digest()[:16])


def check(game: AnyGame, key: str, evidence: Evidence, proof: Proof, match: Match) -> Verdict:
    deal = evidence.deal
    secret = bytes.fromhex(proof.secret)
    if fairness.commitment(secret) != deal.commitment:
        return "wrong_secret"
    if proof.offers.get(key) != deal.randomness:
        # An offer that was never acknowledged may truly have come too late.
        return "randomness_ignored" if deal.taken else "no_share"
    if not set(proof.offers) <= set(deal.offering):
        return "randomness_added"
    if not _seats_held(key, evidence, match):
        return "wrong_seats"
    try:
        options = game.options(deal.options)
    except Refused:
        return "no_proof"  # The host has a later version, with rules that this one lacks.
    try:
        box = Box(fairness.seed(secret, proof.offers))
        return _replay(game, options, box, evidence, proof.moves, match.outcome)
    except (Refused, IndexError):
        return "illegal_move"


def _seats_held(key: str, evidence: Evidence, match: Match) -> bool:
    """A host that knew the dice could otherwise have moved into the winning seat."""
    recorded = evidence.deal.seats
    held = all(
        id is None or match.seats[seat : seat + 1] == (id,) for seat, id in enumerate(recorded)
    )
    own = (match.seats.index(key) if key in match.seats else None, None)
    return held and all(seen.seat in own for seen in evidence.views)


def _replay(
    game: AnyGame,
    options: BaseOptions,
    box: Box,
    evidence: Evidence,
    moves: Sequence[Move],
    outcome: Outcome | None,
) -> Verdict:
    own_seats = {seen.seat for seen in evidence.views} - {None}
    views = defaultdict(list)
    for seen in evidence.views:
        views[seen.moves].append(seen)
    state = game.start(len(evidence.deal.seats), options, box)
    made = set()
    for number in range(len(moves) + 1):
        for seen in views.pop(number, ()):
            if seen != seen_view(number, seen.seat, game.view(state, seen.seat)):
                return "wrong_view"
        for move in moves[number : number + 1]:
            if move.seat in own_seats and not move.by_bot:
                made.add((str(state.step), move.seat, bytes(move.action)))
            state = game.play(state, move, box)
    sent = {sent_move.move for sent_move in evidence.moves_sent}
    accepted = {sent_move.move for sent_move in evidence.moves_sent if sent_move.accepted}
    if views or not accepted <= made <= sent:
        return "wrong_actions"
    return "fair" if game.outcome(state) == outcome else "wrong_winner"
