"""Finding a table and sitting down at it."""

import pytest

from tests.sim.simulation import host_of
from whatgui.rules.refusal import Refused
from whatgui.rules.words import gist
from whatgui.table.host.seats import Seats
from whatgui.table.protocol import limits
from whatgui.table.protocol import requests as r
from whatgui.table.protocol.messages import Presence, Update
from whatgui.table.protocol.snapshot import Plan


def names(machine):
    return [member.name for member in machine.laptop.table.members]


def test_an_idle_laptop_appears_and_an_invitation_needs_a_yes(sim):
    (ana,) = sim.table("what", ["Ana"])
    bo = sim.machine("Bo")
    sim.until(lambda: [each.name for each in ana.laptop.guest.door] == ["Bo"])
    assert sim.ask(ana, r.LetIn(bo.key)) == "not_knocking"
    assert sim.ask(ana, r.Invite(bo.key)) is None
    sim.until(lambda: bo.laptop.tables[0].invited)
    sim.wait(5)
    assert names(ana) == ["Ana"]
    bo.laptop.knock(bo.laptop.tables[0].id)
    sim.until(lambda: bo.laptop.guest)
    assert names(bo) == ["Ana", "Bo"]


def test_an_invitation_arrives_without_waiting_for_the_next_beat(sim):
    (ana,) = sim.table("what", ["Ana"])
    for name in ("Bo", "Cy", "Dev"):
        guest = sim.machine(name)
        sim.until(lambda key=guest.key: any(each.key == key for each in ana.laptop.guest.door))
        ana.laptop.guest.request(r.Invite(guest.key))
        assert sim.until(lambda guest=guest: guest.laptop.tables[0].invited) < 0.2


def test_declining_mutes_that_host(sim):
    (ana,) = sim.table("what", ["Ana"])
    bo = sim.machine("Bo")
    sim.until(lambda: ana.laptop.guest.door)
    sim.ask(ana, r.Invite(bo.key))
    bo.laptop.decline(ana.laptop.table.id)
    sim.until(lambda: ana.laptop.guest.door[0].wish == "declined")
    sim.ask(ana, r.Invite(bo.key))
    sim.wait(3)
    assert not bo.laptop.tables[0].invited


def test_a_host_cannot_seat_a_laptop_that_never_asked(sim):
    (ana,) = sim.table("what", ["Ana"])
    bo = sim.machine("Bo")
    sim.until(lambda: ana.laptop.guest.door)
    host_of(ana).state.seats.add(bo.key, "Bo", 1)
    sim.ask(ana, r.AddBot())
    assert any(b'"update"' in frames.get(bo.key, b"") for frames in sim.published)
    sim.wait(3)
    assert bo.laptop.guest is None


def test_a_seated_laptop_is_not_at_other_doors(sim):
    _, bo = sim.table("what", ["Ana", "Bo"])
    (zed,) = sim.table("cup", ["Zed"])
    sim.wait(5)
    assert not zed.laptop.guest.door
    assert not bo.laptop.tables


def test_two_tables_are_both_listed_and_never_mix(sim):
    (ana,), (zed,) = sim.table("what", ["Ana"]), sim.table("cup", ["Zed"])
    bo = sim.machine("Bo")
    sim.until(lambda: len(bo.laptop.tables) == 2)
    assert {(each.name, each.game) for each in bo.laptop.tables} == {
        ("Ana", "what"),
        ("Zed", "cup"),
    }
    sim.seat(zed, "Cy")
    assert (names(ana), names(zed)) == (["Ana"], ["Zed", "Cy"])


def test_turned_away_is_told_and_may_knock_again(sim):
    (ana,) = sim.table("what", ["Ana"])
    bo = sim.machine("Bo")
    sim.knock(ana, bo)
    sim.ask(ana, r.TurnAway(bo.key))
    sim.until(lambda: bo.dismissals == ["turned_away"])
    sim.wait(0.2)
    sim.knock(ana, bo)


@pytest.mark.parametrize(
    ("name", "code"),
    [("", "empty_name"), (" \u200b\t", "empty_name"), ("x" * 25, "name_too_long")],
)
def test_a_name_is_needed(sim, name, code):
    laptop = sim.machine(name).laptop
    for attempt in (lambda: laptop.knock("table"), lambda: laptop.open_table(Plan("cup"))):
        with pytest.raises(Refused) as refused:
            attempt()
        assert refused.value.reason.code == code
    assert laptop.table is None


def test_the_host_checks_names_too(sim):
    (ana,) = sim.table("what", ["Ana"])
    (answer,) = sim.send(ana, "e" * 64, Presence("\u200b", 0, "play"))
    assert answer.refusal.code == "empty_name"


def test_names_that_look_alike_are_told_apart(sim):
    alike = ["Sam", "sam ", "S\u200bam", "Ｓａｍ", "\u202eSam", "W" * 24, "W" * 24]
    shown = names(sim.table("what", alike)[0])
    assert shown[:2] == ["Sam", "sam 2"]
    assert len({gist(name) for name in shown}) == len(alike)
    assert not any("\u202e" in name or len(name) > limits.MAX_NAME for name in shown)


