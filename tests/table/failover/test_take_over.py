"""Losing the host: resuming, taking over, handing over, and ending up with one table."""

import pytest

from tests.sim.simulation import host_of
from tests.table.failover.helpers import hosts, lose, sit_with
from whatgui.rules.catalog import games
from whatgui.rules.questions import Question
from whatgui.rules.refusal import Refused
from whatgui.table.host import saves
from whatgui.table.protocol import requests as r

FIVE = ("Ana", "Bo", "Cy", "Dev", "Elif")


@pytest.mark.parametrize("game", games())
def test_a_resumed_host_has_lost_nothing_and_the_guests_come_back(sim, game):
    ana, bo, cy = sim.game(game)
    sim.advance(ana, lambda view: view.round == 2 and len(view.waiting_on) == 2)
    state, view = host_of(ana).state.match.state, bo.laptop.guest.view
    lose(sim, ana, bo, cy)
    sim.restart(ana)
    assert ana.laptop.unfinished().match.round == 2
    ana.laptop.resume()
    assert sim.until(sit_with(ana, ana, bo, cy)) < 3
    assert (host_of(ana).state.match.state, bo.laptop.guest.view) == (state, view)
    assert bo.laptop.table.epoch == 2


@pytest.mark.parametrize("game", games())
def test_the_save_is_whole_after_every_move_though_each_writes_only_what_changed(sim, game):
    ana, *_ = sim.game(game)
    state = host_of(ana).state

    def is_saved_through_round_two(view):
        assert saves.load(state.env).match.state == state.match.state
        return view.round == 3

    sim.advance(ana, is_saved_through_round_two)
    before = ana.host_store.read()
    sim.advance(ana, lambda view, phase=ana.laptop.guest.view.phase: view.phase != phase)
    assert ana.host_store.items["state/options"] is before["state/options"]


def test_a_table_that_nobody_came_to_does_not_replace_the_unfinished_game(sim):
    ana, *_ = sim.game("cup")
    game = ana.laptop.table.match.id
    sim.restart(ana)
    ana.laptop.open_table(ana.laptop.unfinished().plan)
    sim.wait(1)
    ana.laptop.leave()
    assert ana.laptop.unfinished().match.id == game


@pytest.mark.parametrize("game", games())
def test_a_take_over_deals_the_round_again_from_its_opening_scores(sim, game):
    ana, bo, cy = sim.game(game)
    with pytest.raises(Refused):
        bo.laptop.take_over()
    sim.advance(ana, lambda view: view.round == 3)
    opening, prompt = cy.laptop.table.match.standing, cy.laptop.table.match.prompt
    *_, closing = games()[game].tempo
    sim.advance(ana, lambda view: view.phase == closing)
    lose(sim, ana, bo, cy)
    bo.laptop.take_over()
    assert sim.until(sit_with(bo, bo, cy)) < 5
    table = cy.laptop.table
    assert (table.epoch, table.match.standing) == (2, opening)
    assert table.match.prompt != prompt
    assert table.member(ana.key).stand_in
    sim.ask(bo, r.EndAfterRound())
    for keepsake in sim.finish(bo, cy):
        assert (len(keepsake.recaps), keepsake.fair) == (3, None)


def test_after_a_take_over_players_keep_their_sheets_and_the_host_never_learns_them(sim):
    ana, bo, cy = sim.game("what")
    ana.library.QUESTIONS, bo.library.QUESTIONS = bo.library.QUESTIONS, ()
    sim.advance(ana, lambda view: view.round == 3 and view.phase == "read")
    sheet, asked = cy.laptop.guest.view.sheet, set(host_of(ana).state.match.state.asked)
    lose(sim, ana, bo, cy)
    sim.restart(cy)
    bo.laptop.take_over()
    cy.laptop.resume()
    sim.until(sit_with(bo, bo, cy))
    assert cy.laptop.guest.view.sheet[:3] == (*sheet[:2], None)
    match = host_of(bo).state.match
    assert not any(match.state.sheets[2])
    assert {each.text for each in match.box.questions} == {
        each.text for each in ana.library.QUESTIONS
    }
    sim.advance(bo, lambda view: view.round == 8)
    assert not asked & set(match.state.asked)


