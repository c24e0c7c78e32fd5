"""Whose screen a shared laptop shows, through whole games."""

import pytest

from tests.scenes import NAMES, Playthrough
from whatgui.presenter.passing import (
    Holder,
    Mode,
    Moment,
    Privacy,
    advance,
    lift_curtain,
    pass_to,
    passing_rules,
    put_down,
)
from whatgui.rules.catalog import games

WITH_RULES = [game for game in games() if passing_rules(game).without_secrets]


def moment(playthrough, seats=(0, 1, 2)):
    return Moment.of(playthrough.game.id, "match", playthrough.view(), seats)


def passes_in_a_round(game, seats):
    """(phase, seat) for each time that the curtain is lifted. Holders put it down once done."""
    playthrough, lifted = Playthrough(game, NAMES[:4], first=0), []
    now = moment(playthrough, seats)
    holder = advance(Holder(), None, now)
    while playthrough.view().round == 1:
        if holder.mode is Mode.PRIVATE and holder.seat not in now.awaited:
            holder = put_down(holder, now)
        if holder.mode is Mode.CURTAIN:
            lifted.append((now.phase[2], holder.seat))
            holder = lift_curtain(holder)
        assert not now.awaited or holder.seat in now.awaited
        playthrough.step(holder.seat if now.awaited else None)
        before, now = now, moment(playthrough, seats)
        holder = advance(holder, before, now)
    return lifted


@pytest.mark.parametrize("game", WITH_RULES)
@pytest.mark.parametrize("seed", range(4))
def test_without_its_secrets_any_seats_view_is_the_watchers(game, seed):
    playthrough, strip = Playthrough(game, NAMES[:4], seed), passing_rules(game).without_secrets
    while playthrough.view().round < 4 and playthrough.view().waiting_on:
        playthrough.step()
        assert [strip(playthrough.view(seat)) for seat in range(4)] == [playthrough.view()] * 4


def test_in_what_the_laptop_is_passed_only_to_ask_and_to_write():
    assert passes_in_a_round("what", (0, 1, 3)) == [("ask", 0), ("write", 1), ("write", 3)]


def test_in_the_cup_game_it_is_passed_for_each_shake_and_turn_but_not_for_the_reveal():
    passes = passes_in_a_round("cup", (0, 1, 2, 3))
    assert passes[:6] == [*(("shake", seat) for seat in range(4)), ("draw", 0), ("draw", 1)]
    assert {phase for phase, _ in passes} == {"shake", "draw"}


def test_a_player_keeps_the_laptop_after_shaking_so_as_to_peek():
    playthrough = Playthrough("cup")
    before = moment(playthrough)
    playthrough.step(0)
    assert advance(Holder(Mode.PRIVATE, 0), before, moment(playthrough)) == Holder(Mode.PRIVATE, 0)


def test_a_curtain_moves_on_when_a_timer_plays_for_the_one_it_names():
    playthrough = Playthrough("cup")
    before = moment(playthrough)
    playthrough.step(0)
    assert advance(Holder(Mode.CURTAIN, 0), before, moment(playthrough)) == Holder(Mode.CURTAIN, 1)


def test_somebody_who_asked_for_the_laptop_keeps_it_until_the_phase_ends():
    playthrough = Playthrough("what", first=0).until(lambda view: view.phase == "read")
    holder, now = lift_curtain(pass_to(2)), moment(playthrough)
    while now.phase[2] == "read":
        assert holder.mode is Mode.PRIVATE
        playthrough.step()
        before, now = now, moment(playthrough)
        holder = advance(holder, before, now)
    assert holder == Holder(Mode.PUBLIC, 0)


def test_a_game_that_says_nothing_has_no_public_moments():
    rules = passing_rules("a_game_of_next_year")
    assert rules.privacy(None) is Privacy.PRIVATE_UNTIL_DONE
    assert rules.without_secrets is None


def test_a_public_moment_has_a_seat_to_act_from_though_nobody_here_is_awaited():
    playthrough = Playthrough("cup", NAMES[:4]).until(lambda view: view.phase == "reveal")
    others = [seat for seat in range(4) if seat not in playthrough.view().waiting_on][:2]
    now = moment(playthrough, others)
    assert advance(Holder(), now, now) == Holder(Mode.PUBLIC, others[0])
