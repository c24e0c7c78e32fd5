from PySide6.QtGui import QPixmapCache

from tests.scenes import NAMES
from tests.ui.games.cup.rigged import draw, shaken
from tests.ui.games.frame_stepper import FrameStepper
from whatgui.ui.games.cup.art import cup


def test_the_busiest_moment_paints_no_sprite_twice(sit, monkeypatch):
    painted, paint_die = [], cup._die

    def die(painter, number, size):
        if size == cup._DIE:  # Any screen's preloader may paint a smaller, peeked die meanwhile.
            painted.append((number, size, painter.deviceTransform().m11()))
        paint_die(painter, number, size)

    monkeypatch.setattr(cup, "_die", die)
    QPixmapCache.clear()
    player = sit(shaken(NAMES))
    draw(player.playthrough, "game_over")
    player.show()
    stepper = FrameStepper(player.screen)
    while stepper.advance(100):
        player.screen.repaint()
    assert {number for number, *_ in painted} == set(player.playthrough.view().dice)
    assert len(painted) == len(set(painted))
