"""Losing the host: resuming, taking over, handing over, and ending up with one table."""

from itertools import combinations, product

import pytest

from tests.sim.world import host_of
from whatgui.rules.catalog import games
from whatgui.rules.questions import Question
from whatgui.rules.refusal import Refused
from whatgui.table import requests as r
from whatgui.table import saves
from whatgui.table.public import Rank

FIVE = ("Ana", "Bo", "Cy", "Dev", "Elif")


def lose(club, host, *guests):
    host.kill()
    club.until(lambda: not any(each.laptop.guest.connected for each in guests))


def sit_with(host, *everybody):
    return lambda: all(
        each.laptop.guest and each.laptop.guest.connected and each.laptop.table.host == host.key
        for each in everybody
    )


def hosts(club):
    return [machine for machine in club.room.machines if machine.door]


@pytest.mark.parametrize("game", games())
def test_a_resumed_host_has_lost_nothing_and_the_guests_come_back(club, game):
    ana, bo, cy = club.game(game)
    club.advance(ana, lambda view: view.round == 2 and len(view.waiting_on) == 2)
    state, view = host_of(ana).party.match.state, bo.laptop.guest.view
    lose(club, ana, bo, cy)
    club.restart(ana)
    assert ana.laptop.unfinished().match.round == 2
    ana.laptop.resume()
    assert club.until(sit_with(ana, ana, bo, cy)) < 3
    assert (host_of(ana).party.match.state, bo.laptop.guest.view) == (state, view)
    assert bo.laptop.table.epoch == 2


@pytest.mark.parametrize("game", games())
def test_the_save_is_whole_after_every_move_though_each_writes_only_what_changed(club, game):
    ana, *_ = club.game(game)
    party = host_of(ana).party

    def is_saved_through_round_two(view):
        assert saves.load(party.world).match.state == party.match.state
        return view.round == 3

    club.advance(ana, is_saved_through_round_two)
    before = ana.host_shelf.read()
    club.advance(ana, lambda view, phase=ana.laptop.guest.view.phase: view.phase != phase)
    assert ana.host_shelf.items["state/options"] is before["state/options"]


def test_a_table_that_nobody_came_to_does_not_replace_the_unfinished_game(club):
    ana, *_ = club.game("cup")
    game = ana.laptop.table.match.id
    club.restart(ana)
    ana.laptop.open_table(ana.laptop.unfinished().plan)
    club.wait(1)
    ana.laptop.leave()
    assert ana.laptop.unfinished().match.id == game


@pytest.mark.parametrize("game", games())
def test_a_take_over_deals_the_round_again_from_its_opening_scores(club, game):
    ana, bo, cy = club.game(game)
    with pytest.raises(Refused):
        bo.laptop.take_over()
    club.advance(ana, lambda view: view.round == 3)
    opening, prompt = cy.laptop.table.match.standing, cy.laptop.table.match.prompt
    *_, closing = games()[game].tempo
    club.advance(ana, lambda view: view.phase == closing)
    lose(club, ana, bo, cy)
    bo.laptop.take_over()
    assert club.until(sit_with(bo, bo, cy)) < 5
    table = cy.laptop.table
    assert (table.epoch, table.match.standing) == (2, opening)
    assert table.match.prompt != prompt
    assert table.member(ana.key).stand_in
    club.ask(bo, r.EndAfterRound())
    for keepsake in club.finish(bo, cy):
        assert (len(keepsake.recaps), keepsake.fair) == (3, None)


def test_after_a_take_over_players_keep_their_sheets_and_the_host_never_learns_them(club):
    ana, bo, cy = club.game("what")
    ana.library.QUESTIONS, bo.library.QUESTIONS = bo.library.QUESTIONS, ()
    club.advance(ana, lambda view: view.round == 3 and view.phase == "read")
    sheet, asked = cy.laptop.guest.view.sheet, set(host_of(ana).party.match.state.asked)
    lose(club, ana, bo, cy)
    club.restart(cy)
    bo.laptop.take_over()
    cy.laptop.resume()
    club.until(sit_with(bo, bo, cy))
    assert cy.laptop.guest.view.sheet[:3] == (*sheet[:2], None)
    match = host_of(bo).party.match
    assert not any(match.state.sheets[2])
    assert {each.text for each in match.box.questions} == {
        each.text for each in ana.library.QUESTIONS
    }
    club.advance(bo, lambda view: view.round == 8)
    assert not asked & set(match.state.asked)


