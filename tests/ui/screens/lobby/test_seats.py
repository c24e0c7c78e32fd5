from itertools import combinations
from unittest.mock import PropertyMock, patch

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.loopback import until
from tests.scenes import HARD_NAMES
from tests.ui.screens.hands import LEFT, answer, click, focusable, key, middle, tab_stops
from tests.ui.screens.lobby.helpers import answered, visitor
from whatgui.table.environment import Address
from whatgui.table.protocol import requests
from whatgui.table.protocol.snapshot import Plan
from whatgui.ui.kit.layout import inset


def ids(running):
    return [member.id for member in running.laptop.table.members]


def test_a_plain_game_takes_one_click(loopback, lobby_of):
    host, *_ = loopback.table("what")
    click(lobby_of(host).start)
    until(lambda: host.laptop.table.playing)
    assert host.laptop.table.match.options == {}


def test_start_says_what_is_missing_until_bots_fill_the_table(loopback, lobby_of):
    (host,) = loopback.table("what", ["Ana"])
    lobby = lobby_of(host)
    for missing in ("Needs 2 more players", "Needs 1 more player"):
        assert (lobby.start.text(), lobby.start.isEnabled()) == (missing, False)
        click(lobby.ring.add_bot)
        answered(host)
    assert (lobby.start.text(), lobby.start.isEnabled()) == ("Start", True)


def test_a_laptop_nearby_is_invited_and_may_decline(loopback, lobby_of):
    (host,) = loopback.table("what", ["Ana"])
    lobby = lobby_of(host)
    keen, shy = visitor(loopback, host, "<h1>Bo"), visitor(loopback, host, "R&D")
    rows = [lobby.door.visitors[each.laptop.key] for each in (keen, shy)]
    assert [row.name.text() for row in rows] == ["<h1>Bo", "R&D"]
    for row in rows:
        click(row.yes)
        until(lambda row=row: row.status.text() == "Invited…")
    shy.laptop.decline(host.laptop.table.id)
    keen.laptop.knock(host.laptop.table.id)
    until(lambda: keen.laptop.key in lobby.ring.seats)
    until(lambda: rows[1].status.text() == "Said no, thanks")
    until(lambda: list(lobby.door.visitors) == [shy.laptop.key])


def test_knocks_come_first_and_are_let_in_or_turned_away(loopback, lobby_of):
    (host,) = loopback.table("what", ["Ana"])
    lobby = lobby_of(host)
    visitor(loopback, host, "Idle")
    pest, fan = visitor(loopback, host, "Pest", "play"), visitor(loopback, host, "Fan", "watch")
    statuses = [row.status.text() for row in lobby.door.list.rows]
    assert statuses == ["Wants to play", "Wants to watch", "Nearby"]
    dismissals = []
    pest.laptop.events.dismissed.connect(dismissals.append)
    click(lobby.door.visitors[pest.laptop.key].no)
    until(lambda: dismissals)
    click(lobby.door.visitors[fan.laptop.key].yes)
    click(until(lambda: lobby.door.watchers.get(fan.laptop.key)).seat)
    until(lambda: fan.laptop.key in lobby.ring.seats)
    assert not lobby.door.watchers


def test_the_host_strikes_out_a_name_and_removes_its_player(loopback, lobby_of):
    host, rude = loopback.table("what", ["Ana", "Rude"])
    lobby = lobby_of(host)
    seat = lobby.ring.seats[rude.laptop.key]
    click(seat)
    answer(lobby.dialog, "Strike out the name")
    until(lambda: seat.text() == "#2")
    click(seat)
    answer(lobby.dialog, "Remove")
    until(lambda: not rude.laptop.guest)
    until(lambda: list(lobby.ring.seats) == [host.laptop.key])


def test_a_bot_is_made_sharp_and_the_next_takes_after_it(loopback, lobby_of):
    (host,) = loopback.table("cup", ["Ana"], bots=1)
    lobby = lobby_of(host)
    click(lobby.ring.seats[ids(host)[1]])
    click(lobby.dialog.level.options[1])
    key(lobby, Qt.Key.Key_Escape)
    answered(host)
    click(lobby.ring.add_bot)
    answered(host)
    assert [member.bot for member in host.laptop.table.members] == [None, "sharp", "sharp"]


def test_a_drag_outlasts_a_change_at_the_table_and_is_no_click(loopback, lobby_of):
    host, guest = loopback.table("what", ["Ana", "Bo"], bots=2)
    lobby = lobby_of(host)
    ana, bo, one, two = ids(host)
    seat, window = lobby.ring.seats[bo], lobby.windowHandle()
    grip = middle(seat)
    QTest.mousePress(window, LEFT, pos=grip)
    QTest.mouseMove(window, grip + QPoint(60, -40))
    held = seat.pos()
    loopback.order(host, requests.AddBot())
    (three,) = until(lambda: ids(host)[4:])
    assert seat.pos() == held
    target = middle(lobby.ring.seats[two])
    QTest.mouseMove(window, target)
    QTest.mouseRelease(window, LEFT, pos=target)
    until(lambda: ids(guest) == [ana, one, two, bo, three])
    assert lobby.dialog is None


