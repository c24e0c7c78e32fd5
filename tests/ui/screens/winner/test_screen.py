from itertools import combinations
from typing import get_args

import pytest
from msgspec import Raw
from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QFileDialog

from tests.loopback import until
from tests.scenes import HARD_NAMES, NAMES
from tests.ui.driver import plain
from tests.ui.screens.hands import click, focusable, key, offscreen_dialog, tab_stops
from tests.ui.screens.winner.keepsakes import played, with_likes, with_recaps
from whatgui.rules.catalog import games
from whatgui.rules.contract import Outcome
from whatgui.table.keepsake import Verdict
from whatgui.table.protocol import requests
from whatgui.ui.kit.comfort import Comfort, comfort
from whatgui.ui.kit.layout import inset
from whatgui.ui.kit.motion import settle
from whatgui.ui.screens.winner.album import album_of
from whatgui.ui.screens.winner.chart_layout import lay_out_chart
from whatgui.ui.screens.winner.screen import WinnerScreen


@pytest.fixture
def screen_of(qtbot):
    opened = []  # qtbot keeps only weak references.

    def screen_of(keepsake, *, is_host=False, unattended=False):
        screen = WinnerScreen(keepsake, is_host=is_host, unattended=unattended)
        qtbot.addWidget(screen)
        opened.append(screen)
        screen.resize(1024, 640)
        with qtbot.waitActive(screen):
            screen.show()
        return screen

    return screen_of


def scoring(*scores, you=None):
    keepsake = played("what", NAMES[: len(scores)])
    return replace(keepsake, outcome=Outcome.highest_wins(scores), you=you)


def test_a_guest_of_a_real_game_is_told_that_the_dice_were_checked(loopback, screen_of):
    host, guest = everybody = loopback.table("cup", ["Ana", "Bo"], max_rounds=2)
    loopback.autoplay(*everybody)
    loopback.order(host, requests.Start())
    screen = screen_of(until(lambda: guest.laptop.guest.keepsake))
    assert screen.verdict.text().startswith("Checked on this laptop")
    assert focusable(screen) == [screen.turn, screen.save]
    key(screen, Qt.Key.Key_Return)
    assert [row.isVisible() for row in screen.pages.rounds.rows] == [True, True]


@pytest.mark.parametrize(
    ("keepsake", "headline", "steps"),
    [
        (lambda: scoring(1, 5, 3), "Bo wins!", [[1], [2], [0]]),
        (lambda: scoring(1, 5, 3, you=1), "You win!", [[1], [2], [0]]),
        (lambda: scoring(5, 5, 3, 2, 1, 0, you=1), "Ana and Bo share the win!", [[0, 1], [2]]),
        (lambda: scoring(2, 2, 2), "Everybody wins!", [[0, 1, 2]]),
        (lambda: scoring(2, 2, 2, 2, 2, 0), "5 players share the win!", [[0, 1, 2, 3, 4]]),
    ],
)
def test_the_podium(screen_of, keepsake, headline, steps):
    screen = screen_of(keepsake(), is_host=True)
    assert plain(screen.headline.text()) == headline
    assert [[each.seat for each in step] for step in screen.ceremony.podium.steps] == steps
    assert sum(map(len, steps)) + len(screen.ceremony.podium.seats) == len(keepsake().players)


def test_the_host_plays_again_or_goes_to_the_lobby(screen_of, qtbot):
    screen = screen_of(played("what"), is_host=True)
    for button, signal in ((screen.play_again, screen.again), (screen.lobby, screen.to_lobby)):
        with qtbot.waitSignal(signal):
            click(button)
    click(screen.turn)
    assert set(tab_stops(screen)) == set(focusable(screen))
    assert all(widget.accessibleName() for widget in focusable(screen))
    key(screen, Qt.Key.Key_Escape)
    assert screen.ceremony.podium.isVisible()


def test_every_verdict_has_words_of_its_own(screen_of):
    said = {}
    for verdict in get_args(Verdict):
        keepsake = replace(played("cup"), verdict=verdict)
        screen = screen_of(keepsake)
        said[verdict] = words = screen.verdict.text()
        assert words.startswith("Checked on this laptop") == (keepsake.fair is True)
        assert words.startswith("Did not match") == (keepsake.fair is False)
    assert said["no_dice"] == ""
    assert len(set(said.values())) == len(said)


def test_17_players_all_fit_on_the_page_and_in_the_chart(screen_of):
    keepsake = played("what", HARD_NAMES)
    screen = screen_of(
        replace(keepsake, outcome=Outcome.highest_wins(tuple(range(17)))), is_host=True
    )
    space = QRectF(0, 0, 700, 360)
    seats = [screen.rect_of(seat) for seat in screen.ceremony.podium.seats.values()]
    labels = [line.label for line in lay_out_chart(album_of(keepsake), space).lines]
    for rects, count, bounds in ((seats, 14, screen.area), (labels, 17, space)):
        rects = [inset(rect, 1) for rect in rects]
        assert len(rects) == count
        assert all(bounds.contains(rect) for rect in rects)
        assert not any(a.intersects(b) for a, b in combinations(rects, 2))


