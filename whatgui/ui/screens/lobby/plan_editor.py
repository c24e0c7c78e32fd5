"""The host's changes to the plan for the next game."""

from msgspec.structs import replace

from whatgui.decks.built_in import CLASSIC
from whatgui.decks.library import Library
from whatgui.presenter import plan_options
from whatgui.rules.catalog import games
from whatgui.storage.settings import SettingsFile
from whatgui.table.protocol import plans
from whatgui.table.protocol.requests import SetPlan
from whatgui.table.protocol.snapshot import Member, Plan
from whatgui.table.session import SeatSession
from whatgui.ui.translation import language


class PlanEditor:
    """Sends each change to the table, and stores it in the settings for another evening."""

    def __init__(self, guest: SeatSession, library: Library, settings: SettingsFile) -> None:
        self.guest = guest
        self._library = library
        self._settings = settings
        self._pending: Plan | None = None
        first = plan_options.first_player(guest.table, guest.table.plan)
        self._first = first.id if first else None

    @property
    def plan(self) -> Plan:
        """All that the host has chosen, even a rule that an older laptop keeps out of use.

        It includes changes that the table has not confirmed yet, so that quick clicks add up.
        """
        if self._pending and self.guest.busy:
            return self._pending
        return plans.readable(self.guest.table.plan)

    @property
    def playing(self) -> tuple[Member, ...]:
        return plan_options.playing(self.guest.table, self.plan)

    def change(self, plan: Plan) -> None:
        """Raises Refused, with nothing changed, if the game cannot be played so."""
        games()[plan.game].options(plan.options.get(plan.game, {}))
        plan = plan_options.with_usual_decks(plan, language())
        self._ask(plan)
        temporary = list(filter(self._library.is_temporary, plan.decks))
        self._settings.change(plan=plan_options.for_another_evening(plan, temporary, language()))

    def tick_deck(self, id: str) -> None:
        """Adds it to the decks that are being played."""
        ticked = self._library.existing(self.plan.decks) or (CLASSIC,)
        self.change(replace(self.plan, decks=tuple(dict.fromkeys((*ticked, id)))))

    def put_first(self, id: str | None) -> None:
        self._first = id
        self._ask(self.plan)

    def follow_seats(self) -> None:
        """Keep the same person first when seats move: the plan holds only a seat number."""
        if not self.guest.busy:
            self._pending = None
            self._ask(self.plan)

    def _ask(self, plan: Plan) -> None:
        seats = [member.id for member in plan_options.playing(self.guest.table, plan)]
        plan = plan_options.without_first(plan)
        if self._first in seats:
            plan = plan_options.with_option(plan, plan_options.FIRST, seats.index(self._first))
        else:
            self._first = None
        # Compare it in the form that the table will keep, or it would be sent again for ever.
        if (plan := plans.readable(plan)) != self.plan:
            self._pending = plan
            self.guest.request(SetPlan(plan))
