"""The README's picture of one real game, on a laptop's window and on a phone's page."""

from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageQt

from tests.loopback import LoopbackTables, until
from tests.ui.driver import WindowGroup
from tests.web.chromium import Chromium
from tests.web.hands import sit
from whatgui.rules.cup import actions as cup
from whatgui.table.protocol import requests
from whatgui.ui.kit.motion import settle

_CASE, _KEYBOARD = "#0E0A1A", "#8E88A6"


def photograph():
    with (
        TemporaryDirectory() as folder,
        closing(Chromium(f"{folder}/chromium")) as chromium,
        closing(LoopbackTables(Path(folder))) as loopback,
        closing(WindowGroup(loopback)) as windows,
    ):
        host, *guests = loopback.table("cup", ("Maya", "Tom", "Priya"), seed=2, first=0)
        host.browsers.set_enabled(True)
        window, phone = windows.open(host).window, chromium.phone(360, 700)
        window.resize(1120, 700)
        sit(phone, host.browsers.url, "Leo")
        loopback.order(host, requests.Start())
        phone.press("shake")
        for laptop in (host, *guests):
            _play(laptop, "shake", cup.Shake())
        for laptop in (host, *guests):
            _play(laptop, "draw", cup.Draw())
            _play(laptop, "choose", cup.Flip())
        phone.wait("document.querySelector('[data-command=draw]')")
        phone.touch("Start", phone.centre(".cup"))
        phone.run("new Promise(done => setTimeout(done, 600))")
        page = Image.open(BytesIO(phone.screenshot()))
        until(lambda: host.laptop.guest.view.waiting_on == (3,))
        settle(window)
        return _framed(ImageQt.fromqpixmap(window.grab()), page)


def _play(runtime, phase, action):
    guest = runtime.laptop.guest
    until(lambda: guest.view and guest.view.phase == phase and guest.seat in guest.view.waiting_on)
    guest.play(action)
    until(lambda: not guest.busy)


def _framed(window, page):
    """Each in the outline of its device, on nothing."""
    picture = Image.new("RGBA", (window.width + page.width + 160, window.height + 70))
    draw, left = ImageDraw.Draw(picture), window.width + 136
    draw.rounded_rectangle((36, 0, window.width + 72, window.height + 50), 22, _CASE)
    draw.rounded_rectangle(
        (0, window.height + 40, window.width + 108, picture.height), 14, _KEYBOARD
    )
    picture.paste(window.convert("RGB"), (54, 18))
    draw.rounded_rectangle((left, 10, picture.width - 1, picture.height - 1), 40, _CASE)
    picture.paste(page.convert("RGB"), (left + 12, 40))
    return picture