@pytest.mark.parametrize("playing", [False, True])
def test_slipped_in_questions_outlive_the_host_and_come_up_once(club, playing):
    ana, bo, cy = club.table("what", rounds=4)
    general, sticky = Question("What is in the bag?", 1), Question("It rains. What do you do?", 3)
    heirs = Question("The cake is gone. What do you do?", 3)
    club.ask(cy, r.SlipIn((general, sticky)))
    club.ask(bo, r.SlipIn((heirs,)))
    if playing:
        club.ask(ana, r.Start())
        club.advance(ana, lambda view: view.round == 2)
        assert cy.laptop.guest.slipped == (sticky,)
    lose(club, ana, bo, cy)
    club.restart(cy)
    bo.laptop.take_over()
    cy.laptop.resume()
    club.until(sit_with(bo, bo, cy))
    club.until(lambda: bo.laptop.table.slipped == 3 - playing)
    if not playing:
        club.ask(bo, r.Start())
        club.ask(bo, r.StandIn(ana.key, until_back=True))
    recaps = b"".join(map(bytes, club.finish(bo, cy)[1].recaps))
    assert [recaps.count(each.text.encode()) for each in (general, sticky, heirs)] == [1, 1, 1]
    assert (cy.laptop.guest.slipped, cy.laptop.table.slipped) == ((), 0)


def test_two_take_over_at_once_and_one_table_survives(club):
    ana, *guests = club.game("cup", FIVE)
    lose(club, ana, *guests)
    for claimant in guests[:2]:
        claimant.laptop.take_over(insist=True)
    club.wait(8)
    (host,) = hosts(club)
    assert sit_with(host, *guests)()


@pytest.mark.parametrize("clicks_resume", [True, False])
def test_the_old_host_returns_as_a_guest(club, clicks_resume):
    ana, bo = club.game("cup", ["Ana", "Bo"])
    lose(club, ana, bo)
    bo.laptop.take_over()
    club.restart(ana)
    if clicks_resume:
        ana.laptop.resume()
    club.until(sit_with(bo, ana, bo))
    club.wait(1)
    assert (hosts(club), ana.host_shelf.items) == ([bo], {})
    assert (ana.laptop.guest.seat, ana.laptop.guest.me.stand_in) == (0, False)


def test_a_host_that_wakes_finds_that_its_table_has_moved(club):
    ana, bo, cy = club.game("cup")
    ana.stalled_until, ana.island = club.room.now + 30, 1
    club.wait(5)
    bo.laptop.take_over()
    club.wait(25)
    ana.island = 0
    club.until(sit_with(bo, ana, bo, cy))


@pytest.mark.parametrize("insists", [False, True])
def test_one_guest_with_bad_wifi_cannot_fork_the_game(club, insists):
    ana, bo, cy = club.game("cup")
    bo.island = 1
    club.wait(5)
    bo.laptop.take_over(insist=insists)
    club.advance(ana, lambda view: view.phase == "choose")
    club.wait(20)
    assert bo.laptop.is_host == insists
    assert insists or (bo.laptop.gathering.here, bo.laptop.gathering.needed) == (1, 2)
    assert cy.laptop.table.host == ana.key
    bo.island = 0
    club.until(sit_with(ana, bo), 5)
    assert (hosts(club), bo.laptop.guest.view.phase) == ([ana], "choose")
    club.ask(ana, r.EndAfterRound())
    assert club.finish(ana, bo, cy)[1].fair


def test_a_claimant_who_missed_rounds_is_told_of_them(club):
    ana, bo, cy = club.game("cup")
    bo.island = 1
    club.advance(ana, lambda view: view.round == 3)
    lose(club, ana, bo, cy)
    bo.laptop.take_over()
    bo.island = 0
    club.until(sit_with(bo, bo, cy))
    assert bo.laptop.guest.view.round == 3


def test_nobody_follows_a_laptop_without_a_seat(club):
    ana, bo, cy = club.game("cup")
    watcher = club.seat(ana, "TV", watch=True)
    lose(club, ana, bo, cy, watcher)
    with pytest.raises(Refused):
        watcher.laptop.take_over()
    watcher.laptop._board.claim(watcher.laptop.table, insist=True)
    club.wait(10)
    assert not bo.laptop.guest.connected
    assert bo.laptop.gathering is None


