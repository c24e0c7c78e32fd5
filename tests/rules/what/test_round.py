import pytest
from msgspec.json import encode
from msgspec.structs import replace

from tests.rules.odds import is_uniform
from tests.rules.tables import QUESTIONS, box, refusal
from tests.rules.what.playing import Table
from whatgui.rules.questions import Question
from whatgui.rules.what.game import GAME


def at_round(number, **options):
    table = Table(**options)
    for _ in range(number - 1):
        table.play_round()
    return table


def test_three_to_seventeen_play():
    assert list(GAME.players) == list(range(3, 18))


def test_a_game_has_fifteen_marked_rounds_and_the_questioner_moves_left():
    table, seen = Table(first=2), []
    while not table.outcome:
        seen.append((table.view().category, table.questioner, table.view().final))
        table.play_round()
    marks, questioners, finals = zip(*seen, strict=True)
    assert " ".join(str(mark or "?") for mark in marks) == "1 2 3 ? 1 2 3 ? 1 2 3 ? ? ? ?"
    assert questioners == tuple((2 + round) % 4 for round in range(15))
    assert finals == (False,) * 14 + (True,)
    assert table.view(3).sheet == tuple(f"round {round}, seat 3" for round in range(1, 16))


def test_a_longer_game_repeats_the_marks():
    assert at_round(17, rounds=20).view().category == 2


@pytest.mark.parametrize("rounds", [0, 151, 1.5, "3"])
def test_a_silly_number_of_rounds_is_refused(rounds):
    with refusal("bad_option"):
        Table(rounds=rounds)


def test_only_the_questioner_sees_the_card():
    card, *others = (view.card for view in Table().views())
    kinds = {question.text: question.category for question in QUESTIONS}
    assert [kinds[text] for text in card] == [1, 2, 3]
    assert others == [None] * 4


def test_a_marked_round_asks_its_own_category():
    table = Table()
    with refusal("wrong_category"):
        table.do(0, "ask", category=3)
    with refusal("not_your_turn"):
        table.do(1, "ask", category=1)
    table.do(0, "ask", name="ignored")
    assert {view.question for view in table.views()} == {table.view(0).card[0]}


def test_the_reader_chooses_in_a_question_mark_round():
    table = at_round(4)
    for nothing in (None, 0, 4):
        with refusal("needs_category"):
            table.do(3, "ask", category=nothing)
    table.do(3, "ask", category=3)
    assert (table.view().category, table.view().question) == (3, table.view(3).card[2])


def test_a_personal_question_needs_a_name():
    table = at_round(2)
    for nobody in (None, "", " \u200b"):
        with refusal("needs_name"):
            table.do(1, "ask", name=nobody)
    with refusal("long_name"):
        table.do(1, "ask", name="x" * 41)
    table.do(1, "ask", name=" \u202e<b>Ada\n")
    assert table.view().question.startswith("What does <b>Ada keep")
    assert GAME.question(table.state).startswith("What does _____ keep")


def test_a_personal_question_without_a_blank_needs_no_name():
    table = Table(box=box(slipped=[Question("What would Gran say?", 2)]), rounds=1)
    table.do(0, "ask")
    assert table.view().question == "What would Gran say?"


def test_a_response_can_be_changed_until_the_last_is_in():
    table = Table(3).ask()
    for seat, text in [(1, "first"), (0, "mine"), (1, "second")]:
        table.do(seat, "write", text=text)
    assert table.awaited == (2,)
    assert [view.sheet and view.sheet[0] for view in table.views()] == [
        "mine",
        "second",
        None,
        None,
    ]
    table.do(2, "write", text="last")
    with refusal("not_your_turn"):
        table.do(1, "write", text="third")
    with refusal("wrong_phase"):
        table.do(0, "write", text="third")
    assert {each.text for each in table.read().view().responses} == {"mine", "second", "last"}


def test_a_response_has_1_to_140_code_points_after_trimming():
    table = Table().ask()
    for blank in ("", " \n", "\u200b\u3164"):
        with refusal("blank_response"):
            table.do(0, "write", text=blank)
    with refusal("long_response"):
        table.do(0, "write", text="e\u0301" * 70 + "x")
    for text in ("?", "🦆" * 140, "R&D <s>rocks", "=1+1"):
        table.do(0, "write", text=f"  {text}\n")
        assert table.view(0).sheet[0] == text


def test_responses_are_read_one_at_a_time_and_alike_on_every_screen():
    table = Table().ask().write()
    for count in range(1, 5):
        (read,) = {tuple((r.id, r.text) for r in view.responses) for view in table.views()}
        assert (table.view().phase, [id for id, _ in read]) == ("read", list(range(count)))
        with refusal("not_your_turn"):
            table.do(1, "next")
        with refusal("wrong_phase"):
            table.do(0, "pick", id=0)
        table.do(0, "next")
    assert table.view().phase == "pick"


