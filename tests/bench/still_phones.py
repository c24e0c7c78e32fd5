"""The CPU of the host's window while 16 phones wait in a game of What?."""

import tempfile
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from tests.bench._pages import join, read_until
from tests.bench._tools import cpu_seconds
from tests.bench.window import app, moment
from tests.loopback import free_port
from whatgui.net import ports
from whatgui.storage.settings import SettingsFile

PHONES = 16
_SETTLING = 4
"""Seconds for the deal's animation to end."""


def measure(quick=False):
    """Percent of a core. The phones answer every ping, as the page does."""
    _app, port, pages, seconds = QCoreApplication([]), free_port(), [], 4 if quick else 20
    buttons = ["What?", *["Let in"] * PHONES, "Start"]
    with tempfile.TemporaryDirectory() as profile:
        SettingsFile(Path(profile, "settings.json")).change(name="Ana")
        with app(",".join(buttons), profile, port, "host", "--game", "what") as host:
            for button in buttons:
                if button == "Let in":
                    join(pages, ports.for_browsers(port)[0])
                moment(host, button)
            read_until(pages, lambda: False, _SETTLING)
            assert all("players" in page.page for page in pages), "somebody has no seat"
            before = cpu_seconds(host.pid)
            read_until(pages, lambda: False, seconds)
            return 100 * (cpu_seconds(host.pid) - before) / seconds


if __name__ == "__main__":
    print(f"{measure():.2f}% of a core")
