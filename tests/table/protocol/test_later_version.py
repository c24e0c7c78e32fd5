"""A pretend later version sits at the table. Nobody is dropped in silence, or accused."""

import json
from dataclasses import replace

import pytest
from msgspec import structs

from tests.sim.network import FakeConnection, FakeServer
from tests.sim.simulation import host_of
from tests.table.failover.helpers import lose, sit_with
from whatgui.rules.catalog import games
from whatgui.table.protocol import capabilities
from whatgui.table.protocol import requests as r


def rewrite_updates(monkeypatch, host, change):
    """That host's updates pass through `change`, as JSON, on their way to the other laptops."""
    publish = FakeServer.publish

    def changed(frame):
        message = json.loads(frame)
        if message["type"] == "update":
            change(message)
        return json.dumps(message, separators=(",", ":")).encode()

    def rewriting(server, frames):
        ours = server.machine is host
        publish(server, {key: changed(frame) if ours else frame for key, frame in frames.items()})

    monkeypatch.setattr(FakeServer, "publish", rewriting)


def add_novelties(update):
    table = update["table"]
    update["weather"] = "fine"
    table["theme"] = {"felt": "blue"}
    table["plan"] |= {"timer": "frantic", "music": True}
    table["plan"]["options"] |= {"chess": {"clock": 5}}
    table["plan"]["options"]["cup"] |= {"jokers": 2}
    for member in table["members"]:
        member |= {"avatar": member["name"][::-1]} | ({"bot": "genius"} if "bot" in member else {})
    if "match" in table:
        table["match"]["mood"] = "tense"
    if update.get("view"):
        update["view"]["luck"] = 7


def test_unknown_fields_and_values_are_tolerated_and_the_dice_still_check(sim, monkeypatch):
    everybody = ana, bo, _ = sim.table("cup", bots=1, max_rounds=2)
    rewrite_updates(monkeypatch, ana, add_novelties)
    sim.ask(ana, r.Start())
    assert [each.fair for each in sim.finish(*everybody)] == [None, True, True]
    plan = bo.laptop.table.plan
    assert (plan.timer, plan.options, bo.dismissals) == ("off", {"cup": {"max_rounds": 2}}, [])


def test_what_a_laptop_does_not_know_survives_its_take_over_and_its_restart(sim, monkeypatch):
    ana, bo, cy = sim.table("cup", bots=1)
    rewrite_updates(monkeypatch, ana, add_novelties)
    sim.ask(ana, r.Start())
    sim.advance(ana, lambda view: view.round == 2)
    lose(sim, ana, bo, cy)
    sim.restart(bo)
    bo.laptop.resume()
    bo.laptop.take_over()
    sim.until(sit_with(bo, bo, cy))
    sim.restart(bo)
    bo.laptop.resume()
    sim.until(lambda: sit_with(bo, bo, cy)() and cy.laptop.table.epoch == 3)
    sent = (json.loads(frames[cy.key]) for frames in sim.published[::-1] if cy.key in frames)
    table = next(message["table"] for message in sent if message["type"] == "update")
    assert (table["theme"], table["match"]["mood"]) == ({"felt": "blue"}, "tense")
    assert (table["plan"]["timer"], table["plan"]["music"]) == ("frantic", True)
    assert table["plan"]["withheld"] == {"chess": {"clock": 5}, "cup": {"jokers": 2}}
    assert [each["avatar"] for each in table["members"][:3]] == ["anA", "oB", "yC"]
    assert table["members"][3]["bot"] == "genius"
    assert "unknown" not in json.dumps(table)


def test_a_game_with_an_unknown_option_is_carried_on_without_it(sim, monkeypatch):
    ana, bo, cy = sim.game("cup", chips=7)
    rewrite_updates(monkeypatch, ana, lambda it: it["table"]["match"]["options"].update(jokers=2))
    sim.advance(ana, lambda view: view.round == 2)
    lose(sim, ana, bo, cy)
    bo.laptop.take_over()
    sim.until(sit_with(bo, bo, cy))
    assert cy.laptop.table.match.options == {"chips": 7}


@pytest.mark.parametrize(("revision", "verdict"), [(1, "wrong_view"), (2, "no_proof")])
def test_other_rules_are_not_called_cheating(sim, revision, verdict):
    everybody = ana, *_ = sim.game("cup", max_rounds=1)
    match = host_of(ana).state.match
    match._change(revision=revision)
    match.state = structs.replace(match.state, deck=("game_over", *match.state.deck[1:]))
    assert [each.verdict for each in sim.finish(*everybody)[1:]] == [verdict] * 2


def test_a_view_that_cannot_be_shown_says_to_update(sim, monkeypatch):
    ana, bo, _ = sim.game("cup")
    rewrite_updates(monkeypatch, ana, lambda update: update["view"].update(phase="auction"))
    sim.ask(ana, r.Pause(True))
    assert bo.dismissals == ["update_to_play"]


def test_a_later_guest_is_seated_and_told_what_the_host_cannot_do(sim, monkeypatch):
    (ana,) = sim.table("cup", ["Ana"])
    send = FakeConnection.send

    def later(connection, frame):
        message = json.loads(frame) | {"mood": "keen"}
        if message["type"] == "presence":
            message["capabilities"].append("telepathy")
        elif message["type"] == "request":
            message["body"] = {"type": "wager"}
        send(connection, json.dumps(message).encode())

    monkeypatch.setattr(FakeConnection, "send", later)
    bo = sim.seat(ana, "Bo")
    assert "telepathy" in bo.laptop.guest.me.capabilities
    assert sim.ask(bo, r.SlipIn(())) == "unreadable"
    assert bo.laptop.guest.connected


@pytest.fixture
def added_option(monkeypatch):
    monkeypatch.setitem(
        games(), "what", replace(games()["what"], added_options=("blind_questioner",))
    )
    return capabilities.for_option("what", "blind_questioner")


def older(sim, name):
    machine = sim.world.machine(name)
    machine.capabilities = ()
    sim.restart(machine)
    return machine


def test_a_new_option_is_used_only_while_every_laptop_knows_it(sim, added_option):
    ana, bo, _ = sim.table("what", blind_questioner=True)
    dev = older(sim, "Dev")
    sim.knock(ana, dev)
    sim.ask(ana, r.LetIn(dev.key))
    table = bo.laptop.table
    assert (table.plan.options, table.plan.withheld) == (
        {"what": {}},
        {"what": {"blind_questioner": True}},
    )
    assert [each.name for each in capabilities.lacking(table.members, added_option)] == ["Dev"]
    sim.ask(ana, r.SetPlan(structs.replace(table.plan, timer="gentle")))
    dev.laptop.leave()
    sim.until(lambda: bo.laptop.table.plan.options == {"what": {"blind_questioner": True}})
    sim.ask(ana, r.Start())
    dev.laptop.knock(table.id)
    sim.until(lambda: dev.dismissals == ["update_to_play"])


def test_a_game_with_an_older_laptop_plays_without_the_new_option(sim, added_option):
    ana, bo = sim.table("what", ["Ana", "Bo"], blind_questioner=True)
    dev = older(sim, "Dev")
    sim.knock(ana, dev)
    sim.ask(ana, r.LetIn(dev.key))
    sim.ask(ana, r.Start())
    assert bo.laptop.table.match.options == {}
    assert not host_of(ana).state.match.state.options.blind_questioner
