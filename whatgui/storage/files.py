"""Files that survive a crash, a full disk and a later version of the app."""

import itertools
import os
import tempfile
from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")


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
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".part")
    temporary = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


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
