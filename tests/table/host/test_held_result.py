"""A cup round's reveal stays until a person moves on, even if a bot won."""

from whatgui.rules.cup.actions import Next
from whatgui.table.host.config import HostConfig
from whatgui.table.protocol import requests as r

SEED = 1
"""The bot wins the first round."""


def won_by_a_bot(sim, **options):
    ana, bo = sim.game("cup", ["Ana", "Bo"], bots=1, config=HostConfig(), **options)
    sim.advance(ana, lambda view: view.phase == "reveal" and view.waiting_on == (2,))
    return ana, bo


def test_it_stays_until_anybody_seated_moves_on_and_the_dice_still_check(sim):
    ana, bo = won_by_a_bot(sim)
    assert sim.ask(ana, r.EndAfterRound()) is None
    watcher = sim.seat(ana, "Dev", watch=True)
    assert sim.ask(watcher, Next()) == "watching"
    sim.wait(60)
    assert (bo.laptop.guest.view.phase, bo.laptop.table.match.held) == ("reveal", True)
    assert sim.ask(bo, Next()) is None
    sim.until(lambda: bo.laptop.guest.keepsake)
    assert bo.laptop.guest.keepsake.verdict == "fair"


def test_the_second_of_two_presses_does_nothing(sim):
    ana, bo = won_by_a_bot(sim, seed=SEED)
    late = r.MoveOn(ana.laptop.table.match.prompt)
    assert [sim.ask(each, late) for each in (ana, bo)] == [None, None]
    assert (ana.laptop.guest.view.round, ana.laptop.guest.view.phase) == (2, "shake")


def test_a_timer_still_ends_it(sim):
    ana, _ = won_by_a_bot(sim, timer="brisk", seed=SEED)
    assert 12 < sim.until(lambda: ana.laptop.guest.view.round == 2) < 20


def test_a_script_or_an_older_laptop_never_meets_the_wait(sim):
    ana, bo = won_by_a_bot(sim, seed=SEED)
    bo.capabilities = ()
    sim.restart(bo)
    assert sim.until(lambda: ana.laptop.guest.view.round == 2) < 10


def test_bots_move_on_at_once_on_a_host_without_a_window(sim):
    ana, _ = sim.game("cup", ["Ana", "Bo"], bots=1, seed=SEED, config=HostConfig(bots_pause=False))
    sim.advance(ana, lambda view: view.phase == "reveal" or view.round == 2)
    assert ana.laptop.guest.view.round == 2
