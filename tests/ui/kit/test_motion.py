import gc
import sys

import pytest
import shiboken6

from whatgui.ui.kit.comfort import Comfort, comfort
from whatgui.ui.kit.motion import LINEAR, Beat, Tween, settle


def test_a_tween_arrives_and_stops(qtbot, screen):
    tween = Tween(screen, ms=30)
    with qtbot.waitSignal(tween.arrived):
        tween.to(5)
    assert (tween.value, tween.running) == (5, False)


def test_a_new_target_is_reached_from_where_it_was(screen):
    tween = Tween(screen, ms=200, curve=LINEAR)
    tween.to(10)
    settle(screen, 0.5)
    tween.to(0)
    assert tween.value == pytest.approx(5)
    settle(screen, 0.5)
    assert tween.value == pytest.approx(2.5)


def test_a_delayed_tween_neither_moves_nor_repaints_until_its_time(screen):
    tween, values = Tween(screen, ms=100, curve=LINEAR), []
    tween.moved.connect(lambda: values.append(tween.value))
    tween.to(10, delay=300)
    settle(screen, 0.5)
    assert (values, tween.running) == ([], True)
    settle(screen, 0.875)
    assert values == [pytest.approx(5)]


def test_settling_finishes_what_an_arrival_starts(screen):
    second, first = Tween(screen), Tween(screen)
    first.arrived.connect(second.play)
    first.play()
    settle(screen)
    assert (second.value, second.running) == (1, False)


def test_reduced_motion_arrives_at_once(screen):
    comfort.apply(Comfort(reduced_motion=True))
    tween = Tween(screen)
    tween.to(3)
    assert (tween.value, tween.running) == (3, False)


def test_under_reduced_motion_a_beat_jumps_but_arrives_on_time(qtbot, screen):
    comfort.apply(Comfort(reduced_motion=True))
    beat, moves = Beat(screen, ms=50), []
    beat.play()
    assert (beat.value, beat.running) == (1, True)
    beat.moved.connect(lambda: moves.append(beat.running))
    qtbot.waitSignal(beat.arrived).wait()
    assert moves == [False]


def test_a_deleted_tween_leaves_nothing_behind(screen):
    def blocks_after_tweens(count):
        for _ in range(count):
            shiboken6.delete(Tween(screen))
        gc.collect()
        return sys.getallocatedblocks()

    before = blocks_after_tweens(100)
    assert blocks_after_tweens(2000) - before < 1000