@pytest.mark.parametrize("playing", [False, True])
def test_slipped_in_questions_outlive_the_host_and_come_up_once(sim, playing):
    ana, bo, cy = sim.table("what", rounds=4)
    general, sticky = Question("What is in the bag?", 1), Question("It rains. What do you do?", 3)
    heirs = Question("The cake is gone. What do you do?", 3)
    sim.ask(cy, r.SlipIn((general, sticky)))
    sim.ask(bo, r.SlipIn((heirs,)))
    if playing:
        sim.ask(ana, r.Start())
        sim.advance(ana, lambda view: view.round == 2)
        assert cy.laptop.guest.slipped == (sticky,)
    lose(sim, ana, bo, cy)
    sim.restart(cy)
    bo.laptop.take_over()
    cy.laptop.resume()
    sim.until(sit_with(bo, bo, cy))
    sim.until(lambda: bo.laptop.table.slipped == 3 - playing)
    if not playing:
        sim.ask(bo, r.Start())
        sim.ask(bo, r.StandIn(ana.key, until_back=True))
    recaps = b"".join(map(bytes, sim.finish(bo, cy)[1].recaps))
    assert [recaps.count(each.text.encode()) for each in (general, sticky, heirs)] == [1, 1, 1]
    assert (cy.laptop.guest.slipped, cy.laptop.table.slipped) == ((), 0)


def test_two_take_over_at_once_and_one_table_survives(sim):
    ana, *guests = sim.game("cup", FIVE)
    lose(sim, ana, *guests)
    for claimant in guests[:2]:
        claimant.laptop.take_over(insist=True)
    sim.wait(8)
    (host,) = hosts(sim)
    assert sit_with(host, *guests)()


@pytest.mark.parametrize("clicks_resume", [True, False])
def test_the_old_host_returns_as_a_guest(sim, clicks_resume):
    ana, bo = sim.game("cup", ["Ana", "Bo"])
    lose(sim, ana, bo)
    bo.laptop.take_over()
    sim.restart(ana)
    if clicks_resume:
        ana.laptop.resume()
    sim.until(sit_with(bo, ana, bo))
    sim.wait(1)
    assert (hosts(sim), ana.host_store.items) == ([bo], {})
    assert (ana.laptop.guest.seat, ana.laptop.guest.me.stand_in) == (0, False)


def test_a_host_that_wakes_finds_that_its_table_has_moved(sim):
    ana, bo, cy = sim.game("cup")
    ana.stalled_until, ana.island = sim.world.now + 30, 1
    sim.wait(5)
    bo.laptop.take_over()
    sim.wait(25)
    ana.island = 0
    sim.until(sit_with(bo, ana, bo, cy))


@pytest.mark.parametrize("insists", [False, True])
def test_one_guest_with_bad_wifi_cannot_fork_the_game(sim, insists):
    ana, bo, cy = sim.game("cup")
    bo.island = 1
    sim.wait(5)
    bo.laptop.take_over(insist=insists)
    sim.advance(ana, lambda view: view.phase == "choose")
    sim.wait(20)
    assert bo.laptop.is_host == insists
    assert insists or (bo.laptop.take_over_progress.here, bo.laptop.take_over_progress.needed) == (
        1,
        2,
    )
    assert cy.laptop.table.host == ana.key
    bo.island = 0
    sim.until(sit_with(ana, bo), 5)
    assert (hosts(sim), bo.laptop.guest.view.phase) == ([ana], "choose")
    sim.ask(ana, r.EndAfterRound())
    assert sim.finish(ana, bo, cy)[1].fair


def test_a_claimant_who_missed_rounds_is_told_of_them(sim):
    ana, bo, cy = sim.game("cup")
    bo.island = 1
    sim.advance(ana, lambda view: view.round == 3)
    lose(sim, ana, bo, cy)
    bo.laptop.take_over()
    bo.island = 0
    sim.until(sit_with(bo, bo, cy))
    assert bo.laptop.guest.view.round == 3


def test_nobody_follows_a_laptop_without_a_seat(sim):
    ana, bo, cy = sim.game("cup")
    watcher = sim.seat(ana, "TV", watch=True)
    lose(sim, ana, bo, cy, watcher)
    with pytest.raises(Refused):
        watcher.laptop.take_over()
    watcher.laptop._machine.claim(watcher.laptop.table, "TV", insist=True)
    sim.wait(10)
    assert not bo.laptop.guest.connected
    assert bo.laptop.take_over_progress is None


