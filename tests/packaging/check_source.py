"""HEAD, run from source in a minimal Debian that has only Python. Run it with `check.sh source`."""

import subprocess
from contextlib import closing

import pytest

from project import ROOT
from tests.packaging.debian import Debian
from tests.packaging.installed import SHORT, InstalledApp, play_in_window, shows_home

CHECKOUT = "/opt/checkout"


@pytest.fixture(scope="module")
def debian(tmp_path_factory):
    with closing(Debian(tmp_path_factory.mktemp("machine"))) as debian:
        debian.shell("apt-get install --yes --no-install-recommends python3")
        clone = ["git", "clone", "--quiet", "--no-hardlinks", ROOT, f"{debian.root}{CHECKOUT}"]
        subprocess.run(clone, check=True)
        # The first run downloads, and so cannot be on the tests' own Wi-Fi.
        version = debian.shell(f"cd {CHECKOUT}; python3 packaging/bootstrap.py whatgui --version")
        assert version.startswith("whatgui ")
        yield debian


def test_the_command_for_playing_opens_the_window(debian, wifi, desktop):
    laptop = wifi.laptop()
    inside = (*debian.enter("/tmp/.X11-unix", laptop.folder), "/usr/bin/env", "PATH=/usr/bin")
    command = ("python3", f"{CHECKOUT}/packaging/bootstrap.py", "whatgui")
    with closing(InstalledApp(laptop, *inside, *command)) as computer:
        window = computer.run(env=desktop.env)
        try:
            desktop.wait_for("source-home", shows_home)
        finally:
            window.popen.terminate()  # uv passes this on to the app.
            window.popen.wait()


def test_the_command_for_testing_finds_the_tests_and_runs_some(debian):
    command = f"cd {CHECKOUT}; python3 packaging/bootstrap.py pytest -q --basetemp /tmp/tests"
    assert "tests collected" in debian.shell(f"{command} --collect-only")
    assert " passed" in debian.shell(f"{command} tests/storage tests/ui/kit")


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_runs_outside_the_checkout(debian, wifi, desktop, source):
    uv, home = f"{CHECKOUT}/.tools/bin/uv", f"/opt/{source}"
    if source == "wheel":
        debian.shell(f"{uv} build --out-dir /tmp/built {CHECKOUT}")
        package = "/tmp/built/*.whl"
    else:
        debian.shell("apt-get install --yes --no-install-recommends git")
        package = f"git+file://{CHECKOUT}"
    debian.shell(f"{uv} venv {home}; {uv} pip install --python {home} {package}")
    for game in SHORT:
        laptop = wifi.laptop()
        program = (*debian.as_player(laptop.folder), f"{home}/bin/whatgui")
        with closing(InstalledApp(laptop, *program)) as computer:
            play_in_window(computer, desktop, game, source)
