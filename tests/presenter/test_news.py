"""The table's news and the host's choices, with no window."""

from types import SimpleNamespace

from msgspec.structs import replace

from tests.scenes import Playthrough
from whatgui.presenter import leaving, news
from whatgui.presenter.choices import LocalAction
from whatgui.presenter.language import ENGLISH
from whatgui.presenter.names import isolate
from whatgui.table.protocol import requests
from whatgui.table.protocol.snapshot import Plan, Table, Visitor
from whatgui.table.status import TakeOverProgress


def host_seat(**changes_to_bo):
    """Ana's session in a cup game that has just been dealt, and so awaits everybody."""
    game = Playthrough("cup")
    ana, bo, cy = game.players
    members = (ana, replace(bo, **changes_to_bo), cy)
    table = Table("t", ana.id, 0, 0, members, Plan("cup"), game.scene(0).match)
    return SimpleNamespace(table=table, me=ana, seat=0, view=game.view(0), game=game.game)


def actions(item):
    return [choice.action for choice in item.choices]


def test_a_name_with_braces_stays_text():
    item = news.knock(Visitor("k", "{name}", 0, "watch"), ENGLISH)
    assert item.text == f"{isolate('{name}')} asks to watch"
    assert actions(item) == [requests.LetIn("k"), requests.TurnAway("k")]


def test_an_absence_is_news_only_until_a_bot_stands_in():
    guest = host_seat(away=True)
    assert actions(news.absence(guest, guest.table.members[1], ENGLISH)) == [
        requests.StandIn("p1"),
        requests.StandIn("p1", until_back=True),
        LocalAction.DISMISS,
    ]
    guest = host_seat(away=True, stand_in=True)
    assert news.absence(guest, guest.table.members[1], ENGLISH) is None


def test_the_firewall_is_blamed_only_if_nobody_arrives():
    def overdue(here):
        return news.gathering(TakeOverProgress("p0", here, 3), ENGLISH, overdue=True)

    assert "firewall" in overdue(1).detail
    assert not overdue(2).detail


def test_the_table_is_not_offered_to_somebody_who_is_away():
    assert [heir.name for heir in leaving.heirs(host_seat(away=True).table, ["p0"])] == ["Cy"]
