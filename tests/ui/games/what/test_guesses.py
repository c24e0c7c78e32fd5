import pytest

from tests.scenes import HARD_NAMES
from tests.ui.games.what.games import at
from whatgui.rules.what.actions import Guess
from whatgui.ui.kit import seat as seat_module
from whatgui.ui.kit.comfort import Comfort, comfort
from whatgui.ui.kit.motion import settle
from whatgui.ui.kit.players import player_color
from whatgui.ui.kit.text import fit


def all_but_the_last_guess(players, name):
    game = at("guess", HARD_NAMES[:players])
    for guesser in range(1, players - 1):
        game.play(guesser, Guess(name(guesser)))
    return game


@pytest.mark.parametrize("name", [lambda seat: 0, lambda seat: 16, lambda seat: (seat + 7) % 17])
def test_in_a_crowd_one_arrow_flies_and_earlier_guesses_lie_by_whom_they_name(sit, name):
    panel = sit(all_but_the_last_guess(17, name), 16).screen.panel
    (arrow,), markers = panel.guess_marks.shown
    places = panel.places

    def nearest(point):
        if abs(point.x() - places.middle.center().x()) < 300:
            return 16
        return min(
            range(16), key=lambda seat: (places.seats[seat].center() - point).manhattanLength()
        )

    assert (nearest(arrow.curve[0]), nearest(arrow.curve[-1])) == (15, name(15))
    lying = {marker.look: nearest(marker.rect.center()) for marker in markers}
    assert lying == {guesser: name(guesser) for guesser in range(1, 15)}
    for rect, _, _ in markers:
        assert places.middle.contains(rect)
        assert not any(rect.intersects(panel.rect_of(each)) for each in (panel.card, panel.slip))


def test_at_a_small_table_each_suspect_has_one_arrow_and_yours_is_on_top(sit):
    screen = sit(all_but_the_last_guess(7, lambda seat: 0 if seat < 4 else 1), 6).screen
    screen.seats[0].click()
    arrows, markers = screen.panel.guess_marks.shown
    assert [arrow.color for arrow in arrows] == [player_color(5), player_color(6)]
    assert [marker.look for marker in markers] == [1, 2, 3, 4]


@pytest.mark.parametrize("text_size", [1, 1.4])
def test_no_seat_cuts_its_guess_short(sit, monkeypatch, text_size):
    comfort.apply(Comfort(text_size=text_size))
    said, tokens = [], []

    def note(painter, rect, text, size, color, **style):
        if "Said" in text:
            said.append(fit(text, rect.width(), rect.height(), size, **style))

    monkeypatch.setattr(seat_module, "draw_text", note)
    monkeypatch.setattr(
        seat_module, "paint_token", lambda _, rect, look, **how: tokens.append(look)
    )
    screen = sit(all_but_the_last_guess(17, lambda seat: (seat + 7) % 17), 16).screen
    settle(screen)
    screen.grab()
    assert len(said) >= 14
    assert not any(fitted.elided for fitted in said)
    assert tokens.count(4) == 2, "a name that never fits is told by its token"
    assert HARD_NAMES[8] in screen.seats[1].accessibleDescription()