def test_the_chart_moves_a_point_off_its_line_only_to_part_equal_scores():
    keepsake = with_recaps(played("what"), {"scores": [0, 2, 2]})
    chart = lay_out_chart(album_of(keepsake), QRectF(0, 0, 700, 360))
    heights = {line.player.seat: line.points[0].y() for line in chart.lines}
    assert heights[0] == dict(chart.scores)[0]
    assert 0 < abs(heights[1] - heights[2]) < 6


def test_a_latecomers_line_starts_where_they_did():
    keepsake = with_recaps(played("what"), {"scores": [0, 3], "guesses": [None, 0], "author": 1})
    album = album_of(keepsake)
    assert album.score_history(1)[0] == (1, 3)
    assert album.score_history(2)[0][0] == 2
    assert album.missing_rounds == 0


@pytest.mark.parametrize("game", games())
def test_rounds_that_make_no_sense_are_left_out_and_counted(screen_of, game):
    whole = played(game)
    screen = screen_of(replace(whole, recaps=(Raw(b'"?"'), *whole.recaps[1:])))
    *rounds, note = screen.pages.rounds.rows
    assert len(rounds) == len(whole.recaps) - 1
    assert note.text().endswith("could not read: 1")


@pytest.mark.parametrize("game", games())
def test_no_keepsake_is_a_crash(screen_of, game):
    whole = played(game)
    nonsense = {"scores": [10**18, -5], "author": 99, "winners": [99], "dice": [], "flips": []}
    for keepsake in (
        with_recaps(whole, nonsense, {"round": 10**8}),
        replace(whole, recaps=(), outcome=Outcome((), (-1, 99))),
        replace(whole, players=(), game="from a later version"),
    ):
        screen = screen_of(keepsake, is_host=True)
        for _ in ("podium", "keepsake"):
            settle(screen)
            screen.grab()
            click(screen.turn)
        assert screen.headline.text()


@pytest.mark.parametrize("names", [NAMES[:3], HARD_NAMES], ids=len)
def test_the_awards_come_one_by_one_and_each_medal_ends_at_its_player(screen_of, names):
    ceremony = (screen := screen_of(played("what", names))).ceremony
    cards, order = list(ceremony.cards.values()), []
    assert len(cards) > 1
    assert not any(each.isVisible() for each in (*cards, *ceremony.medals))
    for card in cards:
        card.appeared.connect(lambda: order.append(sum(each.isVisible() for each in cards)))
    settle(screen)
    assert order == list(range(1, len(cards) + 1))
    podium = ceremony.podium
    places = {seat: podium.rect_of(widget) for seat, widget in podium.seats.items()}
    places |= {each.player.seat: each.token for each in podium.figures}
    for medal in ceremony.medals:
        assert medal.isVisible()
        assert inset(places[medal.seat], -60, 0).intersects(ceremony.rect_of(medal))


def test_the_best_liked_count_down_and_then_the_podium_follows_by_itself(screen_of, announcements):
    screen = screen_of(with_likes(played("what")), is_host=True)
    assert focusable(screen) == [screen.turn]
    settle(screen)
    heard = plain("\n".join(announcements())).lower()
    assert heard.index("a goose") < heard.index("the egg · 3 likes") < heard.index("shadow · cy")
    assert "win" not in screen.headline.text()
    assert screen.page_timer.isActive()
    screen.page_timer.start(0)
    until(screen.play_again.isVisible)
    assert "win" in screen.headline.text()
    assert not screen.page_timer.isActive()


def test_the_replay_can_be_skipped_and_the_keepsake_has_every_response(screen_of):
    screen = screen_of(with_likes(played("what")))
    click(screen.turn)
    assert screen.ceremony.isVisible() and not screen.page_timer.isActive()
    click(screen.turn)
    first, second, *_ = screen.pages.rounds.rows
    assert plain(first.text()).lower().splitlines()[-4:] == [
        "2 likes",
        "my own shadow · cy · 5 likes",
        "<b>soup · 1 like",
        "nobody laughed",
    ]
    assert first.geometry().bottom() < second.geometry().top()


def test_the_big_screen_goes_round_all_three_pages_with_no_buttons(screen_of):
    screen = screen_of(with_likes(played("what")), unattended=True)
    for page in (screen.replay, screen.ceremony, screen.pages, screen.replay):
        assert page.isVisible() and screen.page_timer.isActive()
        assert focusable(screen) in ([], [screen.pages.rounds])
        screen.page_timer.timeout.emit()


def test_with_reduced_motion_every_award_is_there_at_once(screen_of):
    comfort.apply(Comfort(reduced_motion=True))
    ceremony = screen_of(played("what")).ceremony
    assert ceremony.medals
    assert all(each.isVisible() for each in (*ceremony.cards.values(), *ceremony.medals))


@offscreen_dialog
@pytest.mark.parametrize("name", ["night.png", "night.HTML"])
def test_the_keepsake_is_saved_from_the_podium_in_the_kind_that_its_name_says(
    screen_of, tmp_path, name
):
    screen, file = screen_of(played("cup")), tmp_path / name
    click(screen.save)
    dialog = screen.findChild(QFileDialog)
    dialog.close()
    dialog.fileSelected.emit(str(file))
    assert plain(screen.notice.text()) == f"Saved as {name}"
    assert file.read_bytes().startswith(b"\x89PNG" if name.endswith("png") else b"<!DOCTYPE html>")
