"""A guest's part in provably fair dice: giving its randomness, and noting what it does and sees."""

from msgspec.structs import replace

from whatgui.rules.catalog import games
from whatgui.rules.contract import BaseView
from whatgui.table import audit
from whatgui.table.keepsake import Verdict
from whatgui.table.messages import Proof
from whatgui.table.notebook import Notebook
from whatgui.table.public import Match, Table
from whatgui.table.requests import Body, Offer, Play
from whatgui.table.world import World


class Witness:
    def __init__(self, world: World, notebook: Notebook) -> None:
        self._world = world
        self._notebook = notebook

    def offer(self, match: Match) -> Offer | None:
        """What this laptop still owes. The terms are noted first, so that they cannot change."""
        if self._world.key not in match.offering or not match.commitment:
            return None
        if not self._notebook.evidence:
            terms = (match.commitment, len(match.seats), match.options, match.offering)
            self._notebook.note_pledge(audit.Pledge(match.id, *terms, self._world.entropy().hex()))
        assert self._notebook.evidence
        pledge = self._notebook.evidence.pledge
        return None if pledge.taken else Offer(match.id, pledge.randomness)

    # A take-over's match has no commitment: what happens there is not the dealer's to answer for.

    def saw(self, match: Match, seat: int | None, view: BaseView) -> None:
        if match.commitment:
            self._notebook.note_sight(match.moves, audit.sight(seat, view))

    def sent(self, match: Match | None, seat: int | None, body: Body) -> None:
        if isinstance(body, Play) and match and match.commitment:
            self._notebook.note_deed(audit.Deed(body.prompt, seat, body.action))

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
        if table.host == self._world.key:
            return "own_deal"
        if not evidence:
            return "no_share"
        if not proof:
            return "no_proof"
        return audit.check(game, self._world.key, evidence, proof, match.outcome)
