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
    def __init__(self, env: Environment, notebook: GuestStore) -> None:
        self._env = env
        self._notebook = notebook

    def offer(self, table: Table) -> Offer | None:
        """What this laptop still owes. The terms are noted first, so that they cannot change."""
        match = table.match
        if not match or self._env.key not in match.offering or not match.commitment:
            return None
        if not self._notebook.evidence:
            laptops = {member.id for member in table.members if not member.bot}
            pledge = dice_replay.DealRecord(
                dealer=table.host,
                epoch=table.epoch,
                commitment=match.commitment,
                seats=tuple(id if id in laptops else None for id in match.seats),
                options=match.options,
                offering=tuple(id for id in match.offering if id in laptops - {table.host}),
                randomness=self._env.entropy().hex(),
            )
            self._notebook.note_pledge(pledge)
        assert self._notebook.evidence
        pledge = self._notebook.evidence.pledge
        return None if pledge.taken else Offer(match.id, pledge.randomness)

    def saw(self, table: Table, seat: int | None, view: BaseView) -> None:
        if table.match and self._is_the_dealers(table):
            self._notebook.note_sight(dice_replay.sight(table.match.moves, seat, view))

    def sent(self, table: Table, seat: int | None, body: Body) -> None:
        if isinstance(body, Play) and self._is_the_dealers(table):
            self._notebook.note_deed(dice_replay.SentMove(body.prompt, seat, body.action))

    def accepted(self, body: Body) -> None:
        if isinstance(body, Play):
            self._notebook.note_accepted(body.prompt, body.action)
        elif isinstance(body, Offer) and (evidence := self._notebook.evidence):
            self._notebook.note_pledge(replace(evidence.pledge, taken=True))

    def verdict(self, table: Table, proof: Proof | None) -> Verdict:
        match, evidence = table.match, self._notebook.evidence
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
        if not proof:
            return "no_proof"
        verdict = dice_replay.check(game, self._env.key, evidence, proof, match)
        # A power cut can cost an honest host the end of a round that we did see.
        resumed = table.epoch != evidence.pledge.epoch
        return "resumed" if resumed and verdict in ("wrong_view", "wrong_actions") else verdict

    def _is_the_dealers(self, table: Table) -> bool:
        """What happens at a take-over's table is not the dealer's to answer for."""
        evidence = self._notebook.evidence
        return evidence is not None and evidence.pledge.dealer == table.host
