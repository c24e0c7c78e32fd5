"""Whatever arrives gives a message or a refusal, and a flood gets nowhere."""

import json
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Raw
from msgspec.structs import replace

from tests.sim.simulation import host_of
from tests.table.conftest import SimulatedTables
from whatgui.rules.catalog import games
from whatgui.rules.contract import Move
from whatgui.rules.refusal import Refused
from whatgui.table.host.host import Host
from whatgui.table.protocol import limits
from whatgui.table.protocol import messages as m
from whatgui.table.protocol import requests as r
from whatgui.table.protocol.snapshot import Plan

READERS = (m.read_up, m.read_down, m.read_query, m.read_reply)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=4,
)


@cache
def real_frames():
    """One of each kind of frame in two real games, as JSON."""
    frames, on_frame = [], Host.on_frame
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Host, "on_frame", lambda *args: (frames.append(args[2]), on_frame(*args)))
        sim = SimulatedTables()
        sim.finish(*sim.game("cup", max_rounds=1))
        sim.finish(*sim.game("what", rounds=1))
    frames += [frame for each in sim.published for frame in each.values()]
    frames.append(sim.world.machines[0].server.handler.on_query(b'{"whatgui":1}'))
    return list({(frame[:20], len(frame) // 40): frame for frame in frames}.values())


@st.composite
def bent(draw):
    """A real frame with one value changed, which gets further than random bytes do."""
    root = [json.loads(draw(st.sampled_from(real_frames())))]
    holder, key = root, 0
    while holder[key] and isinstance(holder[key], dict | list) and draw(st.integers(0, 9)):
        holder = holder[key]
        key = draw(
            st.sampled_from(list(holder if isinstance(holder, dict) else range(len(holder))))
        )
    holder[key] = draw(VALUES)
    return json.dumps(root[0]).encode()


@settings(max_examples=300)
@given(st.binary() | bent())
def test_any_bytes_give_a_message_or_a_refusal(data):
    for read in READERS:
        with suppress(m.Malformed):
            assert isinstance(read(data), m.Up | m.Down | m.DiscoveryQuery | m.ReplyHeader)
    for game in games().values():
        for seat in (0, None):
            with suppress(Refused):
                assert isinstance(
                    game.read(Move(seat, Raw(data))), game.action_type | game.ruling_type
                )


def test_no_frame_from_a_guest_or_a_stranger_changes_the_game(sim):
    ana, bo, _ = sim.game("what", first=0)
    state = host_of(ana).state.match.state

    @settings(max_examples=200)
    @given(st.binary() | bent())
    def send(frame):
        sim.wait(0.1)
        for key in (bo.key, "e" * 64):
            sim.send(ana, key, frame)
        assert host_of(ana).state.match.state == state

    send()


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize("depth", [500, 5000, 200_000])
def test_deep_nesting_is_refused(read, depth):
    with pytest.raises(m.Malformed):
        read(b'{"whatgui":1,"type":"update","x":' + b"[" * depth + b"]" * depth + b"}")


def test_brackets_in_a_players_words_are_not_nesting():
    action = Raw(json.dumps({"type": "write", "text": '\\"[{' * 35}).encode())
    request = m.Request(1, r.Play("prompt", action))
    assert m.read_up(m.encode(request)) == request


def test_a_frame_past_the_limit_is_refused_with_a_reason(sim):
    ana, bo = sim.table("cup", ["Ana", "Bo"])
    padded = m.encode(m.RankQuery()).ljust(limits.MAX_FRAME_UP)
    assert isinstance(sim.send(ana, bo.key, padded)[0], m.RankReply)
    assert sim.send(ana, bo.key, padded + b" ")[0].refusal.code == "unreadable"


def test_a_flood_of_requests_is_refused_and_the_others_play_on(sim):
    everybody = ana, bo, _ = sim.game("cup", max_rounds=1)
    before = len(sim.published)
    answers = [sim.send(ana, bo.key, m.Request(2**30 + n, r.SlipIn(()))) for n in range(1000)]
    codes = [answer.refusal.code for (answer,) in answers if isinstance(answer, m.Denied)]
    assert set(codes) == {"too_fast"}
    assert sum(len(each) > 1 for each in sim.published[before:]) <= limits.FRAME_RATE[1]
    sim.finish(*everybody)


def test_a_crowd_at_the_door_does_not_keep_out_a_friend(sim):
    (ana,) = sim.table("cup", ["Ana"])
    for number in range(2 * limits.MAX_STRANGERS):
        sim.send(ana, f"{number:064x}", m.Presence("Idle", 0, "idle"))
    sim.seat(ana, "Bo")
    assert len(ana.laptop.guest.door) <= limits.MAX_STRANGERS
    knocks = [
        sim.send(ana, f"{number + 1000:064x}", m.Presence("Keen", 0, "play"))[0]
        for number in range(limits.MAX_STRANGERS + 1)
    ]
    assert [each.refusal and each.refusal.code for each in knocks[-2:]] == [None, "crowded"]
    sim.wait(limits.SILENCE + 1)
    assert not ana.laptop.guest.door


def test_reactions_reach_everybody_and_are_rationed(sim):
    _, bo, cy = sim.game("cup")
    seen = []
    cy.laptop.events.reaction.connect(seen.append)
    for _ in range(50):
        bo.laptop.guest.react("laugh")
    sim.wait(0.5)
    assert seen == [m.Reaction(bo.key, "laugh")] * limits.REACTION_RATE[1]


@pytest.mark.parametrize(("version", "reach"), [(0, "update_there"), (2, "update_here")])
def test_a_table_of_another_version_says_who_must_update(sim, monkeypatch, version, reach):
    (ana,) = sim.table("cup", ["Ana"])
    sign = {"whatgui": version, "table": "t", "name": "Ana", "up": "of a new shape"}
    monkeypatch.setattr(ana.server.handler, "on_query", lambda _: m.encode(sign))
    bo = sim.machine("Bo")
    sim.until(lambda: bo.laptop.tables)
    assert [(each.name, each.reach) for each in bo.laptop.tables] == [("Ana", reach)]


def test_a_game_that_this_version_lacks_says_to_update(sim):
    ana, bo = sim.table("cup", ["Ana", "Bo"])
    table = replace(bo.laptop.table, plan=Plan("a later game"))
    ana.server.publish({bo.key: m.encode(m.Update(seq=99, table=table, accepted=0))})
    sim.until(lambda: bo.dismissals == ["update_to_play"])
    sim.until(lambda: len(ana.laptop.table.members) == 1)
