"""A player's folder, held by one process at a time."""

import logging
import secrets
import sqlite3
from itertools import count
from pathlib import Path

import msgspec

from whatgui.storage.files import (
    Damaged,
    make_private_folder,
    read_versioned,
    set_aside,
    write_atomically,
)
from whatgui.storage.settings import SettingsFile
from whatgui.storage.sqlite_store import SqliteStore
from whatgui.table.protocol.snapshot import Hex

log = logging.getLogger(__name__)

_IDENTITY_VERSION = 1


class InUse(Exception):
    """Another process has this profile."""


class _Identity(msgspec.Struct):
    version: int
    secret: Hex


def default_root() -> Path:
    import platformdirs  # Only a start without --profile pays for it.

    return platformdirs.user_data_path("WhatGUI", appauthor=False)


class Profile:
    """Locks the folder, and opens the identity, settings and saves in it."""

    def __init__(self, root: Path, number: int = 1) -> None:
        """Players added on the same laptop count from 2. Raises InUse, NewerFormat or OSError."""
        self.root = root
        self.number = number
        self.folder = root if number == 1 else root / "players" / str(number)
        make_private_folder(self.folder)
        self._lock = _lock(self.folder / "lock")
        try:
            self.secret = _secret(self.folder / "identity.json")
        except BaseException:
            self._lock.close()
            raise
        self.settings = SettingsFile(self.folder / "settings.json")
        self.host_store = SqliteStore(self.folder / "table.sqlite")
        self.guest_store = SqliteStore(self.folder / "seat.sqlite")

    @classmethod
    def lowest_free(cls, root: Path) -> "Profile":
        numbers = count(1)
        while True:
            try:
                return cls(root, next(numbers))
            except InUse:
                continue

    @property
    def decks(self) -> Path:
        """Shared by all the players of a laptop."""
        return self.root / "decks"

    @property
    def log(self) -> Path:
        return self.folder / "whatgui.log"

    def close(self) -> None:
        self.host_store.close()
        self.guest_store.close()
        self._lock.close()


def _lock(path: Path) -> sqlite3.Connection:
    """SQLite's lock works on every system, and dies with its process."""
    try:
        db = sqlite3.connect(path, timeout=0, isolation_level=None)
    except sqlite3.Error as error:
        raise OSError(str(error)) from None
    try:
        db.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        db.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise InUse from None
        raise OSError(f"{path.name}: {error}") from None
    return db


def _secret(path: Path) -> bytes:
    try:
        return bytes.fromhex(read_versioned(path, _Identity, _IDENTITY_VERSION).secret)
    except Damaged:
        log.warning("This laptop's key was damaged, and is kept as %s", set_aside(path).name)
    except FileNotFoundError:
        pass
    secret = secrets.token_bytes(32)
    write_atomically(path, msgspec.json.encode(_Identity(_IDENTITY_VERSION, secret.hex())))
    return secret
