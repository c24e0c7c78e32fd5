"""The keepsakes of past games, one file each."""

import logging
from collections.abc import Sequence
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from whatgui.storage.files import Damaged, NewerFormat, read_versioned, set_aside, write_atomically
from whatgui.table.keepsake import Keepsake

log = logging.getLogger(__name__)

VERSION = 1


class HistoryEntry(Struct, frozen=True):
    version: int
    played: Annotated[datetime, Meta(tz=True)]
    """When the game ended, in the time zone that it was played in."""
    keepsake: Keepsake


class HistoryContents(Struct, frozen=True):
    entries: tuple[HistoryEntry, ...]
    """The latest first."""
    unreadable: int
    """Files that are damaged or from a newer version. They are left as they are."""
    unsaved: int
    """Entries that the disk would not take. They last until the app is closed."""


class History:
    """Stores, lists and deletes keepsakes."""

    def __init__(self, folder: Path, others: Sequence[Path] = ()) -> None:
        """The `others` are listed too: the first release kept one for each added player."""
        self._folder = folder
        self._others = others
        self._unsaved: dict[str, HistoryEntry] = {}

    def keep(self, keepsake: Keepsake) -> None:
        """A game is kept once, however often this is called. A disk error is only logged."""
        now = datetime.now(UTC).astimezone()
        entry = self._unsaved.pop(keepsake.id, None) or HistoryEntry(VERSION, now, keepsake)
        path = self._path(keepsake.id)
        try:
            if _should_write(path, keepsake):
                write_atomically(path, msgspec.json.encode(entry))
        except OSError as error:
            log.warning("Cannot keep the game in History: %s", error)
            self._unsaved[keepsake.id] = entry

    def contents(self) -> HistoryContents:
        entries, unreadable = dict(self._unsaved), 0
        for path in self._files():
            try:
                entry = read_versioned(path, HistoryEntry, VERSION)
            except (Damaged, NewerFormat, OSError):
                unreadable += 1
            else:
                entries[entry.keepsake.id] = entry
        latest_first = sorted(entries.values(), key=lambda entry: entry.played, reverse=True)
        return HistoryContents(tuple(latest_first), unreadable, len(self._unsaved))

    def delete(self, id: str) -> None:
        """Raises OSError."""
        if self._unsaved.pop(id, None):
            return
        # By what a file holds, since somebody may have renamed or copied it.
        for path in self._files():
            try:
                found = read_versioned(path, HistoryEntry, VERSION).keepsake.id == id
            except (Damaged, NewerFormat, OSError):
                continue
            if found:
                path.unlink(missing_ok=True)

    def _files(self) -> list[Path]:
        return [
            path
            for folder in (*self._others, self._folder)
            for path in sorted(folder.glob("*.json"))
        ]

    def _path(self, id: str) -> Path:
        # The host chose the id, so it is not safe as a file name.
        return self._folder / f"{sha256(id.encode()).hexdigest()[:32]}.json"


def _should_write(path: Path, keepsake: Keepsake) -> bool:
    try:
        kept = read_versioned(path, HistoryEntry, VERSION).keepsake
        if keepsake.unfinished:
            return kept.unfinished and kept != keepsake
        # A table that split has two endings, and the later is the one that everybody saw.
        return kept.unfinished or kept.outcome != keepsake.outcome
    except FileNotFoundError:
        return True
    except Damaged:
        set_aside(path)
        return True
    except NewerFormat:
        return False