def test_the_returning_sam_gets_the_seat_and_a_new_one_does_not(sim):
    ana, sam = sim.game("cup", ["Ana", "Sam"])
    sam.kill()
    impostor = sim.seat(ana, "Sam")
    assert (impostor.laptop.guest.seat, impostor.laptop.guest.me.name) == (None, "Sam 2")
    sim.restart(sam)
    sim.until(lambda: sam.laptop.guest)
    assert sam.laptop.guest.seat == 1


def test_a_laptop_that_forgot_its_seat_is_invited_back(sim):
    ana, bo = sim.game("cup", ["Ana", "Bo"])
    bo.guest_store.items = {}
    sim.restart(bo)
    sim.until(lambda: bo.laptop.tables and bo.laptop.tables[0].invited)
    bo.laptop.knock(ana.laptop.table.id)
    sim.until(lambda: bo.laptop.guest)
    assert bo.laptop.guest.seat == 1


def test_a_player_whose_colour_is_taken_gets_the_lowest_free_one():
    seats = Seats()
    for key in "abc":
        seats.add(key, key, colour=5)
    assert [member.colour for member in seats] == [5, 0, 1]


def test_a_full_table_says_so_and_can_be_watched(sim):
    (ana,) = sim.table("what", ["Ana"], bots=limits.MAX_PLAYERS - 1)
    assert len({member.colour for member in ana.laptop.table.members}) == limits.MAX_PLAYERS
    assert sim.ask(ana, r.AddBot()) == "no_seat_left"
    bo = sim.machine("Bo")
    bo.laptop.knock(ana.laptop.table.id)
    sim.until(lambda: bo.dismissals == ["table_full"])
    assert sim.seat(ana, "TV", watch=True).laptop.guest.me.watcher


def test_twenty_may_watch(sim):
    (ana,) = sim.table("what", ["Ana"])
    for number in range(limits.MAX_WATCHERS):
        sim.seat(ana, f"TV {number}", watch=True)
    late = sim.machine("Late")
    late.laptop.knock(ana.laptop.table.id, watch=True)
    sim.until(lambda: late.dismissals == ["too_many_watchers"])


def test_a_removed_player_is_told_and_sent_no_more_views(sim):
    ana, bo, _ = sim.game("cup")
    assert sim.ask(ana, r.Remove(ana.key)) == "not_the_host"
    sim.published.clear()
    sim.ask(ana, r.Remove(bo.key))
    sim.until(lambda: bo.dismissals == ["not_seated"])
    sim.advance(ana, lambda view: view.phase == "choose")
    answers = sim.send(ana, bo.key, Presence("Bo", 0, "play"))
    assert not any(isinstance(answer, Update) for answer in answers)
    assert not any(b'"update"' in frames.get(bo.key, b"") for frames in sim.published)
    assert bo.laptop.unfinished() is None


def test_leaving_frees_the_seat_even_if_the_goodbye_is_lost(sim):
    ana, bo = sim.table("what", ["Ana", "Bo"])
    sim.world.loss = 1
    bo.laptop.leave()
    sim.world.loss = 0
    sim.until(lambda: names(ana) == ["Ana"])
    sim.wait(3)
    assert bo.laptop.guest is None


def test_closing_the_table_sends_everybody_home(sim):
    ana, bo = sim.table("what", ["Ana", "Bo"])
    ana.laptop.leave()
    sim.until(lambda: bo.dismissals == ["table_closed"])
    sim.wait(1)
    assert (bo.laptop.tables, bo.laptop.unfinished(), ana.laptop.unfinished()) == ((), None, None)


def test_a_laptop_with_a_seat_cannot_come_back_as_a_watcher(sim):
    ana, bo, _ = sim.game("cup")
    bo.kill()
    sim.wait(3)
    (answer,) = sim.send(ana, bo.key, Presence("Bo", 0, "watch"))
    assert (answer.refusal.code, ana.laptop.guest.door) == ("has_a_seat", ())


def test_a_player_who_left_and_asks_to_watch_gets_the_seat_back(sim):
    ana, bo, _ = sim.game("cup")
    bo.laptop.leave()
    sim.until(lambda: ana.laptop.table.member(bo.key).gone)
    sim.knock(ana, bo, watch=True)
    assert [each.wish for each in ana.laptop.guest.door] == ["play"]
    sim.ask(ana, r.LetIn(bo.key))
    assert (bo.laptop.guest.seat, bo.dismissals) == (1, [])


def test_watchers_who_have_gone_make_room(sim):
    (ana,) = sim.table("what", ["Ana"])
    for number in range(limits.MAX_WATCHERS):
        sim.seat(ana, f"TV {number}", watch=True).kill()
    sim.wait(5)
    sim.seat(ana, "Late", watch=True)
    assert len(names(ana)) == 1 + limits.MAX_WATCHERS


def test_removal_takes_back_an_invitation(sim):
    ana, bo = sim.table("cup", ["Ana", "Bo"])
    bo.guest_store.items = {}
    sim.restart(bo)
    sim.until(lambda: bo.laptop.tables and bo.laptop.tables[0].invited)
    sim.ask(ana, r.Remove(bo.key))
    sim.knock(ana, bo)
    assert bo.laptop.guest is None
