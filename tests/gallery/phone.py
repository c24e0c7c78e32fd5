"""Every screen of the browser page in real Chromium, at 320 and 414 px, and the host's QR code."""

import tempfile
from contextlib import closing
from pathlib import Path

from PySide6.QtGui import QPixmap

from tests.loopback import LoopbackTables, until
from tests.scenes import HARD_ANSWERS, HARD_NAMES, NAMES, Playthrough
from tests.ui.back_translation import in_english
from tests.ui.driver import WindowGroup, plain
from tests.web.chromium import PROGRAM, Chromium
from tests.web.hands import has_result, sit, tap_something
from tests.web.scripted import ScriptedHost
from tests.web.test_what_in_chromium import moments
from whatgui.rules.what.actions import Write
from whatgui.table.protocol import requests
from whatgui.table.protocol.snapshot import Countdown
from whatgui.ui.translation import language
from whatgui.web import messages

SIZES = ((320, 568), (414, 896))
_KEYBOARD = 290


def pictures(camera):
    if not PROGRAM:
        print("phone: skipped, because it needs Chromium")
        return
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Chromium(f"{folder}/chromium")) as browser,
    ):
        with closing(ScriptedHost(browser.phone(), language())) as host:
            for scenes in (_what, _what_moments, _full_table, _cup):
                scenes(_Phone(camera, host.phone), host)
        with (
            closing(LoopbackTables(Path(folder))) as loopback,
            closing(WindowGroup(loopback)) as windows,
        ):
            _round_the_game(camera, browser, windows)


class _Phone:
    def __init__(self, camera, phone):
        self.camera, self.phone = camera, phone

    def shoot(self, name, *, holding=None, keyboard=False):
        for width, height in SIZES[:1] if self.camera.small else SIZES:
            self.resize(width, height)
            if keyboard:
                self.resize(width, height - _KEYBOARD)
            if holding:
                self.phone.touch("Start", self.phone.centre(holding))
                self.phone.run("new Promise(done => setTimeout(done, 400))")
            picture = QPixmap()
            picture.loadFromData(self.phone.screenshot())
            self.camera.save(picture, f"{name}-{width}")
            if holding:
                self.phone.touch("End")

    def resize(self, width, height):
        """Waits until the page has followed, or a tap would aim at where a button used to be."""
        self.phone.resize(width, height)
        self.phone.wait(f"document.getElementById('screen').offsetHeight == {height}")

    def shoot_dialog(self, id, name, **how):
        self.phone.open_dialog(id)
        self.shoot(name, **how)
        self.phone.close_dialog()


def _wait_for_sentence(phone, english):
    until(lambda: any(english in in_english(line) for line in plain(phone.text()).splitlines()), 40)


def _phases(camera, host, play, prefix, phases):
    """Each for whoever is awaited, and for a watcher."""
    for phase in phases:
        play.until(lambda view, phase=phase: view.phase == phase)
        host.show_seat(play, play.view().waiting_on[0])
        camera.shoot(f"{prefix}-{phase}")
        host.show_seat(play, None)
        camera.shoot(f"{prefix}-{phase}-watching")


def _what(camera, host):
    phone, play = host.phone, Playthrough("what", NAMES[:4])
    host.show_seat(play.until(lambda view: view.round == 4), play.view().questioner)
    phone.tap(".option:nth-child(2)")
    camera.shoot("what-readers-choice")
    play.until(lambda view: view.round == 6)
    _phases(camera, host, play, "what", ["ask", "write"])
    host.show_seat(play, 0, timer=Countdown(60, 42, False))
    phone.type("main textarea", "A suspicious goose in a very small hat")
    camera.shoot("what-typing", keyboard=True)
    play.play(0, Write("A suspicious goose"))
    host.show_seat(play, 0)
    host.send(messages.Reaction("Bo", 1, "laugh"))
    camera.shoot("what-handed-in")
    camera.shoot("what-peeking", holding=".peek")
    for seat, answer in enumerate(("My dignity", "Last year's soup", "A smaller island"), 1):
        play.play(seat, Write(answer))
    host.show_seat(play.until(lambda view: len(view.responses) == 3), play.view().questioner)
    camera.shoot("what-read")
    _phases(camera, host, play, "what", ["pick", "guess", "reveal"])
    host.show_seat(play, 0)
    camera.shoot_dialog("scores", "what-score-pad")
    camera.shoot_dialog("sheet", "what-sheet", holding=".dialog .peek")
    camera.shoot_dialog("help", "what-how-to-play")


