"""The Linux packages in dist/, unpacked on this machine. Run it with `check.sh linux`."""

import os
import subprocess
from contextlib import closing

import pytest

from project import DIST
from tests.packaging.desktop import eventually
from tests.packaging.installed import (
    SHORT,
    CommandChecks,
    InstalledApp,
    built,
    play_in_window,
    shows_home,
    unpack_deb,
)
from whatgui.rules.catalog import games
from whatgui.storage.settings import SettingsFile


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("root")
    unpack_deb(root)
    return root


@pytest.fixture
def computer(root, wifi):
    with closing(InstalledApp(wifi.laptop(), root / "opt/whatgui/whatgui")) as computer:
        yield computer


@pytest.fixture
def resources(root):
    return root / "opt/whatgui/_internal/whatgui/_resources"


class SoundRecorder:
    """A sound server with nothing behind it, and a recording of what it was given."""

    def __init__(self, folder):
        socket, self._recording = folder / "socket", folder / "recording"
        self.env = {"PULSE_SERVER": f"unix:{socket}", "HOME": str(folder)}
        env = os.environ | self.env | {"XDG_RUNTIME_DIR": str(folder)}
        modules = ("null-sink", f"native-protocol-unix socket={socket} auth-anonymous=1")
        server = ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"-Lmodule-{m}" for m in modules)]
        self._processes = [subprocess.Popen(server, env=env, stderr=subprocess.DEVNULL)]
        eventually(socket.exists, "the sound server")
        recorder = ["parec", "--device=null.monitor", "--latency-msec=50", "--raw", self._recording]
        self._processes.append(subprocess.Popen(recorder, env=env))
        # A sound that came before the recorder was running would be lost.
        eventually(lambda: self._recording.exists() and self._recording.stat().st_size, "silence")

    def add_voice(self):
        """Start speech-dispatcher, with this server as its output."""
        socket = self._recording.with_name("speech")
        self.env["SPEECHD_ADDRESS"] = f"unix_socket:{socket}"
        env = os.environ | self.env | {"XDG_RUNTIME_DIR": self.env["HOME"]}
        server = ["speech-dispatcher", "--run-single", "--timeout=0", f"--socket-path={socket}"]
        self._processes.append(subprocess.Popen(server, env=env, stderr=subprocess.DEVNULL))
        eventually(socket.exists, "the speech server")

    def was_heard(self):
        return bool(self._recording.read_bytes().strip(b"\0"))

    def close(self):
        for process in reversed(self._processes):
            process.terminate()
            process.wait()


class TestCommands(CommandChecks):
    pass


def test_every_game_is_checked():
    assert set(SHORT) == set(games())


@pytest.mark.parametrize("game", SHORT)
def test_the_window_plays_a_game_with_sound(computer, desktop, game, tmp_path_factory):
    with closing(SoundRecorder(tmp_path_factory.mktemp("speaker"))) as speaker:
        play_in_window(computer, desktop, game, "linux", speaker.env)
        eventually(speaker.was_heard, "a sound")


def test_the_narrator_speaks(computer, desktop, tmp_path_factory):
    """The game's own sounds are off, so whatever is heard is the voice."""
    profile = tmp_path_factory.mktemp("profile")
    SettingsFile(profile / "settings.json").change(sound=False, narrator="table")
    with closing(SoundRecorder(tmp_path_factory.mktemp("speaker"))) as speaker:
        speaker.add_voice()
        assert not speaker.was_heard()
        computer.run(profile=profile, env=desktop.env | speaker.env)
        eventually(speaker.was_heard, "the narrator")


def test_the_portable_folder_opens_a_window(wifi, desktop, tmp_path):
    subprocess.run(["tar", "-xf", built("WhatGUI-{}-linux-*.tar.gz"), "-C", tmp_path], check=True)
    with closing(InstalledApp(wifi.laptop(), tmp_path / "WhatGUI/whatgui")) as computer:
        computer.run(env=desktop.env)
        desktop.wait_for("linux-home", shows_home)


def test_the_menu_entry_is_valid_and_has_its_icon(root):
    entry = root / "usr/share/applications/whatgui.desktop"
    subprocess.run(["desktop-file-validate", entry], check=True)
    assert list(root.glob("usr/share/icons/hicolor/*/apps/whatgui.png"))


def test_the_checksums_match():
    subprocess.run(["sha256sum", "--check", "SHA256SUMS-linux.txt"], cwd=DIST, check=True)
