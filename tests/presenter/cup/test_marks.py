from dataclasses import replace

import pytest
from msgspec import structs

from tests.scenes import NAMES, Playthrough
from tests.ui.games.cup.rigged import holding, play
from whatgui.presenter.cup.changes import spoken_change
from whatgui.presenter.cup.dice import peek_text, secret_dice
from whatgui.presenter.cup.marks import (
    NO_PEEKS,
    after_peek,
    die_marks,
    mark_line,
    peek_prompt,
    public_tag,
)
from whatgui.presenter.language import ENGLISH
from whatgui.rules.chance import Chance


def tags(game, seat=None):
    return [public_tag(mark) for mark in die_marks(game.scene(seat))]


def test_what_the_table_learnt_travels_with_the_die():
    game = play(holding(2, 7, 11), ("range", 1), ("show", 2))
    assert tags(game) == ["", "5–8", "11"]
    assert tags(play(game, "pass_left")) == ["11", "", "5–8"]
    assert tags(play(game, ("swap", 0, 1), "flip")) == ["", "11", "5–8"]
    assert tags(play(game, ("range", 1), "pass_right")) == ["11", "5–8", ""]
    assert tags(play(game, "game_over")) == ["", "", ""]


@pytest.mark.parametrize(
    ("turn", "left"),
    [(("reroll", 1), ["", "", "11"]), ("reroll_all", ["", "", ""]), (("set", 5), ["", "5–8", ""])],
)
def test_it_lapses_when_the_die_is_shaken_or_set(turn, left):
    assert tags(play(holding(2, 7, 11), ("range", 1), ("show", 2), turn)) == left


def test_a_spied_die_is_followed_by_the_spy_alone():
    game = play(holding(2, 7, 11), ("spy", 1), ("swap", 1, 2))
    assert secret_dice(game.scene(0)) == {0: 2, 2: 7}
    assert secret_dice(game.scene(1)) == {1: 11}
    assert secret_dice(game.scene(None)) == {}
    assert secret_dice(play(game, ("reroll", 2)).scene(0)) == {0: 2}


def test_your_own_die_is_followed_only_if_you_had_peeked(plain):
    game = holding(2, 7, 11)
    peeks = after_peek(NO_PEEKS, game.scene(0))
    scene = play(game, "pass_left").scene(0)
    assert secret_dice(scene) == {0: 11}
    assert plain(peek_text(scene, ENGLISH, peeks).text) == "Your die shows 11\nBo’s die shows 2"


def test_a_peek_tells_what_was_spied_even_after_it_has_lapsed(plain):
    scene = play(holding(2, 7, 11), ("spy", 1), ("reroll", 1)).scene(0)
    assert plain(peek_text(scene, ENGLISH).text) == "Your die shows 2\nYou saw Bo’s die: 7"


def test_a_public_view_shows_nothing_that_was_peeked_at():
    game = holding(2, 7, 11)
    peeks = after_peek(NO_PEEKS, game.scene(0))
    scene = play(game, "pass_left").scene(0)
    assert secret_dice(replace(scene, view=game.view(None)), peeks) == {}


def test_peeks_do_not_outlive_a_new_deal_of_the_same_round():
    game = holding(2, 7, 11)
    peeks = after_peek(NO_PEEKS, game.scene(0))
    scene = play(game, "pass_left").scene(0)
    dealt_again = replace(scene, match=structs.replace(scene.match, prompt="another.3"))
    assert secret_dice(dealt_again, peeks) == {0: 11}


@pytest.mark.parametrize(
    ("turn", "changes"),
    [
        *((turn, True) for turn in ("pass_left", "reroll_all", ("swap", 0, 2), ("reroll", 2))),
        *(
            (turn, False)
            for turn in ("flip", ("swap", 0, 1), ("reroll", 1), ("spy", 2), ("set", 5))
        ),
    ],
)
def test_your_cup_asks_for_a_peek_when_its_die_may_have_changed(turn, changes):
    game = holding(7, 7, 7)
    before = game.scene(2)
    assert die_marks(before)[2].unseen
    peeks = after_peek(NO_PEEKS, before)
    scene = play(game, turn).scene(2)
    assert die_marks(scene, peeks)[2].unseen == changes
    assert bool(spoken_change(before, scene, ENGLISH)) == changes
    assert not die_marks(scene, after_peek(peeks, scene))[2].unseen


def test_a_player_who_was_away_is_told_what_their_stand_in_set_and_spied(plain):
    game = holding(2, 7, 11)
    peeks = after_peek(NO_PEEKS, game.scene(0))
    scene = play(game, ("set", 9), "flip", "flip", ("spy", 2)).scene(0)
    marks = die_marks(scene, peeks)
    prompts = [peek_prompt(mark, ENGLISH, own=seat == 0) for seat, mark in enumerate(marks)]
    assert prompts == ["New die! Peek", "", "Hold to see"]
    assert plain(peek_text(scene, ENGLISH, peeks).text) == "Your die shows 9\nCy’s die shows 11"


def without_a_peek(scene, peeks):
    """All that the marks put on screen, or say, while nothing is held."""
    return [
        (
            public_tag(mark),
            peek_prompt(mark, ENGLISH, own=seat == scene.you),
            mark.is_secret,
            mark_line(scene, seat, mark, ENGLISH),
        )
        for seat, mark in enumerate(die_marks(scene, peeks))
    ]


@pytest.mark.parametrize("seed", range(12))
def test_every_mark_is_true_and_shows_no_secret_unasked(seed):
    game = Playthrough("cup", NAMES[: 2 + seed % 5], seed=seed, cards={"spy": 5, "swap": 4})
    peeks, chance = NO_PEEKS, Chance(game.box.seed)
    while game.view().dice is None:
        scene = game.scene(0)
        peeks = after_peek(peeks, scene) if chance.below(3) == 0 else peeks
        for mark, die in zip(die_marks(scene, peeks), game.state.dice, strict=True):
            assert mark.private in (None, die)
            assert mark.public is None or mark.public[0] <= die <= mark.public[1]
        # Every secret is changed, the player's own included, and the same must show.
        state = game.game.reimagine(game.state, None, chance)
        other_scene = replace(scene, view=game.game.view(state, 0))
        other_peeks = peeks._replace(dice=tuple((at, die % 12 + 1) for at, die in peeks.dice))
        assert without_a_peek(other_scene, other_peeks) == without_a_peek(scene, peeks)
        game.step()
