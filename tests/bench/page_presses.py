"""From a touch to its first changed pixel, in Chromium, with the host 200 ms away.

As in `presses`, the host's process is stopped for that long after each touch. The pixels are those
of Chromium's screencast, so the time includes the wait for its next frame, at 60 Hz.
"""

import json
import signal
import tempfile
import time
from contextlib import closing
from io import BytesIO
from pathlib import Path
from statistics import median

from PIL import Image
from PySide6.QtCore import QCoreApplication
from PySide6.QtTest import QTest

from tests.bench._tools import percentile, python
from tests.bench.presses import ROUND_TRIP
from tests.loopback import free_port
from tests.web.chromium import Chromium
from tests.web.hands import has_result, sit, tap_something
from whatgui.rules.catalog import games

_REST_MS = 300
"""For the last touch's look to fade."""
_BUTTONS = """[...document.querySelectorAll("main button:enabled")].flatMap(button => {
    const {left, top, right, bottom} = button.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const box = [left, top, right, bottom];
    return button.contains(document.elementFromPoint(x, y)) ? [[{x, y}, box]] : [];
})"""


def time_touch(phone, host, point, box):
    """In milliseconds. A touch that changes nothing in `box` in time counts as the round trip."""

    def pixels(png):
        return Image.open(BytesIO(png)).crop(box).tobytes()

    phone.run("document.getAnimations().forEach(each => each.finish())")
    QTest.qWait(_REST_MS)
    del phone.frames[:-1]
    host.send_signal(signal.SIGSTOP)
    try:
        began = time.time()
        phone.touch("Start", point)
        QTest.qWait(round(1000 * ROUND_TRIP))
        frames = list(phone.frames)
        phone.touch("Cancel")  # So that it is no tap.
    finally:
        host.send_signal(signal.SIGCONT)
    before = pixels([png for at, png in frames if at <= began][-1])
    changes = [at - began for at, png in frames if at > began and pixels(png) != before]
    return 1000 * min([*changes, ROUND_TRIP])


def time_game(game, chromium, folder, touches):
    table = f"host --headless --browsers --game {game} --players 1 --bots 3 --seed 1".split()
    with (
        python("-m", "whatgui", *table, "--port", free_port(), "--profile", folder) as host,
        closing(chromium.phone()) as phone,
    ):
        sit(phone, json.loads(host.stdout.readline())["url"], "Ana")
        phone.start_recording()
        times = []
        while len(times) < touches and not has_result(phone):
            phone.wait("document.querySelector('main [data-yours], .podium')")
            QTest.qWait(_REST_MS)
            for point, box in phone.run(_BUTTONS):
                times.append(time_touch(phone, host, point, box))
            tap_something(phone)
        return times


def measure(quick=False):
    """The median and the 95th percentile of each game."""
    _app = QCoreApplication([])
    figures = {}
    with (
        tempfile.TemporaryDirectory() as name,
        closing(Chromium(Path(name, "chromium"))) as browser,
    ):
        for game in games():
            times = time_game(game, browser, Path(name, game), 10 if quick else 60)
            figures[game] = median(times), percentile(times, 0.95)
    return figures


if __name__ == "__main__":
    print(measure())
