"""What the Cup!?: every phase and card, and its movements as film strips."""

from dataclasses import replace

from msgspec import structs
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.scenes import HARD_NAMES, NAMES, Playthrough
from tests.ui.games.cup.hands import click, control, press
from tests.ui.games.cup.rigged import draw, follow, holding, play, rig, shaken, stack
from tests.ui.games.sitting import sit
from whatgui.rules.cup.actions import Flip
from whatgui.rules.cup.cards import FACES, MIX
from whatgui.ui.games.cup.art.cards import paint_card
from whatgui.ui.games.cup.art.die import paint_die
from whatgui.ui.games.cup.look import LOOK
from whatgui.ui.kit.comfort import Comfort, comfort
from whatgui.ui.kit.layout import column, inset, row
from whatgui.ui.kit.motion import settle
from whatgui.ui.kit.stage import Screen

MOMENTS = (0.12, 0.28, 0.44, 0.6, 0.8, 1)
LONG_NAMES = (*HARD_NAMES[:1], *HARD_NAMES[3:7], HARD_NAMES[8])


def pictures(camera):
    for label, names in (("3", NAMES[:3]), ("6", NAMES), ("hard", LONG_NAMES)):
        phases(camera, label, names, 0)
    phases(camera, "watcher", NAMES, None)
    comfort.apply(Comfort(text_size=1.4))
    phases(camera, "large-text", LONG_NAMES, 0)
    comfort.apply(Comfort())
    for players in (2, 4, 5):
        shoot(camera, f"{players}-draw", sit(shaken(NAMES[:players])))
    choices(camera)
    troubles(camera)
    marks(camera)
    stories(camera)
    for card in MIX:
        player = sit(draw(shaken(NAMES), card))
        camera.shoot(f"card-{card}", player.screen)
        follow(player.playthrough, value=12)
        film(camera, f"card-{card}", player)
    films(camera)
    for name, paint in (("box", paint_box), ("cards", paint_cards)):
        sheet = Screen()
        sheet.draw = lambda painter, paint=paint, sheet=sheet: paint(painter, inset(sheet.area, 20))
        camera.shoot(name, sheet)
        sheet.close()


def shoot(camera, name, player):
    camera.shoot(name, player.screen)
    player.screen.close()


def film(camera, name, player):
    player.show()
    camera.strip(name, frames(player.screen))
    player.screen.close()


def frames(screen, moments=MOMENTS):
    taken = []
    for moment in moments:
        settle(screen, moment)
        taken.append(screen.grab())
    return taken


def phases(camera, label, names, seat):
    game = Playthrough("cup", names, first=0, seed=4)
    game.step(1)
    shoot(camera, f"{label}-shake", sit(game, seat))
    for name, reached in (
        ("draw", lambda view: view.phase == "draw"),
        ("choose", lambda view: len(view.log) == 6 and view.card),
        ("tense", lambda view: view.cards_left == 5 and not view.card),
        ("reveal", lambda view: view.phase == "reveal"),
    ):
        shoot(camera, f"{label}-{name}", sit(game.until(reached), seat))


def choices(camera):
    player = sit(draw(shaken(NAMES), "swap"))
    press(control(player.screen, "follow"))
    click(player.screen.board.cups[2])
    shoot(camera, "aiming", player)
    player = sit(draw(shaken(), "set"))
    press(control(player.screen, "follow"))
    camera.shoot("dial", player.screen)
    QTest.keyPress(control(player.screen, "dial"), Qt.Key.Key_Space)
    shoot(camera, "dial-held", player)
    player = sit(follow(draw(shaken(NAMES), "spy")))
    QTest.keyPress(player.screen, Qt.Key.Key_P)
    shoot(camera, "peeking", player)


