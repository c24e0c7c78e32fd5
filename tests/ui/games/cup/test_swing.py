from whatgui.ui.games.cup.swing import Swing


def run(swing, frames):
    return [(swing.advance(1 / 60), swing.at) for _ in range(frames)]


def test_the_cup_lags_overshoots_and_comes_to_rest_in_the_hand():
    swing = Swing(hand=60 + 0j)
    xs = [at.real for _, at in run(swing, 90)]
    assert xs[0] < xs[-1] / 4
    assert max(xs) > xs[-1] > 50
    assert swing.resting


def test_it_rattles_at_each_stroke_and_lands_where_it_stood():
    swing = Swing(automatic=True)
    assert 6 <= sum(rattled for rattled, _ in run(swing, 60)) <= 12
    swing.automatic = False
    run(swing, 90)
    assert (swing.at, swing.lean) == (0, 0)
