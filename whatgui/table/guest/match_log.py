"""The finished rounds of the game, which a guest needs for a take-over and for its keepsake."""

from msgspec.structs import replace

from whatgui.rules.catalog import games
from whatgui.rules.contract import BaseRecap, Outcome, decoder
from whatgui.table.guest.dice_audit import DiceAudit
from whatgui.table.guest.store import GuestStore
from whatgui.table.keepsake import Keepsake, KeepsakePlayer, Verdict
from whatgui.table.protocol.messages import HistoryRequest, MatchHistory, Proof
from whatgui.table.protocol.snapshot import NOTHING, Match, Table


class MatchLog:
    """Collects each round's recap, knows which to ask the host for, and makes the keepsake."""

    def __init__(self, store: GuestStore, audit: DiceAudit, *, may_take_over: bool) -> None:
        self._may_take_over = may_take_over
        self._store = store
        self._audit = audit
        self._complete_through = 0
        self._proof: Proof | None = None
        self.keepsake: Keepsake | None = None

    def restart(self) -> None:
        """Ask for everything again: the game is another, or another host's rounds may differ."""
        self._complete_through, self._proof, self.keepsake = 0, None, None

    def missing(self, table: Table) -> HistoryRequest | None:
        match = table.match
        if not match or not match.round or self.keepsake:
            return None
        asks_questions = games()[match.game].question is not None
        pool = self._may_take_over and asks_questions and not self._store.pool and not match.outcome
        if pool or match.outcome or self._complete_through < match.rounds_done:
            return HistoryRequest(match.id, min(self._complete_through, match.rounds_done), pool)
        return None

    def add_snapshot(self, match: Match) -> None:
        if not match.outcome:
            self.keepsake = None
        if match.recap != NOTHING and self._complete_through < match.rounds_done:
            self._store.save_recap(match.rounds_done, match.recap)
            if self._complete_through == match.rounds_done - 1:
                self._complete_through += 1

    def add_history(self, history: MatchHistory) -> None:
        for round, recap in history.recaps.items():
            self._store.save_recap(round, recap)
        if history.pool:
            self._store.save_pool(history.pool)
        self._complete_through, self._proof = history.rounds_done, history.proof

    def finish(self, table: Table, seat: int | None) -> Keepsake | None:
        """Returns the keepsake if the game is over and it had not been made yet."""
        match = table.match
        if not (match and match.outcome) or self.keepsake:
            return None
        verdict = self._audit.verdict(table, self._proof)
        self.keepsake = self._keepsake(table, seat, match.outcome, verdict)
        return self.keepsake

    def so_far(self, table: Table, seat: int | None) -> Keepsake | None:
        match = table.match
        if not match or match.outcome or match.recap == NOTHING:
            return None
        try:
            scores = decoder(BaseRecap).decode(match.recap).scores
        except (ValueError, RecursionError):
            return None
        # The dice can be checked only once the host has shown its secret, at the end.
        keepsake = self._keepsake(table, seat, Outcome(scores, winners=()), "no_dice")
        return replace(keepsake, unfinished=True)

    def _keepsake(
        self, table: Table, seat: int | None, outcome: Outcome, verdict: Verdict
    ) -> Keepsake:
        match, recaps = table.match, self._store.recaps
        assert match
        return Keepsake(
            id=match.id,
            game=match.game,
            players=tuple(
                KeepsakePlayer(each.name, each.colour, bool(each.bot)) for each in table.seated
            ),
            you=seat,
            recaps=tuple(recaps[round] for round in sorted(recaps) if round <= match.rounds_done),
            outcome=outcome,
            verdict=verdict,
        )
