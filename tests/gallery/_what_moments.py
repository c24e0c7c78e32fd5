"""The moments round the edges of What?: likes, the held reveal, owning up, and absent players."""

from dataclasses import replace

import msgspec
from PySide6.QtTest import QTest

from tests.scenes import HARD_NAMES, NAMES, Playthrough
from tests.ui.games.sitting import sit
from tests.ui.games.what.games import at, hand_in, hard_answers, pick, reach, with_slipped
from whatgui.rules.what.actions import Next, TakeOut, Write
from whatgui.rules.what.signals import Like, OwnUp
from whatgui.ui.kit.motion import Tween, settle

SMALL = (1024, 600)
ANSWERS = ["A suspicious goose.", "LAST YEAR'S SOUP", "My dignity", "Three raccoons in a coat"]


def film(desk, moments):
    """Frames part-way through the animations that are running, which are then finished."""
    frames = []
    for moment in moments:
        settle(desk.screen, moment)
        frames.append(desk.screen.grab())
    for tween in [tween for tween in desk.screen.findChildren(Tween) if tween.running]:
        tween.finish()
    return frames


def at_rest(desk):
    desk.show()
    settle(desk.screen)
    return desk.screen.grab()


def pictures(camera):
    camera.strip("room-to-write", list(_writing()))
    camera.strip("show-four", list(_show(NAMES[:4], ANSWERS)))
    camera.strip("show-seventeen", list(_show(HARD_NAMES, hard_answers(17))))
    camera.strip("absent", list(_absent()))


def _writing():
    desk = sit(at("write", round=10), 1, SMALL)
    panel = desk.screen.panel
    panel.stuck.click()
    yield at_rest(desk)
    QTest.keyClicks(panel.line, "Three raccoons")
    yield desk.screen.grab()
    QTest.keyClicks(panel.line, hard_answers(9)[-1])
    panel.line.setSelection(30, 22)
    yield desk.screen.grab()
    panel.line.cover()
    yield at_rest(desk)
    panel.peek.hold.press()
    yield desk.screen.grab()
    panel.peek.hold.release()
    panel.main_button.click()
    yield at_rest(desk)


def _show(names, answers):
    last = len(names) - 1
    game = hand_in(at("write", names), answers).until(lambda view: len(view.responses) == last)
    desk = sit(game, last, SMALL)
    for seat in range(last):
        for id in range(seat, last, 2):
            game.play(seat, Like(1, 0, id))
    yield at_rest(desk)
    desk.screen.panel.like.click()
    yield at_rest(desk)
    reach(game, "pick")
    yield at_rest(desk)
    pick(game, answers[1], hold=True).until(lambda view: view.waiting_on == (last,))
    yield at_rest(desk)
    game.step()
    yield at_rest(sit(game, 0, SMALL))
    at_rest(desk)
    game.play(0, Next())
    desk.show()
    for moments in ((0.5,), (0.08, 0.9), (0.5,), (0.5,)):
        yield from film(desk, moments)
    yield at_rest(desk)
    for seat in range(len(names)):
        game.play(seat, OwnUp(1))
    yield at_rest(sit(game, None, SMALL))


def _absent():
    game = with_slipped(Playthrough("what", NAMES[:5], first=0, guess_at_once=True), round=4)
    yield at_rest(sit(game, game.view().questioner, SMALL))
    reach(game, "write").play(None, TakeOut(0))
    yield at_rest(desk := sit(game, 1, SMALL))
    game.play(4, Write("Soup"))
    reach(game, "guess").step(2)
    yield at_rest(desk)
    desk.screen.panel.peek.hold.press()
    yield desk.screen.grab()
    scene = reach(game, "reveal").scene(4)
    away = (msgspec.structs.replace(each, away=True, stand_in=True) for each in scene.players[:4])
    desk = sit(game, 4, SMALL)
    desk.screen.show_scene(replace(scene, players=(*away, scene.players[4])))
    settle(desk.screen)
    yield desk.screen.grab()
    yield at_rest(sit(game, 0, SMALL))
