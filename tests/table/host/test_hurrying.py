"""Nudges, the host's countdown, and the time that timers allow a shared laptop."""

from functools import partial
from types import SimpleNamespace

import pytest

from tests.sim.shared_laptop import FakeLauncher
from whatgui.rules.cup.actions import Shake
from whatgui.table.local_players import LocalPlayers
from whatgui.table.protocol import limits
from whatgui.table.protocol import messages as m
from whatgui.table.protocol import requests as r


def nudges_heard_by(machine):
    heard = []
    machine.laptop.events.nudged.connect(heard.append)
    return heard


def hurry(sim, machine):
    return sim.ask(machine, r.Hurry(machine.laptop.table.match.prompt))


def add_player(owner, name):
    def start(added):
        added.start().search(visible=False)
        return added.laptop

    launcher = FakeLauncher(
        owner, lambda added: SimpleNamespace(machine=added, open_the_app=partial(start, added))
    )
    LocalPlayers(owner.laptop, launcher, partial(owner.later, 0)).add(name)


def test_only_the_awaited_are_nudged_and_not_twice_in_a_row_whoever_tries(sim):
    ana, bo, cy = sim.game("cup")
    heard = nudges_heard_by(cy)
    for machine in (ana, bo):
        sim.ask(machine, Shake())
    for _ in range(int(limits.NUDGE_GAP) - 1):
        for machine in (bo, cy, ana):
            machine.laptop.guest.nudge()
            sim.wait(1 / 3)
    assert heard == [m.Nudged(bo.key, (cy.key,))]
    sim.wait(2)
    ana.laptop.guest.nudge()
    sim.until(lambda: len(heard) == 2)
    assert ana.laptop.table.match.moves == 2


def test_a_late_nudge_a_strangers_and_one_in_a_pause_reach_nobody(sim):
    ana, bo, cy = sim.game("cup")
    heard, prompt = nudges_heard_by(cy), ana.laptop.table.match.prompt
    sim.send(ana, bo.key, m.Nudge("an earlier prompt"))
    sim.send(ana, sim.machine("Stranger").key, m.Nudge(prompt))
    sim.ask(ana, r.Pause(True))
    sim.send(ana, bo.key, m.Nudge(prompt))
    sim.wait(1)
    assert not heard


def test_a_laptop_that_does_not_know_of_nudges_is_sent_none(sim):
    ana, bo, old = sim.game("cup")
    old.capabilities = ()
    sim.restart(old)
    sim.until(lambda: not ana.laptop.table.member(old.key).capabilities)
    heard, unheard = nudges_heard_by(bo), nudges_heard_by(old)
    ana.laptop.guest.nudge()
    sim.wait(1)
    assert (heard, unheard) == ([m.Nudged(ana.key, (bo.key,))], [])


@pytest.mark.parametrize("game", ["cup", "what"])
def test_the_host_gives_thirty_seconds_for_one_move_only(sim, game):
    ana, bo, _ = sim.game(game, first=1)
    sim.wait(100)
    assert hurry(sim, bo) == "host_only"
    assert hurry(sim, ana) is None
    sim.wait(10)
    assert hurry(sim, ana) is None  # A second click does not start it again.
    assert bo.laptop.guest.seconds_left == pytest.approx(limits.HURRY - 10, abs=2)
    prompt = ana.laptop.table.match.prompt
    waited = sim.until(lambda: ana.laptop.table.match.prompt != prompt)
    assert waited == pytest.approx(limits.HURRY - 10 + limits.TIMER_GRACE, abs=2)
    assert ana.laptop.guest.seconds_left is None
    assert sim.ask(ana, r.Hurry(prompt)) == "too_late"


def test_it_shortens_a_timer_and_never_lengthens_one(sim):
    ana, *_ = sim.game("what", timer="gentle")
    assert ana.laptop.guest.seconds_left > 60
    hurry(sim, ana)
    assert ana.laptop.guest.seconds_left == pytest.approx(limits.HURRY, abs=1)
    ana, *_ = sim.game("cup", timer="brisk")
    hurry(sim, ana)
    assert ana.laptop.guest.seconds_left <= 15


def test_a_timer_allows_each_player_of_a_shared_laptop_a_turn_and_the_passing(sim):
    ana, bo = sim.table("cup", ("Ana", "Bo"), timer="brisk", first=0)
    add_player(bo, "Cy")
    sim.until(lambda: any(each.knocking for each in ana.laptop.guest.door))
    sim.ask(ana, r.LetIn(bo.added[0].key))
    sim.ask(ana, r.Start())
    guest, totals = ana.laptop.guest, []
    sim.until(lambda: guest.view)
    for phase, turn in (("shake", 0), ("draw", 0), ("draw", 1)):
        sim.advance(ana, lambda view, wanted=(phase, turn): (view.phase, view.turn) == wanted)
        totals.append(guest.table.match.countdown.total)
    assert totals == [2 * (15 + limits.PASSING), 10, 10 + limits.PASSING]


def test_an_outage_uses_up_no_time_though_somebody_shares_the_hosts_laptop(sim):
    ana, _ = sim.table("cup", ("Ana", "Bo"), timer="brisk")
    add_player(ana, "Cy")
    sim.until(lambda: len(ana.laptop.table.members) == 3)
    sim.ask(ana, r.Start())
    sim.until(lambda: ana.laptop.guest.view)
    ana.island = 1
    sim.wait(70)
    assert ana.laptop.table.match.moves == 0
