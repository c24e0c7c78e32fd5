import pytest
from msgspec.structs import replace

from tests.bench.bots import contest, interval, wits
from tests.rules.cup.playing import CupTable, holding
from whatgui.rules.cup.actions import Flip, Follow
from whatgui.rules.cup.beliefs import SHAKEN, believe
from whatgui.rules.cup.cards import FACES, MIX
from whatgui.rules.cup.game import GAME


def choice(table, level):
    seat = table.state.turn
    return GAME.bot(table.view(seat), seat, wits(level, b""))


def last_choice(table, card, level):
    """As if the deck had held only the cards played so far, and GAME OVER."""
    seat, played = table.state.turn, [card, *(turn.card for turn in table.state.log)]
    mix = {each: played.count(each) for each in MIX}
    view = replace(table.draw(card).view(seat), cards_left=1, mix=mix)
    return GAME.bot(view, seat, wits(level, b""))


@pytest.mark.parametrize("card", MIX)
def test_casual_flips_when_the_token_is_against_its_die(card):
    assert choice(holding(2, 7, 7).draw(card), "casual") == Flip()
    assert choice(holding(7, 11, 7).flip().draw(card), "casual") == Flip()


@pytest.mark.parametrize(
    ("die", "card", "early", "late"),
    [
        (7, "reroll", Follow((1,)), Follow((1,))),
        (7, "swap", Follow((1, 0)), Follow((1, 0))),
        (7, "set", Follow(value=9), Follow(value=12)),
        (11, "reroll", Follow((0,)), Follow((0,))),
        (11, "raise", Follow(), Follow()),
        (11, "pass_left", Flip(), Follow()),
        (11, "set", Flip(), Follow(value=12)),
    ],
)
def test_casual_sheds_a_middling_die_and_guards_a_good_one(die, card, early, late):
    assert choice(holding(9, die, 3).follow("show", 2).draw(card), "casual") == early
    assert last_choice(holding(9, die, 3).follow("show", 2), card, "casual") == late


def test_casual_does_not_spend_its_last_chip():
    assert last_choice(holding(7, 7, chips=2), "set", "casual") == Follow(value=9)


def likeliest(odds):
    return FACES[odds.index(max(odds))]


def test_sharp_follows_a_shown_die_from_cup_to_cup():
    table = holding(1, 12, 3, 4).follow("show", 1).follow("pass_left").follow("swap", 2, 3)
    cups = believe(table.follow("pass_right").view(0), 0)
    assert (table.state.dice[2], cups[2][11]) == (12, 1)
    assert believe(table.flip().follow("reroll", 2).draw("spy").view(0), 0)[2] == SHAKEN


def test_only_the_spy_believes_what_it_saw():
    table = holding(1, 2, 12).follow("spy", 2).draw("spy")
    assert (believe(table.view(0), 0)[2][11], believe(table.view(1), 1)[2]) == (1, SHAKEN)


def test_sharp_reads_a_range_a_flip_and_a_payment():
    table = holding(9, 2, 5, 6, 7).follow("range", 3).flip().follow("set", value=1).draw("spy")
    cups = believe(table.view(4), 4)
    assert sum(cups[3][4:8]) == pytest.approx(1)
    assert sum(cups[1][:6]) > 0.9
    assert (likeliest(cups[2]), sum(cups[2][3:9])) == (1, 0)


@pytest.mark.parametrize("seed", range(3))
def test_what_sharp_believes_never_rules_out_the_truth(seed):
    table = CupTable(2 + 2 * seed, seed, max_rounds=15)
    while not table.outcome:
        seat = table.awaited[0]
        if table.state.phase == "choose":
            for odds, die in zip(believe(table.view(seat), seat), table.state.dice, strict=True):
                assert odds[die - 1] > 0 and sum(odds) == pytest.approx(1)
        table.play(table.bot_move(seat))


def test_sharp_takes_the_die_that_it_knows_will_win():
    def table():
        return holding(9, 12, 6, 1).follow("show", 1).follow("show", 3)

    assert set(last_choice(table(), "swap", "sharp").seats) == {2, 1}
    assert last_choice(table(), "pass_left", "sharp") == Follow()


def test_sharp_flips_away_from_a_high_die_that_it_knows_is_beaten():
    def table():
        return holding(9, 12).flip().flip().follow("show", 1).follow("raise")

    assert last_choice(table(), "spy", "sharp") == Flip()
    assert last_choice(table(), "spy", "casual") == Follow((1,))


def test_sharp_does_not_pay_when_a_free_number_wins():
    table = holding(6, 2).follow("show", 1).follow("raise")
    assert last_choice(table, "set", "sharp").value in range(4, 10)


def test_sharp_is_the_same_for_the_same_seed():
    first, second = ([each.chips for each in contest(6)] for _ in range(2))
    assert first == second


def test_casual_is_no_straw_man():
    def always_flips(view, seat, wits):
        return Flip() if view.phase == "choose" else GAME.bot(view, seat, wits)

    _, _, at_most = interval([each.share for each in contest(1500, challenger=always_flips)])
    assert at_most < 1
