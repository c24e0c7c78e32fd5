"""Keeps two processes from using one profile. SQLite's lock works on every system."""

import os
import secrets
import sqlite3
from contextlib import suppress
from hashlib import sha256
from pathlib import Path


class InUse(Exception):
    """Another process has this profile."""


class FolderLock:
    """It ends with its process, even a killed one. Raises InUse."""

    def __init__(self, folder: Path) -> None:
        try:
            self._db = _lock(folder / "lock")
        except InUse:
            if _can_lock_in(folder):
                raise
            self._db = None
        self.in_folder = self._db is not None
        """False if the folder takes no lock, so that nothing should be saved in it."""
        # Without any lock, two windows on a read-only profile would be one and the same player.
        self._db = self._db or _lock_in_temporary_folder(folder)

    def close(self) -> None:
        if self._db:
            self._db.close()


def _lock(path: Path) -> sqlite3.Connection | None:
    """None where the file cannot be written or locked. Raises InUse."""
    db = None
    try:
        db = sqlite3.connect(path, timeout=0, isolation_level=None)
        db.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        # SQLite opens a read-only file without a word, and then takes no exclusive lock.
        db.execute("PRAGMA user_version = 0")
    except sqlite3.Error as error:
        if db:
            db.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise InUse from None
        return None
    return db


def _can_lock_in(folder: Path) -> bool:
    """Some network drives call every file locked, even a new one."""
    probe = folder / f".{secrets.token_hex(8)}.lock"
    try:
        if db := _lock(probe):
            db.close()
    except InUse:
        return False
    finally:
        with suppress(OSError):
            probe.unlink()
    return True


def _lock_in_temporary_folder(folder: Path) -> sqlite3.Connection | None:
    import tempfile  # Only such a start pays for it.

    name = sha256(os.fsencode(folder.absolute())).hexdigest()[:16]
    try:
        return _lock(Path(tempfile.gettempdir(), f"whatgui-{name}.lock"))
    except OSError:
        return None
