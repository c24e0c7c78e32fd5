"""A stranger floods a host that has little memory and few descriptors, in mid-game."""

import re
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.cli.playing import act, finish, length, next_up, play, seated
from tests.cli.processes import Process
from tests.cli.sizes import slow

MEMORY_CAP = 600 * 2**20
_HOST = """import sys, whatgui.cli.main, whatgui.net.peer_limits
whatgui.net.peer_limits.CAN_SHUT_DOWN = {can_shut_down}
sys.exit(whatgui.cli.main.main())"""


def peak_memory(process):
    status = Path(f"/proc/{process.popen.pid}/status").read_text()
    return 1024 * int(re.search(r"VmHWM:\s*(\d+)", status)[1])


@slow
@pytest.mark.parametrize("kind", ["huge_message", "idle_connections", "idle_after_handshake"])
@pytest.mark.parametrize("way", ["posix", "windows"])
def test_the_game_goes_on_and_a_newcomer_gets_in(wifi, kind, way):
    hosts_laptop = wifi.laptop()
    # Windows has no small limit on descriptors.
    descriptors = 1024 if way == "posix" else 4096
    caps = ("prlimit", f"--data={MEMORY_CAP}", f"--nofile={descriptors}")
    program = (sys.executable, "-c", _HOST.format(can_shut_down=way == "posix"))
    hosts_laptop.command = lambda *args, hurried: [
        *hosts_laptop.prefix,
        *caps,
        *program,
        *map(str, args),
    ]
    host = hosts_laptop.host("cup", 2, *length("cup", 2))
    players = seated([wifi.laptop().join(name) for name in ("Ana", "Bo")])
    act(next_up(players))

    with ExitStack() as stack:
        for side in ("up", "down"):
            command = [sys.executable, "-m", "tests.lan.flood", hosts_laptop.ip, side, kind]
            stranger = Process([*wifi.laptop().prefix, *command], None, None)
            stack.callback(stranger.kill)
            stranger.expect("flooded")
            assert not host.ended, host
            act(next_up(players))
        newcomer = wifi.laptop().sit("Wes", "--watch")
        assert peak_memory(host) < MEMORY_CAP * 0.75
        play(players)
        finish(host, newcomer, *players)
