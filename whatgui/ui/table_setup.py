"""Opening a table with bots already at it, and perhaps the game under way."""

from dataclasses import dataclass

from whatgui.presenter.plan_options import with_usual_decks
from whatgui.rules.catalog import games
from whatgui.rules.refusal import Refused
from whatgui.storage.settings import Settings
from whatgui.table.protocol import requests
from whatgui.table.protocol.plans import checked
from whatgui.table.protocol.snapshot import Plan
from whatgui.table.session import Session
from whatgui.ui.translation import language

_PRACTICE_PLAYERS = 4


@dataclass(frozen=True)
class TableSetup:
    """A table to open: its plan, its bots, and whether to skip the lobby."""

    plan: Plan
    bots: int = 0
    seed: int | None = None
    start_at_once: bool = False
    pass_round: bool = False
    """Ask at once who else plays on this laptop."""

    @classmethod
    def usual(cls, settings: Settings) -> "TableSetup":
        """The game and house rules of the last time, as far as this version has them."""
        plan = settings.plan
        if plan and _is_playable(plan):
            return cls(Plan(plan.game, plan.options, plan.decks, plan.timer))
        return cls(Plan(next(iter(games()))))

    @classmethod
    def practice(cls, game: str) -> "TableSetup":
        from whatgui.ui.games.contract import look_of

        seats = games()[game].players
        players = min(max(_PRACTICE_PLAYERS, seats[0]), seats[-1])
        return cls(
            Plan(game, {game: dict(look_of(game).short_game)}), players - 1, start_at_once=True
        )

    def carry_out(self, laptop: Session) -> None:
        """Raises Refused."""

        def seat_bots() -> None:
            laptop.events.seated.disconnect(seat_bots)
            assert laptop.guest
            for _ in range(self.bots):
                laptop.guest.request(requests.AddBot())
            if self.start_at_once:
                laptop.guest.request(requests.Start())

        laptop.open_table(with_usual_decks(self.plan, language()), seed=self.seed)
        laptop.events.seated.connect(seat_bots)


def _is_playable(plan: Plan) -> bool:
    try:
        checked(plan)
    except Refused:
        return False
    return True
