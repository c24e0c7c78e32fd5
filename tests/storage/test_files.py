import os
import stat
import sys
from contextlib import nullcontext
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec import Struct

from whatgui.storage import files
from whatgui.storage.files import Damaged, NewerFormat, read_versioned, set_aside, write_atomically


class Note(Struct):
    version: int
    text: str


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
def test_files_and_their_new_folders_are_private(tmp_path):
    path = tmp_path / "a" / "b" / "note"
    write_atomically(path, b"hello")
    modes = [stat.S_IMODE(made.stat().st_mode) for made in (path, *path.parents[:2])]
    assert (path.read_bytes(), modes) == (b"hello", [0o600, 0o700, 0o700])


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def fail(handle):
        raise OSError("disk full")

    write_atomically(tmp_path / "note", b"old")
    monkeypatch.setattr(files, "flush_to_disk", fail)
    with pytest.raises(OSError, match="disk full"):
        write_atomically(tmp_path / "note", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize(("refusals", "expected"), [(2, b"new"), (99, b"old")])
def test_on_windows_a_file_that_an_antivirus_holds_is_tried_again(
    tmp_path, monkeypatch, refusals, expected
):
    def held_at_first(source, target):
        if next(attempts) < refusals:
            raise PermissionError
        return replace(source, target)

    write_atomically(tmp_path / "note", b"old")
    attempts, replace = count(), Path.replace
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(Path, "replace", held_at_first)
    with nullcontext() if expected == b"new" else pytest.raises(PermissionError):
        write_atomically(tmp_path / "note", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [expected]


@pytest.mark.parametrize("offered", [True, False])
def test_on_macos_the_drive_is_told_to_flush_where_it_can_be(tmp_path, monkeypatch, offered):
    def fcntl(_descriptor, command):
        calls.append(command)
        if not offered:
            raise OSError

    calls = []
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl))
    monkeypatch.setattr(os, "fsync", lambda _descriptor: calls.append("fsync"))
    write_atomically(tmp_path / "note", b"new")
    assert calls == ([51] if offered else [51, "fsync"])


def test_older_and_current_versions_open(tmp_path):
    (tmp_path / "note").write_text('{"version": 1, "text": "hi"}')
    for newest in (1, 2):
        assert read_versioned(tmp_path / "note", Note, newest) == Note(1, "hi")


@pytest.mark.parametrize(
    ("content", "error"),
    [
        (None, FileNotFoundError),
        (b'{"version": 2, "text": []}', NewerFormat),
        (b'{"version": 1, "text": []}', Damaged),
        (b'{"version": 1, "text": "\xff"}', Damaged),
        (b'{"text": "hi"}', Damaged),
        (b"", Damaged),
        pytest.param(b'{"a":' + b"[" * 100_000, Damaged, id="deep"),
    ],
)
def test_each_trouble_has_its_own_error(tmp_path, content, error):
    if content is not None:
        (tmp_path / "note").write_bytes(content)
    with pytest.raises(error):
        read_versioned(tmp_path / "note", Note, 1)


def test_setting_aside_overwrites_nothing(tmp_path):
    kept = []
    for content in ("first", "second"):
        (tmp_path / "note").write_text(content)
        kept.append(set_aside(tmp_path / "note"))
    assert [path.read_text() for path in kept] == ["first", "second"]
    assert not (tmp_path / "note").exists()
