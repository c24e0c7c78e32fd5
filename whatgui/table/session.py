"""All that a window may read from its laptop, and ask of it.

`Laptop` and `Guest` fit these two protocols. The window imports only the protocols, so it cannot
reach the connections, the saves or a host's secrets.
"""

from typing import Any, Protocol

from whatgui.rules.contract import AnyGame, BaseAction
from whatgui.rules.questions import Question
from whatgui.table.environment import Address, NetworkFault
from whatgui.table.events import Events
from whatgui.table.keepsake import Keepsake
from whatgui.table.protocol.messages import Feeling
from whatgui.table.protocol.refusals import Refusal
from whatgui.table.protocol.requests import Body
from whatgui.table.protocol.snapshot import Member, Plan, Table, Visitor
from whatgui.table.status import Conflict, Listing, TakeOverProgress


class SeatSession(Protocol):
    """One player's place at a table: what they may know, and the way to act."""

    draft: str
    """What the player has typed for the present prompt. It outlives the process."""

    @property
    def table(self) -> Table: ...

    @property
    def me(self) -> Member: ...

    @property
    def seat(self) -> int | None:
        """The index in the game; None while watching, sitting out or in the lobby."""

    @property
    def game(self) -> AnyGame:
        """The one being played or, in the lobby, planned."""

    @property
    def view(self) -> Any:
        """The game's view for this seat; None in the lobby and until the deal."""

    @property
    def public_view(self) -> Any:
        """What a watcher sees, on the host's laptop; None elsewhere."""

    @property
    def side_view(self) -> Any:
        """What the game's signals have done. None if it has none, or the host is too old."""

    @property
    def public_side_view(self) -> Any:
        """The same without this player's own part, for a screen that everybody can see."""

    @property
    def bot_moves(self) -> tuple[str, ...]:
        """The types of the moves that a bot made here since this player's last, latest first."""

    @property
    def connected(self) -> bool: ...

    @property
    def busy(self) -> bool:
        """Whether a request is still unanswered."""

    @property
    def seconds_left(self) -> float | None:
        """None unless the table plays with timers, or the host has started a countdown."""

    @property
    def door(self) -> tuple[Visitor, ...]:
        """For the host's own player: the laptops nearby, and who is knocking."""

    @property
    def slipped(self) -> tuple[Question, ...]:
        """This player's own questions that have yet to come up."""

    @property
    def keepsake(self) -> Keepsake | None:
        """Of the game just finished, once its dice have been checked."""

    @property
    def keepsake_so_far(self) -> Keepsake | None:
        """Of the game being played, once it has a finished round."""

    def play(self, action: BaseAction) -> None:
        """Answer the present view, or send a signal. `events.answered` tells how it went."""

    def overrule(self, ruling: BaseAction) -> None:
        """Make one of the host's rulings, such as striking a response out."""

    def request(self, body: Body) -> None: ...

    def react(self, feeling: Feeling) -> None: ...

    def nudge(self) -> None:
        """Remind the others who are awaited. `events.nudged` follows, unless it is too soon."""


class Session(Protocol):
    """A laptop as its window sees it. Methods raise Refused where they cannot be carried out."""

    name: str
    """As typed. It is checked on knocking or hosting."""
    colour: int

    @property
    def events(self) -> Events: ...

    @property
    def key(self) -> str: ...

    @property
    def guest(self) -> SeatSession | None: ...

    @property
    def tables(self) -> tuple[Listing, ...]:
        """Those nearby, while this laptop is at none or is alone in its own lobby."""

    @property
    def table(self) -> Table | None:
        """The one that this laptop sits at or, with no seat, hosts."""

    @property
    def is_host(self) -> bool: ...

    @property
    def addresses(self) -> tuple[Address, ...]:
        """What a guest can type to reach the table that this laptop hosts, the likeliest first."""

    @property
    def trouble(self) -> NetworkFault | None: ...

    @property
    def warning(self) -> Refusal | None:
        """What is wrong with saving, if anything is. Play goes on."""

    @property
    def take_over_progress(self) -> TakeOverProgress | None: ...

    @property
    def host_addresses(self) -> tuple[Address, ...]:
        """Where the host that this laptop sits with was last reached."""

    @property
    def handing_over_to(self) -> str | None:
        """The heir's key, from `leave` until they have the table or have failed to take it."""

    @property
    def identity_in_use(self) -> bool:
        """Whether another laptop nearby has a copy of this one's profile, and got there first."""

    @property
    def conflict(self) -> Conflict | None: ...

    def settle_conflict(self, *, keep_ours: bool) -> None:
        """Choose which copy of the table goes on. The other is set aside."""

    def unfinished(self) -> Table | None:
        """What `resume` would go back to. Reads the disk."""

    def search(self) -> None:
        """Look for tables whenever this laptop has none, and be seen by their hosts."""

    def ask(self, address: Address) -> None:
        """From now on, query this address too."""

    def knock(self, table: str, *, watch: bool = False) -> None:
        """Ask for a seat, or accept an invitation."""

    def stop_knocking(self) -> None: ...

    def decline(self, table: str) -> None:
        """Say no to an invitation, and hear no more from that host."""

    def open_table(self, plan: Plan, *, seed: int | None = None) -> None: ...

    def resume(self) -> None:
        """Host the saved table again, or else go back to the seat at another's."""

    def forget_unfinished(self) -> None: ...

    def take_over(self, *, insist: bool = False) -> None:
        """Carry on from this laptop: once most players are with it or, insisting, now."""

    def leave(self, heir: str | None = None) -> None:
        """Get up for good. A host hands the table to the heir, or else closes it for everybody.

        A hand-over takes a moment: `table` becomes None once the heir is hosting. If that fails,
        `events.answered` says so and this laptop is still the host.
        """
