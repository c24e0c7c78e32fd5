import pytest

from tests.rules.cup.playing import holding
from tests.rules.odds import is_uniform
from tests.rules.tables import refusal
from whatgui.rules.cup.cards import FACES, MIX
from whatgui.rules.cup.view import Turn

DICE = (2, 5, 9, 12)


@pytest.fixture
def table():
    return holding(*DICE)


def dice(table):
    return tuple(view.die for view in table.views()[:-1])


def told(table, field):
    return [getattr(view.log[0], field) for view in table.views()]


@pytest.mark.parametrize("card", MIX)
def test_a_flip_discards_any_card_unplayed(table, card):
    view = table.flip(card).view()
    assert (view.token, view.pot, view.log) == ("low", 4, (Turn(0, card, "flip"),))
    assert dice(table) == DICE


def test_spy_tells_the_spy_alone(table):
    table.follow("spy", 2)
    assert told(table, "die") == [9, None, None, None, None]
    assert told(table, "seats") == [(2,)] * 5
    assert (table.view().token, dice(table)) == ("high", DICE)
    assert told(table.reveal(), "die") == [9, None, None, None, None]


def test_show_tells_everybody(table):
    assert told(table.follow("show", 3), "die") == [12] * 5
    assert table.view().dice is None


@pytest.mark.parametrize(
    ("die", "band"),
    [(1, (1, 4)), (4, (1, 4)), (5, (5, 8)), (8, (5, 8)), (9, (9, 12)), (12, (9, 12))],
)
def test_range_tells_everybody_the_band_and_nobody_the_die(die, band):
    table = holding(6, die).follow("range", 1)
    assert (told(table, "range"), told(table, "die")) == ([band] * 3, [None] * 3)


@pytest.mark.parametrize("card", ["spy", "show", "range"])
def test_what_was_told_does_not_follow_the_die(table, card):
    then = table.follow(card, 1).view(0).log[0]
    assert table.follow("pass_left").follow("reroll_all").view(0).log[0] == then


@pytest.mark.parametrize(
    ("card", "seats", "after"),
    [
        ("swap", (0, 3), (12, 5, 9, 2)),
        ("swap", (2, 1), (2, 9, 5, 12)),
        ("pass_left", (), (12, 2, 5, 9)),
        ("pass_right", (), (5, 9, 12, 2)),
    ],
)
def test_cups_move(table, card, seats, after):
    assert dice(table.follow(card, *seats)) == after


@pytest.mark.parametrize("cup", [0, 2])
def test_reroll_shakes_one_cup_fairly(cup):
    rolls = [holding(*DICE, seed=seed).follow("reroll", cup).state.dice for seed in range(300)]
    assert is_uniform((roll[cup] for roll in rolls), FACES)
    assert {roll[:cup] + roll[cup + 1 :] for roll in rolls} == {DICE[:cup] + DICE[cup + 1 :]}


def test_reroll_all_shakes_every_cup_anew_each_time():
    tables = [holding(*DICE, seed=seed).follow("reroll_all") for seed in range(300)]
    rolls = [table.state.dice for table in tables]
    assert all(is_uniform(cup, FACES) for cup in zip(*rolls, strict=True))
    assert dice(tables[0].follow("reroll_all")) != rolls[0]


@pytest.mark.parametrize("value", FACES)
def test_set_is_free_from_4_to_9_and_tells_others_only_the_price(table, value):
    paid = value in (1, 2, 3, 10, 11, 12)
    table.follow("set", value=value)
    assert dice(table) == (value, *DICE[1:])
    assert (table.view().chips, table.view().pot) == ((9 - paid, 9, 9, 9), 4 + paid)
    assert (told(table, "paid"), told(table, "die")) == ([paid] * 5, [value] + [None] * 4)


def test_set_needs_a_chip_to_pay_with():
    table = holding(*DICE, chips=1).draw("set")
    with refusal("no_chip"):
        table.do(0, "follow", value=12)
    table.do(0, "follow", value=9)
    assert table.view(0).die == 9


def test_raise_takes_a_chip_from_everybody_who_has_one(table):
    view = table.rig(chips=(0, 1, 5, 0)).follow("raise").view()
    assert (view.chips, view.pot) == ((0, 0, 4, 0), 6)


@pytest.mark.parametrize(
    ("card", "given", "code"),
    [
        *((card, {"seats": [0]}, "not_yourself") for card in ("spy", "range", "show")),
        *((card, {}, "needs_one_seat") for card in ("spy", "range", "show", "reroll")),
        ("spy", {"seats": [1, 2]}, "needs_one_seat"),
        ("spy", {"seats": [4]}, "no_such_seat"),
        ("spy", {"seats": [-1]}, "malformed"),
        ("spy", {"seats": [1], "value": 3}, "needs_no_value"),
        ("swap", {"seats": [1]}, "needs_two_seats"),
        ("swap", {"seats": [1, 1]}, "needs_two_seats"),
        ("swap", {"seats": [1, 2, 1]}, "needs_two_seats"),
        ("swap", {"seats": [1, 4]}, "no_such_seat"),
        ("pass_left", {"seats": [1]}, "needs_no_seat"),
        ("set", {"seats": [1], "value": 5}, "needs_no_seat"),
        ("set", {}, "needs_value"),
        ("set", {"value": 0}, "needs_value"),
        ("set", {"value": 13}, "needs_value"),
        ("set", {"value": True}, "malformed"),
    ],
)
def test_a_card_followed_wrongly_is_refused(table, card, given, code):
    table.draw(card)
    with refusal(code):
        table.do(0, "follow", **given)
