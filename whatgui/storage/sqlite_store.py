"""A saved game: named bytes in SQLite, written a transaction at a time."""

import logging
import os
import sqlite3
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path, PurePath
from threading import Thread
from urllib.parse import quote
from zlib import crc32

from whatgui.storage.files import NewerFormat, flush_to_disk, set_aside
from whatgui.table.protocol.refusals import Refusal, TableWhy

log = logging.getLogger(__name__)

VERSION = 1
_MAX_ARCHIVES = 3
# Unlike REPLACE, this leaves the index and unchanged pages alone.
_PUT = """INSERT INTO items VALUES (?, ?, ?)
    ON CONFLICT (name) DO UPDATE SET value = excluded.value, crc = excluded.crc"""
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class SqliteStore:
    """A `BlobStore` that also keeps everything in memory, so that a failed write can be retried."""

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self._path = path
        self._read_only = read_only
        self._db: sqlite3.Connection | None = None
        self._syncing: Thread | None = None
        self._items: dict[str, bytes] | None = None
        self._pending: dict[str, bytes] = {}
        self._delete_all = False
        self._newer = False
        self._unreadable = False
        self._failing = False
        self._damaged_copy: Path | None = None

    @property
    def problem(self) -> Refusal | None:
        if self._newer:
            return Refusal.of(TableWhy.SAVE_NEWER)
        if self._unreadable:
            return Refusal.of(TableWhy.SAVE_UNREADABLE)
        if self._failing or self._read_only:
            return Refusal.of(TableWhy.SAVE_FAILED)
        if self._damaged_copy:
            return Refusal.of(TableWhy.SAVE_DAMAGED, file=self._damaged_copy.name)
        return None

    def read(self) -> dict[str, bytes]:
        return dict(self._cached())

    def write(self, items: Mapping[str, bytes]) -> None:
        self._cached().update(items)
        self._pending.update(items)
        self._flush()

    def rewrite(self, items: Mapping[str, bytes]) -> None:
        if self._cached() or items:
            self._items, self._pending, self._delete_all = dict(items), dict(items), True
            self._flush()

    def sync(self) -> None:
        # In a thread, because a slow disk must not hold up the next move.
        if self._db and not (self._syncing and self._syncing.is_alive()):
            self._syncing = Thread(target=_sync, args=(self._path,))
            self._syncing.start()

    def set_aside(self) -> None:
        self._move_away()
        self._items, self._pending = {}, {}

    def archive(self) -> None:
        """Copy what is held to a save of its own, beside this one. Only the newest few are kept."""
        if self._read_only or not self._cached():
            return
        prefix = f"{self._path.name}.set-aside-"
        with suppress(OSError):
            names = (each.name for each in self._path.parent.iterdir())
            endings = (name.removeprefix(prefix) for name in names if name.startswith(prefix))
            numbers = sorted(int(ending) for ending in endings if ending.isdecimal())
            path = self._path.with_name(f"{prefix}{max(numbers, default=0) + 1}")
            with closing(SqliteStore(path)) as copy:
                copy.write(self._cached())
            if not copy.problem:
                for number in numbers[: 1 - _MAX_ARCHIVES]:
                    self._path.with_name(f"{prefix}{number}").unlink()

    def close(self) -> None:
        if self._syncing:
            self._syncing.join()
        if self._db:
            self._db.close()
            self._db = None

    def _cached(self) -> dict[str, bytes]:
        if self._items is None:
            self._items = {}
            try:
                self._items = _load(self._path)
            except NewerFormat:
                self._newer = True
            except (sqlite3.Error, OSError, ValueError) as error:
                self._on_error(error)
                self._unreadable = not self._damaged_copy
        return self._items

    def _flush(self) -> None:
        self._unreadable = False  # A new game has begun, and what matters is whether it is saved.
        if self._newer or self._read_only:
            return
        try:
            db = self._db = self._db or self._open()
            with db:
                if self._delete_all:
                    db.execute("DELETE FROM items")
                rows = ((name, value, crc32(value)) for name, value in self._pending.items())
                db.executemany(_PUT, rows)
        except NewerFormat:
            self._newer = True
        except (sqlite3.Error, OSError) as error:
            self._on_error(error)
        else:
            self._pending, self._delete_all, self._failing = {}, False, False

    def _open(self) -> sqlite3.Connection:
        self._path.touch(mode=0o600)  # SQLite gives its journal the same permissions.
        db = sqlite3.connect(self._path, timeout=0.1)
        try:
            _version(db)  # Again, because the first look may have found the file locked.
            db.executescript(f"""
                PRAGMA journal_mode = WAL;
                PRAGMA synchronous = NORMAL;
                PRAGMA checkpoint_fullfsync = ON;
                PRAGMA secure_delete = FAST;
                BEGIN;
                CREATE TABLE IF NOT EXISTS items
                    (name TEXT PRIMARY KEY, value BLOB NOT NULL, crc INTEGER NOT NULL);
                PRAGMA user_version = {VERSION};
                COMMIT;
            """)
        except (sqlite3.Error, NewerFormat):
            db.close()
            raise
        return db

    def _on_error(self, error: Exception) -> None:
        if not self._failing:
            log.warning("Trouble with %s: %s", self._path.name, error)
        if isinstance(error, ValueError) or _code(error) in _DAMAGE:
            self._move_away()
            self._pending = dict(self._cached())
        else:
            self._failing = True

    def _move_away(self) -> None:
        if self._read_only:
            return
        self.close()
        try:
            self._damaged_copy = set_aside(self._path)
            for ending in ("-wal", "-shm"):
                with suppress(FileNotFoundError):
                    Path(f"{self._path}{ending}").rename(f"{self._damaged_copy}{ending}")
        except OSError:
            self._failing = True


