"""What the pages work with. The command that opens the window hands these in."""

from collections.abc import Sequence
from typing import Protocol

from whatgui.decks.library import Library
from whatgui.storage.profile import Profile
from whatgui.table.laptop import Laptop


class Belongings(Protocol):
    laptop: Laptop
    profile: Profile
    library: Library
    only: Sequence[str]
    """The interfaces that the app is confined to, if any."""
    port: int
