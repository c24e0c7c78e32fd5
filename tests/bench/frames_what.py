"""The animations of What? for `tests.bench.frames`, with 17 players and the hardest words."""

from functools import partial

from PySide6.QtWidgets import QApplication

from tests.scenes import HARD_NAMES, Desk
from tests.ui.games.what.games import at, hand_in, hard_answers, pick, reach
from whatgui.ui.games.what.look import LOOK
from whatgui.ui.kit.motion import settle

SIZE = (1920, 1080)


def step(prepare, seat=3):
    game = prepare()
    desk = Desk(game, seat)
    desk.screen = LOOK.screen(desk)
    desk.screen.resize(*SIZE)
    desk.show()
    desk.screen.show()
    settle(desk.screen)
    QApplication.processEvents()
    yield desk.screen
    game.step()
    desk.show()
    yield


def read(count):
    game = hand_in(at("write", HARD_NAMES), hard_answers(17))
    return game.until(lambda view: len(view.responses) == count)


def guessed(count):
    game = pick(reach(read(17), "pick"), hard_answers(17)[-1])
    return game.until(lambda view: 17 - view.guesses.count(None) == count)


ANIMATIONS = {
    "what: card": partial(step, partial(at, "ask", HARD_NAMES, 7)),
    "what: big card": partial(step, partial(at, "ask", HARD_NAMES, 3), seat=None),
    "what: three cards": partial(step, partial(at, "reveal", HARD_NAMES, 3)),
    "what: sheet": partial(step, partial(at, "reveal", HARD_NAMES, 7)),
    "what: slip": partial(step, partial(read, 16)),
    "what: spread": partial(step, partial(read, 17)),
    "what: arrow": partial(step, partial(guessed, 14)),
    "what: reveal": partial(step, partial(guessed, 15)),
}
