"""Which questions this laptop has seen, and in what order.

A question's wear is the turn at which it was last seen, not how often. Dealing the least worn
first then goes once round any mix of decks before anything comes back, and a new deck has no
count to catch up with.
"""

import contextlib
import hashlib
import os
from collections.abc import Iterable
from pathlib import Path

from whatgui.decks.model import quick_gist
from whatgui.storage.files import make_private_folder, set_aside, write_atomically

_FORMAT = b"whatgui-seen "
_HEADER = _FORMAT + b"1"
_MARK_BYTES = 8
_SPARE_LINES = 1000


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

    def wear(self) -> dict[bytes, int]:
        """For each mark, its place from the longest unseen, 1, to the one seen last."""
        saved = self._read()
        marks = list(reversed(dict.fromkeys(reversed(saved + self._unsaved))))
        if len(saved) > 2 * len(marks) + _SPARE_LINES:
            with contextlib.suppress(OSError):
                write_atomically(self._path, b"\n".join([_HEADER, *marks]))
        return {mark: turn for turn, mark in enumerate(marks, 1)}

    def _read(self) -> list[bytes]:
        try:
            header, *lines = self._path.read_bytes().split(b"\n")
        except OSError:
            return []
        return [line for line in lines if len(line) == 2 * _MARK_BYTES] if header == _HEADER else []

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
