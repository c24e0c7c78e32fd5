"""Likes, owning up, and what the recap keeps."""

from itertools import permutations

import msgspec
import pytest

from tests.rules.what.playing import Table
from whatgui.rules.what.game import GAME
from whatgui.rules.what.signals import Like, OwnUp, side_view, signal
from whatgui.table.protocol.limits import MAX_FRAME_UP


def send(table, seat, sent, who="somebody"):
    table.state = signal(table.state, seat, who, sent)


def revealed(*texts):
    """Seat 0's response was picked."""
    return Table(len(texts)).ask().write(*texts).read().pick(0).guess()


def owners(table):
    return [owner.seat for owner in side_view(table.state, None, None).owners]


def test_each_player_and_watcher_has_one_like_for_a_response_and_can_take_it_back():
    table = Table().ask().write()
    for seat, who in ((1, "Bo"), (1, "Bo"), (2, "Cy"), (None, "Wes"), (None, "Vi")):
        send(table, seat, Like(1, 0, 0), who)
    send(table, 2, Like(1, 0, 0, liked=False))
    assert side_view(table.state, None, None).likes == (3,)
    askers = ((1, "Bo"), (2, "Cy"), (None, "Wes"), (None, None))
    assert [side_view(table.state, *each).liked for each in askers] == [(0,), (), (0,), None]


@pytest.mark.parametrize(
    "sent", [Like(1, 0, 1), Like(1, 0, -1), Like(2, 0, 0), Like(1, 1, 0), OwnUp(1)]
)
def test_a_signal_about_something_that_is_not_on_the_table_does_nothing(sent):
    state = Table().ask().write().state
    assert signal(state, 1, "Bo", sent) == state


def test_the_recap_keeps_every_response_as_typed_and_names_only_those_who_chose():
    table = revealed("Picked.", "Owned", "Dust", "dust!", "Rude", "Shy")
    table.do(None, "strike", id=table.id_of(4))
    for author in (1, 2, 3):
        send(table, 5, Like(1, 0, table.id_of(author)))
    for seat in (0, 1, 4, None):
        send(table, seat, OwnUp(1))
    kept = {
        each.text.lower().rstrip("!"): (each.likes, each.authors, each.picked)
        for each in GAME.recap(table.state).responses
    }
    assert kept == {
        "picked.": (0, (0,), True),
        "owned": (1, (1,), False),
        "dust": (1, (), False),
        "shy": (0, (), False),
    }


def test_the_recap_keeps_a_reading_after_which_the_round_started_again():
    table = Table(3).ask()
    question = table.view().question
    table.write("Same", "Same", "Same").read().ask().write().read().pick(1).guess()
    (attempt,) = GAME.recap(table.state).attempts
    assert (attempt.question, [each.text for each in attempt.responses]) == (question, ["Same"])


def test_the_largest_recap_leaves_room_in_a_frame_for_the_rest_of_a_checkpoint():
    def longest(number):
        return chr(0x1F600 + number) * 140

    table = Table(17)
    for _ in range(4):
        table.ask().write(*(longest(min(seat // 2, 7)) for seat in range(17))).read()
    table.ask().write(*map(longest, range(17))).read().pick(1).guess()
    assert len(msgspec.json.encode(GAME.recap(table.state))) < MAX_FRAME_UP * 2 / 3


@pytest.mark.parametrize("texts", ["abc", "abcd", "abcc", "abccd"])
def test_nobody_is_exposed_by_the_others_owning_up(texts):
    for order in permutations(range(1, len(texts))):
        table = revealed(*texts)
        for done, seat in enumerate(order, 1):
            send(table, seat, OwnUp(1))
            unnamed = [each for each in order if each not in owners(table)]
            assert set(owners(table)) <= set(order[:done])
            assert not unnamed or len({texts[each] for each in unnamed}) > 1
            assert side_view(table.state, seat, "").owning_up == (seat in unnamed)
        assert sorted(owners(table)) == sorted(order)


def test_a_bot_needs_no_such_protection():
    table = Table(3).ask()
    table.play(table.bot_move(2))
    for seat in (0, 1):
        table.do(seat, "write", text=table.line(seat))
    send(table.read().pick(0).guess(), 1, OwnUp(1))
    assert owners(table) == [1]
