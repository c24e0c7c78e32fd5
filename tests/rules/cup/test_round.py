import random
from collections import Counter

import msgspec
import pytest

from tests.rules.cup.playing import CupTable, holding
from tests.rules.odds import is_uniform
from tests.rules.tables import box, refusal
from whatgui.rules.cup.actions import Draw, Flip, Follow, Next, Shake
from whatgui.rules.cup.cards import FACES, MIX, TARGETS, game_over_odds
from whatgui.rules.cup.game import GAME
from whatgui.rules.cup.options import Options
from whatgui.rules.cup.view import Standing
from whatgui.rules.refusal import Refused


def test_two_to_six_play():
    assert list(GAME.players) == [2, 3, 4, 5, 6]


def test_the_set_up():
    table = CupTable(3, first=1)
    view = table.view()
    assert (view.chips, view.pot, view.token, view.cards_left) == ((9, 9, 9), 3, "high", 16)
    assert (view.phase, view.waiting_on, view.starter) == ("shake", (0, 1, 2), 1)
    twice = dict.fromkeys(["spy", "swap", "reroll", "range", "set"], 2)
    once = dict.fromkeys(["pass_left", "pass_right", "reroll_all", "show", "raise", "game_over"], 1)
    assert Counter(table.state.deck) == twice | once


def test_the_dice_and_the_cards_are_fair():
    deals = [GAME.start(2, Options(), box(seed)) for seed in range(5000)]
    assert is_uniform((die for deal in deals for die in deal.dice), range(1, 13))
    assert is_uniform((deal.dice for deal in deals), [(a, b) for a in FACES for b in FACES])
    assert is_uniform((deal.deck.index("game_over") + 1 for deal in deals), range(12, 17))
    actions = ([card for card in deal.deck if card != "game_over"] for deal in deals)
    assert is_uniform((cards.index("raise") for cards in actions), range(15))


def test_the_odds_of_game_over_rise_through_the_last_five_cards():
    odds = [game_over_odds(left) for left in (16, 6, 5, 2, 1, 0)]
    assert odds == [0, 0, 0.2, 0.5, 1, 0]


def test_a_player_sees_their_own_die_once_they_have_shaken():
    table = holding(3, 8, 12)
    table.do(1, "shake")
    assert [view.die for view in table.views()] == [None, 8, None, None]
    with refusal("already_shaken"):
        table.do(1, "shake")
    with refusal("wrong_phase"):
        table.do(0, "draw")
    assert [view.die for view in table.shake().views()] == [3, 8, 12, None]
    assert {view.dice for view in table.views()} == {None}
    with refusal("already_shaken"):
        table.do(0, "shake")


def test_a_turn_is_a_draw_and_a_choice_and_passes_left():
    table = CupTable(3, first=2).shake()
    top = table.state.deck[0]
    for action in ("draw", "flip"):
        with refusal("not_your_turn"):
            table.do(0, action)
        with refusal("wrong_phase"):
            table.do(2, "next")
        table.do(2, action)
        assert {view.card for view in table.views()} == {top if action == "draw" else None}
    view = table.view()
    assert (view.phase, view.waiting_on, view.token, view.cards_left) == ("draw", (0,), "low", 15)
    assert table.flip().view().token == "high"


@pytest.mark.parametrize(("flips", "winner"), [(0, 2), (1, 1)])
def test_game_over_lifts_every_lid_and_the_token_names_the_winner(flips, winner):
    table = holding(5, 2, 11)
    for _ in range(flips):
        table.flip()
    view = table.reveal().view()
    assert (view.phase, view.card, view.dice) == ("reveal", "game_over", (5, 2, 11))
    assert (view.winners, view.chips[winner], view.pot) == ((winner,), 12, 0)
    assert view.waiting_on == (winner,)
    assert GAME.recap(table.state).flips == (flips, 0, 0)


def test_a_tie_of_two_shares_a_pot_of_five_and_one_chip_stays():
    table = CupTable(5).reveal(9, 1, 9, 2, 3)
    view = table.view()
    assert (view.chips, view.share, view.pot) == ((11, 9, 11, 9, 9), 2, 1)
    assert table.next().view().pot == 6


