"""What a player has chosen, remembered from one evening to the next."""

import logging
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from whatgui.storage.files import Damaged, NewerFormat, read_versioned, set_aside, write_atomically
from whatgui.table.protocol.fields import Colour
from whatgui.table.protocol.refusals import Refusal, TableWhy
from whatgui.table.protocol.snapshot import Plan

log = logging.getLogger(__name__)

VERSION = 1


class Settings(Struct, frozen=True):
    version: int = VERSION
    name: str = ""
    colour: Colour | None = None
    sound: bool = True
    table_sounds: bool | None = None
    """None plays them on the host's laptop alone."""
    reduced_motion: bool = False
    text_size: Annotated[float, Meta(gt=0)] = 1.0
    peek_by_toggle: bool = False
    plan: Plan | None = None
    """The game and house rules of the latest table that this laptop hosted."""
    language: str | None = None
    """A code such as "pt_BR". None follows the system."""
    volume: Annotated[int, Meta(ge=0, le=100)] = 100
    """In percent, of the sounds and the narrator."""
    narrator: str = "off"
    """What is read aloud: "table" or "screen". Any other value is off."""
    coached: tuple[str, ...] = ()
    """The games whose first practice has been finished, or whose tips were skipped."""
    sharing: tuple[int, ...] = ()
    """The profile numbers of the players who were added on this laptop at its latest table."""
    browsers: bool = True
    """Whether phones and other browsers may join a table that the window hosts."""


class SettingsFile:
    """Holds the current settings in `now`, and writes each change to disk."""

    def __init__(self, path: Path) -> None:
        self.now = Settings()
        self.problem: Refusal | None = None
        self._path = path
        self._newer = False
        try:
            self._load()
        except OSError as error:
            log.warning("Cannot read %s: %s", path.name, error)

    def change(self, **changes: object) -> None:
        """The change holds for this run even where it cannot be stored."""
        changed = msgspec.structs.replace(self.now, **changes)
        if changed != self.now:
            self.now = changed
            if not self._newer:
                self._store()

    def _load(self) -> None:
        try:
            self.now = read_versioned(self._path, Settings, VERSION)
        except FileNotFoundError:
            pass
        except NewerFormat:
            self._newer, self.problem = True, Refusal.of(TableWhy.SETTINGS_NEWER)
        except Damaged:
            self.problem = Refusal.of(TableWhy.SETTINGS_DAMAGED, file=set_aside(self._path).name)

    def _store(self) -> None:
        try:
            write_atomically(self._path, msgspec.json.format(msgspec.json.encode(self.now)))
        except OSError as error:
            log.warning("Cannot write %s: %s", self._path.name, error)
