"""Puts each game in History: at its end, or as far as it got if this laptop leaves it."""

from functools import cached_property
from typing import TYPE_CHECKING

from whatgui.storage.profile import Profile
from whatgui.table.keepsake import Keepsake
from whatgui.table.session import SeatSession

if TYPE_CHECKING:
    from whatgui.storage.history import History


class KeepsakeRecorder:
    """Holds the keepsake so far, because a laptop forgets a game's rounds when it leaves."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._so_far: Keepsake | None = None

    @cached_property
    def history(self) -> "History":
        from whatgui.storage.history import History

        others = [folder / "history" for folder in self._profile.added_folders]
        return History(self._profile.folder / "history", others)

    def follow(self, guest: SeatSession | None) -> None:
        match = guest.table.match if guest else None
        if self._so_far and not (match and match.id == self._so_far.id):
            self.keep_so_far()
        self._so_far = guest.keepsake_so_far if guest else None

    def keep(self, keepsake: Keepsake) -> None:
        self.history.keep(keepsake)

    def keep_so_far(self) -> None:
        if self._so_far:
            self.keep(self._so_far)
