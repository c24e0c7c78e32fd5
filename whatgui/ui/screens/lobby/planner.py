"""The host's hand on the plan for the next game."""

from whatgui.decks.library import Library
from whatgui.rules.catalog import games
from whatgui.storage.settings import SettingsFile
from whatgui.table.protocol.requests import SetPlan
from whatgui.table.protocol.snapshot import Member, Plan
from whatgui.table.session import SeatSession
from whatgui.ui.screens.lobby import options


class Planner:
    def __init__(self, guest: SeatSession, library: Library, settings: SettingsFile) -> None:
        self.guest = guest
        self._library = library
        self._settings = settings
        self._asked: Plan | None = None
        first = options.first_player(guest.table, guest.table.plan)
        self._first = first.id if first else None

    @property
    def plan(self) -> Plan:
        """With the changes that are on their way, so that quick clicks add up."""
        return self._asked if self._asked and self.guest.busy else self.guest.table.plan

    @property
    def playing(self) -> tuple[Member, ...]:
        return options.playing(self.guest.table, self.plan)

    def change(self, plan: Plan) -> None:
        """Raises Refused, with nothing changed, if the game cannot be played so."""
        games()[plan.game].options(plan.options.get(plan.game, {}))
        self._ask(plan)
        lent = list(filter(self._library.is_lent, plan.decks))
        self._settings.change(plan=options.for_another_evening(plan, lent))

    def put_first(self, id: str | None) -> None:
        self._first = id
        self._ask(self.plan)

    def follow_seats(self) -> None:
        """The plan names a seat to go first, but the host meant a person."""
        if not self.guest.busy:
            self._asked = None
            self._ask(self.plan)

    def _ask(self, plan: Plan) -> None:
        seats = [member.id for member in options.playing(self.guest.table, plan)]
        plan = options.without_first(plan)
        if self._first in seats:
            plan = options.with_option(plan, options.FIRST, seats.index(self._first))
        else:
            self._first = None
        if plan != self.plan:
            self._asked = plan
            self.guest.request(SetPlan(plan))
