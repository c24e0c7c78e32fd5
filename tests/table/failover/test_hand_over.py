"""The host keeps the table until the heir has it."""

import pytest

from tests.table.failover.helpers import hosts, sit_with
from whatgui.rules.questions import Question
from whatgui.rules.what.actions import Swap
from whatgui.table.protocol import requests as r

HOSTS, GUESTS = Question("What is in the bag?", 1), Question("It rains. What do you do?", 3)


def drops(heir):
    heir.island = 1


def crashes(heir):
    heir.kill()


def cannot_listen(heir):
    heir.cannot_listen = True


def has_a_firewall(heir):
    heir.firewalled = True


@pytest.mark.parametrize("trouble", [drops, crashes, cannot_listen, has_a_firewall])
def test_an_heir_that_fails_leaves_the_host_with_the_same_game(sim, trouble):
    everybody = ana, bo, cy = sim.game("cup")
    sim.advance(ana, lambda view: view.round == 2 and view.phase == "choose")
    view, answers = cy.laptop.guest.view, []
    ana.laptop.events.answered.connect(answers.append)
    trouble(bo)
    ana.laptop.leave(heir=bo.key)
    assert ana.laptop.handing_over_to == bo.key
    sim.until(lambda: answers, 16)
    assert (answers[0].code, answers[0].details) == ("hand_over_failed", {"name": "Bo"})
    assert ana.host_store.items and ana.laptop.handing_over_to is None
    bo.island = 0
    if not bo.laptop:
        sim.restart(bo)
    sim.until(sit_with(ana, *everybody))
    assert (hosts(sim), cy.laptop.guest.view) == ([ana], view)


def test_an_heir_who_leaves_the_lobby_at_that_moment_leaves_the_host_with_the_table(sim):
    ana, bo, cy = sim.table("cup")
    bo.laptop.leave()
    ana.laptop.leave(heir=bo.key)
    sim.until(lambda: ana.laptop.handing_over_to is None, 7)
    assert hosts(sim) == [ana]
    assert sim.ask(ana, r.Start()) is None
    assert cy.laptop.table.playing


def test_a_hand_over_works_on_a_slow_link(sim):
    ana, bo, cy = sim.game("cup")
    bo.latency = 0.4
    sim.wait(3)
    ana.laptop.leave(heir=bo.key)
    sim.until(sit_with(bo, bo, cy), 30)
    assert (ana.laptop.table, cy.laptop.table.member(ana.key).gone) == (None, True)


def times_asked(sim, question, *players):
    return b"".join(map(bytes, sim.finish(*players)[0].recaps)).count(question.text.encode())


@pytest.mark.parametrize("playing", [False, True])
def test_the_old_hosts_slipped_in_question_comes_up_once(sim, playing):
    ana, bo, cy, dev = sim.table("what", ["Ana", "Bo", "Cy", "Dev"], rounds=4)
    sim.ask(ana, r.SlipIn((GUESTS,)))
    if playing:
        sim.ask(ana, r.Start())
    ana.laptop.leave(heir=bo.key)
    sim.until(sit_with(bo, bo, cy, dev))
    bo.laptop.leave(heir=cy.key)
    sim.until(sit_with(cy, cy, dev))
    if not playing:
        sim.ask(cy, r.AddBot())
        sim.ask(cy, r.Start())
    assert times_asked(sim, GUESTS, cy, dev) == 1


def test_a_swapped_question_does_not_return_after_a_hand_over(sim):
    ana, bo, cy = sim.table("what", rounds=4, first=0)
    sim.ask(cy, r.SlipIn((HOSTS,)))
    sim.ask(ana, r.Start())
    assert sim.ask(ana, Swap()) is None
    assert cy.laptop.guest.slipped == ()
    ana.laptop.leave(heir=bo.key)
    sim.until(sit_with(bo, bo, cy))
    assert times_asked(sim, HOSTS, bo, cy) == 0


@pytest.mark.parametrize(("removed", "times"), [(True, 0), (False, 1)])
def test_a_removed_players_question_is_not_asked_but_a_leavers_is(sim, removed, times):
    ana, bo, cy = sim.table("what", rounds=4)
    sim.ask(cy, r.SlipIn((GUESTS,)))
    sim.ask(ana, r.Start())
    sim.ask(ana, r.Remove(cy.key)) if removed else cy.laptop.leave()
    sim.wait(1)
    sim.ask(ana, r.StandIn(cy.key, until_back=True))
    assert times_asked(sim, GUESTS, ana, bo) == times