def _what_moments(camera, host):
    for name, game, seat in moments():
        host.show_seat(game, seat)
        camera.shoot(f"what-{name}")


def _full_table(camera, host):
    play = Playthrough("what", HARD_NAMES).until(lambda view: view.phase == "write")
    for seat, answer in enumerate(("twin", "Twin", *HARD_ANSWERS)):
        play.play(seat, Write(answer))
    _phases(camera, host, play, "what-17", ["write", "pick", "guess", "reveal"])


def _cup(camera, host):
    play = Playthrough("cup", NAMES)
    _phases(camera, host, play, "cup", ["shake"])
    host.show_seat(play.until(lambda view: len(view.log) == 3), play.view().turn)
    camera.shoot("cup-draw")
    camera.shoot("cup-peeking", holding=".cup")
    for card in ("pass_left", "swap", "set"):
        host.show_seat(play.until(lambda view, card=card: view.card == card), play.view().turn)
        camera.shoot(f"cup-{card}")
    camera.shoot("cup-small-peek", holding=".cup")
    host.show_seat(play.until(lambda view: view.phase == "draw" and view.cards_left < 4), 0)
    camera.shoot("cup-tense")
    camera.shoot_dialog("log", "cup-log")
    camera.shoot_dialog("discards", "cup-discards")
    _phases(camera, host, play, "cup", ["reveal"])
    camera.shoot_dialog("help", "cup-how-to-play")


def _round_the_game(window_camera, browser, windows):
    """Joining, the lobby and the result, at a real table."""
    loopback = windows.loopback
    (host,) = loopback.table("what", ["Ana"], bots=2, seed=1, rounds=3)
    host.browsers.set_enabled(True)
    window, phone = windows.open(host), browser.phone(language=language().tag)
    camera = _Phone(window_camera, phone)
    window.press("Play on a phone")
    window_camera.shoot("host-switch", window.window)

    phone.open(f"http://{host.browsers.address}/")
    phone.wait("document.querySelector('main input')")
    camera.shoot("join")
    phone.type("main input", "Bo")
    camera.shoot("join-typing", keyboard=True)
    camera.resize(*SIZES[0])
    phone.press("join")
    _wait_for_sentence(phone, "Knocking…")
    camera.shoot("knocking")
    loopback.order(host, requests.LetIn(until(lambda: host.laptop.guest.door)[0].key))
    _wait_for_sentence(phone, "Waiting for Ana to start")
    camera.shoot("lobby")
    phone.tap(".frame > header button")
    camera.shoot("menu")
    phone.tap("[data-opens=slip]")
    for question in ("What did ___ hide in the shed?", "???"):
        phone.type(".dialog textarea", question)
        phone.press("slip")
        phone.wait("!document.querySelector('[aria-busy=true]')")
    camera.shoot("slip-in")
    phone.close_dialog()
    camera.shoot_dialog("settings", "settings")

    sit(absent := browser.phone(), host.browsers.url, "Cy")
    absent.close()
    until(lambda: any(each.away for each in host.laptop.table.members))
    late = browser.phone(language=language().tag)
    late.open(host.browsers.url)
    _wait_for_sentence(late, "I am Cy")
    _Phone(window_camera, late).shoot("join-again")
    late.close()
    loopback.order(host, requests.Remove(host.laptop.table.members[-1].id))
    loopback.order(host, requests.Start())
    camera.shoot_dialog("leave", "leave")
    loopback.autoplay(host)

    def finished():
        tap_something(phone)
        return has_result(phone)

    until(finished, seconds=180)
    camera.shoot("result")
    camera.shoot_dialog("keepsake", "keepsake")
    windows.switch_off(window)
    _wait_for_sentence(phone, "Lost touch with the table. Reconnecting…")
    camera.shoot("host-lost")
