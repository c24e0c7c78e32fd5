"""Real processes on a disk that is really read-only or full. Root ignores permission bits."""

import os

import pytest

from tests.cli.playing import act, finish, length, next_up, play
from tests.cli.processes import until
from tests.cli.sizes import slow
from tests.lan.wifi import obstacle

pytestmark = slow
WARNING = "The game cannot be saved"
READ_ONLY = 'mount --bind -o ro "$0" "$0"'
FULL = 'mount -t tmpfs -o size=4k none "$0" && head -c 4096 /dev/zero >"$0/filler"'
# The save is copied in first, and the rest of the disk is then filled.
FULL_WITH_SAVE = (
    'cd "$0" && mount -t tmpfs -o size=4m none "$0" && cp -a . "$0" && cd "$OLDPWD" '
    '&& { head -c 4M /dev/zero >"$0/filler" 2>/dev/null || true; }'
)


@pytest.fixture
def disk(tmp_path):
    if why := obstacle():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(why)
    (folder := tmp_path / "disk").mkdir()
    return folder


def run_on(computer, disk, mount, *args, **how):
    """The mount exists for that process alone."""
    computer.prefix = ("unshare", "--mount", "sh", "-c", f'{mount} && exec "$@"', disk)
    try:
        return computer.run(*args, profile=disk / "profile", **how)
    finally:
        computer.prefix = ()


@pytest.mark.parametrize("mount", [READ_ONLY, FULL], ids=["read-only", "full"])
def test_a_first_start_plays_without_saving_and_says_so(computer, disk, mount):
    table = ("--game", "what", "--players", 1, "--bots", 2, *length("what", 1))
    host = run_on(computer, disk, mount, "host", "--headless", *table)
    host.expect("listening")
    bot = computer.join("Ana", "--bot", "localhost")
    finish(host, bot)
    assert host.errors.count(WARNING) == 1
    nothing = run_on(computer, disk, mount, "host", "--headless", "--resume")
    assert "no unfinished game" in nothing.complaint()


@pytest.mark.parametrize("mount", [READ_ONLY, FULL_WITH_SAVE], ids=["read-only", "full"])
@pytest.mark.parametrize("end", ["terminate", "kill"])
def test_a_good_save_resumes(computer, disk, mount, end):
    host = computer.host("cup", 1, "--bots", 1, *length("cup", 2), profile=disk / "profile")
    player = computer.sit("Ana")
    act(next_up([player]))
    before = next_up([player]).view
    getattr(host.popen, end)()
    host.popen.wait()
    (disk / "profile" / "table.sqlite-shm").unlink(missing_ok=True)  # As a copy would lack it.
    files = sorted(disk.rglob("*"))

    host = run_on(computer, disk, mount, "host", "--headless", "--resume")
    assert player.expect("view", epoch=2)["view"] == before
    play([player])
    finish(host, player)
    assert WARNING in host.errors and "damaged" not in host.errors
    assert sorted(disk.rglob("*")) == files


@pytest.mark.parametrize("mount", [READ_ONLY, FULL], ids=["read-only", "full"])
def test_the_window_plays_too(computer, disk, mount):
    host = computer.host("cup", 1, "--bots", 1)
    window = run_on(
        computer, disk, mount, "join", "--name", "Ana", env={"QT_QPA_PLATFORM": "offscreen"}
    )
    watcher = computer.sit("Wes", "--watch")
    until(lambda: watcher.views or window.ended, window)
    assert watcher.views and watcher.latest["players"][0] == "Ana", window
    until(lambda: WARNING in window.errors, window)
    assert not (window.ended or window.failed or host.failed)
