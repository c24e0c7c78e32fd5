"""The QR code as a camera would see it, and the host's switch."""

import shutil
import subprocess

import pytest

from tests.loopback import until
from tests.web.conftest import needs
from whatgui.storage.settings import SettingsFile


@pytest.fixture
def host(windows):
    (host,) = windows.table("what", ["Ana"])
    host.window.resize(1024, 640)
    host.running.browsers.set_enabled(True)
    host.reaches("LobbyScreen")
    return host


@pytest.fixture
def scan(tmp_path):
    needs(shutil.which("zbarimg"), "zbarimg")

    def scan(window):
        picture = tmp_path / "screenshot.png"
        assert window.grab().save(str(picture))
        command = ["zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqr.enable", picture]
        return subprocess.run(command, capture_output=True, text=True).stdout.strip()

    return scan


def test_a_decoder_reads_the_code_in_the_lobby_and_on_the_big_screen(host, scan):
    url = host.running.browsers.url
    assert url.startswith(f"http://{host.running.browsers.address}/#")
    assert scan(host.window) == url
    host.press("Menu", "Open the big screen")
    assert scan(until(lambda: host.router.table.menu.big_screen)) == url


def test_the_code_can_be_shown_during_a_game(windows, scan):
    (host,) = windows.game("cup", ["Ana"], bots=1)
    host.running.browsers.set_enabled(True)
    host.press("Menu", "Play on a phone")
    assert scan(host.window) == host.running.browsers.url


def test_the_switch_says_that_a_seat_is_not_sealed_and_is_remembered(host):
    host.press("Play on a phone")
    host.sees("A browser’s seat is not sealed")
    host.sees(host.running.browsers.address)
    host.press("Let phones and browsers join")
    host.sees("Phones are switched off.")
    assert not host.running.browsers.url
    assert SettingsFile(host.running.profile.folder / "settings.json").now.browsers is False


def test_a_guest_s_laptop_serves_nothing(windows):
    _, guest = windows.table("what", ["Ana", "Bo"])
    guest.running.browsers.set_enabled(True)
    guest.reaches("LobbyScreen")
    assert not guest.running.browsers.url and not guest.find("Play on a phone")
