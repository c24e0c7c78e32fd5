"""What the pages work with. The command that opens the window hands these in."""

from collections.abc import Sequence
from typing import Protocol

from whatgui.decks.library import Library
from whatgui.presenter.browser_access import BrowserAccess
from whatgui.storage.profile import Profile
from whatgui.table.local_players import LocalPlayers
from whatgui.table.session import Session


class AppContext(Protocol):
    """The laptop, its files and its network settings, as the pages see them."""

    profile: Profile
    library: Library
    only: Sequence[str]
    """The interfaces that the app is confined to, if any."""
    port: int

    @property
    def browsers(self) -> BrowserAccess: ...

    @property
    def players(self) -> LocalPlayers: ...

    @property
    def laptop(self) -> Session:
        """The owner's. Home uses this; at a table, `players.main` speaks for the laptop."""

    def renew_identity(self) -> None:
        """Become a new player. `laptop` and `players` are then new objects."""
