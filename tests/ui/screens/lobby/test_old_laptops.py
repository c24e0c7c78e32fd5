from unittest.mock import patch

from msgspec.structs import replace

from tests.loopback import until
from tests.ui.driver import plain
from tests.ui.screens.hands import click
from tests.ui.screens.lobby.helpers import answered
from whatgui.presenter.game_text import game_text
from whatgui.presenter.language import ENGLISH
from whatgui.presenter.plan import too_old
from whatgui.table.protocol import capabilities, requests
from whatgui.table.protocol.snapshot import Member, Plan

SIGNALS = "Likes, owning up and the questioner’s reveal"


def test_all_are_told_whose_laptop_is_too_old_for_a_rule_which_waits_for_it_to_go(
    loopback, lobby_of
):
    host, guest = loopback.table("what", ["Ana", "Bo"])
    with patch.object(capabilities, "everything", tuple):
        old = loopback.laptop("Cy")
    loopback.seat(host, old)
    theirs, lobby = lobby_of(guest), lobby_of(host)
    assert f"Cy’s WhatGUI is too old for: {SIGNALS}." in plain(lobby.note.text())
    click(lobby.rules)
    switch = lobby.dialog.controls["guess_at_once"]
    warning = f"Cy’s WhatGUI is too old for: {switch.text()}; {SIGNALS}."
    for chosen in (True, False, True):
        click(switch)
        answered(host)
        assert switch.isChecked() == (plain(lobby.dialog.form.length.text()) == warning) == chosen
        assert not host.laptop.table.plan.options.get("what")
    until(lambda: warning in plain(theirs.note.text()))
    loopback.order(host, requests.Remove(old.laptop.key))
    assert host.laptop.table.plan.options == {"what": {"guess_at_once": True}}
    assert "too old" not in lobby.note.text() and switch.text() in lobby.note.text()


def test_a_new_table_blames_nobody_and_an_old_host_is_blamed_alone(loopback):
    host, text = loopback.laptop("Ana"), game_text("what", ENGLISH)
    host.laptop.open_table(Plan("what"))
    assert too_old(host.laptop.table, text, ENGLISH) == []
    members = (Member(host.laptop.key, "Ana", 0), Member("bo", "Bo", 1))
    (line,) = too_old(replace(host.laptop.table, members=members), text, ENGLISH)
    assert plain(line).startswith("Ana’s WhatGUI is too old")
