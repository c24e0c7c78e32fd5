"""The waits that a player can ask for, and the house rule that everybody guesses at once."""

import msgspec
import pytest

from tests.rules.tables import box, refusal
from tests.rules.what.playing import Table
from whatgui.rules.questions import GENERAL, Question


def held(**options):
    table = Table(**options).ask().write().read()
    table.do(0, "pick", id=table.id_of(1), hold=True)
    return table.guess()


def test_the_table_waits_for_a_response_that_is_being_changed():
    table = Table(3).ask()
    with refusal("wrong_phase"):
        table.do(0, "reopen")
    step = table.state.step
    table.do(0, "write", text="first")
    table.do(0, "reopen")
    for seat in (1, 2):
        table.do(seat, "write", text=f"line {seat}")
    assert (table.view().phase, table.awaited, table.state.step) == ("write", (0,), step)
    table.do(0, "write", text="second")
    assert "second" in [response.text for response in table.read().view().responses]


def test_a_bot_keeps_a_response_that_was_being_changed_and_tells_of_one_that_it_wrote():
    table = Table(3).ask()
    table.do(0, "write", text="mine")
    table.do(0, "reopen")
    table.play(table.bot_move(0))
    table.play(table.bot_move(1))
    assert table.view(0).sheet[0] == "mine"
    assert [view.written_by_bot for view in table.views()] == [False, True, False, False]
    table.do(1, "write", text="my own words")
    assert not table.view(1).written_by_bot


@pytest.mark.parametrize("at_once", [False, True])
def test_a_held_reveal_tells_nobody_the_author_until_the_questioner_moves(at_once):
    table = held(guess_at_once=at_once)
    assert table.awaited == (0,)
    for view in table.views():
        assert (view.reveal_is_held, view.author, view.scores) == (True, None, (0, 0, 0, 0))
    with refusal("not_your_turn"):
        table.do(1, "next")
    table.do(0, "next")
    assert (table.view().phase, table.view().author, table.view().scores[1]) == ("reveal", 1, 3)


def test_a_bot_or_an_older_program_in_the_questioners_seat_ends_the_hold():
    by_bot, by_program = held(), held()
    by_bot.play(by_bot.bot_move(0))
    by_program.do(0, "guess", seat=2)
    assert by_bot.view() == by_program.view()
    assert by_bot.view().author == 1


def test_guesses_made_at_once_are_hidden_until_the_last_is_in():
    table = Table(guess_at_once=True).ask().write().read().pick(1)
    step = table.state.step
    assert table.awaited == (1, 2, 3)
    table.do(3, "guess", seat=1)
    with refusal("not_your_turn"):
        table.do(3, "guess", seat=2)
    assert (table.view(3).guesses[3], table.view(2).guesses[3]) == (1, None)
    table.do(1, "guess", seat=2)
    assert table.state.step == step
    table.do(2, "guess", seat=0)
    assert (table.view().guesses, table.view().scores) == ((None, 2, 0, 1), (0, 0, 0, 1))


def test_everybody_is_told_that_a_question_came_from_the_table_until_it_is_swapped():
    table = Table(box=box(slipped=[Question("What is our joke?", GENERAL)]))
    assert all(view.from_table for view in table.views())
    table.do(0, "swap")
    assert b"from_table" not in msgspec.json.encode(table.view(0))
