import json
import subprocess
import sys
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whatgui.storage import lock
from whatgui.storage.files import NewerFormat
from whatgui.storage.lock import InUse
from whatgui.storage.profile import Profile
from whatgui.storage.settings import Settings, SettingsFile
from whatgui.table.protocol.snapshot import Plan


def secret(root):
    with closing(Profile(root)) as profile:
        return profile.secret


def test_the_same_profile_is_the_same_player(tmp_path):
    assert secret(tmp_path / "a") == secret(tmp_path / "a") != secret(tmp_path / "b")


def test_an_added_player_takes_the_lowest_free_identity(tmp_path):
    first, second, third = (Profile.lowest_free(tmp_path) for _ in range(3))
    with pytest.raises(InUse):
        Profile(tmp_path)
    second.close()
    again = Profile.lowest_free(tmp_path)
    assert (again.number, again.secret, again.decks) == (2, second.secret, first.decks)
    assert len({each.secret for each in (first, again, third)}) == 3
    for each in (first, again, third):
        each.close()


def test_a_lock_dies_with_its_process(tmp_path):
    hold = "import pathlib, sys; from whatgui.storage.profile import Profile; "
    hold += "held = Profile(pathlib.Path(sys.argv[1])); print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", hold, tmp_path], **pipes) as holder:
        holder.stdout.readline()
        with pytest.raises(InUse):
            Profile(tmp_path)
        holder.kill()
    Profile(tmp_path).close()


def test_a_folder_that_takes_no_lock_is_read_and_not_saved_in_and_still_has_one_user(tmp_path):
    with closing(Profile(tmp_path)) as profile:
        profile.host_store.write({"a": b"1"})
    (tmp_path / "lock").unlink()
    (tmp_path / "lock").mkdir()
    with closing(Profile(tmp_path)) as again:
        assert (again.secret, again.host_store.read()) == (profile.secret, {"a": b"1"})
        assert again.host_store.problem.code == "save_failed"
        again.host_store.write({"a": b"2"})
        with pytest.raises(InUse):
            Profile(tmp_path)
    with closing(Profile(tmp_path)) as again:
        assert again.host_store.read() == {"a": b"1"}


def test_a_drive_that_calls_every_file_locked_is_not_taken_for_an_open_window(
    tmp_path, monkeypatch
):
    def busy_in_the_profile(path):
        if path.is_relative_to(tmp_path):
            raise InUse
        return real(path)

    real = lock._lock
    monkeypatch.setattr(lock, "_lock", busy_in_the_profile)
    with closing(Profile(tmp_path)) as profile:
        assert profile.guest_store.problem.code == "save_failed"


def test_a_damaged_key_is_kept_aside_and_a_newer_one_is_left_alone(tmp_path):
    file = tmp_path / "identity.json"
    file.write_text("{")
    assert secret(tmp_path) == secret(tmp_path)
    assert (tmp_path / "identity.json.damaged-1").read_text() == "{"
    file.write_text('{"version": 99}')
    with pytest.raises(NewerFormat):
        Profile(tmp_path)
    assert file.read_text() == '{"version": 99}'


def test_settings_are_remembered(tmp_path):
    plan = Plan("cup", {"cup": {"chips": 5}}, timer="brisk")
    SettingsFile(tmp_path / "s.json").change(name="<h1>Zoë", colour=3, plan=plan)
    assert SettingsFile(tmp_path / "s.json").now == Settings(name="<h1>Zoë", colour=3, plan=plan)
    assert json.loads((tmp_path / "s.json").read_bytes())["version"] == 1


def test_newer_settings_are_left_untouched(tmp_path):
    (path := tmp_path / "s.json").write_text('{"version": 2, "name": ["new shape"]}')
    settings = SettingsFile(path)
    settings.change(name="Bo")
    assert (settings.now.name, settings.problem.code) == ("Bo", "settings_newer")
    assert path.read_text() == '{"version": 2, "name": ["new shape"]}'


def test_settings_that_cannot_be_stored_hold_for_this_run(tmp_path):
    (tmp_path / "file").touch()
    settings = SettingsFile(tmp_path / "file" / "s.json")
    settings.change(name="Bo")
    assert settings.now.name == "Bo"


@given(st.binary())
def test_damaged_settings_are_kept_aside(tmp_path_factory, data):
    (path := tmp_path_factory.mktemp("settings") / "s.json").write_bytes(data)
    settings = SettingsFile(path)
    assert settings.now == Settings()
    assert path.with_name(settings.problem.details["file"]).read_bytes() == data


def test_a_renewed_identity_lasts_and_the_old_one_is_kept_aside_with_its_saves(tmp_path):
    with closing(Profile(tmp_path, 2)) as added:
        added_secret = added.secret
    with closing(Profile(tmp_path)) as profile:
        old = profile.secret
        profile.settings.change(name="Ana", text_size=1.2)
        profile.guest_store.write({"place": b"kept"})
        profile.renew_identity()
        new = profile.secret
        assert (profile.guest_store.read(), profile.guest_store.problem) == ({}, None)
        assert (profile.settings.now.name, profile.settings.now.text_size) == ("", 1.2)
    assert secret(tmp_path) == new != old
    assert secret(tmp_path / "players" / "2") != added_secret
    with closing(Profile(tmp_path / "old-identity-1")) as aside:
        assert (aside.secret, aside.guest_store.read()) == (old, {"place": b"kept"})
