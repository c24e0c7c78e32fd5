"""Requests at a table where nothing is wrong with the network."""

import pytest
from msgspec import Raw
from msgspec.structs import replace

from tests.sim.simulation import host_of
from whatgui.rules.catalog import games
from whatgui.rules.cup.actions import Draw, Shake
from whatgui.rules.questions import Question
from whatgui.rules.what.actions import Next, Strike, Write
from whatgui.table.host.config import HostConfig
from whatgui.table.host.match import RunningMatch
from whatgui.table.protocol import requests as r
from whatgui.table.protocol.messages import Request, encode


def moves(host):
    return host_of(host).state.match.moves


def test_an_illegal_action_gets_a_reason_and_changes_nothing(sim):
    ana, bo, _ = sim.game("cup", first=0)
    sim.advance(ana, lambda view: view.phase == "draw")
    saved, answers = ana.host_store.read(), []
    bo.laptop.events.answered.connect(answers.append)
    assert sim.ask(bo, Draw()) == "not_your_turn"
    assert answers[0].reason == "It is Ana's turn."
    assert sim.ask(bo, Shake()) == "already_shaken"
    assert sim.ask(bo, Write("wrong game")) == "malformed"
    assert sim.ask(bo, r.Play("an old prompt", Raw(b'{"type":"shake"}'))) == "too_late"
    assert sim.ask(bo, Write("x" * 100_000)) == "too_big"
    assert sim.ask(bo, Write("\ud800")) == "unreadable"
    assert sim.ask(bo, r.Start()) == "host_only"
    assert ana.host_store.read() == saved


def test_a_double_click_counts_once(sim):
    ana, *_ = sim.game("what", first=0)
    sim.advance(ana, lambda view: view.phase == "read")
    ana.laptop.guest.play(Next())
    ana.laptop.guest.play(Next())
    sim.wait(2)
    assert len(ana.laptop.guest.view.responses) == 2


def test_a_resent_request_counts_once_even_after_a_restart(sim):
    ana, bo, _ = sim.game("what", first=0)
    sim.advance(ana, lambda view: view.phase == "write")
    prompt = ana.laptop.table.match.prompt
    first, second = (
        Request(2**40 + number, r.Play(prompt, Raw(encode(Write(text)))))
        for number, text in enumerate(["first", "second"])
    )
    sim.send(ana, bo.key, first)
    sim.send(ana, bo.key, second)
    sim.restart(ana)
    ana.laptop.resume()
    sim.send(ana, bo.key, first)
    assert host_of(ana).state.match.state.sheets[1][0] == "second"
    assert len(moves(ana)) == 3


def test_a_request_from_before_a_restart_is_not_taken_for_a_new_one(sim):
    ana, bo, _ = sim.game("what", first=0)
    sim.advance(ana, lambda view: view.phase == "write")
    sim.restart(bo)
    sim.until(lambda: bo.laptop.guest)
    old = r.Play(ana.laptop.table.match.prompt, Raw(encode(Write("old"))))
    bo.laptop.guest.play(Write("new"))
    sim.send(ana, bo.key, Request(2**40, old))
    sim.until(lambda: not bo.laptop.guest.busy)
    assert bo.laptop.guest.view.sheet[0] == "new"


def test_answers_written_at_the_same_moment_all_count(sim):
    everybody = sim.game("what", first=0)
    sim.advance(everybody[0], lambda view: view.phase == "write")
    for each in everybody:
        each.laptop.guest.play(Write(each.name))
    sim.until(lambda: everybody[0].laptop.guest.view.phase == "read")


def test_a_stranger_a_watcher_and_a_removed_player_change_nothing(sim):
    ana, bo, _ = sim.game("cup")
    watcher = sim.seat(ana, "Bo", watch=True)
    sim.ask(ana, r.Remove(bo.key))
    shake = Request(2**40, r.Play(ana.laptop.table.match.prompt, Raw(b'{"type":"shake"}')))
    codes = [sim.send(ana, key, shake)[0].refusal.code for key in ("e" * 64, bo.key, watcher.key)]
    assert codes == ["not_seated", "not_seated", "watching"]
    assert not moves(ana)


def test_every_move_is_shown_once_to_every_seat_and_presence_is_not(sim):
    ana, bo, cy = sim.table("cup", max_rounds=2)
    shown = []
    cy.laptop.events.shown.connect(lambda: shown.append(cy.laptop.table.match.moves))
    sim.ask(ana, r.Start())
    sim.seat(ana, "TV", watch=True)
    sim.finish(ana, bo, cy)
    assert shown == list(range(len(moves(ana)) + 1))