def test_arrow_keys_move_a_seat_and_it_keeps_the_focus(loopback, lobby_of):
    (host,) = loopback.table("what", ["Ana"], bots=3)
    lobby = lobby_of(host)
    ana, one, two, three = ids(host)
    lobby.ring.seats[one].setFocus()
    key(lobby, Qt.Key.Key_Right)
    key(lobby, Qt.Key.Key_Right)
    answered(host)
    assert ids(host) == [ana, two, three, one]
    key(lobby, Qt.Key.Key_Left)
    answered(host)
    assert ids(host) == [ana, two, one, three]
    assert lobby.ring.seats[one].hasFocus()


def test_with_too_many_players_the_host_picks_who_plays(loopback, lobby_of):
    host, guest = loopback.table("what", ["Ana", "Bo"], bots=6)
    lobby, everybody = lobby_of(host), ids(host)
    click(lobby.boxes.boxes["cup"])
    until(lambda: lobby.start.text() == "Pick who plays")
    click(lobby.start)
    click(lobby.dialog.seats[guest.laptop.key])
    click(lobby.dialog.seats[everybody[-1]])
    answer(lobby.dialog, "Done")
    answered(host)
    until(lambda: guest.laptop.table.plan == host.laptop.table.plan)
    assert "You sit this game out" in lobby_of(guest).headline.hint
    assert host.profile.settings.now.plan.benched == ()
    click(lobby.start)
    match = until(lambda: host.laptop.table.match)
    assert list(match.seats) == [everybody[seat] for seat in (0, 2, 3, 4, 5, 7)]


def test_a_guest_sees_the_tally_and_the_watchers_and_has_no_say(loopback, lobby_of):
    host, guest = everybody = loopback.table("cup", ["Ana", "Bo"], max_rounds=1)
    loopback.autoplay(*everybody)
    loopback.order(host, requests.Start())
    winner = until(lambda: guest.laptop.guest.keepsake).outcome.winners[0]
    loopback.order(host, requests.ToLobby())
    loopback.seat(host, loopback.laptop("TV"), watch=True)
    lobby = lobby_of(guest)
    (row,) = until(lambda: lobby.door.watchers).values()
    assert (row.name.text(), row.isVisible()) == ("TV", True)
    assert "Wins tonight: 1" in lobby.ring.seats[ids(host)[winner]].accessibleDescription()
    assert focusable(lobby) == [lobby.share]


@pytest.mark.parametrize("size", [(1024, 640), (1366, 768)])
def test_17_seats_are_clear_of_each_other_and_tab_reaches_everything(loopback, lobby_of, size):
    host, *_ = loopback.table("cup", HARD_NAMES[:5], bots=12)
    loopback.order(host, requests.SetPlan(Plan("cup", benched=tuple(ids(host)[6:]))))
    loopback.seat(host, loopback.laptop("TV"), watch=True)
    lobby = lobby_of(host)
    lobby.resize(*size)
    seats = list(lobby.ring.seats.values())
    assert [seat.accessibleName() for seat in seats[:5]] == list(HARD_NAMES[:5])
    others = (lobby.boxes, lobby.start, lobby.pick, lobby.door, lobby.note, lobby.headline)
    rects = [inset(lobby.rect_of(widget), 4) for widget in (*seats, *others) if widget.isVisible()]
    assert all(lobby.area.contains(rect) for rect in rects)
    assert not any(a.intersects(b) for a, b in combinations(rects, 2))
    assert set(tab_stops(lobby)) == set(focusable(lobby))
    assert all(widget.accessibleName() for widget in focusable(lobby))


def test_a_click_meant_for_invite_lets_in_somebody_who_has_just_knocked(loopback, lobby_of):
    (host,) = loopback.table("what", ["Ana"])
    lobby, bo = lobby_of(host), visitor(loopback, host, "Bo")
    row = lobby.door.visitors[bo.laptop.key]
    invite = row.yes.geometry()
    bo.laptop.knock(host.laptop.table.id)
    until(row.no.isVisible)
    assert row.yes.geometry() == invite


@pytest.mark.parametrize(
    ("ips", "offered"),
    [(["192.0.2.7", "127.0.0.1"], "192.0.2.7:9000"), (["127.0.0.1"], "Join the Wi-Fi")],
)
def test_only_addresses_that_a_friend_can_reach_are_offered(loopback, lobby_of, ips, offered):
    (host,) = loopback.table("what", ["Ana"])
    addresses = PropertyMock(return_value=tuple(Address(ip, 9000) for ip in ips))
    with patch.object(type(host.laptop), "addresses", addresses):
        assert lobby_of(host).door.address.text() == offered


def test_one_click_lets_in_all_who_knock_and_invites_the_rest(loopback, lobby_of):
    (host,) = loopback.table("what", ["Ana"])
    lobby = lobby_of(host)
    visitor(loopback, host, "Bo", "play")
    assert not lobby.door.let_all_in.isVisible()
    shy, idle = visitor(loopback, host, "Shy"), visitor(loopback, host, "Idle")
    shy.laptop.decline(host.laptop.table.id)
    visitor(loopback, host, "Cy", "play")
    visitor(loopback, host, "TV", "watch")
    until(lambda: lobby.door.visitors[shy.laptop.key].status.text() == "Said no, thanks")
    assert lobby.headline.text() == "3 are knocking"
    click(lobby.door.let_all_in)
    answered(host)
    members = [(each.name, each.watcher) for each in host.laptop.table.members]
    assert members == [("Ana", False), ("Bo", False), ("Cy", False), ("TV", True)]
    until(lambda: idle.laptop.tables[0].invited)
    assert not (shy.laptop.tables[0].invited or lobby.door.let_all_in.isVisible())
