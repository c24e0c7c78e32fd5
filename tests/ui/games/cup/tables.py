"""A screen at a real game, with the cards and dice that a test or a picture needs."""

from msgspec.structs import replace
from PySide6.QtTest import QTest

from tests.scenes import NAMES, Desk, Playthrough
from whatgui.rules.cup.actions import Draw, Follow
from whatgui.rules.cup.cards import TARGETS
from whatgui.ui.games.cup.look import LOOK
from whatgui.ui.kit.motion import settle


def shaken(names=NAMES[:3], **options):
    """A game in which seat 0 is about to draw the first card."""
    return Playthrough("cup", names, first=0, **options).until(lambda view: view.phase == "draw")


def rig(game, **changes):
    game.state = replace(game.state, **changes)
    return game


def stack(game, card):
    return rig(game, deck=(card, *game.state.deck[1:]))


def draw(game, card):
    stack(game, card).play(game.state.turn, Draw())
    return game


def follow(game, value=5):
    """On the next seats clockwise."""
    state = game.state
    count = TARGETS.get(state.card, 0)
    seats = tuple((state.turn + step + 1) % len(state.chips) for step in range(count))
    game.play(state.turn, Follow(seats, value if state.card == "set" else None))
    return game


def sit(game, seat=0, size=(1280, 720), **scene):
    desk = Desk(game, seat, **scene)
    desk.screen = LOOK.screen(desk)
    desk.screen.resize(*size)
    desk.screen.show()
    assert QTest.qWaitForWindowActive(desk.screen)
    desk.show()
    settle(desk.screen)
    return desk
