"""Runs the players who were added on this laptop, each in a profile of their own."""

import logging
from collections.abc import Callable
from typing import Protocol

from whatgui.storage.files import NewerFormat
from whatgui.storage.lock import InUse
from whatgui.storage.profile import Profile, folder_of
from whatgui.storage.settings import SettingsFile
from whatgui.table.laptop import Laptop
from whatgui.table.local_players import NUMBERS, StoredPlayer

log = logging.getLogger(__name__)


class _Running(Protocol):
    """The part of a `Runtime` that is needed here."""

    laptop: Laptop

    def close(self) -> None: ...


class AddedPlayers:
    """The real `PlayerLauncher`. Who shares the laptop is kept in its owner's settings."""

    def __init__(self, owner: Profile, run: Callable[[Profile], _Running]) -> None:
        self._owner = owner
        self._run = run
        self._running: dict[int, _Running] = {}

    @property
    def sharing(self) -> tuple[int, ...]:
        return tuple(number for number in self._owner.settings.now.sharing if number in NUMBERS)

    @sharing.setter
    def sharing(self, numbers: tuple[int, ...]) -> None:
        self._owner.settings.change(sharing=numbers)

    def stored(self) -> list[StoredPlayer]:
        found = []
        for number in NUMBERS:
            folder = folder_of(self._owner.root, number)
            if number != self._owner.number and folder.is_dir():
                settings = SettingsFile(folder / "settings.json").now
                found.append(StoredPlayer(number, settings.name, settings.colour))
        return found

    def start(self, number: int, name: str | None = None, colour: int = 0) -> Laptop | None:
        try:
            profile = Profile(self._owner.root, number)
        except (InUse, NewerFormat, OSError) as error:
            log.info("Cannot open the profile of player %d: %r", number, error)
            return None
        if name:
            chosen = profile.settings.now.colour
            profile.settings.change(name=name, colour=colour if chosen is None else chosen)
        running = self._running[number] = self._run(profile)
        running.laptop.search(visible=False)
        return running.laptop

    def stop(self, number: int) -> None:
        self._running.pop(number).close()
