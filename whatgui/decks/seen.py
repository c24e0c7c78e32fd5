"""Which questions this laptop has seen, and in what order.

The log is replayed against the decks being played. A cycle ends when every question of a category
has come up, and a question counts as seen if it has come up in the current cycle. Unlike a count
for each question, this does not deal a newly added deck over and over until it has caught up.
"""

import contextlib
import hashlib
import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from whatgui.decks.model import quick_gist
from whatgui.rules.questions import Category
from whatgui.storage.files import make_private_folder, set_aside

_FORMAT = b"whatgui-seen "
_HEADER = _FORMAT + b"1"
_HASH_BYTES = 8


def question_hash(text: str) -> bytes:
    """The log stores hashes, so that it keeps no text that another player wrote."""
    digest = hashlib.blake2b(quick_gist(text).encode(), digest_size=_HASH_BYTES)
    return digest.hexdigest().encode()


class SeenLog:
    """A file of hashes, oldest first. Adding to it never waits for the disk and never fails."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._unsaved: list[bytes] = []

    def add(self, texts: Iterable[str]) -> None:
        self._unsaved.extend(map(question_hash, texts))
        with contextlib.suppress(OSError):
            if self._unsaved and self._append(self._unsaved):
                self._unsaved = []

    def this_cycle(
        self,
        category_of: Callable[[bytes], Category | None],
        sizes: Mapping[Category, int],
        aliases: Mapping[bytes, bytes],
    ) -> set[bytes]:
        """The hashes of the questions that have come up in their category's current cycle.

        A logged hash that is in `aliases` counts as the one that it maps to.
        """
        cycles: dict[Category, set[bytes]] = {category: set() for category in sizes}
        for logged in self._read() + self._unsaved:
            key = aliases.get(logged, logged)
            if category := category_of(key):
                cycles[category].add(key)
                if len(cycles[category]) == sizes[category]:
                    cycles[category].clear()
        return set().union(*cycles.values())

    def _read(self) -> list[bytes]:
        try:
            header, *lines = self._path.read_bytes().split(b"\n")
        except OSError:
            return []
        return lines if header == _HEADER else []

    def _append(self, keys: list[bytes]) -> bool:
        header = self._header()
        if header and header != _HEADER:
            if header.removeprefix(_FORMAT).isdigit():
                return False  # A newer version's log is left alone.
            set_aside(self._path)
        make_private_folder(self._path.parent)
        with open(self._path, "ab", opener=lambda name, flags: os.open(name, flags, 0o600)) as log:
            # The newline comes before each hash, so a write cut short by a crash spoils only one.
            log.write(b"\n".join([b"" if log.tell() else _HEADER, *keys]))
        return True

    def _header(self) -> bytes:
        try:
            with self._path.open("rb") as log:
                line = log.readline(64)
        except FileNotFoundError:
            return b""
        return line.removesuffix(b"\n") or line
