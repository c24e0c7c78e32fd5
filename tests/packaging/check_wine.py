"""The Windows packages in dist/ under wine, and with the Linux one. Run it with `check.sh wine`."""

import shutil
import struct
import subprocess
import zipfile
from contextlib import closing, contextmanager

import pytest

from project import VERSION
from tests.lan.wifi import Wifi
from tests.packaging.desktop import VirtualDisplay, eventually
from tests.packaging.installed import (
    SHORT,
    CommandChecks,
    InstalledApp,
    built,
    play_in_window,
    play_together,
    shows_home,
)
from whatgui.ui.kit import theme
from windows import wine

KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\WhatGUI"
WINDOWED, CONSOLE = 2, 3


class WinePrefix:
    """A new copy of the build's prefix, on a laptop of its own."""

    def __init__(self, folder):
        prefix = folder / "wine"
        subprocess.run(["cp", "--archive", wine.PREFIX, prefix], check=True)
        (user,) = (path for path in prefix.glob("drive_c/users/*") if path.name != "Public")
        self.folder = user / "AppData/Local/Programs/WhatGUI"
        self.data = user / "AppData/Local/WhatGUI"
        self.shortcut = user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/WhatGUI.lnk"
        self.wifi, self.desktop = Wifi(folder), VirtualDisplay(folder / "desktop")
        self.laptop = self.wifi.laptop()
        settings = wine.environment(prefix) | self.desktop.env | {"LC_ALL": "C.UTF-8"}
        self.env = ("env", "-u", "QT_QPA_PLATFORM", *map("=".join, settings.items()))
        # Wine's server makes the sockets, so it has to start inside the namespace. Its services
        # start now too, or they would inherit a test's pipes and never close them.
        self.call("wineserver", "--persistent")
        self.call("wine", "wineboot")

    def call(self, *command):
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        return subprocess.call([*self.laptop.prefix, *self.env, *command], timeout=170, **quiet)

    @contextmanager
    def computer(self, folder, *program, setting="WINEDEBUG=-all"):
        computer = InstalledApp(self.laptop, *self.env, setting, "wine", *program)
        computer.folder = folder
        with closing(computer):
            try:
                yield computer
            finally:
                # They share pipes through wine's desktop, so all must end. It sees one prefix only.
                for name in ("WhatGUI.exe", "whatgui-cli.exe", f"WhatGUI-{VERSION}-setup.exe"):
                    self.call("wine", "taskkill", "/f", "/im", name)

    def install(self, *flags):
        return self.call("wine", built("WhatGUI-{}-setup.exe"), "/S", *flags)

    def is_listed(self):
        return self.call("wine", "reg", "query", KEY, "/v", "UninstallString") == 0

    def uninstall(self):
        assert self.call("wine", self.folder / "Uninstall.exe", "/S") == 0
        eventually(lambda: not self.is_listed(), "the uninstaller")

    def close(self):
        self.call("wineserver", "--kill")  # This prefix's only.
        self.call("wineserver", "--wait")
        self.desktop.close()
        self.wifi.close()


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("windows")
    with closing(WinePrefix(folder)) as machine:
        yield machine
    shutil.rmtree(folder)


@pytest.fixture
def windows(machine):
    if not machine.is_listed():
        assert machine.install() == 0
    eventually(machine.desktop.is_empty, "the last test's window to go")
    return machine


@pytest.fixture
def computer(windows, tmp_path):
    with windows.computer(tmp_path, windows.folder / "whatgui-cli.exe") as computer:
        yield computer


@pytest.fixture
def resources(windows):
    return windows.folder / "_internal/whatgui/_resources"


def subsystem(program):
    data = program.read_bytes()
    (header,) = struct.unpack_from("<I", data, 0x3C)
    return struct.unpack_from("<H", data, header + 0x5C)[0]


def test_the_installer_can_be_clicked_through(machine, tmp_path):
    desktop = machine.desktop
    with machine.computer(tmp_path, built("WhatGUI-{}-setup.exe")) as computer:
        setup = computer.run(env={"WHATGUI_PROFILE": ""})
        desktop.wait_for("windows-setup", lambda desktop: desktop.share(theme.WHITE) > 0.1)
        desktop.focus("WhatGUI Setup")
        # Install, and then Finish, which starts the app.
        eventually(lambda: setup.popen.poll() == 0 or desktop.do("key", "Return"), "Finish", 1)
        desktop.wait_for("windows-first-start", shows_home)
        assert machine.call("wine", "reg", "query", KEY, "/v", "FirewallRule") == 0
        assert machine.install() == 2, "it must not replace a program that is running"
        assert machine.call("wine", "taskkill", "/im", "WhatGUI.exe") == 0
        eventually(desktop.is_empty, "the window to close")


