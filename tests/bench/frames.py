"""No frame should take over 16 ms at 1920x1080, nor one in 20 at 2880x1800 with a scale of 2.

Run with `python -m tests.bench.frames [WORD] [--runs N]`. A still table should not repaint at all.

Every animation is stepped by a sixtieth of a second of its own clock, so a busy machine draws the
same frames as an idle one. A frame is the CPU time of stepping, laying out and painting, but not of
showing, as the window is off screen. The first frame includes handing the screen its new scene.
Each run starts with no pictures kept from the last, and a moment of rest, as between any two moves.

To add an animation, put a generator in ANIMATIONS. It yields its screen once at rest. After that it
is resumed at the start of each frame, until it ends.
"""

import argparse
import math
import os
import statistics
import subprocess
import sys
import time
from functools import partial

os.environ["WHATGUI_INTERFACES"] = "loopback"
os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QPixmapCache
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.scenes import HARD_NAMES, NAMES, Playthrough
from tests.ui.games.cup.hands import control
from tests.ui.games.cup.rigged import draw, follow, shaken, stack
from tests.ui.games.frame_stepper import FrameStepper
from tests.ui.games.sitting import sit
from tests.ui.games.what.games import at, hand_in, hard_answers, pick, reach
from whatgui.rules.cup.actions import Flip
from whatgui.ui.kit import theme

DISPLAYS = {1: (1920, 1080), 2: (1440, 900)}
"""By scale factor, the window's size in logical pixels."""
SCALE = int(os.environ.get("QT_SCALE_FACTOR", "1"))
SIZE = DISPLAYS[SCALE]
TARGET_MS = 16
FRAME_MS = 1000 / 60
MOST_FRAMES = 400
REST_MS = 700
STILL_MS = 200


def move(game, make=Playthrough.step, seat=0):
    player = sit(game, seat, SIZE)
    make(game)
    yield player.screen
    player.show()


def cup_shake():
    screen = sit(Playthrough("cup", NAMES), 0, SIZE).screen
    yield screen
    QTest.keyPress(control(screen, "shake"), Qt.Key.Key_Space)
    yield from range(60)
    QTest.keyRelease(control(screen, "shake"), Qt.Key.Key_Space)


def cup_peek():
    screen = sit(follow(draw(shaken(NAMES), "spy")), 0, SIZE).screen
    yield screen
    QTest.keyPress(screen, Qt.Key.Key_P)


def cup_card(card):
    return move(draw(shaken(NAMES), card), follow)


def read(count):
    game = hand_in(at("write", HARD_NAMES), hard_answers(17))
    return game.until(lambda view: len(view.responses) == count)


def guessed(count):
    game = pick(reach(read(17), "pick"), hard_answers(17)[-1])
    return game.until(lambda view: 17 - view.guesses.count(None) == count)


ANIMATIONS = {
    "cup: shake": cup_shake,
    "cup: peek": cup_peek,
    "cup: draw": lambda: move(stack(shaken(NAMES), "raise")),
    "cup: flip": lambda: move(draw(shaken(NAMES), "spy"), lambda game: game.play(0, Flip())),
    **{
        f"cup: {card}": partial(cup_card, card)
        for card in ("spy", "show", "swap", "pass_left", "reroll_all", "raise")
    },
    "cup: tension": lambda: move(shaken(NAMES).until(lambda view: view.cards_left == 5)),
    "cup: deal": lambda: move(draw(shaken(NAMES), "game_over")),
    "cup: reveal": lambda: move(stack(shaken(NAMES), "game_over")),
    "what: deal": lambda: move(at("reveal", HARD_NAMES, 1), seat=3),
    "what: card": lambda: move(at("ask", HARD_NAMES, 7), seat=3),
    "what: big card": lambda: move(at("ask", HARD_NAMES, 3), seat=None),
    "what: three cards": lambda: move(at("reveal", HARD_NAMES, 3), seat=3),
    "what: sheet": lambda: move(at("reveal", HARD_NAMES, 7), seat=3),
    "what: slip": lambda: move(read(16), seat=3),
    "what: spread": lambda: move(read(17), seat=3),
    "what: pick": lambda: move(reach(read(17), "pick"), seat=3),
    "what: arrow": lambda: move(guessed(14), seat=3),
    "what: reveal": lambda: move(guessed(15), seat=3),
}


class Repaints(QObject):
    def __init__(self, window):
        super().__init__(window)
        self.count = 0
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.UpdateRequest
        return False


def run(animation):
    """The milliseconds of each frame that painted, and the repaints once all is still."""
    QPixmapCache.clear()
    script = animation()
    screen = next(script)
    QTest.qWait(REST_MS)
    repaints, stepper, frames = Repaints(screen), FrameStepper(screen), []
    for _ in range(MOST_FRAMES):
        before, start = repaints.count, time.thread_time()
        scripted = next(script, StopIteration) is not StopIteration
        moving = stepper.advance(FRAME_MS)
        if repaints.count > before:
            frames.append(1000 * (time.thread_time() - start - stepper.own_seconds))
        if not (scripted or moving):
            break
    before = repaints.count
    QTest.qWait(STILL_MS)
    still = repaints.count - before
    screen.close()
    screen.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return frames, still


def measure(animation, runs):
    """Its frames, their median, 95th percentile and longest, and the repaints at rest.

    Every run draws the same frames, so each frame counts at the median of its runs, and one
    interruption by the system does not become the longest.
    """
    results = [run(animation) for _ in range(runs)]
    took = sorted(map(statistics.median, zip(*(frames for frames, _ in results), strict=False)))
    high = took[math.ceil(0.95 * len(took)) - 1]
    return len(took), statistics.median(took), high, took[-1], sum(still for _, still in results)


def report(word, runs):
    theme.install(QApplication([]))
    display = f"{SIZE[0] * SCALE}x{SIZE[1] * SCALE}, scale {SCALE}"
    print(f"{display:20} frames  median   95th  longest  repaints at rest")
    for name in (name for name in ANIMATIONS if word in name):
        frames, median, high, longest, still = measure(ANIMATIONS[name], runs)
        slow = "  over the target" if (longest if SCALE == 1 else high) > TARGET_MS else ""
        figures = f"{frames:6} {median:7.1f} {high:6.1f} {longest:8.1f} {still:17}"
        print(f"{name:20} {figures}{slow}", flush=True)


def main():
    parser = argparse.ArgumentParser(description="The CPU milliseconds of each animation's frames.")
    parser.add_argument("word", nargs="?", default="", help="only animations with this in the name")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    if "QT_SCALE_FACTOR" in os.environ:
        report(arguments.word, arguments.runs)
        return
    # Qt reads the scale factor once, so each display needs a process of its own.
    for scale in DISPLAYS:
        command = [sys.executable, "-m", __spec__.name, *sys.argv[1:]]
        subprocess.run(command, env=os.environ | {"QT_SCALE_FACTOR": str(scale)}, check=True)


if __name__ == "__main__":
    main()
