"""What a neighbour's eyes, or a screen reader, can find out."""

import msgspec
import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.scenes import NAMES
from tests.ui.games.inspection import picture, spoken
from tests.ui.games.what.games import at, hand_in, pick, reach
from tests.ui.games.what.hands import focused, named, tab_to
from whatgui.rules.what.actions import Guess, Write
from whatgui.ui.games.what import response_field
from whatgui.ui.kit.comfort import Comfort, comfort
from whatgui.ui.kit.motion import settle

LEFT = Qt.MouseButton.LeftButton
SECRETS = ("i", "Walrus " * 19 + "wins")


def pictures_of_a_peek(screen, button):
    """Before, while it is held, and once the window is left with the button still down."""
    before = picture(screen)
    peek = named(screen, button)
    QTest.mousePress(peek, LEFT)
    held = picture(screen)
    QApplication.sendEvent(screen, QEvent(QEvent.Type.WindowDeactivate))
    return before, held, picture(screen)


def test_a_line_is_covered_after_a_pause_whatever_it_says(sit, qtbot, monkeypatch):
    monkeypatch.setattr(response_field, "PAUSE_MS", 10)
    shots = []
    for secret in SECRETS:
        screen = sit(at("write"), 1).screen
        field = focused(screen)
        QTest.keyClicks(field, secret)
        typing = picture(screen)
        qtbot.waitUntil(lambda field=field: field.covered)
        assert "Walrus" not in spoken(screen)
        shots.append((typing, *pictures_of_a_peek(screen, "Hold to peek")))
    assert [a == b for a, b in zip(*shots, strict=True)] == [False, True, False, True]


def test_a_line_is_covered_at_once_when_the_window_is_left(sit):
    screen = sit(at("write"), 1).screen
    QTest.keyClicks(focused(screen), "Walrus")
    assert "Walrus" in spoken(screen)
    QApplication.sendEvent(screen, QEvent(QEvent.Type.WindowDeactivate))
    assert "Walrus" not in spoken(screen)


def test_hide_as_i_type_never_shows_a_letter(sit):
    screen = sit(at("write"), 1).screen
    QTest.mouseClick(named(screen, "Hide as I type"), LEFT)
    shots = []
    for letter in "Wal":
        QTest.keyClicks(focused(screen), letter)
        shots.append(picture(screen))
    assert shots[0] == shots[1] == shots[2]
    assert focused(screen).text() == "Wal"


@pytest.mark.parametrize("ending", ["typing", "handing in", "leaving", "pressing again"])
def test_a_peek_that_was_switched_on_does_not_outstay_its_welcome(sit, ending):
    comfort.apply(Comfort(peek_by_toggle=True))
    shots = []
    for secret in SECRETS:
        screen = sit(at("write"), 1).screen
        QTest.mouseClick(named(screen, "Hide as I type"), LEFT)
        QTest.keyClicks(focused(screen), secret)
        QTest.mouseClick(screen.panel.peek, LEFT)
        peeking = picture(screen)
        match ending:
            case "typing":
                QTest.keyClicks(focused(screen), "s")
            case "handing in":
                QTest.keyClick(focused(screen), Qt.Key.Key_Return)
            case "leaving":
                QApplication.sendEvent(screen, QEvent(QEvent.Type.WindowDeactivate))
            case _:
                QTest.mouseClick(screen.panel.peek, LEFT)
        shots.append((peeking, picture(screen), spoken(screen)))
    assert [a == b for a, b in zip(*shots, strict=True)] == [False, True, True]


def test_handed_in_lines_show_only_while_held(sit):
    shots = []
    for secret in SECRETS:
        game = at("write")
        game.play(1, Write(secret))
        screen = sit(game, 1).screen
        assert "Walrus" not in spoken(screen)
        shots.append(pictures_of_a_peek(screen, "Hold to peek"))
    assert [a == b for a, b in zip(*shots, strict=True)] == [True, False, True]


def test_a_peek_by_key_ends_when_the_focus_moves_on(sit):
    game = at("write")
    game.play(1, Write("Walrus"))
    screen = sit(game, 1).screen
    covered = picture(screen.panel.sheet)
    tab_to(screen, named(screen, "Hold to peek"))
    QTest.keyPress(focused(screen), Qt.Key.Key_Space)
    assert picture(screen.panel.sheet) != covered
    QTest.keyClick(focused(screen), Qt.Key.Key_Tab)
    assert picture(screen.panel.sheet) == covered


def written_in_turn(shift, **options):
    """The same slips in the same order, by other authors."""
    game = hand_in(at("write", NAMES[:4], **options), ["Ant", "Bee", "Cat", "Dog"])
    slips = [
        msgspec.structs.replace(slip, author=(slip.author + shift) % 4) for slip in game.state.slips
    ]
    sheets = game.state.sheets[-shift:] + game.state.sheets[:-shift]
    game.state = msgspec.structs.replace(game.state, slips=tuple(slips), sheets=sheets)
    return game


def test_the_authors_show_only_while_the_questioner_holds(sit):
    games = (reach(written_in_turn(shift), "pick") for shift in (0, 1))
    shots = [pictures_of_a_peek(sit(game, 0).screen, "Hold for authors") for game in games]
    assert [a == b for a, b in zip(*shots, strict=True)] == [True, False, True]


def test_a_blind_questioner_is_offered_no_peek(sit):
    screen = sit(reach(written_in_turn(0, blind_questioner=True), "pick"), 0).screen
    assert not screen.panel.peek.isVisible()


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_nothing_sets_the_author_apart_until_the_reveal_has_held_its_breath(sit, reduced_motion):
    comfort.apply(Comfort(reduced_motion=reduced_motion))
    films = []
    for shift in (0, 1):  # Seat 1 wrote "Bee", and then seat 2 did.
        game = written_in_turn(shift)
        desk = sit(game, 1)
        film = []

        def shoot(desk=desk, film=film):
            desk.show()
            film.append((picture(desk.screen), spoken(desk.screen)))

        reach(game, "pick")
        shoot()
        pick(game, "Bee")
        shoot()
        game.play(1, Guess(2))
        game.play(2, Guess(3))
        shoot()
        game.play(3, Guess(2))
        desk.show()
        desk.show()
        settle(desk.screen, 0.95)
        film.append((desk.screen.grab().toImage(), spoken(desk.screen)))
        films.append(film)
    assert films[0] == films[1]
