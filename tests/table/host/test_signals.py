"""Likes and owning up at a table, and what an older laptop meets of them."""

import pytest
from msgspec import Raw

from whatgui.presenter.scenes import scene_of
from whatgui.rules.what.actions import TakeOut
from whatgui.rules.what.signals import Like
from whatgui.table.protocol import requests
from whatgui.table.protocol.messages import encode


def reading(sim, everybody):
    sim.advance(everybody[0], lambda view: view.phase == "read")
    return everybody


def test_a_like_reaches_everybody_is_no_move_and_does_not_say_whose_it_is(sim):
    ana, bo, cy = reading(sim, sim.game("what"))
    wes = sim.seat(ana, "Wes", watch=True)
    before, shown = (cy.laptop.guest.view, cy.laptop.guest.table.match), []
    cy.laptop.events.shown.connect(lambda: shown.append(True))
    for fan in (bo, wes):
        assert sim.ask(fan, Like(1, 0, 0)) is None
    sides = [each.laptop.guest.side_view for each in (ana, bo, cy, wes)]
    assert [(side.likes, side.liked) for side in sides] == [((2,), own) for own in ((), (0,)) * 2]
    assert bo.laptop.guest.public_side_view.liked is None
    assert ((cy.laptop.guest.view, cy.laptop.guest.table.match), shown) == (before, [])


def test_a_like_outlives_the_hosts_restart_and_reaches_every_keepsake(sim):
    everybody = ana, bo, _ = reading(sim, sim.game("what", rounds=1))
    assert sim.ask(bo, Like(1, 0, 0)) is None
    sim.restart(ana)
    ana.laptop.resume()
    sim.until(lambda: ana.laptop.guest)
    for keepsake in sim.finish(*everybody):
        assert bytes(keepsake.recaps[0]).count(b'"likes":1') == 1


@pytest.mark.parametrize("junk", [b"{}", b'{"type":"like"}', b'{"type":"next"}', b"[]"])
def test_what_is_no_signal_is_refused(sim, junk):
    _, bo, _ = sim.game("what")
    assert sim.ask(bo, requests.Signal(bo.laptop.guest.table.match.id, Raw(junk))) == "unreadable"


def test_a_laptop_without_the_capability_gets_no_side_view_and_rules_out_new_waits(sim):
    ana, *_ = sim.game("what")
    assert scene_of(ana.laptop.guest).all_up_to_date
    old = sim.machine("Old")
    old.capabilities = ()
    sim.restart(old)
    sim.knock(ana, old, watch=True)
    assert sim.ask(ana, requests.LetIn(old.key)) is None
    sim.until(lambda: old.laptop.guest and old.laptop.guest.view)
    assert old.laptop.guest.side_view is None
    assert not scene_of(ana.laptop.guest).all_up_to_date


def test_such_a_laptop_cannot_join_a_game_from_which_a_player_has_been_taken_out(sim):
    ana, *_ = sim.game("what", ("Ana", "Bo", "Cy", "Dev"))
    take_out = requests.Overrule(ana.laptop.table.match.prompt, Raw(encode(TakeOut(3))))
    assert sim.ask(ana, take_out) is None
    old = sim.machine("Old")
    old.capabilities = ()
    sim.restart(old)
    old.laptop.knock(ana.laptop.table.id)
    sim.until(lambda: old.dismissals == ["update_to_play"], 5)
    sim.seat(ana, "Wes", watch=True)
