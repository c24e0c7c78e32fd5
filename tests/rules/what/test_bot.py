from collections import Counter

import pytest

from tests.rules.tables import LINES, NAMES, PHRASEBOOK, box, move
from tests.rules.what.playing import Table
from whatgui.rules.contract import Wits
from whatgui.rules.questions import CATEGORIES, Phrasebook, Question
from whatgui.rules.what.game import GAME


def action(table, seat, seed=0, phrasebook=PHRASEBOOK):
    wits = Wits(seed.to_bytes(2), phrasebook, NAMES[: table.players], rank=seat)
    return GAME.bot(table.view(seat), seat, wits)


def knowing(table, answers, general):
    question = Question(GAME.question(table.state), 1, answers)
    return Phrasebook([question], dict.fromkeys(CATEGORIES, general))


def test_the_first_bots_write_the_answers_that_fit():
    table = Table().ask()
    phrasebook = knowing(table, ("a cat", "more boxes"), LINES)
    texts = [action(table, seat, phrasebook=phrasebook).text for seat in range(3)]
    assert set(texts[:2]) == {"a cat", "more boxes"}
    assert texts[2] in LINES


@pytest.mark.parametrize("general", [LINES, ("soup", "2"), ()])
def test_no_two_bots_write_the_same_whatever_the_deck_suggests(general):
    table = Table(17).ask()
    phrasebook = knowing(table, ("Soup!", "soup", "A EGG", " ", "x" * 141), general)
    for seat in range(17):
        table.play(move(seat, action(table, seat, phrasebook=phrasebook)))
    assert [each.pickable for each in table.read().view().responses] == [True] * 17


def test_bots_do_not_repeat_their_general_lines_while_there_are_others():
    lines = [f"line {number}" for number in range(60)]
    phrasebook, table, written = Phrasebook([], dict.fromkeys(CATEGORIES, lines)), Table(), []
    while not table.outcome:
        category = table.ask().view().category
        written += [(category, action(table, seat, 0, phrasebook).text) for seat in range(4)]
        table.write().read().pick(1).guess().do(table.questioner, "next")
    assert len(set(written)) == 60


def test_a_bot_likes_effort_seldom_picks_its_own_and_never_a_twin():
    table = Table(5).ask().write("mine", "no", "a goose in a long coat", "twin", "twin").read()
    picks = Counter(table.state.slips[action(table, 0, seed).id].author for seed in range(300))
    assert [author for author, _ in picks.most_common()] == [2, 1, 0]


def test_a_bot_leans_to_whoever_has_been_named_and_away_from_the_questioner():
    table = Table(5).ask().write().read().pick(1).guess(4, 4)
    guesses = Counter(action(table, 3, seed).seat for seed in range(400))
    ranking = [seat for seat, _ in guesses.most_common()]
    assert (ranking[0], ranking[-1], len(ranking)) == (4, 0, 4)


def test_a_bot_that_is_the_author_guesses_as_if_it_were_not():
    for seed in range(20):
        author, other = (Table(box=box(seed)).ask().write().read().pick(n) for n in (1, 2))
        assert action(author, 1, seed) == action(other, 1, seed)


def test_bots_of_different_laptops_that_wrote_the_same_do_not_do_so_for_ever():
    table, written = Table().ask(), set()
    for _ in range(12):
        written.add(action(table, 0, phrasebook=knowing(table, ("a", "b"), LINES)).text)
        for seat in range(table.players):
            table.do(seat, "write", text="the same")
        table.read().ask()
    assert written == {"a", "b"}
