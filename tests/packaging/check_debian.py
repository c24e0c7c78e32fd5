"""The .deb, installed in a minimal Debian with no Python. Run it with `check.sh debian`."""

import os
import shutil
import subprocess
from contextlib import closing

import pytest

from linux.package import OPTIONAL_PLUGINS
from tests.packaging.debian import Debian
from tests.packaging.desktop import HEIGHT, WIDTH, eventually
from tests.packaging.installed import (
    SHORT,
    CommandChecks,
    InstalledApp,
    built,
    play_in_window,
    shows_home,
)


@pytest.fixture(scope="module")
def debian(tmp_path_factory):
    with closing(Debian(tmp_path_factory.mktemp("machine"))) as debian:
        shutil.copy(built("whatgui_{}_*.deb"), debian.root / "tmp/whatgui.deb")
        debian.shell("apt-get install --yes --no-install-recommends /tmp/whatgui.deb")
        yield debian
        debian.shell("apt-get purge --yes whatgui; test ! -e /opt/whatgui -a ! -L /usr/bin/whatgui")


@pytest.fixture
def computer(debian, wifi, desktop):
    laptop = wifi.laptop()
    with closing(InstalledApp(laptop, *debian.as_player(laptop.folder), "whatgui")) as computer:
        yield computer


@pytest.fixture
def resources(debian):
    return debian.root / "opt/whatgui/_internal/whatgui/_resources"


class TestCommands(CommandChecks):
    pass


def test_it_brought_no_python(debian):
    assert "python" not in debian.shell("dpkg-query --show")


def test_its_dependencies_are_enough_for_every_library(debian):
    optional = " ".join(f"! -name {name}" for name in OPTIONAL_PLUGINS)
    libraries = f"find /opt/whatgui -type f -name '*.so*' {optional}"
    found = debian.shell(f"LD_LIBRARY_PATH=/opt/whatgui/_internal ldd $({libraries})")
    assert "libQt6WaylandClient" in found
    assert "not found" not in found


def test_an_ordinary_user_gets_a_window_and_a_profile(debian, computer, desktop):
    computer.run(env=desktop.env | {"WHATGUI_PROFILE": ""})
    desktop.wait_for("debian-home", shows_home)
    assert debian.shell("stat -c %U /home/player/.local/share/WhatGUI") == "player\n"


def test_it_opens_a_window_on_wayland(computer, desktop):
    """The compositor draws on the X screen, and the app is not told of that screen."""
    socket = computer.folder / "wayland"
    screen = ("--backend=x11-backend.so", "--use-pixman", f"--width={WIDTH}", f"--height={HEIGHT}")
    command = ["weston", *screen, "--shell=kiosk-shell.so", f"--socket={socket.name}"]
    env = os.environ | desktop.env | {"XDG_RUNTIME_DIR": str(computer.folder)}
    with subprocess.Popen([*computer.prefix, *command], env=env) as compositor:
        try:
            eventually(socket.exists, "the compositor")
            socket.chmod(0o777)
            computer.run(env={"WAYLAND_DISPLAY": str(socket), "XDG_RUNTIME_DIR": "/home/player"})
            desktop.wait_for("debian-wayland", shows_home)
        finally:
            compositor.terminate()


@pytest.mark.parametrize("game", SHORT)
def test_the_window_plays_a_game(computer, desktop, game):
    play_in_window(computer, desktop, game, "debian")
