"""Two copies of one table meet. A round that most of the table finished is never undone."""

from itertools import permutations, product

import pytest
from msgspec.structs import replace

from tests.sim.simulation import host_of
from tests.table.failover.helpers import hosts, lose, sit_with
from whatgui.rules.catalog import games
from whatgui.rules.refusal import Refused
from whatgui.table.failover.first_release import completed_rank
from whatgui.table.failover.rivals import Decision, decide, strength
from whatgui.table.host.config import HostConfig
from whatgui.table.protocol import messages as m
from whatgui.table.protocol import requests as r
from whatgui.table.protocol.lineage import Lineage
from whatgui.table.protocol.rank import HostStatus, Rank
from whatgui.table.status import Conflict

FOUR = ("Ana", "Bo", "Cy", "Dev")
SCRIPT = HostConfig(bots_pause=False, asks_player=False)


def play_to(sim, host, round):
    sim.advance(host, lambda view: view.round == round)


def carry_on(sim, heir, *others, to_round):
    sim.until(lambda: not any(each.laptop.guest.connected for each in (heir, *others)))
    heir.laptop.take_over(insist=True)
    sim.until(sit_with(heir, heir, *others))
    play_to(sim, heir, to_round)


def rounds(*machines):
    return {each.laptop.guest.view.round for each in machines}


def long_game(sim, game, *names):
    return sim.game(game, *names, **({"chips": 60} if game == "cup" else {}))


@pytest.mark.parametrize("clock_stops", [False, True])
@pytest.mark.parametrize("game", games())
def test_a_host_that_wakes_sits_down_as_a_guest(sim, game, clock_stops):
    everybody = ana, bo, cy = long_game(sim, game)
    play_to(sim, ana, 2)
    ana.sleep(120, clock_stops=clock_stops)
    carry_on(sim, bo, cy, to_round=6)
    sim.until(lambda: not ana.asleep, 120)
    assert sim.until(sit_with(bo, *everybody)) < 6
    sim.wait(10)
    assert (hosts(sim), rounds(*everybody)) == ([bo], {6})
    assert (ana.set_aside, ana.host_store.archived) == ([], [])


def test_a_host_that_wakes_does_not_bring_back_an_earlier_game(sim):
    everybody = ana, bo, cy = sim.game("cup", max_rounds=1)
    ana.sleep(120, clock_stops=True)
    carry_on(sim, bo, cy, to_round=1)
    sim.advance(bo, lambda view: view.phase == "over")
    sim.ask(bo, r.Start())
    sim.until(sit_with(bo, *everybody), 130)
    assert {each.laptop.table.games for each in everybody} == {2}


def test_rounds_played_alone_never_replace_those_of_the_majority(sim):
    everybody = ana, bo, cy = long_game(sim, "cup")
    ana.island = 1
    carry_on(sim, bo, cy, to_round=3)
    play_to(sim, ana, 6)
    scores = cy.laptop.table.match.standing
    lose(sim, bo, cy)
    ana.island = 0
    sim.until(sit_with(ana, ana, cy))
    sim.restart(bo)
    sim.until(sit_with(ana, *everybody))
    assert {bytes(each.laptop.table.match.standing) for each in everybody} == {bytes(scores)}
    assert [len(each.set_aside) for each in everybody] == [1, 0, 0]
    assert len(ana.host_store.archived) == 1


@pytest.mark.parametrize("order", list(permutations(range(4))))
def test_yesterdays_furthest_game_goes_on_in_any_order_of_arrival(sim, order):
    everybody = ana, bo, cy, dev = sim.game("what", FOUR)
    play_to(sim, ana, 2)
    dev.kill()
    ana.kill()
    carry_on(sim, bo, cy, to_round=4)
    bo.kill()
    cy.kill()
    for machine in (everybody[number] for number in order):
        sim.restart(machine)
        if machine in (ana, bo):
            machine.laptop.resume()
        sim.wait(4)
    sim.until(lambda: len(hosts(sim)) == 1 and sit_with(hosts(sim)[0], *everybody)())
    assert rounds(*everybody) == {4}


def test_a_player_who_joined_later_is_not_unseated_by_an_old_save(sim):
    ana, bo, cy = sim.game("what")
    ana.kill()
    carry_on(sim, bo, cy, to_round=3)
    dev = sim.seat(bo, "Dev")
    cy.kill()
    lose(sim, bo, dev)
    sim.restart(ana)
    ana.laptop.resume()
    sim.wait(8)
    sim.restart(cy)
    sim.until(sit_with(ana, ana, cy, dev))
    assert (dev.dismissals, rounds(dev)) == ([], {3})


def parted(sim, config=None):
    """Two players: the guest's Wi-Fi drops, and they play on against a stand-in."""
    ana, bo = sim.table("cup", ["Ana", "Bo"], config=config, chips=60)
    if config:
        bo.config = config
        sim.restart(bo)
        sim.until(sit_with(ana, bo))
    sim.ask(ana, r.Start())
    sim.until(lambda: bo.laptop.guest.view)
    play_to(sim, ana, 2)
    bo.island = 1
    carry_on(sim, bo, to_round=5)
    return ana, bo


