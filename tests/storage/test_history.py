import errno
import shutil
from pathlib import Path

import pytest
from msgspec import Raw
from msgspec.structs import replace

from whatgui.rules.contract import Outcome
from whatgui.storage.history import History
from whatgui.table.keepsake import Keepsake, KeepsakePlayer

FIRST_VERSION = Path(__file__).with_name("history-v1.json")
GAME = Keepsake(
    id="game",
    game="cup",
    players=(KeepsakePlayer("Ana", 0), KeepsakePlayer("مريم", 1, bot=True)),
    you=0,
    recaps=(Raw(b'{"round":1,"scores":[11,9]}'),),
    outcome=Outcome((11, 9), (0,)),
    verdict="fair",
)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "profile" / "history"


def kept(folder):
    return [entry.keepsake for entry in History(folder).contents().entries]


def test_a_game_is_kept_once(folder):
    History(folder).keep(GAME)
    (file,) = folder.iterdir()
    written = file.read_bytes()
    History(folder).keep(replace(GAME, verdict="no_proof"))
    assert kept(folder) == [GAME]
    assert file.read_bytes() == written


def test_no_id_leaves_the_folder_or_meets_another(folder, tmp_path):
    ids = ("../../escape", "a/b", "a\\b", "CON", "\0", ".", "A", "a", "é" * 64)
    for id in ids:
        History(folder).keep(replace(GAME, id=id))
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert {file.parent for file in files} == {folder}
    assert all(file.stem.isalnum() for file in files)
    assert {each.id for each in kept(folder)} == set(ids)


def test_the_first_version_opens_and_can_be_deleted(folder):
    History(folder).keep(GAME)
    shutil.copy(FIRST_VERSION, folder)
    old = next(each for each in kept(folder) if each != GAME)
    assert (old.players[1], old.you, old.outcome) == (
        KeepsakePlayer("<h1>Bo", 1),
        1,
        Outcome((0, 3, 0), (1,)),
    )
    History(folder).delete(old.id)
    assert kept(folder) == [GAME]


def test_a_full_disk_loses_nothing_while_the_app_runs(folder, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    history = History(folder)
    with monkeypatch.context() as patch:
        patch.setattr("whatgui.storage.files.flush_to_disk", full)
        history.keep(GAME)
    contents = history.contents()
    assert (contents.entries[0].keepsake, contents.unsaved) == (GAME, 1)
    assert list(folder.iterdir()) == []
    history.keep(GAME)
    assert (kept(folder), history.contents().unsaved) == ([GAME], 0)


def test_a_newer_file_is_left_untouched(folder):
    history = History(folder)
    history.keep(GAME)
    (file,) = folder.iterdir()
    file.write_text('{"version": 2}')
    history.keep(GAME)
    history.delete(GAME.id)
    assert (history.contents().unreadable, file.read_text()) == (1, '{"version": 2}')


def test_a_damaged_file_is_counted_and_then_kept_aside(folder):
    history = History(folder)
    history.keep(GAME)
    (file,) = folder.iterdir()
    file.write_bytes(b'{"vers')
    assert history.contents().unreadable == 1
    history.keep(GAME)
    assert kept(folder) == [GAME]
    assert b'{"vers' in [path.read_bytes() for path in folder.iterdir()]


def test_the_keepsakes_of_an_added_player_are_listed_once_and_can_be_deleted(folder, tmp_path):
    for id in ("together", "alone"):
        History(tmp_path / "theirs").keep(replace(GAME, id=id, you=1))
    history = History(folder, [tmp_path / "theirs"])
    history.keep(replace(GAME, id="together"))
    listed = {entry.keepsake.id: entry.keepsake.you for entry in history.contents().entries}
    assert listed == {"together": 0, "alone": 1}
    history.delete("together")
    assert [entry.keepsake.id for entry in history.contents().entries] == ["alone"]


def test_a_keepsake_so_far_gives_way_to_the_finished_one_and_never_replaces_it(folder):
    so_far = replace(GAME, outcome=Outcome((11, 9), ()), unfinished=True)
    history = History(folder)
    for keepsake, expected in ((so_far, so_far), (GAME, GAME), (so_far, GAME)):
        history.keep(keepsake)
        assert [entry.keepsake for entry in history.contents().entries] == [expected]
