from dataclasses import replace
from datetime import UTC, datetime

import pytest

from tests.scenes import NAMES
from tests.ui.screens.winner.keepsakes import played, with_likes
from whatgui.presenter.album import Album
from whatgui.presenter.game_text import game_text
from whatgui.presenter.language import ENGLISH, Language
from whatgui.presenter.model import Award

WHAT = game_text("what", ENGLISH)


@pytest.mark.parametrize(("players", "most"), [(3, 1), (4, 2), (5, 2), (6, 3)])
def test_an_award_that_most_of_the_table_would_share_is_dropped(players, most):
    awards = [Award(f"For {count}", "", tuple(range(count))) for count in range(players + 1)]
    text = replace(WHAT, awards=lambda recaps, players: awards)
    album = Album(played("what", NAMES[:players]), text, ENGLISH)
    assert [len(each.who) for each in album.awards] == list(range(1, most + 1))


def test_the_three_best_liked_are_replayed_and_name_only_known_authors():
    album = Album(with_likes(played("what")), WHAT, ENGLISH)
    assert [(q.text.lower(), q.likes, [p.name for p in q.who]) for q in album.best_liked] == [
        ("my own shadow", 5, ["Cy"]),
        ("the egg", 3, []),
        ("a goose in a waistcoat", 2, ["Bo"]),
    ]
    assert album.best_liked[1].question == "What came first?"
    assert Album(played("what"), WHAT, ENGLISH).best_liked == ()


def test_the_date_is_in_the_albums_language():
    album = Album(played("what"), WHAT, Language("de"))
    assert album.date_text(datetime(2026, 12, 24, 21, 5, tzinfo=UTC)) == "24 Dezember 2026, 21:05"


def test_a_game_without_words_for_other_front_ends_has_no_text():
    assert game_text("from_a_later_version", ENGLISH) is None