def test_one_game_ends_and_another_starts_with_nothing_left_over(sim):
    everybody = ana, *guests = sim.game("what", rounds=2)
    prompts, links = [], []
    guests[0].laptop.events.link.connect(links.append)
    ana.laptop.events.shown.connect(lambda: prompts.append(ana.laptop.table.match.prompt))
    first = sim.finish(*everybody)[0]
    earlier = set(prompts)
    prompts.clear()
    sim.ask(ana, r.SetPlan(replace(ana.laptop.table.plan, game="cup")))
    ana.laptop.guest.request(r.Start())
    sim.until(lambda: all(each.laptop.table.games == 2 for each in everybody))
    assert not any(each.laptop.guest.keepsake for each in everybody)
    sim.until(lambda: all(each.laptop.guest.keepsake for each in everybody), 600)
    second = guests[0].laptop.guest.keepsake
    assert (second.game, links) == ("cup", [])
    assert not earlier & set(prompts)
    assert all(b'"dice"' in bytes(recap) for recap in second.recaps)
    assert not any(b"Question" in value for value in guests[0].guest_store.items.values())
    wins = [(seat in first.outcome.winners) + (seat in second.outcome.winners) for seat in range(3)]
    assert [member.wins for member in ana.laptop.table.members] == wins


@pytest.mark.parametrize("game", games())
def test_the_host_can_end_after_this_round(sim, game):
    everybody = sim.game(game)
    assert sim.ask(everybody[0], r.EndAfterRound()) is None
    keepsake = sim.finish(*everybody)[1]
    assert len(keepsake.recaps) == 1
    assert keepsake.outcome.winners


def test_with_more_than_six_the_host_picks_and_the_rest_keep_their_places(sim):
    ana, bo, cy = sim.table("cup", bots=4, max_rounds=1)
    assert sim.ask(ana, r.Start()) == "player_count"
    sim.ask(ana, r.SetPlan(replace(ana.laptop.table.plan, benched=(bo.key,))))
    assert sim.ask(ana, r.Start()) is None
    assert [each.you for each in sim.finish(ana, bo, cy)] == [0, None, 1]
    sim.ask(ana, r.SetPlan(replace(ana.laptop.table.plan, game="what")))
    sim.ask(ana, r.Start())
    assert bo.laptop.guest.seat == 1


def test_seats_follow_the_order_that_the_host_drags_them_into(sim):
    ana, bo, cy = sim.table("cup")
    sim.ask(ana, r.Arrange((cy.key, "nobody", ana.key)))
    sim.ask(ana, r.Start())
    assert [each.laptop.guest.seat for each in (cy, ana, bo)] == [0, 1, 2]


def test_who_goes_first_is_chosen_for_one_game_only(sim):
    everybody = ana, _, cy = sim.game("cup", first=2, max_rounds=1)
    assert ana.laptop.guest.view.starter == 2
    sim.finish(*everybody)
    sim.ask(ana, r.Remove(cy.key))
    assert sim.ask(ana, r.Start()) is None
    assert ana.laptop.table.match.options == {"max_rounds": 1}


def test_a_plan_that_cannot_be_played_is_refused(sim):
    ana, *_ = sim.table("cup")
    plan = ana.laptop.table.plan
    assert sim.ask(ana, r.SetPlan(replace(plan, game="chess"))) == "no_such_game"
    assert sim.ask(ana, r.SetPlan(replace(plan, options={"cup": {"chips": 0}}))) == "bad_option"
    assert ana.laptop.table.plan == plan


def test_a_latecomer_watches_and_then_plays_from_the_next_round(sim):
    everybody = ana, *_ = sim.game("what", rounds=3)
    sim.advance(ana, lambda view: view.phase == "guess")
    dev = sim.seat(ana, "Dev", watch=True)
    assert sim.ask(ana, r.GiveSeat(dev.key)) is None
    assert (dev.laptop.guest.seat, dev.laptop.guest.view.sheet) == (None, None)
    keepsake = sim.finish(dev, *everybody)[0]
    assert (keepsake.you, len(keepsake.outcome.scores), len(keepsake.recaps)) == (3, 4, 3)
    assert [bool(line) for line in dev.laptop.guest.view.sheet] == [False, True, True]


