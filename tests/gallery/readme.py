"""The README's pictures, from real games in the real window: python -m tests.gallery.readme"""

import math
import os
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["WHATGUI_INTERFACES"] = "loopback"
os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.gallery import _phone_beside_laptop
from tests.gallery._camera import Camera
from tests.loopback import LoopbackTables, until
from tests.ui.driver import WindowGroup
from tests.ui.games.cup.hands import LEFT
from tests.ui.games.frame_stepper import FrameStepper
from whatgui.rules.cup import actions as cup
from whatgui.rules.cup.cards import TARGETS
from whatgui.rules.what import actions as what
from whatgui.table.protocol import requests
from whatgui.table.protocol.snapshot import Plan
from whatgui.ui.games.contract import GameScreen
from whatgui.ui.kit import theme
from whatgui.ui.kit.comfort import Comfort, comfort
from whatgui.ui.kit.motion import settle

NAMES = ("Maya", "Tom", "Priya", "Leo", "Hana", "Sam")
ANSWERS = (
    *("Three raccoons in a coat", "A suspicious goose", "Grandma, obviously"),
    *("An apology", "The bus", "A decent photographer"),
)
CUP_SEED, WHAT_SEED = 2, 3
FILM_SIZE = (800, 450)
FRAME_MS = 40


class FilmedTable:
    """Six laptops. The window is the host's, whose seat is 0."""

    def __init__(self, windows, game, seed):
        host, *guests = self.players = [windows.loopback.laptop(name) for name in NAMES]
        for colour, running in enumerate(self.players):
            running.laptop.colour = colour
        host.laptop.open_table(Plan(game, {game: {"first": 0}}), seed=seed)
        until(lambda: host.laptop.guest)
        for guest in guests:
            windows.loopback.seat(host, guest)
        QCursor.setPos(1000, 560)  # Away from the corner button, which would show its hover.
        self.driver = windows.open(host)
        self.window = self.driver.window
        self.window.resize(1280, 720)
        self.driver.turn_to()
        comfort.apply(replace(comfort.now, reduced_motion=False, sound=False))
        windows.loopback.order(host, requests.Start())
        until(lambda: isinstance(self.driver.content, GameScreen))
        self.screen = self.driver.content
        self.frames = []
        self._stepper = FrameStepper(self.window)

    @property
    def view(self):
        return self.driver.guest.view

    def play(self, action, seat=None):
        guest = self.players[self.view.waiting_on[0] if seat is None else seat].laptop.guest
        moves = self.driver.guest.table.match.moves
        until(lambda: guest.table.match and guest.table.match.moves == moves and not guest.busy)
        guest.play(action)
        until(lambda: self.driver.guest.table.match.moves > moves)

    def film(self, ms):
        for _ in range(ms // FRAME_MS):
            self._stepper.advance(FRAME_MS)
            self.frames.append(self.photograph().resize(FILM_SIZE, Image.Resampling.LANCZOS))

    def photograph(self):
        image = self.window.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
        size = image.width(), image.height()
        return Image.frombytes("RGBX", size, bytes(image.constBits())).convert("RGB")


@contextmanager
def filmed_table(game, seed):
    with (
        TemporaryDirectory() as folder,
        closing(LoopbackTables(Path(folder))) as loopback,
        closing(WindowGroup(loopback)) as windows,
    ):
        yield FilmedTable(windows, game, seed)
    comfort.apply(Comfort())


def shake(table):
    handle, own = table.window.windowHandle(), table.screen.board.cups[0]
    grip = own.mapTo(table.window, own.rect().center())
    QTest.mousePress(handle, LEFT, pos=grip)
    for frame in range(28):
        pull = QPoint(round(110 * math.sin(frame * 0.8)), -70 + round(25 * math.cos(frame * 1.6)))
        QTest.mouseMove(handle, grip + pull)
        table.film(FRAME_MS)
    QTest.mouseRelease(handle, LEFT, pos=grip)
    until(lambda: table.view.phase == "draw")
    table.film(640)


@contextmanager
def peeking(table):
    QTest.keyPress(table.window.windowHandle(), Qt.Key.Key_P)
    yield
    QTest.keyRelease(table.window.windowHandle(), Qt.Key.Key_P)


def follow(table):
    card = table.view.card
    seats = tuple((table.view.turn + 2 + 2 * step) % 6 for step in range(TARGETS.get(card, 0)))
    table.play(cup.Follow(seats, 9 if card == "set" else None))


def play_cup(table):
    """Films a round without its middle, and returns a photograph from there."""
    for seat in range(1, len(NAMES)):
        table.play(cup.Shake(), seat)
    settle(table.window)
    table.film(400)
    shake(table)
    with peeking(table):
        table.film(1100)
    table.film(200)
    table.play(cup.Draw())
    table.film(1400)
    follow(table)
    table.film(900)
    while True:
        settle(table.window)
        table.play(cup.Draw())
        if table.view.dice:
            break
        if len(table.view.log) == len(NAMES):
            with peeking(table):
                settle(table.window)
                photograph = table.photograph()
        if len(table.view.log) % 3 == 2:
            table.play(cup.Flip())
        else:
            follow(table)
    table.film(5600)
    return photograph


def play_what(table):
    """A photograph of the guessing, in round 5."""
    while True:
        view = table.view
        table.play(what.Ask(view.category or 1, NAMES[3] if view.category == 2 else None))
        for seat, answer in enumerate(ANSWERS):
            table.play(what.Write(answer), seat)
        while table.view.phase == "read":
            table.play(what.Next())
        favourite = ANSWERS[view.round % len(ANSWERS)]
        table.play(what.Pick(next(r.id for r in table.view.responses if r.text == favourite)))
        while table.view.phase == "guess":
            guesser = table.view.waiting_on[0]
            if view.round == 5 and table.view.guesses.count(None) == 2:
                settle(table.window)
                return table.photograph()
            table.play(what.Guess((guesser + (4, 2, 3, 2, 5, 3)[guesser]) % len(NAMES)))
        table.play(what.Next())


def save_photograph(photograph, path):
    """Keep six bits of each colour, because the felt's grain would double the file's size."""
    photograph.point(lambda level: level & ~3 | level >> 6).save(path, optimize=True)


def save_film(frames, path):
    """One palette and no dither, so that only what moves costs bytes."""
    samples = frames[:: len(frames) // 8]
    reel = Image.new("RGB", (FILM_SIZE[0], FILM_SIZE[1] * len(samples)))
    for place, frame in enumerate(samples):
        reel.paste(frame, (0, FILM_SIZE[1] * place))
    palette = reel.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0, optimize=True)


def pictures(camera):
    with filmed_table("cup", CUP_SEED) as table:
        save_photograph(play_cup(table), camera.folder / "cup.png")
        save_film(table.frames, camera.folder / "play.gif")
    with filmed_table("what", WHAT_SEED) as table:
        save_photograph(play_what(table), camera.folder / "what.png")
    save_photograph(_phone_beside_laptop.photograph(), camera.folder / "phone.png")
    camera.taken += 4


if __name__ == "__main__":
    theme.install(QApplication([]))
    pictures(Camera(Path(__file__).parents[2] / "docs" / "pictures"))
