"""Files that survive a crash, a full disk and a later version of the app."""

import itertools
import os
import secrets
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")

_RETRY_WAITS = (0.02, 0.05, 0.1, 0.2)
_DARWIN_F_FULLFSYNC = 51


class NewerFormat(Exception):
    """A later version of the app wrote this file. It must be left as it is."""


class Damaged(Exception):
    """The file does not hold what it should."""


class _Versioned(msgspec.Struct):
    version: int


def make_private_folder(folder: Path) -> None:
    """Like `mkdir -p`, but every folder made is for the user alone, not just the last."""
    if not folder.is_dir() and folder != folder.parent:
        make_private_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever happens, `path` holds either all of `data` or what it held before."""
    make_private_folder(path.parent)
    # Not `tempfile`: on Windows, Python 3.11's tries a denied folder two billion times.
    temporary = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with open(temporary, "xb", opener=open_private) as file:
            file.write(data)
            file.flush()
            flush_to_disk(file.fileno())
        _replace(temporary, path)
    finally:
        with suppress(OSError):
            temporary.unlink()


def open_private(name: str, flags: int) -> int:
    """An opener for `open`, whose new files only the user can read."""
    return os.open(name, flags, 0o600)


def flush_to_disk(descriptor: int) -> None:
    """Make a file survive a power cut. On macOS, `fsync` stops at the drive's own cache."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # Network drives do not offer it.
            fcntl.fcntl(descriptor, _DARWIN_F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _replace(source: Path, target: Path) -> None:
    # Windows refuses for as long as an antivirus or the search indexer has either file open.
    for wait in _RETRY_WAITS if sys.platform == "win32" else ():
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(wait)
    source.replace(target)


def read_versioned(path: Path, shape: type[T], newest: int) -> T:
    """The JSON in `path`, whose `version` may be `newest` at most."""
    data = path.read_bytes()
    try:
        # The version comes first: a newer file need not fit today's shape.
        version = msgspec.json.decode(data, type=_Versioned).version
        if version > newest:
            raise NewerFormat(f"{path.name} was saved by a newer version of WhatGUI.")
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Damaged(f"{path.name} is damaged: {error}") from error


def set_aside(path: Path) -> Path:
    """Renames a damaged file, so that a fresh one can take its place and nothing is lost."""
    names = (path.with_name(f"{path.name}.damaged-{n}") for n in itertools.count(1))
    return path.rename(next(name for name in names if not name.exists()))
