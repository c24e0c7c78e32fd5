"""What must hold for every game in the catalog. A new game's folder joins by itself."""

import random
from collections import Counter
from dataclasses import replace as rewired
from functools import cache
from itertools import pairwise
from string import Formatter
from typing import Any, NamedTuple, get_args

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import inspect
from msgspec.json import decode, encode
from msgspec.structs import replace

from tests.rules.tables import Table, box, invent, move, refusal, sentence
from whatgui.rules.catalog import games
from whatgui.rules.chance import Chance
from whatgui.rules.contract import Level, Move
from whatgui.rules.refusal import Refused, Why

MOST_MOVES = 50_000
ROUNDS = 4

pytestmark = pytest.mark.parametrize("game", games().values(), ids=games())


class Played(NamedTuple):
    table: Table
    states: list[Any]
    moves: list[Move]

    def moments(self):
        return zip(self.states, self.moves, self.states[1:], strict=False)


def at_random(game, table, dice):
    """Invents moves until one is legal. Now and then it is the host's."""
    actions, rulings = type_info(game.action_type), type_info(game.ruling_type)
    for _ in range(MOST_MOVES):
        seat = None if dice.random() < 0.02 else dice.choice(table.awaited)
        action = invent(rulings if seat is None else actions, dice, table.players)
        if action["type"] != "last_round":
            try:
                game.play(table.state, move(seat, action), table.box)
            except Refused as refused:
                sentence(refused)
            else:
                return move(seat, action)
    raise AssertionError(f"nobody can move in {table.view()}")


def by_bots(game, table, dice):
    seat = dice.choice(table.awaited)
    return table.bot_move(seat, get_args(Level)[seat == 1])


type_info = cache(inspect.type_info)


def play_out(game, players, mover, seed, rounds=None, **options):
    table, dice = Table(game, players, box(seed), **options), random.Random(seed)
    played = Played(table, [table.state], [])
    while not table.outcome:
        assert len(played.moves) < MOST_MOVES, "the game does not end"
        ending = table.state.round == rounds and not table.state.last_round
        made = move(None, {"type": "last_round"}) if ending else mover(game, table, dice)
        table.play(made)
        played.moves.append(made)
        played.states.append(table.state)
    return played


@cache
def samples(id):
    """Short games at the smallest, a middling and the largest table, with each switch thrown."""
    game = games()[id]
    fewest, most = game.players[0], game.players[-1]
    switches = [
        {field.name: not field.default}
        for field in type_info(game.options_type).fields
        if isinstance(field.type, inspect.BoolType)
    ]
    plans = [(fewest, ROUNDS, {}), (min(fewest + 2, most), ROUNDS, {}), (most, 1, {})]
    plans += [(fewest, ROUNDS, switch) for switch in switches]
    return [
        play_out(game, players, mover, seed, rounds, **options)
        for seed, (players, rounds, options) in enumerate(plans)
        for mover in (at_random, by_bots)
    ]


def moments(game):
    for played in samples(game.id):
        for before, made, after in played.moments():
            yield played.table, before, made, after


def with_signals(game, table, state, dice):
    """The state after some made-up signals, which may or may not have been taken."""
    for _ in range(8 if game.signals else 0):
        sent = invent(type_info(game.signals.signal_type), dice, table.players)
        sent |= {name: getattr(state, name) for name in sent if hasattr(state, name)}
        seat = dice.choice(onlookers(table))
        signal = msgspec.convert(sent, game.signals.signal_type)
        state = game.signals.apply(state, seat, "a watcher", signal)
    return state


def onlookers(table):
    return [*range(table.players), None]


def ends_round(game, before, after):
    return after.round != before.round or game.outcome(after)


@pytest.mark.parametrize("mover", [at_random, by_bots])
def test_play_always_ends_and_names_the_best(game, mover):
    for seed in range(4):
        players = game.players[seed % len(game.players)]
        table = play_out(game, players, mover, seed).table
        scores, winners = table.outcome.scores, table.outcome.winners
        assert len(scores) == players
        assert winners and len({scores[seat] for seat in winners}) == 1
        assert table.awaited == ()
        assert {view.phase for view in table.views()} == {"over"}