def _version(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerFormat
    return version


def _load(path: Path) -> dict[str, bytes]:
    """Changes nothing. Raises NewerFormat, ValueError for damage, sqlite3.Error or OSError."""
    if not path.exists():
        return {}
    try:
        return _read_items(path, "mode=ro")
    except sqlite3.Error as error:
        if _code(error) in (*_DAMAGE, sqlite3.SQLITE_BUSY):
            raise
    # Even a reader needs an index file beside the save, which a read-only, full or network disk
    # may not allow. Without a write-ahead log no index is needed; with one, read a copy.
    wal = _wal_path(path)
    if not (wal.exists() and wal.stat().st_size):
        return _read_items(path, "immutable=1")
    import shutil
    import tempfile

    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, path.name)
        shutil.copyfile(path, copy)
        shutil.copyfile(wal, _wal_path(copy))
        return _read_items(copy, "mode=ro")


def _read_items(path: Path, mode: str) -> dict[str, bytes]:
    with closing(sqlite3.connect(f"{file_uri(path.absolute())}?{mode}", uri=True, timeout=1)) as db:
        version = _version(db)
        if db.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise ValueError("the database fails its own check")
        query = "SELECT name, CAST(value AS BLOB), crc FROM items"
        rows = db.execute(query).fetchall() if version else []
    # SQLite checks its own structure, but does not notice a changed byte in a value.
    if any(crc32(value) != crc for _, value, crc in rows):
        raise ValueError("an item fails its checksum")
    return {name: value for name, value, _ in rows}


def file_uri(path: PurePath) -> str:
    """Not `as_uri`, which makes a network path's server the URI's host. SQLite refuses that."""
    text = path.as_posix()
    return "file://" + quote(os.fsencode(text if text.startswith("/") else f"/{text}"), safe="/:")


def _wal_path(path: Path) -> Path:
    return Path(f"{path}-wal")


def _code(error: Exception) -> int:
    """SQLite's primary result code, or 0."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _sync(path: Path) -> None:
    # Not a checkpoint: before SQLite 3.51.3, one that overlaps a write can corrupt the database.
    # SQLite holds no lock on the log, so closing a descriptor for it takes none away.
    with suppress(OSError), _wal_path(path).open("r+b") as wal:
        flush_to_disk(wal.fileno())
