from collections import Counter

import pytest
from msgspec.structs import replace

from tests.rules.tables import box, questions, refusal
from tests.rules.what.playing import Table
from whatgui.rules.questions import CATEGORIES, Question


def asked_in(table):
    return [table.play_round(1 + round % 3) for round in range(table.options.rounds)]


@pytest.mark.parametrize("seed", range(5))
def test_no_question_comes_up_while_a_less_worn_one_is_left(seed):
    deck = [replace(each, seen=(seed + n) % 3) for n, each in enumerate(questions(4))]
    by_text, times = {each.text: each for each in deck}, Counter()
    for text in asked_in(Table(3, box(seed, deck), rounds=30)):
        rivals = [each for each in deck if each.category == by_text[text].category]
        assert (times[text], by_text[text].seen) == min((times[e.text], e.seen) for e in rivals)
        times[text] += 1


def test_a_full_pile_shows_new_questions_on_every_card():
    table, cards = Table(3, box(0, questions(96))), []
    while not table.outcome:
        cards += table.view(table.questioner).card
        table.play_round()
    assert len(set(cards)) == 45


def test_a_pile_of_one_card_lasts_a_game():
    assert len(set(asked_in(Table(3, box(0, questions(1)))))) == 3


def test_a_pile_without_a_category_is_refused():
    with refusal("no_questions"):
        Table(box=box(0, questions(1)[:2]))


def with_own_deck(each, seen=0):
    own = (
        Question(f"Our joke {n}?", CATEGORIES[n % 3], seen=seen, own=True) for n in range(3 * each)
    )
    return (*questions(96), *own)


def own_asked(deck, seed):
    return sum(text.startswith("Our") for text in asked_in(Table(3, box(seed, deck))))


def test_a_small_deck_of_the_hosts_gets_about_half_of_the_rounds():
    # In proportion to its size it would get 7 of these 150 rounds.
    assert 60 <= sum(own_asked(with_own_deck(5), seed) for seed in range(10)) <= 90


def test_a_large_deck_of_the_hosts_keeps_its_share():
    assert 100 <= sum(own_asked(with_own_deck(288), seed) for seed in range(10)) <= 125


def test_the_hosts_questions_wait_their_turn_once_they_have_been_seen():
    assert own_asked(with_own_deck(5, seen=1), 0) == 0


def own(count, kinds):
    return [Question(f"What is our joke {n}?", kinds[n % len(kinds)]) for n in range(count)]


@pytest.mark.parametrize("kinds", [CATEGORIES, (3,)])
@pytest.mark.parametrize(("count", "rounds"), [(1, 1), (4, 5), (7, 15), (15, 15)])
def test_every_slipped_in_question_comes_up_once(count, rounds, kinds):
    slipped = own(count, kinds)
    asked = Counter(asked_in(Table(3, box(count, slipped=slipped), rounds=rounds)))
    assert [asked[each.text] for each in slipped] == [1] * count


def test_a_slipped_in_question_takes_the_first_round_that_its_mark_allows():
    slipped = own(2, (3,))
    assert set(asked_in(Table(3, box(slipped=slipped), rounds=5))[2:4]) == {q.text for q in slipped}


def test_a_question_slipped_in_twice_or_from_the_deck_comes_up_once():
    deck = questions(2)
    again = replace(deck[0], text=deck[0].text.upper())
    for seed in range(6):
        asked = asked_in(Table(3, box(seed, deck, [again, deck[0]]), rounds=4))
        assert [text.lower() for text in asked].count(deck[0].text.lower()) == 1


def test_more_slipped_in_questions_than_rounds_are_refused():
    with refusal("too_few_rounds"):
        Table(box=box(slipped=own(4, (1,))), rounds=3)


def test_the_questioner_can_swap_five_cards_a_round():
    table = Table()
    with refusal("not_your_turn"):
        table.do(1, "swap")
    offered = {table.view(0).card[0]}
    for left in (4, 3, 2, 1, 0):
        table.do(0, "swap")
        offered.add(table.view(0).card[0])
        assert (table.view().swaps_left, table.view().category) == (left, 1)
    assert len(offered) == 6
    with refusal("no_more_swaps"):
        table.do(0, "swap")
    table.play_round()
    assert table.view().swaps_left == 5
    with refusal("wrong_phase"):
        table.ask().do(1, "swap")


def test_a_question_that_did_not_suit_stays_away_though_it_is_the_freshest():
    unsuitable, *rest = questions(12)
    table = Table(3, box(0, [unsuitable, *(replace(each, seen=1) for each in rest)]))
    assert table.view(0).card[0] == unsuitable.text
    table.do(0, "swap")
    table.do(0, "swap")
    assert unsuitable.text not in asked_in(table)


def test_a_slipped_in_question_can_be_swapped_too():
    slipped = own(1, (2,))
    table = Table(box=box(slipped=slipped), rounds=1)
    assert (table.view().category, table.view(0).card[1]) == (2, slipped[0].text)
    table.do(0, "swap")
    assert table.view().category == 1
    assert slipped[0].text not in table.view(0).card
