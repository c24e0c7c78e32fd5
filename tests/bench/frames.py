"""At 1920x1080, 95 frames in 100 should take under 8 ms, and a still table should not repaint.

Run with `python -m tests.bench.frames`. A frame is all that the event loop does in one sixtieth of
a second: stepping, laying out and painting, but not showing, as the window is off screen.
The call that hands the screen its new scene comes before the first frame, and is not timed.

To add an animation, put a generator in ANIMATIONS. It yields its screen once at rest, starts the
movement, and yields again. After that it is resumed before each frame, until it ends.
"""

import os
import statistics
import time
from functools import partial

os.environ["WHATGUI_INTERFACES"] = "loopback"
os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.scenes import NAMES, Playthrough
from tests.ui.games.cup.hands import control
from tests.ui.games.cup.tables import draw, follow, shaken, sit, stack
from whatgui.rules.cup.actions import Flip
from whatgui.ui.kit import theme
from whatgui.ui.kit.motion import Tween

SIZE = (1920, 1080)
TARGET_MS = 8
RUNS = 3
FRAME = 1 / 60
MOST_FRAMES = 400
STILL_FRAMES = 20


def cup_move(prepare, move):
    game = prepare(shaken(NAMES))
    desk = sit(game, size=SIZE)
    yield desk.screen
    move(game)
    desk.show()
    yield


def cup_shake():
    screen = sit(Playthrough("cup", NAMES), size=SIZE).screen
    yield screen
    QTest.keyPress(control(screen, "shake"), Qt.Key.Key_Space)
    yield from range(60)
    QTest.keyRelease(control(screen, "shake"), Qt.Key.Key_Space)
    yield from range(50)


def cup_peek():
    screen = sit(follow(draw(shaken(NAMES), "spy")), size=SIZE).screen
    yield screen
    QTest.keyPress(screen, Qt.Key.Key_P)
    yield


ANIMATIONS = {
    "cup: shake": cup_shake,
    "cup: peek": cup_peek,
    "cup: draw": partial(cup_move, partial(stack, card="raise"), Playthrough.step),
    "cup: flip": partial(cup_move, partial(draw, card="spy"), lambda game: game.play(0, Flip())),
    **{
        f"cup: {card}": partial(cup_move, partial(draw, card=card), follow)
        for card in ("spy", "swap", "pass_left", "reroll_all", "raise")
    },
    "cup: reveal": partial(cup_move, partial(stack, card="game_over"), Playthrough.step),
}


class Repaints(QObject):
    def __init__(self, window):
        super().__init__(window)
        self.count = 0
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.UpdateRequest
        return False


def frame():
    """Milliseconds of CPU time and of wall time."""
    time.sleep(FRAME)
    cpu, wall = time.thread_time(), time.perf_counter()
    QApplication.processEvents()
    QApplication.sendPostedEvents()
    return 1000 * (time.thread_time() - cpu), 1000 * (time.perf_counter() - wall)


def run(animation):
    """The frames that painted, and the repaints once all is still."""
    script = animation()
    screen = next(script)
    frame()
    repaints, frames = Repaints(screen), []
    for _ in range(MOST_FRAMES):
        scripted = next(script, StopIteration) is not StopIteration
        before, took = repaints.count, frame()
        if repaints.count > before:
            frames.append(took)
        if not scripted and not any(tween.running for tween in screen.findChildren(Tween)):
            break
    frame()
    before = repaints.count
    for _ in range(STILL_FRAMES):
        frame()
    still = repaints.count - before
    screen.close()
    screen.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return frames, still


def measure():
    """By animation: frames timed, their 95th percentiles in ms, and repaints at rest."""
    theme.install(QApplication.instance() or QApplication([]))
    results = {}
    for name, animation in ANIMATIONS.items():
        runs = [run(animation) for _ in range(RUNS)]
        cpu, wall = zip(*(took for frames, _ in runs for took in frames), strict=True)
        results[name] = {
            "frames": len(cpu),
            "cpu_ms": statistics.quantiles(cpu, n=20)[-1],
            "wall_ms": statistics.quantiles(wall, n=20)[-1],
            "still_repaints": sum(still for _, still in runs),
        }
    return results


def main():
    print(f"{'95th percentile':20} frames  CPU ms  wall ms  repaints at rest")
    for name, result in measure().items():
        frames, cpu, wall, still = result.values()
        slow = "  over the target" if cpu >= TARGET_MS else ""
        print(f"{name:20} {frames:6} {cpu:7.1f} {wall:8.1f} {still:17}{slow}")


if __name__ == "__main__":
    main()