class TestCommands(CommandChecks):
    # Wine 8 only pretends to have WinRT's voices, and Qt crashes on the null that it is given.
    speech_engine = "none"


def test_only_the_command_line_has_a_console(windows):
    assert subsystem(windows.folder / "WhatGUI.exe") == WINDOWED
    assert subsystem(windows.folder / "whatgui-cli.exe") == CONSOLE


def test_the_programs_carry_version_details(windows):
    for program in (built("WhatGUI-{}-setup.exe"), windows.folder / "WhatGUI.exe"):
        assert f"ProductVersion\0{VERSION}".encode("utf-16-le") in program.read_bytes()


def test_the_stand_ins_for_windows_own_libraries_are_not_shipped(windows):
    assert not [*windows.folder.rglob("icu*.dll"), *windows.folder.rglob("bcrypt*.dll")]


def test_the_firewall_is_opened_only_when_asked_and_only_to_the_subnet(windows, tmp_path):
    """Wine has no firewall, but its netsh tells what it was asked."""

    def asked(*flags):
        installer, heard = built("WhatGUI-{}-setup.exe"), "WINEDEBUG=-all,fixme+netsh"
        with windows.computer(tmp_path, installer, setting=heard) as computer:
            setup = computer.run("/S", *flags)
            assert setup.exit_code() == 0
        return [line for line in setup.errors.splitlines() if '"add"' in line]

    assert asked() == []
    for line, program in zip(asked("/FIREWALL"), ("WhatGUI.exe", "whatgui-cli.exe"), strict=True):
        assert "remoteip=localsubnet" in line and program in line


def test_the_start_menu_opens_the_window(windows, tmp_path):
    with windows.computer(tmp_path, "start", "/unix", windows.shortcut) as computer:
        computer.run()
        windows.desktop.wait_for("windows-home", shows_home)


def test_without_a_console_a_complaint_is_shown_in_a_box(windows, tmp_path):
    with windows.computer(tmp_path, "start", "/unix", windows.folder / "WhatGUI.exe") as computer:
        computer.run("--sideways")
        windows.desktop.focus()
        windows.desktop.wait_for("windows-box", lambda desktop: desktop.share(theme.WHITE) > 0.01)
        windows.desktop.do("key", "Return")


@pytest.mark.parametrize("game", SHORT)
def test_the_window_plays_a_game(windows, tmp_path, game):
    with windows.computer(tmp_path, windows.folder / "WhatGUI.exe") as computer:
        play_in_window(computer, windows.desktop, game, "windows")


@pytest.mark.parametrize("game", SHORT)
@pytest.mark.parametrize("host", ["windows", "linux"])
def test_windows_and_linux_play_together(windows, computer, tmp_path, game, host):
    subprocess.run(["tar", "-xf", built("WhatGUI-{}-linux-*.tar.gz"), "-C", tmp_path], check=True)
    with closing(InstalledApp(windows.wifi.laptop(), tmp_path / "WhatGUI/whatgui")) as linux:
        play_together(game, computer if host == "windows" else linux, computer, linux)


def test_the_portable_folder_opens_a_window(windows, tmp_path):
    with zipfile.ZipFile(built("WhatGUI-{}-windows-x64.zip")) as archive:
        archive.extractall(tmp_path / "Zoë’s things")
    with windows.computer(tmp_path, tmp_path / "Zoë’s things/WhatGUI/WhatGUI.exe") as computer:
        computer.run()
        windows.desktop.wait_for("windows-portable", shows_home)


def test_upgrading_and_uninstalling_leave_the_players_data(windows, computer):
    game = ("host", "--headless", "--game", "cup", "--players", 0, "--bots", 3)
    assert computer.run(*game, env={"WHATGUI_PROFILE": ""}).exit_code() == 0
    data = {path: path.read_bytes() for path in windows.data.rglob("*") if path.is_file()}
    assert data
    outdated = windows.folder / "_internal" / "outdated.dll"
    outdated.touch()

    assert windows.install() == 0
    assert not outdated.exists()
    assert computer.run("--version").exit_code() == 0

    (windows.folder / "my deck.txt").touch()
    windows.uninstall()
    assert [path.name for path in windows.folder.iterdir()] == ["my deck.txt"]
    assert not windows.shortcut.exists()
    assert {path: path.read_bytes() for path in data} == data
