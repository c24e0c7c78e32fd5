"""Playing on without somebody who has left."""

import pytest

from tests.rules.tables import refusal
from tests.rules.what.playing import Table
from whatgui.rules.what.game import GAME


@pytest.mark.parametrize("at_once", [False, True])
@pytest.mark.parametrize("seat", [0, 2], ids=["questioner", "guesser"])
@pytest.mark.parametrize("phase", ["ask", "write", "read", "pick", "guess", "reveal"])
def test_nobody_ever_moves_for_a_seat_that_is_out(phase, seat, at_once):
    table = Table(rounds=5, guess_at_once=at_once)
    table.play_bots(until=lambda table: table.view().phase == phase)
    table.do(None, "take_out", seat=seat)
    while not table.outcome:
        view = table.view()
        assert seat not in table.awaited
        if view.round > 1:
            assert seat not in (view.questioner, view.author, *view.guesses, *view.writers)
        table.play(table.bot_move(table.awaited[0]))
    assert table.outcome.scores[seat] == table.view().points[0][seat]


def test_taking_out_the_last_writer_starts_the_reading_and_they_cannot_be_named():
    table = Table().ask()
    for seat in range(3):
        table.do(seat, "write", text=table.line(seat))
    table.do(None, "take_out", seat=3)
    assert len(table.read().view().responses) == 3
    with refusal("taken_out"):
        table.pick(1).do(1, "guess", seat=3)


def test_those_who_are_writing_keep_their_prompt_and_so_their_drafts():
    table = Table().ask()
    step = table.state.step
    table.do(None, "take_out", seat=0)
    assert (table.state.step, table.awaited, table.questioner) == (step, (1, 2, 3), 1)


def test_three_players_must_remain():
    with refusal("too_few_left"):
        Table(3).do(None, "take_out", seat=1)


def test_a_seat_stays_out_after_a_take_over_until_it_is_dealt_back_in():
    table = Table()
    table.do(None, "take_out", seat=1)
    table.play_bots(until=lambda table: table.state.round == 2)
    table.state = GAME.deal(GAME.standing(table.state), table.options, table.box)
    assert (table.view().out, table.questioner) == ((1,), 2)
    with refusal("not_taken_out"):
        table.do(None, "deal_in", seat=0)
    table.do(None, "deal_in", seat=1)
    assert table.view().out == table.view().returning == (1,)
    table.play_bots(until=lambda table: table.state.round == 3)
    assert table.ask().awaited == (0, 1, 2, 3)
