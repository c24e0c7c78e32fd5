"""Provably fair dice, against hosts that cheat."""

import pytest
from msgspec import Raw
from msgspec.structs import replace

from tests.sim.simulation import host_of
from whatgui.rules.contract import Move, with_item
from whatgui.rules.cup.actions import Shake
from whatgui.table.host.match import RunningMatch
from whatgui.table.host.table_state import TableState
from whatgui.table.protocol import requests as r
from whatgui.table.protocol.messages import encode


def verdicts(sim, everybody):
    return [keepsake.verdict for keepsake in sim.finish(*everybody)][1:]


def test_an_honest_game_checks_out_on_every_other_laptop(sim):
    everybody = sim.table("cup", bots=1, max_rounds=3)
    everybody.append(sim.seat(everybody[0], "TV", watch=True))
    sim.ask(everybody[0], r.Start())
    keepsakes = sim.finish(*everybody)
    assert [each.verdict for each in keepsakes] == ["own_deal", "fair", "fair", "fair"]
    assert [each.fair for each in keepsakes] == [None, True, True, True]
    offers = host_of(everybody[0]).state.match.record.offers
    assert set(offers) == {each.key for each in everybody[1:]}


def test_a_host_that_changes_one_roll(sim):
    everybody = sim.game("cup", max_rounds=2)
    match = host_of(everybody[0]).state.match
    dice = match.state.dice
    match.state = replace(match.state, dice=with_item(dice, 1, dice[1] % 12 + 1))
    sim.ask(everybody[1], Shake())
    assert verdicts(sim, everybody)[0] == "wrong_view"


def test_a_host_that_changes_the_deck(sim):
    everybody = sim.game("cup", max_rounds=2)
    match = host_of(everybody[0]).state.match
    match.state = replace(match.state, deck=("game_over", *match.state.deck[1:]))
    assert verdicts(sim, everybody) == ["wrong_view"] * 2


def before_the_deal(monkeypatch, meddle):
    deal = RunningMatch.deal
    monkeypatch.setattr(RunningMatch, "deal", lambda self: (meddle(self), deal(self)))


def test_a_host_that_ignores_a_guests_randomness(sim, monkeypatch):
    everybody = sim.table("cup", max_rounds=1)
    before_the_deal(monkeypatch, lambda match: match.record.offers.pop(everybody[1].key))
    sim.ask(everybody[0], r.Start())
    assert verdicts(sim, everybody) == ["randomness_ignored", "fair"]


def test_a_host_that_adds_randomness_after_seeing_the_rest(sim, monkeypatch):
    everybody = sim.table("cup", max_rounds=1)
    before_the_deal(
        monkeypatch, lambda match: match.record.offers.update({everybody[0].key: "0" * 64})
    )
    sim.ask(everybody[0], r.Start())
    assert verdicts(sim, everybody) == ["randomness_added"] * 2


def test_a_host_that_swaps_its_secret(sim, monkeypatch):
    before_the_deal(monkeypatch, lambda match: match._change(secret=bytes(32)))
    assert verdicts(sim, sim.game("cup", max_rounds=1)) == ["wrong_secret"] * 2


def test_a_host_that_moves_in_a_players_name(sim):
    everybody = sim.game("cup", max_rounds=1)
    host_of(everybody[0]).state.play(Move(1, Raw(b'{"type":"shake"}')))
    sim.ask(everybody[0], Shake())
    assert verdicts(sim, everybody) == ["wrong_actions", "fair"]


@pytest.mark.parametrize(("lie", "verdict"), [(False, "fair"), (True, "wrong_view")])
def test_what_a_guest_was_shown_is_kept_over_a_restart(sim, lie, verdict):
    everybody = ana, bo, _ = sim.game("cup", max_rounds=2)
    match = host_of(ana).state.match
    dice = match.state.dice
    match.state = replace(match.state, dice=with_item(dice, 1, (dice[1] - 1 + lie) % 12 + 1))
    sim.ask(bo, Shake())
    sim.wait(1)
    bo.kill()
    match.state = replace(match.state, dice=dice)
    sim.advance(ana, lambda view: view.round == 2)
    sim.restart(bo)
    sim.until(lambda: bo.laptop.guest)
    assert verdicts(sim, everybody) == [verdict, "fair"]


def test_a_guest_cut_off_at_the_deal_holds_nobody_up_and_accuses_nobody(sim):
    everybody = ana, bo, _ = sim.table("cup", max_rounds=1)
    ana.laptop.guest.request(r.Start())
    sim.until(lambda: bo.laptop.table.match)
    bo.island = 1
    assert sim.until(lambda: ana.laptop.guest.view) < 6
    bo.island = 0
    assert verdicts(sim, everybody) == ["no_share", "fair"]


def test_what_cannot_be_checked_says_why(sim):
    assert verdicts(sim, sim.game("cup", max_rounds=1, seed=1)) == ["no_commitment"] * 2
    assert verdicts(sim, sim.game("what", rounds=1)) == ["no_dice"] * 2


def test_a_host_that_lists_itself_among_those_who_add_randomness(sim, monkeypatch):
    everybody = ana, *_ = sim.table("cup", max_rounds=1)
    start = TableState.start
    monkeypatch.setattr(
        TableState,
        "start",
        lambda self: (
            start(self),
            self.match._change(offering=(*self.match.record.offering, ana.key)),
        ),
    )
    sim.ask(ana, r.Start())
    assert verdicts(sim, everybody) == ["randomness_added"] * 2


def test_a_host_that_changes_seats_once_it_knows_the_dice(sim, monkeypatch):
    before_the_deal(monkeypatch, lambda match: match._change(seats=match.seats[::-1]))
    assert verdicts(sim, sim.game("cup", max_rounds=1)) == ["wrong_seats"] * 2


@pytest.mark.parametrize("drops_its_commitment", [False, True])
def test_a_false_view_is_not_forgotten_when_the_true_one_follows(sim, drops_its_commitment):
    everybody = ana, bo, _ = sim.game("cup", max_rounds=1)
    sim.advance(ana, lambda view: view.phase == "draw")
    true, view = host_of(ana)._publisher._update(bo.key), bo.laptop.guest.view
    lie = replace(true, view=Raw(encode(replace(view, die=view.die % 12 + 1))))
    if drops_its_commitment:
        lie = replace(
            lie, table=replace(lie.table, match=replace(lie.table.match, commitment=None))
        )
    for update in (lie, true):
        ana.server.publish({bo.key: encode(update)})
    assert verdicts(sim, everybody) == ["wrong_view", "fair"]


@pytest.mark.parametrize(("power_cut", "verdict"), [(False, "fair"), (True, "resumed")])
def test_a_host_that_restarts_is_not_accused(sim, power_cut, verdict):
    everybody = ana, bo, _ = sim.game("cup", max_rounds=1)
    synced = ana.host_store.read()
    sim.ask(bo, Shake())
    sim.restart(ana)
    if power_cut:
        ana.host_store.items = synced
    ana.laptop.resume()
    sim.wait(5)
    sim.advance(ana, lambda view: view.phase == "draw")
    assert verdicts(sim, everybody)[0] == verdict