def test_the_whole_set_up_is_repeated_and_the_winner_starts():
    table = CupTable(3)
    first = table.state
    view = table.flip().reveal(5, 2, 11).next().view(0)
    assert (view.round, view.starter, view.token, view.cards_left) == (2, 1, "high", 16)
    assert (view.chips, view.pot, view.log, view.die, view.winners) == ((8, 11, 8), 3, (), None, ())
    assert table.state.deck != first.deck and table.state.dice != first.dice


@pytest.mark.parametrize(("starter", "next_starter"), [(0, 1), (1, 1), (2, 3), (3, 3), (4, 1)])
def test_after_a_tie_the_first_winner_clockwise_from_the_starter_starts(starter, next_starter):
    table = CupTable(5, first=starter).flip().flip().reveal(1, 9, 2, 9, 3).next()
    assert table.shake().awaited == (next_starter,)


def test_a_player_who_antes_their_last_chip_can_win_it_back():
    table = CupTable(3).rig(chips=(0, 9, 18))
    assert not table.view().final
    assert table.reveal(12, 1, 1).next().view().round == 2


def test_once_somebody_is_broke_the_richest_share_the_win_and_the_pot_is_nobodys():
    table = CupTable(3, chips=1).reveal(7, 7, 1)
    assert table.view().final and table.outcome is None
    assert table.next().view().pot == 1
    assert (table.outcome.scores, table.outcome.winners) == ((1, 1, 0), (0, 1))


def test_max_rounds_ends_the_game():
    table = CupTable(2, max_rounds=2).reveal(2, 1).next()
    assert table.view().final
    assert table.reveal(2, 1).next().outcome.scores == (12, 8)


def test_the_host_can_match_the_card_counts_to_their_box():
    table = CupTable(cards={"spy": 0, "raise": 6})
    counts = Counter(table.state.deck)
    assert (counts["spy"], counts["raise"], counts["swap"]) == (0, 6, 2)
    assert (table.view().cards_left, table.view().mix["raise"]) == (19, 6)
    assert "game_over" in table.state.deck[-5:]


@pytest.mark.parametrize("level", ["casual", "sharp"])
def test_the_smallest_deck_can_be_played(level):
    table = CupTable(3, cards=dict.fromkeys(MIX, 0) | {"set": 4}, max_rounds=10)
    while not table.outcome:
        table.play(table.bot_move(table.awaited[0], level))
    assert sum(table.outcome.scores) + table.view().pot == 30


@pytest.mark.parametrize(
    "option",
    [
        {"chips": 0},
        {"chips": 61},
        {"max_rounds": 0},
        {"cards": {"game_over": 2}},
        {"cards": {"spy": 7}},
        {"cards": {"spy": -1}},
        {"cards": dict.fromkeys(MIX, 0) | {"spy": 3}},
    ],
)
def test_a_bad_option_is_refused(option):
    with refusal("bad_option"):
        CupTable(**option)


@pytest.mark.parametrize("wrong", [{"starter": 2}, {"chips": [5]}, {"chips": [5, 0]}, {"pot": -1}])
def test_an_impossible_standing_cannot_be_read(wrong):
    sound = {"round": 2, "players": 2, "starter": 0, "chips": [5, 5], "pot": 0}
    assert msgspec.convert(sound, Standing)
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(sound | wrong, Standing)


def any_action(state, dice):
    if state.phase != "choose":
        return {"shake": Shake, "draw": Draw, "reveal": Next}[state.phase]()
    if dice.random() < 0.3:
        return Flip()
    seats = tuple(dice.sample(state.seats, TARGETS.get(state.card, 0)))
    return Follow(seats, dice.choice(FACES) if state.card == "set" else None)


def test_chips_and_pot_never_change_in_10000_short_games():
    dice, left_over = random.Random(0), 0
    for seed in range(10_000):
        players, chips, chest = 2 + seed % 5, 1 + seed % 3, box(seed)
        state = GAME.start(players, Options(chips=chips), chest)
        while awaited := GAME.awaited(state):
            try:
                state = GAME.apply(state, awaited[0], any_action(state, dice), chest)
            except Refused:
                continue
            assert sum(state.chips) + state.pot == players * chips
            assert min(*state.chips, state.pot) >= 0
        left_over += state.pot > 0
    assert left_over, "no game had a pot that would not divide"