@pytest.mark.parametrize(("chooser", "keep_ours"), list(product((0, 1), (False, True))))
def test_where_neither_had_a_majority_the_players_are_asked(sim, chooser, keep_ours):
    both = ana, bo = parted(sim)
    bo.island = 0
    sim.wait(20)
    assert ana.laptop.conflict == Conflict(bo.key, 2, 5, yours_to_settle=True)
    assert bo.laptop.conflict == Conflict(ana.key, 5, 2, yours_to_settle=True)
    both[chooser].laptop.settle_conflict(keep_ours=keep_ours)
    winner = both[chooser if keep_ours else 1 - chooser]
    sim.until(sit_with(winner, ana, bo))
    sim.wait(5)
    assert rounds(ana, bo) == {2 if winner is ana else 5}
    assert (ana.laptop.conflict, bo.laptop.conflict) == (None, None)
    assert len(bo.set_aside) == len(bo.host_store.archived) == (winner is ana)
    with pytest.raises(Refused, match="no_conflict"):
        winner.laptop.settle_conflict(keep_ours=True)


@pytest.mark.parametrize("keep_ours", [False, True])
def test_the_host_is_asked_about_a_returning_players_checkpoint_too(sim, keep_ours):
    ana, bo = parted(sim)
    sim.restart(bo)
    bo.island = 0
    sim.wait(10)
    assert ana.laptop.conflict == Conflict(bo.key, 2, 5, yours_to_settle=True)
    assert bo.laptop.conflict == Conflict(ana.key, 5, 2, yours_to_settle=False)
    ana.laptop.settle_conflict(keep_ours=keep_ours)
    sim.until(sit_with(ana, ana, bo))
    assert rounds(ana, bo) == {2 if keep_ours else 5}


def test_with_nobody_to_ask_the_host_that_never_stopped_goes_on(sim):
    ana, bo = parted(sim, SCRIPT)
    bo.island = 0
    sim.until(sit_with(ana, ana, bo))
    assert (rounds(ana, bo), len(bo.set_aside)) == ({2}, 1)


def send_checkpoint_as_the_first_release(sim, host, guest):
    """Returns the codes of any refusals that it is sent at the door."""
    checkpoint = replace(guest.laptop.table, lineage=None)
    answers = sim.send(host, guest.key, m.Presence(guest.name, 0, "seated", checkpoint=checkpoint))
    sim.wait(0.1)
    return [each.refusal.code for each in answers if isinstance(each, m.JoinStatus)]


def test_with_nobody_to_ask_a_lone_host_follows_the_first_releases_checkpoint(sim):
    ana, bo = parted(sim, SCRIPT)
    sim.wait(4)
    assert (send_checkpoint_as_the_first_release(sim, ana, bo), rounds(ana)) == ([], {5})


@pytest.mark.parametrize(
    ("keep_ours", "outcome"), [(False, ([], {5})), (True, (["not_seated"], {2}))]
)
def test_a_choice_about_the_first_releases_checkpoint_is_carried_out(sim, keep_ours, outcome):
    ana, bo = parted(sim)
    sim.wait(4)
    send_checkpoint_as_the_first_release(sim, ana, bo)
    ana.laptop.settle_conflict(keep_ours=keep_ours)
    assert (send_checkpoint_as_the_first_release(sim, ana, bo), rounds(ana)) == outcome
    assert ana.laptop.conflict is None


@pytest.mark.parametrize(("preference", "decision"), [(1, Decision.OURS), (-1, Decision.THEIRS)])
def test_a_choice_ends_a_tie_with_a_host_of_the_first_release(sim, preference, decision):
    ana, bo = parted(sim)
    sim.wait(4)
    ours, stated = host_of(ana), replace(host_of(bo).rank, status=HostStatus(), lineage=None)
    assert decide(ours.rank, completed_rank(stated, ours.table, 1)) is Decision.ASK
    ours.set_preference(preference)
    assert decide(ours.rank, completed_rank(stated, ours.table, 1)) is decision


def test_a_claim_made_alone_does_not_count_phones_or_shared_seats(sim):
    ana, bo = sim.table("what", ["Ana", "Bo"])
    phones = [
        ana.laptop.connect_browser(f"{n:064x}", f"P{n}", n, "play", invited=True) for n in (1, 2)
    ]
    sim.until(lambda: all(phone.guest for phone in phones))
    with pytest.raises(Refused, match="no_such_player"):
        ana.laptop.leave(heir=phones[0].key)
    sim.wait(0.5)
    lose(sim, ana, bo)
    bo.laptop.take_over()
    assert bo.laptop.is_host
    back = bo.laptop.connect_browser(phones[0].key, "P1", 1, "seated")
    sim.until(lambda: back.guest and not back.guest.me.away)


def test_ranks_have_a_total_order_and_both_sides_agree():
    lineages = [
        Lineage(preference=preference).advanced(host, 1, (1, round), majority=majority)
        for host, round, majority, preference in product("ab", (1, 3), (False, True), (0, 1))
    ]
    kinds = product(lineages, (False, True), (False, True), (1, 2))
    ranks = [
        Rank(
            True,
            present,
            lineage.progress,
            1,
            f"{n:064x}",
            HostStatus(False, steady, asks),
            lineage,
        )
        for n, (lineage, steady, asks, present) in enumerate(kinds)
    ]
    assert len({strength(rank) for rank in ranks}) == len(ranks)
    opposite = {Decision.OURS: Decision.THEIRS, Decision.THEIRS: Decision.OURS}
    for one, other in permutations(ranks, 2):
        decision = decide(one, other)
        assert decide(other, one) is opposite.get(decision, Decision.ASK)
        assert decision is not Decision.OURS or one.lineage.agreed >= other.lineage.agreed
