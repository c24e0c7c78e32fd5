"""A guest's part in provably fair dice: giving its randomness, and noting what it does and sees."""

from msgspec.structs import replace

from whatgui.rules.catalog import games
from whatgui.rules.contract import BaseView
from whatgui.table.environment import Environment
from whatgui.table.guest import dice_replay
from whatgui.table.guest.store import GuestStore
from whatgui.table.keepsake import Verdict
from whatgui.table.protocol.messages import Proof
from whatgui.table.protocol.requests import Body, Offer, Play
from whatgui.table.protocol.snapshot import Table


class DiceAudit:
    """Records the evidence during a game, and gives the verdict after it."""

    def __init__(self, env: Environment, store: GuestStore) -> None:
        self._env = env
        self._store = store

    def offer(self, table: Table) -> Offer | None:
        """This laptop's randomness, if still due. The deal is recorded first, as evidence."""
        match = table.match
        if not match or self._env.key not in match.offering or not match.commitment:
            return None
        if not self._store.evidence:
            laptops = {member.id for member in table.members if not member.bot}
            deal = dice_replay.DealRecord(
                dealer=table.host,
                epoch=table.epoch,
                commitment=match.commitment,
                seats=tuple(id if id in laptops else None for id in match.seats),
                options=match.options,
                offering=tuple(id for id in match.offering if id in laptops - {table.host}),
                randomness=self._env.entropy().hex(),
            )
            self._store.save_deal(deal)
        assert self._store.evidence
        deal = self._store.evidence.deal
        return None if deal.taken else Offer(match.id, deal.randomness)

    def record_view(self, table: Table, seat: int | None, view: BaseView) -> None:
        if table.match and self._is_dealers_table(table):
            self._store.save_view(dice_replay.seen_view(table.match.moves, seat, view))

    def record_sent(self, table: Table, seat: int | None, body: Body) -> None:
        if isinstance(body, Play) and self._is_dealers_table(table):
            self._store.save_move(dice_replay.SentMove(body.prompt, seat, body.action))

    def record_accepted(self, body: Body) -> None:
        if isinstance(body, Play):
            self._store.mark_accepted(body.prompt, body.action)
        elif isinstance(body, Offer) and (evidence := self._store.evidence):
            self._store.save_deal(replace(evidence.deal, taken=True))

    def verdict(self, table: Table, proof: Proof | None) -> Verdict:
        match, evidence = table.match, self._store.evidence
        assert match and match.outcome
        game = games()[match.game]
        if not game.provable:
            return "no_dice"
        if not match.commitment:
            return "no_commitment"
        if table.host == self._env.key:
            return "own_deal"
        if not evidence:
            return "no_share"
        if not proof or match.revision != game.revision:
            return "no_proof"
        verdict = dice_replay.check(game, self._env.key, evidence, proof, match)
        # A power cut can cost an honest host the end of a round that we did see.
        resumed = table.epoch != evidence.deal.epoch
        return "resumed" if resumed and verdict in ("wrong_view", "wrong_actions") else verdict

    def _is_dealers_table(self, table: Table) -> bool:
        """Only the dealer's own table can be checked against the dealer's proof."""
        evidence = self._store.evidence
        return evidence is not None and evidence.deal.dealer == table.host
