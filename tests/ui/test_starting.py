"""The command that opens the window, in a process of its own."""

import os
import subprocess
import sys
from contextlib import closing

import pytest

from tests.loopback import until
from whatgui.cli.single_instance import SingleInstance, activate_open_window
from whatgui.rules.catalog import games
from whatgui.storage.settings import SettingsFile
from whatgui.ui.window import Window

COMMAND = [sys.executable, "-m", "whatgui"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
@pytest.mark.parametrize("platform", [{}, {"QT_QPA_PLATFORM": "xcb"}])
def test_no_display_is_one_plain_message(platform):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    env = {name: value for name, value in os.environ.items() if name not in unset} | platform
    ended = subprocess.run(COMMAND, env=env, capture_output=True, text=True, timeout=30)
    assert ended.returncode == 2
    (message,) = ended.stderr.splitlines()
    assert "no display" in message or "system libraries" in message


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Qt needs nothing of the system")
def test_a_missing_library_is_named_with_the_way_to_get_it(tmp_path):
    (tmp_path / "libxcb-cursor.so.0").touch()
    env = os.environ | {"LD_LIBRARY_PATH": str(tmp_path), "QT_QPA_PLATFORM": "xcb", "DISPLAY": ""}
    ended = subprocess.run(COMMAND, env=env, capture_output=True, text=True, timeout=30)
    assert ended.returncode == 2
    (message,) = ended.stderr.splitlines()
    assert "apt install" in message


def test_host_opens_a_window_at_the_table_that_was_asked_for(loopback, tmp_path):
    SettingsFile(tmp_path / "settings.json").change(name="Ana")
    game, passer_by = list(games())[-1], loopback.laptop("Bo").laptop
    passer_by.search()
    options = [
        "--game",
        game,
        "--bots",
        "2",
        "--profile",
        str(tmp_path),
        "--port",
        str(loopback.port),
    ]
    window = subprocess.Popen([*COMMAND, "host", *options])
    try:
        until(lambda: [(t.name, t.game, t.players) for t in passer_by.tables] == [("Ana", game, 3)])
    finally:
        window.terminate()
        window.wait(10)


def test_join_opens_a_window_that_knocks_and_can_be_called_forward(loopback, tmp_path):
    (host,) = loopback.table(next(iter(games())), ["Ana"])
    profile = tmp_path / "profile"
    assert not activate_open_window(profile)
    window = subprocess.Popen([*COMMAND, "join", "--name", "Bo", "--port", str(loopback.port)])
    try:
        (knock,) = until(lambda: [each for each in host.laptop.guest.door if each.knocking])
        assert knock.name == "Bo"
        assert activate_open_window(profile)
    finally:
        window.terminate()
        window.wait(10)


@pytest.mark.qt_log_ignore("This plugin does not support raise", extend=True)
def test_a_second_start_adds_a_player_to_the_open_window(windows):
    ana = windows.launch("Ana")
    with closing(SingleInstance(ana.running.profile.folder, ana.window)) as instance:
        instance.player_requested.connect(ana.router.add_a_player)
        assert activate_open_window(ana.running.profile.folder, add_player=True)
        ana.sees("Who plays on this laptop?")
        assert ana.laptop.is_host


@pytest.mark.qt_log_ignore("This plugin does not support raise", extend=True)
def test_a_second_start_brings_a_minimised_window_back(qtbot, tmp_path):
    window = Window()
    qtbot.addWidget(window)
    window.showMinimized()
    with closing(SingleInstance(tmp_path, window)) as instance:
        instance.activation_requested.connect(window.come_forward)
        assert activate_open_window(tmp_path)
        until(lambda: window.isActiveWindow() and not window.isMinimized())
