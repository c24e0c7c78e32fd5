"""Both games in WebKitGTK, which is the nearest that we have to an iPhone's Safari."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.cli.sizes import slow
from tests.web.conftest import needs

pytestmark = [slow, pytest.mark.timeout(600)]


@pytest.mark.parametrize(("game", "option"), [("what", "rounds=3"), ("cup", "max_rounds=1")])
def test_a_game_is_played_to_its_result(wifi, tmp_path, game, option):
    needs(shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"), "WebKitWebDriver and Xvfb")
    host = wifi.laptop().host(game, 1, "--bots", 2, "--option", option, "--seed", 1, "--browsers")
    player = [sys.executable, "-m", "tests.web.webkit", host.expect("listening")["url"], tmp_path]
    command = [*wifi.laptop().prefix, "xvfb-run", "-a", "-s", "-screen 0 800x1000x24", *player]
    done = subprocess.run(command, capture_output=True, text=True, timeout=500)
    assert done.returncode == 0, done.stderr
    best = json.loads(done.stdout.splitlines()[-1]).split()[1]
    assert best == str(max(host.expect("over")["scores"]))
