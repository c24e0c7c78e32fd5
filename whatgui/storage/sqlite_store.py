"""A saved game: named bytes in SQLite, written a transaction at a time."""

import logging
import sqlite3
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread
from zlib import crc32

from whatgui.storage.files import NewerFormat, set_aside
from whatgui.table.protocol.refusals import Refusal, TableWhy

log = logging.getLogger(__name__)

VERSION = 1
# Unlike REPLACE, this leaves the index and unchanged pages alone.
_PUT = """INSERT INTO items VALUES (?, ?, ?)
    ON CONFLICT (name) DO UPDATE SET value = excluded.value, crc = excluded.crc"""
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class SqliteStore:
    """A `BlobStore` that also keeps everything in memory, so that a failed write can be retried."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._db: sqlite3.Connection | None = None
        self._syncing: Thread | None = None
        self._items: dict[str, bytes] | None = None
        self._pending: dict[str, bytes] = {}
        self._delete_all = False
        self._newer = False
        self._failing = False
        self._damaged_copy: Path | None = None

    @property
    def problem(self) -> Refusal | None:
        if self._newer:
            return Refusal.of(TableWhy.SAVE_NEWER)
        if self._failing:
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
                self._items = self._load()
            except NewerFormat:
                self._newer = True
            except (sqlite3.Error, OSError, ValueError) as error:
                self._on_error(error)
        return self._items

    def _load(self) -> dict[str, bytes]:
        if not self._path.exists():
            return {}
        with closing(
            sqlite3.connect(f"{self._path.resolve().as_uri()}?mode=ro", uri=True, timeout=1)
        ) as db:
            version = _version(db)
            if db.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise ValueError("the database fails its own check")
            query = "SELECT name, CAST(value AS BLOB), crc FROM items"
            rows = db.execute(query).fetchall() if version else []
        # SQLite checks its own structure, but does not notice a changed byte in a value.
        if any(crc32(value) != crc for _, value, crc in rows):
            raise ValueError("an item fails its checksum")
        return {name: value for name, value, _ in rows}

    def _flush(self) -> None:
        if self._newer:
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
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if isinstance(error, ValueError) or code in _DAMAGE:
            self._move_away()
            self._pending = dict(self._cached())
        else:
            self._failing = True

    def _move_away(self) -> None:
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


def _sync(path: Path) -> None:
    with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA wal_checkpoint(PASSIVE)")