def test_a_host_who_quits_hands_the_table_to_whom_they_choose(club):
    ana, bo, cy = club.game("what")
    club.advance(ana, lambda view: view.round == 2)
    ana.laptop.leave(heir=cy.key)
    assert club.until(sit_with(cy, bo, cy)) < 2
    assert (bo.laptop.guest.view.round, ana.laptop.guest, ana.laptop.unfinished()) == (
        2,
        None,
        None,
    )


def test_a_game_whose_table_was_closed_can_be_resumed(club):
    ana, bo, cy = club.game("cup")
    ana.laptop.leave()
    club.until(lambda: bo.dismissals == cy.dismissals == ["table_closed"])
    ana.laptop.resume()
    club.until(sit_with(ana, ana, bo, cy))


def test_of_two_rivals_exactly_one_wins():
    kinds = product([False, True], [1, 2], [(1, 0), (1, 3)], [1, 2])
    ranks = [Rank(*kind, f"{number:064x}") for number, kind in enumerate(kinds)]
    assert all(one.beats(other) != other.beats(one) for one, other in combinations(ranks, 2))


@pytest.mark.parametrize("next_evening", [False, True])
def test_resuming_an_old_save_does_not_rewind_the_game(club, next_evening):
    ana, bo, cy = club.game("what")
    lose(club, ana, bo, cy)
    bo.laptop.take_over()
    club.until(sit_with(bo, bo, cy))
    club.advance(bo, lambda view: view.round == 5)
    scores = cy.laptop.guest.view.scores
    lose(club, bo, cy)
    for each in (ana, cy) if next_evening else (ana,):
        club.restart(each)
    ana.laptop.resume()
    club.until(sit_with(ana, ana, cy))
    assert (cy.laptop.guest.view.round, cy.laptop.guest.view.scores) == (5, scores)
    club.restart(bo)
    bo.laptop.resume()
    club.until(sit_with(ana, ana, bo, cy))
    club.ask(ana, r.EndAfterRound())
    assert len(club.finish(ana, bo, cy)[2].recaps) == 5


def test_a_forks_ending_gives_way_to_the_real_one(club):
    everybody = ana, bo, _ = club.game("cup", max_rounds=2)
    bo.island = 1
    club.wait(5)
    bo.laptop.take_over(insist=True)
    club.wait(1)
    club.ask(bo, r.EndAfterRound())
    club.advance(bo, lambda view: view.phase == "over")
    bo.island = 0
    club.until(sit_with(ana, bo))
    assert bo.laptop.guest.keepsake is None
    assert len({each.outcome for each in club.finish(*everybody)}) == 1


@pytest.mark.parametrize("playing", [False, True])
def test_a_host_who_handed_over_is_not_dealt_into_the_next_game(club, playing):
    ana, bo, cy = (club.game if playing else club.table)("cup", max_rounds=1)
    ana.laptop.leave(heir=bo.key)
    ana.kill()
    club.until(sit_with(bo, bo, cy))
    if playing:
        club.finish(bo, cy)
    club.ask(bo, r.Start())
    assert cy.laptop.table.match.seats == (bo.key, cy.key)


def test_a_take_over_keeps_a_latecomers_promised_seat(club):
    ana, bo, _ = club.game("what")
    dev = club.seat(ana, "Dev")
    club.ask(ana, r.GiveSeat(dev.key))
    ana.laptop.leave(heir=bo.key)
    club.until(sit_with(bo, bo, dev))
    club.advance(bo, lambda view: view.round == 2)
    assert dev.laptop.guest.seat == 3


def test_an_old_save_does_not_hide_tonights_seat(club):
    ana, *_ = club.game("cup")
    old = ana.laptop.table.id
    ana.laptop.leave()
    dev, _ = club.table("what", ["Dev", "Elif"])
    club.knock(dev, ana)
    club.ask(dev, r.LetIn(ana.key))
    club.ask(dev, r.Start())
    tonight = dev.laptop.table.id
    dev.kill()
    club.restart(ana)
    assert ana.laptop.unfinished().id == tonight
    ana.laptop.forget_unfinished()
    assert ana.laptop.unfinished().id == old


def test_a_game_with_options_from_a_later_version_is_not_taken_over(club):
    ana, bo, cy = club.game("cup")
    lose(club, ana, bo, cy)
    bo.laptop.table.plan.options["a later game"] = {}
    cy.laptop.table.match.options["jokers"] = True
    with pytest.raises(Refused, match="cannot_carry_on"):
        cy.laptop.take_over()
    bo.laptop.take_over()
    club.until(sit_with(bo, bo, cy))
