import os
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path, PureWindowsPath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.loopback import until
from whatgui.rules.refusal import Refused
from whatgui.storage import sqlite_store
from whatgui.storage.sqlite_store import VERSION, SqliteStore, file_uri
from whatgui.table.protocol import requests


@pytest.fixture
def path(tmp_path):
    return tmp_path / ("a save#%.sqlite" if sys.platform == "win32" else "a save?#%.sqlite")


def read(path):
    with closing(SqliteStore(path)) as store:
        return store.read(), store.problem and store.problem.code


def write(path, items):
    with closing(SqliteStore(path)) as store:
        store.write(items)


def fill_the_disk(store):
    """SQLite's own way to run out of room: it gives the error that a full disk does."""
    store._db.execute("PRAGMA max_page_count = 1")


def test_what_is_written_can_be_read_before_the_writer_has_closed(path):
    with closing(SqliteStore(path)) as store:
        store.write({"a": b"1", "b": b"2"})
        store.write({"a": b"3"})
        assert read(path) == ({"a": b"3", "b": b"2"}, None)
        store.rewrite({"c": b"4"})
        assert read(path) == ({"c": b"4"}, None)


def test_a_sync_flushes_what_was_written_and_never_checkpoints(path, monkeypatch):
    flushed = []
    monkeypatch.setattr(sqlite_store, "flush_to_disk", lambda d: flushed.append(os.read(d, 10**6)))
    with closing(SqliteStore(path)) as store:
        store.write({"a": b"a long enough value"})
        store.sync()
        store._syncing.join()
        assert b"a long enough value" in flushed[0]
        assert b"a long enough value" not in path.read_bytes()


def test_an_archive_is_a_save_and_only_the_newest_are_kept(path):
    with closing(SqliteStore(path)) as store:
        for number in range(1, 12):
            store.rewrite({"a": b"%d" % number})
            store.archive()
        assert store.problem is None
    archives = sorted(each.name for each in path.parent.iterdir() if each != path)
    assert archives == [f"{path.name}.set-aside-{number}" for number in (10, 11, 9)]
    assert read(path.with_name(archives[1])) == ({"a": b"11"}, None)


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\server\share\a b?.sqlite"), "file:////server/share/a%20b%3F.sqlite"),
        (PureWindowsPath(r"C:\Zoë\a.sqlite"), "file:///C:/Zo%C3%AB/a.sqlite"),
    ],
)
def test_a_windows_path_gives_a_uri_with_no_host(path, uri):
    assert file_uri(path) == uri


@pytest.mark.skipif(sys.platform == "win32", reason="it stands for Windows' network paths")
def test_a_save_on_a_path_with_two_slashes_opens(path):
    write(path, {"a": b"1"})
    assert read(Path(f"/{path}")) == ({"a": b"1"}, None)


def test_a_save_that_is_locked_is_not_called_damaged(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("BEGIN EXCLUSIVE")
        assert read(path) == ({}, "save_unreadable")
    assert list(path.parent.iterdir()) == [path]


def test_looking_makes_no_file(path):
    assert read(path) == ({}, None)
    assert not list(path.parent.iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guards the whole user folder")
def test_it_is_private_to_the_user(path):
    with closing(SqliteStore(path)) as store:
        store.write({"a": b"1"})
        assert {file.stat().st_mode & 0o777 for file in path.parent.iterdir()} == {0o600}


def test_a_newer_save_is_refused_and_left_untouched(path):
    write(path, {"a": b"1"})
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {VERSION + 1}")
    before = path.read_bytes()
    with closing(SqliteStore(path)) as store:
        assert (store.read(), store.problem.code) == ({}, "save_newer")
        store.rewrite({"b": b"2"})
        store.sync()
    assert path.read_bytes() == before


def test_a_newer_save_that_was_locked_at_first_is_left_untouched_too(path):
    with closing(sqlite3.connect(path)) as db, closing(SqliteStore(path)) as store:
        db.executescript(f"PRAGMA user_version = {VERSION + 1}; BEGIN EXCLUSIVE")
        assert store.read() == {}
        db.commit()
        before = path.read_bytes()
        store.rewrite({"a": b"1"})
        assert (store.problem.code, path.read_bytes()) == ("save_newer", before)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 100,
        lambda data: data[:5000],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
        lambda data: data.replace(b"xxx", b"xyx"),
    ],
    ids=["overwritten", "cut short", "scribbled on", "words changed"],
)
def test_a_damaged_save_is_kept_aside_and_saving_goes_on(path, damage):
    write(path, {str(number): b"x" * 100 for number in range(200)})
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    with closing(SqliteStore(path)) as store:
        assert (store.read(), store.problem.code) == ({}, "save_damaged")
        assert path.with_name(store.problem.details["file"]).read_bytes() == damaged
        store.write({"a": b"1"})
    assert read(path) == ({"a": b"1"}, None)


def test_a_write_that_failed_is_made_good_when_there_is_room(path):
    with closing(SqliteStore(path)) as store:
        store.write({"a": b"1"})
        fill_the_disk(store)
        store.write({"a": b"2", "big": bytes(100_000)})
        assert (store.problem.code, read(path)) == ("save_failed", ({"a": b"1"}, None))
        store._db.execute("PRAGMA max_page_count = 10000")
        store.write({"b": b"3"})
        assert store.problem is None
    assert read(path)[0] == {"a": b"2", "big": bytes(100_000), "b": b"3"}


def test_on_a_full_disk_the_game_goes_on_with_a_warning(loopback):
    everybody = host, *_ = loopback.table("what", rounds=2)
    fill_the_disk(host.profile.host_store)
    loopback.autoplay(*everybody)
    loopback.order(host, requests.Start())
    until(lambda: all(each.laptop.guest.keepsake for each in everybody))
    assert host.laptop.warning.code == "save_failed"


def test_whatever_a_save_holds_it_resumes_or_is_kept_aside(loopback):
    everybody = loopback.table("cup", ["Ana", "Bo"])
    loopback.order(everybody[0], requests.Start())
    until(lambda: all(each.laptop.guest.view for each in everybody))
    saves = {
        "table.sqlite": everybody[0].profile.host_store.read(),
        "seat.sqlite": everybody[1].profile.guest_store.read(),
    }
    identities = [(each.profile.root / "identity.json").read_bytes() for each in everybody]
    loopback.close()

    @settings(max_examples=40)
    @given(st.sampled_from([0, 1]), st.data())
    def try_one(whose, data):
        file, items = list(saves.items())[whose]
        name = data.draw(st.sampled_from(sorted(items)))
        cut = data.draw(st.integers(0, len(items[name])))
        junk = data.draw(st.binary(max_size=3))
        root = loopback.folder / f"damaged-{len(list(loopback.folder.iterdir()))}"
        root.mkdir()
        (root / "identity.json").write_bytes(identities[whose])
        write(root / file, items | {name: items[name][:cut] + junk + items[name][cut + 1 :]})
        laptop = loopback.laptop("Ana", profile=root).laptop
        with suppress(Refused):
            laptop.resume()
        assert laptop.table or (
            laptop.warning.code == "save_damaged" and any(root.glob("*.damaged-1"))
        )
        loopback.close()

    try_one()
