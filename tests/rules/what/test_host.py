"""What the host can do to a game: strike a response, seat a latecomer, and take it over."""

import msgspec
import pytest
from msgspec.json import encode

from tests.rules.tables import box, refusal
from tests.rules.what.playing import Table
from whatgui.rules.what.game import GAME
from whatgui.rules.what.view import Standing


def test_a_struck_response_leaves_every_screen_but_its_authors_sheet():
    table = Table().ask().write("a", "rude", "c", "d").read()
    step = table.state.step
    table.do(None, "strike", id=table.id_of(1))
    assert [b"rude" in encode(view) for view in table.views()] == [False, True, False, False, False]
    assert table.state.step == step
    with refusal("unpickable"):
        table.pick(1)


def test_striking_takes_an_unread_twin_too():
    table = Table(3).ask().write("rude", "RUDE", "rude!")
    table.do(None, "strike", id=0)
    table.do(0, "next")
    assert [each.text for each in table.view().responses] == ["", ""]


def test_only_the_host_strikes_and_only_what_has_been_read():
    table = Table().ask().write()
    with refusal("no_such_response"):
        table.do(None, "strike", id=1)
    with refusal("malformed"):
        table.do(0, "strike", id=0)


def test_striking_the_last_pickable_response_starts_the_round_again():
    table = Table(3).ask().write("a", "a", "rude").read()
    step = table.state.step
    table.do(None, "strike", id=table.id_of(2))
    assert (table.view().phase, table.view().restarts, table.state.step) == ("ask", 1, step + 1)


def test_a_struck_favourite_is_still_scored_but_not_kept():
    table = Table().ask().write().read().pick(1)
    table.do(None, "strike", id=table.id_of(1))
    recap = GAME.recap(table.guess().state)
    assert (recap.response, recap.scores) == ("", (0, 3, 0, 0))


def test_a_latecomer_starts_from_nothing_in_the_last_seat():
    table = Table(3)
    table.play_round()
    table.state, table.players = GAME.admit(table.state), 4
    assert (table.view().scores, table.view(3).sheet) == ((0, 3, 0, 0), (None,) * 15)
    assert GAME.standing(table.state).players == 4
    assert table.ask().awaited == (0, 1, 2, 3)
    table.write().read().pick(3).guess(1, 1, 1).do(1, "next")
    table.play_round()
    assert (table.questioner, table.view().scores[3]) == (3, 3)


def test_after_a_take_over_a_laptop_remembers_its_earlier_lines_only():
    table = Table()
    table.play_round()
    earlier, watched = table.ask().write().view(2), table.view()
    table.state = GAME.deal(GAME.standing(table.state), table.options, box("new host"))
    assert table.view(2).scores == earlier.scores
    assert table.view(2).sheet[0] is None
    kept = GAME.remember(earlier, table.view(2))
    assert kept.sheet == ("round 1, seat 2",) + (None,) * 14
    table.ask().write("a", "b", "c", "d").read().pick(1).guess().do(1, "next")
    assert GAME.remember(kept, table.view(2)).sheet[:3] == ("round 1, seat 2", "c", None)
    assert GAME.remember(watched, table.view(2)) == table.view(2)
    assert GAME.remember(earlier, table.view()) == table.view()


@pytest.mark.parametrize(
    "wrong",
    [
        {"questioner": 3},
        {"pad": ["", "", ""]},
        {"pad": ["1", "0"]},
        {"pad": ["1", "0", "00"]},
        {"pad": ["9", "0", "0"]},
        {"pad": ["١", "0", "0"]},
    ],
)
def test_an_impossible_standing_cannot_be_read(wrong):
    sound = {"round": 2, "players": 3, "questioner": 0, "pad": ["1", "0", "0"]}
    assert msgspec.convert(sound, Standing)
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(sound | wrong, Standing)


def test_a_round_beyond_the_last_cannot_be_dealt():
    standing = Standing(round=2, players=3, questioner=0, pad=("1", "0", "0"))
    with refusal("game_over"):
        GAME.deal(standing, GAME.options({"rounds": 1}), box())
