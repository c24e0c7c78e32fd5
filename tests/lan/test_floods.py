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
_CAPPED = ("prlimit", f"--data={MEMORY_CAP}", "--nofile=1024")


def peak_memory(process):
    status = Path(f"/proc/{process.popen.pid}/status").read_text()
    return 1024 * int(re.search(r"VmHWM:\s*(\d+)", status)[1])


@slow
@pytest.mark.parametrize("kind", ["huge_message", "idle_connections", "idle_after_handshake"])
def test_the_game_goes_on_and_a_newcomer_gets_in(wifi, kind):
    hosts_laptop = wifi.laptop()
    hosts_laptop.prefix = (*hosts_laptop.prefix, *_CAPPED)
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
        assert "Closed a connection" in host.errors
        play(players)
        finish(host, newcomer, *players)