def marks(camera):
    """What is known of each die: on the cups, under a peek, travelling, and lapsing."""
    game = play(holding(9, 2, 7, 11, 4, 12), ("spy", 4), ("range", 2), ("show", 3))
    player = sit(game)
    camera.shoot("marks", player.screen)
    shoot(camera, "marks-watcher", sit(game, None))
    player.screen.activateWindow()
    QTest.keyPress(player.screen, Qt.Key.Key_P)
    camera.strip("marks-peek", frames(player.screen))
    QTest.keyRelease(player.screen, Qt.Key.Key_P)
    for card in ("pass_left", "reroll_all"):
        draw(game, card)
        player.show()
        settle(player.screen)
        follow(game)
        player.show()
        camera.strip(f"marks-{card}", frames(player.screen))
    player.screen.close()
    player = sit(shaken(NAMES).until(lambda view: view.cards_left == 5))
    click(control(player.screen, "discards"))
    shoot(camera, "discards", player)


def stories(camera):
    for label, names, seat in (("", NAMES, 0), ("-watcher", NAMES, None), ("-hard", LONG_NAMES, 1)):
        game = rig(shaken(names, max_rounds=8), dice=(12, 5, 7, 1, 4, 9))
        play(game, ("swap", 0, 2), "flip", "pass_left", ("swap", 3, 5), "flip")
        player = sit(game, seat)
        draw(game, "game_over")
        player.show()
        settle(player.screen.board.deck)
        player.screen.animator.reveal.finish()
        camera.strip(f"story{label}", frames(player.screen))
        shoot(camera, f"story{label}", player)


def troubles(camera):
    game = rig(shaken(NAMES, chips=60), last_round=True)
    states = ({}, {"away": True}, {"away": True, "stand_in": True}, {"bot": "sharp"}, {}, {})
    game.players = tuple(
        structs.replace(player, **state) for player, state in zip(game.players, states, strict=True)
    )
    player = sit(game)
    scene = game.scene(0)
    player.screen.show_scene(replace(scene, match=structs.replace(scene.match, paused=True)))
    shoot(camera, "paused-last-round", player)
    rig(game, dice=(11, 3, 11, 6, 9, 10))
    shoot(camera, "tie", sit(draw(game, "game_over")))


def films(camera):
    player = sit(Playthrough("cup"))
    screen, cup = player.screen, player.screen.board.cups[0]
    grip, left = cup.mapTo(screen, cup.rect().center()), Qt.MouseButton.LeftButton
    QTest.mousePress(screen.windowHandle(), left, pos=grip)
    taken = []
    for x, y in ((90, -30), (120, -60), (-110, -70), (-130, -30), (100, -50)):
        QTest.mouseMove(screen.windowHandle(), grip + QPoint(x, y))
        cup.advance(0.07)
        taken.append(screen.grab())
    QTest.mouseRelease(screen.windowHandle(), left, pos=grip)
    cup.advance(1)
    camera.strip("shake", [*taken, screen.grab()])
    settle(screen)
    QTest.keyPress(screen, Qt.Key.Key_P)
    camera.strip("peek", frames(screen, (0.02, 0.08, 0.16, 0.28, 0.45, 1)))
    screen.close()

    player = sit(stack(shaken(NAMES), "spy"))
    player.playthrough.step()
    film(camera, "draw", player)
    player = sit(player.playthrough)
    player.playthrough.play(0, Flip())
    film(camera, "flip", player)

    player = sit(stack(shaken(NAMES), "game_over"))
    player.playthrough.step()
    player.show()
    settle(player.screen.board.deck)  # The card lands before the first lid lifts.
    taken = frames(player.screen, (0.1, 0.28, 0.42, 0.56, 0.7, 0.84))
    player.screen.animator.reveal.finish()
    camera.strip("reveal", taken + frames(player.screen, (0.4, 0.6, 1)))
    player.screen.close()


def paint_box(painter, area):
    top, bottom = column(area, [None, None])
    wide, tall, first = row(top, [None, 250, 420])
    LOOK.cover(painter, wide)
    LOOK.cover(painter, tall)
    for lesson, rect in zip(LOOK.lessons(), (first, *row(bottom, [None] * 7)), strict=True):
        lesson.picture(painter, rect)


def paint_cards(painter, area):
    first, second, dice = column(area, [None, None, 130])
    cells = (*row(first, [None] * 6), *row(second, [None] * 5))
    for card, cell in zip((*MIX, "game_over"), cells, strict=True):
        paint_card(painter, cell.center(), 1.12, card)
    for number, cell in zip(FACES, row(dice, [None] * len(FACES)), strict=True):
        paint_die(painter, cell.center(), 48, number)