def test_the_same_seed_and_moves_give_the_same_game(game):
    for played in samples(game.id):
        state = played.states[0]
        assert state == game.start(played.table.players, played.table.options, played.table.box)
        for made in played.moves:
            state = game.play(decode(encode(state), type=game.state_type), made, played.table.box)
        assert state == played.states[-1]


@pytest.mark.parametrize("codec", [msgspec.json, msgspec.msgpack], ids=["json", "msgpack"])
def test_everything_survives_encoding(game, codec):
    def survives(thing, kind):
        return codec.decode(codec.encode(thing), type=kind) == thing

    for _, before, made, after in moments(game):
        assert survives(after, game.state_type)
        assert survives(game.view(after, made.seat), game.view_type)
        assert survives(game.standing(after), game.standing_type)
        assert not ends_round(game, before, after) or survives(game.recap(before), game.recap_type)


def leaks(game):
    """What changed for somebody when only what they may not know was changed."""

    def side(state, seat):
        return game.signals.side_view(state, seat, "somebody")

    for number, (table, before, _, after) in enumerate(moments(game)):
        before = with_signals(game, table, before, random.Random(number))
        told = [game.standing, *([game.question] if game.question else [])]
        told += [game.recap] if ends_round(game, before, after) else []
        for seat in onlookers(table):
            other = game.reimagine(before, seat, Chance(b"reimagine", number, seat))
            if encode(game.view(other, seat)) != encode(game.view(before, seat)):
                yield f"seat {seat}'s view: {game.view(before, seat)}"
            if game.signals and side(other, seat) != side(before, seat):
                yield f"seat {seat}'s side view: {side(before, seat)}"
            yield from (tell.__name__ for tell in told if tell(other) != tell(before))


def test_what_a_seat_may_not_know_changes_nothing_that_it_is_told(game):
    assert next(leaks(game), None) is None


def test_signals_change_no_view_and_no_prompt(game):
    for number, (table, state, made, _) in enumerate(moments(game)):
        signalled = with_signals(game, table, state, random.Random(number))
        assert game.view(signalled, made.seat) == game.view(state, made.seat)
        assert (signalled.step, game.standing(signalled)) == (state.step, game.standing(state))


def test_that_check_fails_when_a_view_is_the_whole_state(game):
    assert any(leaks(rewired(game, view=lambda state, seat: state)))


def test_that_check_fails_when_a_view_is_the_neighbours(game):
    def neighbours(state, seat):
        return game.view(state, 1 if seat == 0 else 0)

    assert any(leaks(rewired(game, view=neighbours)))


def test_reimagining_changes_something_in_every_phase_of_play(game):
    tried, changed = Counter(), Counter()
    for number, (_, state, made, _) in enumerate(moments(game)):
        for seat in (made.seat, None):
            phase = game.view(state, seat).phase
            tried[phase] += 1
            changed[phase] += game.reimagine(state, seat, Chance(b"", number)) != state
    assert all(changed[phase] > tried[phase] / 2 for phase in tried), (changed, tried)


def test_any_action_of_the_right_shape_gives_a_state_or_a_whole_sentence(game):
    dice, codes = random.Random(0), set()
    for table, state, _, _ in moments(game):
        for seat in (None, dice.randrange(-1, table.players + 1), dice.choice(game.awaited(state))):
            kind = type_info(game.ruling_type if seat is None else game.action_type)
            try:
                after = game.play(state, move(seat, invent(kind, dice, table.players)), table.box)
            except Refused as refused:
                assert sentence(refused).endswith(".")
                codes.add(refused.reason.code)
            else:
                assert game.view(after, None).round >= state.round
    assert {"no_such_seat", "wrong_phase"} <= codes


JSON = st.recursive(st.none() | st.booleans() | st.integers() | st.text(), st.lists, max_leaves=3)


@settings(max_examples=40)
@given(data=st.data())
def test_any_bytes_give_a_state_or_a_refusal(game, data):
    played = samples(game.id)[0]
    state, made, _ = data.draw(st.sampled_from(list(played.moments())))
    legal = decode(made.action)
    spoilt = st.dictionaries(st.sampled_from(sorted(legal)), JSON).map(lambda bad: legal | bad)
    try:
        after = game.play(state, move(made.seat, data.draw(st.binary() | spoilt)), played.table.box)
    except Refused as refused:
        assert sentence(refused)
    else:
        assert decode(encode(after), type=game.state_type) == after


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize(
    "junk",
    [b"", b"{}", b"[]", b"null", b'{"type": "dance"}', b'{"type": "\xff"}', b'{"a":' * 100_000],
    ids=lambda junk: repr(junk[:18]),
)
def test_what_is_no_action_is_malformed(game, seat, junk):
    with refusal("malformed"):
        Table(game, game.players[0], box()).play(move(seat, junk))


