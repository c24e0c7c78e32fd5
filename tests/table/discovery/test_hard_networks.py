"""Networks that drop broadcasts or are slow, and two laptops with one key."""

import pytest

from tests.table.failover.helpers import hosts, lose, sit_with
from whatgui.table.environment import Address
from whatgui.table.protocol import requests as r


def test_without_broadcasts_all_follow_whoever_takes_over_and_so_does_the_old_host(sim):
    ana, bo, cy = sim.game("cup")
    sim.world.broadcasts = False
    lose(sim, ana, bo, cy)
    bo.laptop.take_over()
    assert sim.until(sit_with(bo, bo, cy)) < 3
    sim.restart(ana)
    ana.laptop.resume()
    sim.until(sit_with(bo, ana))


def test_a_cut_off_guest_can_be_given_the_new_hosts_address(sim):
    ana, bo, cy = sim.game("cup")
    sim.world.broadcasts = False
    lose(sim, ana, bo, cy)
    bo.move()
    bo.laptop.take_over()
    sim.wait(10)
    assert not cy.laptop.guest.connected
    cy.laptop.ask(bo.laptop.addresses[0])
    sim.until(sit_with(bo, bo, cy))


@pytest.mark.parametrize(
    "text", ["", "1.2.3.4", "1.2.3.4:0", "a.example:1", "1.2.3.4:65536", "::1:5"]
)
def test_an_address_from_another_laptop_is_never_a_name_to_look_up(text):
    assert Address.parse(text) is None


@pytest.mark.parametrize("round_trip", [0.6, 0.8])
def test_a_slow_link_joins_and_comes_back_after_a_gap(sim, round_trip):
    ana, _ = sim.table("cup", ["Ana", "Bo"])
    cy = sim.machine("Cy")
    cy.latency, reaches = round_trip / 2, set()
    cy.laptop.events.changed.connect(lambda: reaches.update(t.reach for t in cy.laptop.tables))
    sim.knock(ana, cy)
    sim.ask(ana, r.LetIn(cy.key))
    sim.until(sit_with(ana, cy))
    cy.island = 1
    sim.wait(4)
    assert not cy.laptop.guest.connected
    cy.island = 0
    assert sim.until(sit_with(ana, cy)) < 6
    assert reaches == {"open"}


def copy_of(sim, original):
    copy = sim.world.machine(original.name)
    copy.key = original.key
    copy.host_store.items = original.host_store.read()
    copy.guest_store.items = original.guest_store.read()
    sim.restart(copy)
    return copy


@pytest.mark.parametrize("resumes", [False, True])
@pytest.mark.parametrize("whose", [0, 1])
def test_a_copied_profile_is_noticed_and_takes_nobodys_seat(sim, whose, resumes):
    everybody = ana, *_ = sim.game("cup", max_rounds=1)
    sim.wait(1)
    copy = copy_of(sim, everybody[whose])
    if resumes:
        copy.laptop.resume()
    sim.until(lambda: copy.laptop.identity_in_use, 5)
    sim.wait(5)
    assert (copy.laptop.table, copy.dismissals) == (None, ["identity_in_use"] * resumes)
    assert hosts(sim) == [ana]
    assert not any(each.laptop.identity_in_use for each in everybody)
    assert [each.fair for each in sim.finish(*everybody)] == [None, True, True]


def test_a_copy_left_open_takes_the_seat_only_by_knocking_when_its_owner_is_gone(sim):
    ana, bo, _ = sim.game("cup")
    sim.wait(1)
    copy = copy_of(sim, bo)
    sim.wait(10)
    bo.island = 1
    sim.wait(10)
    bo.island = 0
    sim.until(sit_with(ana, bo), 10)
    assert (copy.laptop.table, bo.dismissals) == (None, [])
    bo.kill()
    sim.wait(3)
    copy.laptop.knock(ana.laptop.table.id)
    sim.until(sit_with(ana, copy), 5)


def test_a_quick_restart_is_not_taken_for_a_copy(sim):
    ana, bo, _ = sim.game("cup")
    sim.restart(bo)
    bo.laptop.events.changed.connect(lambda: bo.laptop.identity_in_use and bo.dismissals.append(1))
    assert sim.until(sit_with(ana, bo)) < 3.2
    assert bo.dismissals == []


def test_a_host_alone_in_the_lobby_sees_the_other_tables(sim):
    (ana,), (zed,) = sim.table("what", ["Ana"]), sim.table("cup", ["Zed"])
    sim.until(lambda: [each.name for each in ana.laptop.tables] == ["Zed"])
    sim.seat(zed, "Bo")
    assert zed.laptop.tables == ()