def test_a_responses_place_says_nothing_of_its_author_over_1000_rounds():
    places = []
    for seed in range(10):
        table = Table(3, box(seed), rounds=100)
        while not table.outcome:
            table.ask().write().read()
            places.append(tuple(map(table.id_of, range(3))))
            table.pick(1).guess().do(table.questioner, "next")
    assert is_uniform(places, [(0, 1, 2), (0, 2, 1), (1, 0, 2), (1, 2, 0), (2, 0, 1), (2, 1, 0)])


@pytest.mark.parametrize("blind", [False, True])
def test_only_a_sighted_questioner_ever_learns_who_wrote_the_rest(blind):
    table = Table(rounds=1, blind_questioner=blind).ask().write().read().pick(2).guess()
    table.do(0, "next")
    own, *others = table.views()
    assert all(each.author is None for view in others for each in view.responses)
    for each in own.responses:
        assert each.author == (None if blind else int(each.text[-1]))
    assert {view.author for view in table.views()} == {2}


def test_twins_cannot_be_picked():
    table = Table().ask().write("Pizza!", "soup", " pi zza", "???").read()
    first, second = sorted(map(table.id_of, (0, 2)))
    twins = {each.id: each.twin_of for each in table.view().responses if not each.pickable}
    assert twins == {first: first, second: first}
    for id in twins:
        with refusal("unpickable"):
            table.do(0, "pick", id=id)
    for id in (-1, 4):
        with refusal("no_such_response"):
            table.do(0, "pick", id=id)
    assert table.pick(3).view().picked == table.id_of(3)


def test_a_response_does_not_give_away_a_twin_that_is_still_unread():
    (first,) = Table(3).ask().write("same", "same", "same").view().responses
    assert (first.pickable, first.twin_of) == (True, None)


@pytest.mark.parametrize("texts", [("Yes", "yes!", "YES", "y e s"), ("a", "b", "A", "B")])
def test_the_round_starts_again_when_nothing_can_be_picked(texts):
    table = at_round(4)
    before = table.view(3)
    table.ask().write(*texts)
    assert table.view().phase == "read"
    after = table.read().view(3)
    assert not set(after.card) & set(before.card)
    assert after == replace(before, card=after.card, restarts=1)
    table.play_round()
    assert (table.state.round, table.view().restarts) == (5, 0)


def test_guesses_go_clockwise_from_the_left_of_the_questioner():
    table = Table(first=2).ask().write().read().pick(0)
    for guesser in (3, 0, 1):
        assert (table.awaited, table.view().author) == ((guesser,), None)
        with refusal("not_your_turn"):
            table.do(2, "guess", seat=0)
        with refusal("not_yourself"):
            table.do(guesser, "guess", seat=guesser)
        with refusal("no_such_seat"):
            table.do(guesser, "guess", seat=4)
        assert table.view().scores == (0, 0, 0, 0)
        table.do(guesser, "guess", seat=2)
        assert table.view().guesses[guesser] == 2
    assert (table.view().phase, table.view().guesses) == ("reveal", (2, 2, None, 2))


def test_nothing_sets_the_authors_turn_apart():
    one = Table().ask().write("a", "b", "c", "d").read().pick(1)
    slips = [replace(slip, author=3 - slip.author) for slip in one.state.slips]
    other = Table()
    other.state = replace(one.state, slips=tuple(slips))
    for _ in range(3):
        assert encode(one.views()[1:]) == encode(other.views()[1:])
        one.guess(0), other.guess(0)
    assert (one.view().author, other.view().author) == (1, 2)


@pytest.mark.parametrize(
    ("author", "guesses", "scores"),
    [
        (2, (2, 1, 2), (0, 1, 0, 1)),
        (2, (3, 1, 2), (0, 0, 0, 1)),
        (2, (3, 1, 0), (0, 0, 3, 0)),
        (0, (2, 1, 2), (1, 0, 0, 0)),
        (0, (0, 0, 1), (0, 1, 1, 0)),
    ],
)
def test_scoring(author, guesses, scores):
    table = Table().ask().write().read().pick(author).guess(*guesses)
    assert (table.view().scores, table.view().points) == (scores, (scores,))
    earlier = table.view().before_the_reveal()
    assert (earlier.scores, earlier.points) == ((0, 0, 0, 0), ())
    recap = GAME.recap(table.state)
    assert (recap.author, recap.response) == (author, table.line(author))


def test_the_highest_score_wins_and_a_tie_is_shared():
    table = Table(rounds=1).ask().write().read().pick(2).guess(2, 1, 2)
    assert table.outcome is None
    table.do(0, "next")
    assert (table.outcome.scores, table.outcome.winners) == ((0, 1, 0, 1), (1, 3))
