"""A player's folder, held by one process at a time."""

import logging
import secrets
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
from whatgui.storage.lock import FolderLock, InUse
from whatgui.storage.settings import SettingsFile
from whatgui.storage.sqlite_store import SqliteStore
from whatgui.table.protocol.fields import Hex

log = logging.getLogger(__name__)

_IDENTITY_VERSION = 1
_SECRET_BYTES = 32


class _Identity(msgspec.Struct):
    version: int
    secret: Hex


def default_root() -> Path:
    import platformdirs  # Only a start without --profile pays for it.

    return platformdirs.user_data_path("WhatGUI", appauthor=False)


def folder_of(root: Path, number: int) -> Path:
    return root if number == 1 else root / "players" / str(number)


class Profile:
    """Locks the folder, and opens the identity, settings and saves in it.

    A folder that cannot be written is still read, and the saves then report that they are not kept.
    """

    def __init__(self, root: Path, number: int = 1) -> None:
        """Players added on the same laptop count from 2. Raises InUse, NewerFormat or OSError."""
        self.root = root
        self.number = number
        self.folder = folder_of(root, number)
        _create(self.folder)
        self._lock = FolderLock(self.folder)
        try:
            stored = _secret(self.folder / "identity.json", may_write=self._lock.in_folder)
        except BaseException:
            self._lock.close()
            raise
        self.settings = SettingsFile(self.folder / "settings.json")
        self._open_stores(stored)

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
    def added_folders(self) -> list[Path]:
        """Those of the players who have been added beside this one."""
        return sorted(self.folder.glob("players/*/"))

    @property
    def log(self) -> Path:
        return self.folder / "whatgui.log"

    def renew_identity(self) -> None:
        """Become a new player, because another laptop has a copy of this profile.

        The old keys and their saves are moved aside. Decks, History and settings stay.
        """
        self.host_store.close()
        self.guest_store.close()
        stored = None
        try:
            if self._lock.in_folder:
                _retire_identities(self.folder, [self.folder, *self.added_folders])
                stored = _secret(self.folder / "identity.json", may_write=True)
        except OSError as error:
            log.warning("Cannot move the old identity aside: %s", error)
        self.settings.change(name="", colour=None, sharing=())
        self._open_stores(stored)

    def close(self) -> None:
        self.host_store.close()
        self.guest_store.close()
        self._lock.close()

    def _open_stores(self, stored_secret: bytes | None) -> None:
        self.secret = stored_secret or secrets.token_bytes(_SECRET_BYTES)
        # A save is of no use without the key that it was made with.
        read_only = not (stored_secret and self._lock.in_folder)
        self.host_store = SqliteStore(self.folder / "table.sqlite", read_only=read_only)
        self.guest_store = SqliteStore(self.folder / "seat.sqlite", read_only=read_only)


def _retire_identities(top: Path, folders: list[Path]) -> None:
    """Raises OSError. Each key moves last, so that no save is ever left beside a new key."""
    names = (top / f"old-identity-{number}" for number in count(1))
    aside = next(name for name in names if not name.exists())
    for folder in folders:
        make_private_folder(target := aside / folder.relative_to(top))
        for path in (*folder.glob("*.sqlite*"), *folder.glob("identity.json")):
            path.rename(target / path.name)


def _create(folder: Path) -> None:
    """Raises OSError if a file is in the way. Any other failure shows when it comes to the lock."""
    try:
        make_private_folder(folder)
    except (FileExistsError, NotADirectoryError):
        raise
    except OSError as error:
        log.warning("Cannot make %s: %s", folder, error.strerror)


def _secret(path: Path, *, may_write: bool) -> bytes | None:
    """The stored key, made first if need be. None if it can be neither read nor stored."""
    try:
        try:
            return bytes.fromhex(read_versioned(path, _Identity, _IDENTITY_VERSION).secret)
        except FileNotFoundError:
            pass
        except Damaged:
            if may_write:
                log.warning("This laptop's key was damaged: see %s", set_aside(path).name)
        if may_write:
            secret = secrets.token_bytes(_SECRET_BYTES)
            write_atomically(path, msgspec.json.encode(_Identity(_IDENTITY_VERSION, secret.hex())))
            return secret
    except OSError as error:
        log.warning("Cannot use %s: %s", path.name, error.strerror)
    return None
