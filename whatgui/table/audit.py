"""A guest's check on the dice: what it gave, did and saw, against a replay of the game."""

from hashlib import sha256
from typing import Any

from msgspec import Raw, Struct, field

from whatgui.rules.contract import AnyGame, BaseView, Box, Outcome
from whatgui.rules.refusal import Refused
from whatgui.table import fairness
from whatgui.table.keepsake import Verdict
from whatgui.table.messages import Proof, encode


class Pledge(Struct):
    """What the host had fixed before this laptop gave its randomness."""

    match: str
    commitment: str
    players: int
    options: dict[str, Any]
    offering: tuple[str, ...]
    randomness: str
    taken: bool = False


class Sight(Struct, frozen=True, array_like=True):
    seat: int | None
    digest: bytes


class Deed(Struct, frozen=True, array_like=True):
    prompt: str
    seat: int | None
    action: Raw
    accepted: bool = False

    @property
    def move(self) -> tuple[str, int | None, bytes]:
        return self.prompt.rpartition(".")[2], self.seat, bytes(self.action)


class Evidence(Struct):
    pledge: Pledge
    sights: dict[int, Sight] = field(default_factory=dict)
    """By the number of moves made."""
    deeds: list[Deed] = field(default_factory=list)


def sight(seat: int | None, view: BaseView) -> Sight:
    return Sight(seat, sha256(encode(view)).digest()[:16])


def check(game: AnyGame, key: str, evidence: Evidence, proof: Proof, outcome: Outcome) -> Verdict:
    pledge = evidence.pledge
    secret = bytes.fromhex(proof.secret)
    if fairness.commitment(secret) != pledge.commitment:
        return "wrong_secret"
    if proof.offers.get(key) != pledge.randomness:
        # An offer that was never acknowledged may truly have come too late.
        return "randomness_ignored" if pledge.taken else "no_share"
    if not set(proof.offers) <= set(pledge.offering):
        return "randomness_added"
    try:
        return _replay(game, evidence, Box(fairness.seed(secret, proof.offers)), proof, outcome)
    except (Refused, IndexError):
        return "illegal_move"


def _replay(game: AnyGame, evidence: Evidence, box: Box, proof: Proof, outcome: Outcome) -> Verdict:
    pledge, sights = evidence.pledge, evidence.sights
    own_seats = {seen.seat for seen in sights.values()} - {None}
    state = game.start(pledge.players, game.options(pledge.options), box)
    made = set()
    for number in range(len(proof.moves) + 1):
        seen = sights.get(number)
        if seen and seen != sight(seen.seat, game.view(state, seen.seat)):
            return "wrong_view"
        for move in proof.moves[number : number + 1]:
            if move.seat in own_seats and not move.by_bot:
                made.add((str(state.step), move.seat, bytes(move.action)))
            state = game.play(state, move, box)
    sent = {deed.move for deed in evidence.deeds}
    accepted = {deed.move for deed in evidence.deeds if deed.accepted}
    if not accepted <= made <= sent or max(sights, default=0) > len(proof.moves):
        return "wrong_actions"
    return "fair" if game.outcome(state) == outcome else "wrong_winner"
