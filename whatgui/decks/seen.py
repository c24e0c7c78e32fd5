"""Which questions this laptop has seen, and in what order.

The log is played back against the mix at hand, a lap at a time: a question is seen if it has come
up in the lap that is under way. So any mix goes once round before anything comes back, each lap is
in a new order, and a new deck has no count to catch up with.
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
_MARK_BYTES = 8


def mark_of(text: str) -> bytes:
    """Stands for a question in the log, which so keeps no guest's words."""
    digest = hashlib.blake2b(quick_gist(text).encode(), digest_size=_MARK_BYTES)
    return digest.hexdigest().encode()


class SeenLog:
    """A file of marks, oldest first. Adding to it never waits for the disk and never fails."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._unsaved: list[bytes] = []

    def add(self, texts: Iterable[str]) -> None:
        self._unsaved.extend(map(mark_of, texts))
        with contextlib.suppress(OSError):
            if self._unsaved and self._append(self._unsaved):
                self._unsaved = []

    def this_lap(
        self, category_of: Callable[[bytes], Category | None], sizes: Mapping[Category, int]
    ) -> set[bytes]:
        """The marks that have come up since all of their category last had."""
        laps: dict[Category, set[bytes]] = {category: set() for category in sizes}
        for mark in self._read() + self._unsaved:
            if category := category_of(mark):
                laps[category].add(mark)
                if len(laps[category]) == sizes[category]:
                    laps[category].clear()
        return set().union(*laps.values())

    def _read(self) -> list[bytes]:
        try:
            header, *lines = self._path.read_bytes().split(b"\n")
        except OSError:
            return []
        return lines if header == _HEADER else []

    def _append(self, marks: list[bytes]) -> bool:
        header = self._header()
        if header and header != _HEADER:
            if header.removeprefix(_FORMAT).isdigit():
                return False  # A newer version's log is left alone.
            set_aside(self._path)
        make_private_folder(self._path.parent)
        with open(self._path, "ab", opener=lambda name, flags: os.open(name, flags, 0o600)) as log:
            # Each mark begins its own line, so one cut short by a crash spoils no other.
            log.write(b"\n".join([b"" if log.tell() else _HEADER, *marks]))
        return True

    def _header(self) -> bytes:
        try:
            with self._path.open("rb") as log:
                line = log.readline(64)
        except FileNotFoundError:
            return b""
        return line.removesuffix(b"\n") or line
