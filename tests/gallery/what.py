"""Every phase of What?, from real games."""

from dataclasses import replace

import msgspec
from PySide6.QtCore import QRectF
from PySide6.QtTest import QTest

from tests.gallery import _what_moments
from tests.gallery._what_moments import film
from tests.scenes import HARD_NAMES, NAMES
from tests.ui.games.sitting import sit
from tests.ui.games.what.games import at, hand_in, hard_answers, pick, reach
from whatgui.rules.what.actions import Guess, Strike
from whatgui.ui.games.what.look import LOOK
from whatgui.ui.kit.comfort import Comfort, comfort
from whatgui.ui.kit.layout import column, inset, row
from whatgui.ui.kit.motion import settle
from whatgui.ui.kit.stage import Screen
from whatgui.ui.kit.surfaces import paint_panel

_MOMENTS = (0.02, 0.25, 0.42, 0.6, 0.78, 0.99)


def pictures(camera):
    _round(camera, "three", NAMES[:3], ["A suspicious goose", "Last year's soup", "My dignity"])
    _round(camera, "seventeen", HARD_NAMES, hard_answers(17))
    _mishaps(camera)
    _suspicions(camera)
    _films(camera)
    _what_moments.pictures(camera)
    camera.shoot("box", _Box())
    comfort.apply(Comfort(text_size=1.4))
    _round(camera, "larger", HARD_NAMES[:8], hard_answers(8))
    comfort.apply(Comfort())


def _round(camera, title, names, answers):
    game = at("ask", names, round=6)
    questioner = game.view().questioner
    seats = {"questioner": questioner, "player": (questioner - 1) % len(names), "watcher": None}

    def shoot(moment, *who):
        for role in who or seats:
            desk = sit(game, seats[role], is_host=role == "questioner")
            camera.shoot(f"{title}-{moment}-{role}", desk.screen)
            desk.screen.close()

    shoot("ask")
    reach(game, "write")
    shoot("write", "player", "watcher")
    hand_in(game, answers).until(lambda view: len(view.responses) == len(names))
    shoot("read")
    reach(game, "pick")
    shoot("pick")
    pick(game, answers[0]).until(lambda view: view.waiting_on == (seats["player"],))
    shoot("guess")
    reach(game, "reveal")
    shoot("reveal")
    reach(game, "ask", 8)
    seats["questioner"] = game.view().questioner
    shoot("choice", "questioner")
    reach(game, "over")
    shoot("over", "player")


def _mishaps(camera):
    game = at("write", NAMES, round=10)
    desk = sit(game, 0)
    panel = desk.screen.panel
    QTest.keyClicks(panel.line, "Three raccoons in a coat")
    settle(desk.screen)
    camera.strip("typing", [desk.screen.grab(), *_peeks(desk.screen, panel)])
    panel.main_button.click()
    camera.shoot("handed-in", desk.screen)

    hand_in(game, ["Dust", "dust!", "A very rude word", "The remote", "DUST", "Tuesday"])
    rude = next(each for each in reach(game, "pick").view().responses if "rude" in each.text)
    game.play(None, Strike(rude.id))
    desk = sit(game, game.view().questioner, is_host=True)
    panel = desk.screen.panel
    panel.initial_focus().click()
    panel.peek.hold.press()
    camera.shoot("twins-and-authors", desk.screen)
    panel.strike.click()
    camera.shoot("strike", desk.screen)

    game = hand_in(at("write", NAMES), ["Dust", "dust!", "Soup", "The remote", "DUST", "Tuesday"])
    game.until(lambda view: view.responses[-1].twin_of is not None)
    camera.shoot("twins", sit(game, 1).screen)

    game = reach(hand_in(at("write", NAMES), ["Same"] * 6), "ask")
    desk = sit(game, 1)
    scene, change = game.scene(1), msgspec.structs.replace
    absent = ({}, {}, {"away": True}, {"away": True, "stand_in": True}, {"bot": "casual"}, {})
    players = tuple(change(each, **how) for each, how in zip(scene.players, absent, strict=True))
    desk.screen.show_scene(replace(scene, players=players))
    camera.shoot("again", desk.screen)
    desk.screen.show_scene(replace(scene, match=change(scene.match, paused=True)))
    camera.shoot("paused", desk.screen)


def _suspicions(camera):
    """Most of the table names one player, at the largest table of each layout."""
    for names in (HARD_NAMES[:7], HARD_NAMES):
        game = at("guess", names)
        last = len(names) - 1
        for seat in range(1, last):
            game.play(seat, Guess(last if seat % 4 == 2 else 2))
        desk = sit(game, last)
        desk.screen.seats[2].click()
        camera.shoot(f"suspected-by-{last}", desk.screen)
        desk.screen.panel.main_button.click()
        desk.screen.panel.unknown.drum_roll.finish()
        camera.strip(f"named-by-{last}", film(desk, (0.1, 0.4, 0.9)))


def _peeks(screen, panel):
    panel.line.cover()
    settle(screen)
    yield screen.grab()
    panel.peek.hold.press()
    yield screen.grab()
    panel.peek.hold.release()


def _films(camera):
    game = at("reveal", NAMES, round=7)
    desk = sit(game, 4)
    for name, phase in (("sheet", "ask"), ("card", "write")):
        reach(game, phase)
        desk.show()
        camera.strip(name, film(desk, _MOMENTS))
    reach(game, "read")
    desk.show()
    settle(desk.screen)
    game.step()
    desk.show()
    camera.strip("slip", film(desk, _MOMENTS))
    game.until(lambda view: view.guesses.count(None) == 2)
    desk.show()
    settle(desk.screen)
    game.step()
    desk.show()
    camera.strip("reveal", [frame for _ in range(4) for frame in film(desk, (0.1, 0.4, 0.9))])


class _Box(Screen):
    def draw(self, painter):
        paintings = [LOOK.cover, *(lesson.picture for lesson in LOOK.lessons())]
        lines = column(inset(self.area, 12), [None] * 3)
        cells = [cell for line in lines for cell in row(line, [None] * 3)]
        for painting, cell in zip(paintings, cells, strict=False):
            paint_panel(painter, cell)
            painting(painter, cell)
        LOOK.cover(painter, QRectF(cells[-2].topLeft(), cells[-2].size()).adjusted(120, 0, -120, 0))
        LOOK.cover(painter, inset(cells[-1], 0, 50))