def test_a_host_who_quits_hands_the_table_to_whom_they_choose(sim):
    ana, bo, cy = sim.game("what")
    sim.advance(ana, lambda view: view.round == 2)
    ana.laptop.leave(heir=cy.key)
    assert sim.until(sit_with(cy, bo, cy)) < 2
    assert (bo.laptop.guest.view.round, ana.laptop.guest, ana.laptop.unfinished()) == (
        2,
        None,
        None,
    )


def test_a_game_whose_table_was_closed_can_be_resumed(sim):
    ana, bo, cy = sim.game("cup")
    ana.laptop.leave()
    sim.until(lambda: bo.dismissals == cy.dismissals == ["table_closed"])
    ana.laptop.resume()
    sim.until(sit_with(ana, ana, bo, cy))


@pytest.mark.parametrize("next_evening", [False, True])
def test_resuming_an_old_save_does_not_rewind_the_game(sim, next_evening):
    ana, bo, cy = sim.game("what")
    lose(sim, ana, bo, cy)
    bo.laptop.take_over()
    sim.until(sit_with(bo, bo, cy))
    sim.advance(bo, lambda view: view.round == 5)
    scores = cy.laptop.guest.view.scores
    lose(sim, bo, cy)
    for each in (ana, cy) if next_evening else (ana,):
        sim.restart(each)
    ana.laptop.resume()
    sim.until(sit_with(ana, ana, cy))
    assert (cy.laptop.guest.view.round, cy.laptop.guest.view.scores) == (5, scores)
    sim.restart(bo)
    bo.laptop.resume()
    sim.until(sit_with(ana, ana, bo, cy))
    sim.ask(ana, r.EndAfterRound())
    assert len(sim.finish(ana, bo, cy)[2].recaps) == 5


def test_a_forks_ending_gives_way_to_the_real_one(sim):
    everybody = ana, bo, _ = sim.game("cup", max_rounds=2)
    bo.island = 1
    sim.wait(5)
    bo.laptop.take_over(insist=True)
    sim.wait(1)
    sim.ask(bo, r.EndAfterRound())
    sim.advance(bo, lambda view: view.phase == "over")
    bo.island = 0
    sim.until(sit_with(ana, bo))
    assert bo.laptop.guest.keepsake is None
    assert len({each.outcome for each in sim.finish(*everybody)}) == 1


@pytest.mark.parametrize("playing", [False, True])
def test_a_host_who_handed_over_is_not_dealt_into_the_next_game(sim, playing):
    ana, bo, cy = (sim.game if playing else sim.table)("cup", max_rounds=1)
    ana.laptop.leave(heir=bo.key)
    sim.until(lambda: not ana.laptop.table)
    ana.kill()
    sim.until(sit_with(bo, bo, cy))
    if playing:
        sim.finish(bo, cy)
    sim.ask(bo, r.Start())
    assert cy.laptop.table.match.seats == (bo.key, cy.key)


def test_a_take_over_keeps_a_latecomers_promised_seat(sim):
    ana, bo, _ = sim.game("what")
    dev = sim.seat(ana, "Dev")
    sim.ask(ana, r.GiveSeat(dev.key))
    ana.laptop.leave(heir=bo.key)
    sim.until(sit_with(bo, bo, dev))
    sim.advance(bo, lambda view: view.round == 2)
    assert dev.laptop.guest.seat == 3


def test_an_old_save_does_not_hide_tonights_seat(sim):
    ana, *_ = sim.game("cup")
    old = ana.laptop.table.id
    ana.laptop.leave()
    dev, _ = sim.table("what", ["Dev", "Elif"])
    sim.knock(dev, ana)
    sim.ask(dev, r.LetIn(ana.key))
    sim.ask(dev, r.Start())
    tonight = dev.laptop.table.id
    dev.kill()
    sim.restart(ana)
    assert ana.laptop.unfinished().id == tonight
    ana.laptop.forget_unfinished()
    assert ana.laptop.unfinished().id == old