def test_a_player_cannot_make_the_hosts_ruling(game):
    with refusal("malformed"):
        Table(game, game.players[0], box()).do(0, "last_round")


def test_nothing_is_accepted_after_the_end(game):
    played = samples(game.id)[0]
    with refusal("game_over"):
        game.play(played.states[-1], played.moves[-1], played.table.box)


def test_the_host_can_end_the_game_after_this_round(game):
    table = Table(game, game.players[0], box())
    step = table.state.step
    table.do(None, "last_round")
    assert (table.outcome, table.state.step) == (None, step)
    table.play_bots()
    assert table.state.round == 1


def test_step_rises_whenever_somebody_is_asked_anew(game):
    for _, before, made, after in moments(game):
        was, now = game.view(before, None), game.view(after, None)
        if after.step == before.step:
            assert (now.round, now.phase) == (was.round, was.phase)
            # A ruling that names a seat may excuse it.
            done = decode(made.action).get("seat") if made.seat is None else made.seat
            assert set(now.waiting_on) == set(was.waiting_on) - {done}
        else:
            assert after.step > before.step


def test_every_view_says_who_is_awaited(game):
    for _, state, made, _ in moments(game):
        assert game.view(state, made.seat).waiting_on == game.awaited(state) != ()


def test_a_standing_holds_for_its_round_and_deals_it_again(game):
    for played in samples(game.id):
        table, opened = played.table, played.states[0]
        for before, after in pairwise(played.states):
            assert game.standing(before) == game.standing(opened)
            if after.round == before.round:
                continue
            opened = after
            standing = decode(encode(game.standing(after)), type=game.standing_type)
            assert (standing.round, standing.players) == (after.round, table.players)
            # Under the same seed, the table sees the same opening, scores included.
            again = game.deal(standing, table.options, table.box)
            again = replace(again, last_round=after.last_round)
            assert game.view(again, None) == game.view(after, None)
            assert game.standing(game.deal(standing, table.options, box("new host"))) == standing


def test_the_last_recap_has_the_final_scores(game):
    for played in samples(game.id):
        last = played.states[-2]
        recap = game.recap(last)
        assert (recap.round, recap.scores) == (last.round, played.table.outcome.scores)


def test_every_phase_has_a_tempo_that_a_bot_can_keep(game):
    assert set(game.tempo) == {game.view(state, None).phase for _, state, _, _ in moments(game)}
    assert all(0 < tempo.bot < tempo.brisk for tempo in game.tempo.values())


def test_refusal_codes_are_unique_across_games(game):
    others = [Why, *(other.reasons for other in games().values() if other is not game)]
    assert not {each.code for each in game.reasons} & {e.code for kind in others for e in kind}
    # Two members with one sentence would be one member, with one code.
    assert len(game.reasons) == len(game.reasons.__members__)


def test_every_gap_in_a_sentence_has_a_plain_name(game):
    for reason in (*Why, *game.reasons):
        gaps = [gap for _, gap, _, _ in Formatter().parse(reason.value) if gap is not None]
        assert all(gap.isidentifier() for gap in gaps)


def test_too_few_or_too_many_players_are_refused(game):
    for players in (game.players[0] - 1, game.players[-1] + 1):
        with refusal("player_count"):
            Table(game, players, box())


@pytest.mark.parametrize("option", [{"colour": 1}, {"first": "Bo"}, {"first": -1}, {"first": 99}])
def test_a_bad_option_is_refused(game, option):
    with refusal("bad_option"):
        Table(game, game.players[0], box(), **option)


def test_the_first_player_is_named_or_left_to_chance(game):
    players = game.players[0]
    named = [game.opening(players, game.options({}), seat) for seat in range(players)]
    for seat in range(players):
        assert game.standing(Table(game, players, box(), first=seat).state) == named[seat]
    by_chance = [game.standing(Table(game, players, box(seed)).state) for seed in range(40)]
    assert {named.index(standing) for standing in by_chance} == set(range(players))