def test_in_the_cup_game_a_latecomer_takes_a_bots_place(sim):
    ana, bo = sim.game("cup", ["Ana", "Bo"], bots=1, max_rounds=2)
    dev = sim.seat(ana, "Dev")
    assert sim.ask(ana, r.GiveSeat(dev.key)) == "cannot_seat"
    assert sim.ask(ana, r.GiveSeat(dev.key, bo.key)) == "cannot_seat"
    assert sim.ask(ana, r.GiveSeat(dev.key, ana.laptop.table.match.seats[2])) is None
    assert [each.name for each in dev.laptop.table.members] == ["Ana", "Bo", "Dev"]
    assert [each.fair for each in sim.finish(ana, bo, dev)] == [None, True, None]


def test_the_host_can_strike_out_a_name_and_a_response(sim):
    ana, bo, _ = sim.game("what", ["Ana", "Rude", "Cy"], first=0)
    sim.ask(ana, r.StrikeName(bo.key))
    sim.advance(ana, lambda view: view.phase == "pick")
    ana.laptop.guest.overrule(Strike(1))
    sim.wait(1)
    assert bo.laptop.guest.me.name == "#2"
    assert [bool(each.text) for each in bo.laptop.guest.view.responses] == [True, False, True]


def test_slipped_in_questions_are_unseen_until_they_come_up(sim):
    everybody = ana, bo, cy = sim.table("what", rounds=3)
    own = (Question("What is in Cy's bag?", 1), Question("Ana is late. What do you do?", 3))
    assert sim.ask(bo, r.SlipIn(own * 2)) == "too_many_questions"
    assert sim.ask(bo, r.SlipIn((Question(" ", 1),))) == "blank_question"
    assert sim.ask(bo, r.SlipIn(own)) is None
    assert (bo.laptop.guest.slipped, ana.laptop.guest.slipped, cy.laptop.table.slipped) == (
        own,
        (),
        2,
    )
    assert not any(b"Cy's bag" in frames.get(cy.key, b"") for frames in sim.published)
    sim.ask(ana, r.Start())
    assert not any(b"Ana is late" in value for value in cy.guest_store.items.values())
    recaps = b"".join(map(bytes, sim.finish(*everybody)[2].recaps))
    assert all(question.text.encode() in recaps for question in own)


def test_every_laptop_marks_each_question_as_seen_once(sim):
    everybody = sim.game("what", rounds=4)
    sim.finish(*everybody)
    asked = list(host_of(everybody[0]).state.match.state.asked)
    assert [each.library.seen for each in everybody] == [asked] * 3


def test_a_seed_gives_the_same_game_again(sim):
    one, other, third = (sim.game("cup", seed=seed)[0] for seed in (7, 7, 8))
    one, other, third = (host_of(each).state.match.state for each in (one, other, third))
    assert one == other != third


def test_bots_pause_so_that_people_can_follow(sim):
    (ana,) = sim.game("cup", ["Ana"], bots=1, config=HostConfig())
    assert 0.7 < sim.until(lambda: ana.laptop.guest.view.waiting_on == (0,)) < 2


def test_a_bug_in_a_handler_is_logged_and_the_game_goes_on(sim, monkeypatch, logged_bugs):
    everybody = ana, bo, _ = sim.game("cup", max_rounds=1)
    with monkeypatch.context() as planted:
        planted.setattr(RunningMatch, "play", lambda *_: 1 / 0)
        assert sim.ask(bo, Shake()) == "bug"
    ana.laptop.events.shown.connect(lambda: 1 / 0)
    sim.finish(*everybody)
    assert {record.exc_info[0] for record in logged_bugs} == {ZeroDivisionError}
    logged_bugs.clear()


def test_a_request_that_the_host_cannot_read_does_not_block_the_next(sim):
    _, bo, _ = sim.game("cup")
    assert sim.ask(bo, r.SlipIn((Question("", 1),))) == "unreadable"
    assert sim.ask(bo, Shake()) is None


def test_nobody_takes_over_a_bots_finished_game(sim):
    ana, bo = sim.game("cup", ["Ana", "Bo"], bots=1, max_rounds=1)
    sim.finish(ana, bo)
    dev = sim.seat(ana, "Dev", watch=True)
    assert sim.ask(ana, r.GiveSeat(dev.key, ana.laptop.table.match.seats[2])) == "too_late"
