from errno import ENOSPC
from unittest.mock import patch

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from tests.loopback import until
from tests.ui.driver import Key
from tests.ui.tour import skip_waits
from whatgui.rules.catalog import games
from whatgui.storage.settings import SettingsFile
from whatgui.table.protocol import requests
from whatgui.table.protocol.snapshot import Plan
from whatgui.ui.kit.comfort import comfort
from whatgui.ui.screens.help.about import licence_text
from whatgui.ui.table_setup import TableSetup

GAME = next(iter(games()))


def stored(driver):
    return SettingsFile(driver.running.profile.folder / "settings.json").now


def test_an_empty_name_is_asked_for_and_then_remembered_with_its_colour(windows):
    ana = windows.launch("")
    ana.press("Host a table")
    ana.sees("Type a name first")
    assert ana.find("Your name").hasFocus()
    ana.type("Your name", "Ana")
    assert "Type a name first" not in ana.words
    ana.press("Choose your colour", "Green leaf", "Host a table")
    ana.reaches("LobbyScreen")
    assert (stored(ana).name, stored(ana).colour) == ("Ana", 3) == (ana.guest.me.name, 3)


@pytest.mark.parametrize("name", ["Decks", "History"])
def test_a_page_is_called_what_its_button_is(windows, name):
    ana = windows.launch("Ana")
    ana.press(name)
    assert ana.screen == f"{name}Page"
    assert ana.window.page.accessibleName() == name


def test_settings_take_effect_and_are_stored(windows):
    ana = windows.launch("Ana")
    ana.press("Settings", "Largest", "Sound", "Peek with one press, instead of holding", "Done")
    for now in (comfort.now, stored(ana)):
        assert (now.text_size, now.sound, now.peek_by_toggle) == (1.4, False, True)


def test_the_volume_takes_effect_and_is_stored(windows):
    ana = windows.launch("Ana")
    ana.press("Settings", "Volume: less", "Volume: less", "Done")
    assert (comfort.now.volume, stored(ana).volume) == (0.8, 80)


def test_the_tables_sounds_play_on_the_hosts_laptop_unless_set_otherwise(windows):
    ana = windows.launch("Ana")
    assert not comfort.now.table_sounds
    ana.press("Host a table")
    ana.reaches("LobbyScreen")
    assert comfort.now.table_sounds
    ana.press("Menu", "Settings", "Never")
    assert not comfort.now.table_sounds


def test_an_invitation_leaves_the_focus_alone_and_can_be_declined(windows):
    (host,) = windows.loopback.table(GAME, ["<b>Bo &amp;"])
    ana = windows.launch("Ana")
    ana.type("Your name", "An")
    until(lambda: host.laptop.guest.door)
    windows.loopback.order(host, requests.Invite(ana.laptop.key))
    ana.sees("<b>Bo &amp; invites you to play")
    assert ana.find("Your name").hasFocus()
    ana.key(Key.Key_F6)
    assert ana.find("Sit down").hasFocus()
    ana.press("No, thanks")
    until(lambda: host.laptop.guest.door[0].wish == "declined")
    assert "invites" not in ana.words


def test_a_knock_can_be_taken_back_or_turned_away(windows):
    (host,) = windows.loopback.table(GAME, ["Bo"])
    ana = windows.launch("Ana")
    ana.sees("Bo’s table")
    ana.type("Your name", "Ana\r")
    assert ana.find("Join").hasFocus()
    ana.press("Join", "Cancel", "Watch")
    until(lambda: [each.wish for each in host.laptop.guest.door] == ["watch"])
    windows.loopback.order(host, requests.TurnAway(ana.laptop.key))
    ana.sees("The host did not let you in.")
    assert ana.find("Join")


def test_finding_nothing_leads_to_the_typed_address(windows):
    ana = windows.launch("Ana")
    assert not ana.find("Why can’t I see the table?")
    skip_waits(ana)
    ana.sees("a VPN or a firewall")
    ana.press("Why can’t I see the table?")
    ana.reaches("DoctorPage")
    ana.key(Key.Key_Escape)
    ana.type("The table’s address", "the kitchen\r")
    ana.sees("That is not an address.")
    ana.type("The table’s address", f"127.0.0.1:{windows.loopback.port}\r")
    skip_waits(ana)
    ana.sees("No table answered")

    (host,) = windows.loopback.table(GAME, ["Bo"])
    ana.type("The table’s address", f"{host.laptop.addresses[0]}\r")
    until(lambda: any(each.knocking for each in host.laptop.guest.door))


def test_damaged_settings_are_told_of(windows, tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old" / "settings.json").write_text("{")
    windows.launch("Ana", profile=tmp_path / "old").sees("The settings were damaged.")


def test_a_dropped_file_is_previewed_and_the_way_back_is_home(windows, tmp_path):
    ana, file, dragged = windows.launch("Ana"), tmp_path / "Picnic.txt", QMimeData()
    file.write_text("What did the ants take first?\n")
    dragged.setUrls([QUrl.fromLocalFile(file)])
    mouse = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    ana.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dragged, *mouse))
    until(ana.router.subpage.preview.isVisible)
    ana.key(Key.Key_Escape)
    ana.key(Key.Key_Escape)
    ana.reaches("HomePage")


def test_f1_teaches_and_f11_fills_the_screen(windows):
    ana = windows.launch("Ana")
    ana.key(Key.Key_F11)
    assert ana.window.isFullScreen()
    ana.key(Key.Key_F1)
    while ana.find("Next"):
        ana.press("Next")
    ana.press("Got it")
    assert ana.find("Host a table")


def test_about_shows_every_licence_that_an_installer_adds(tmp_path):
    (tmp_path / "licences" / "qt").mkdir(parents=True)
    (tmp_path / "licences" / "qt" / "LGPL").write_bytes(b"Lesser \xff terms")
    assert "licences/qt/LGPL" in licence_text(tmp_path)
    assert "Lesser" in licence_text(tmp_path)
    assert all(font in licence_text() for font in ("Quicksand", "Leckerli", "ComicNeue"))


def test_hosting_carries_on_once_the_missing_name_is_entered(windows):
    """As `whatgui host --game GAME --bots 2` asks on a first start."""
    ana = windows.launch("")
    ana.router.home.setup = TableSetup(Plan(GAME), bots=2)
    ana.router.home.host()
    ana.type("Your name", " \r")
    ana.sees("Type a name first")
    ana.type("Your name", "Ana\r")
    ana.reaches("LobbyScreen")
    until(lambda: len(ana.guest.table.members) == 3)
    assert stored(ana).name == "Ana"


def test_a_guest_without_a_name_is_asked_for_one_and_then_knocks(windows):
    ana = windows.launch("")
    assert "so that the host can see you" not in ana.words
    (host,) = windows.loopback.table(GAME, ["Bo"])
    ana.sees("so that the host can see you")
    ana.press("Watch")
    ana.type("Your name", "Ana\r")
    assert "so that the host can see you" not in ana.words
    until(lambda: [(v.name, v.wish) for v in host.laptop.guest.door] == [("Ana", "watch")])


def test_two_who_host_at_once_are_both_told_and_one_click_makes_one_table(windows):
    both = [windows.table(GAME, [name])[0] for name in ("Ana", "Bo")]
    both[0].sees("Bo is hosting too")
    both[1].sees("Ana is hosting too")
    (mover,) = (each for each in both if "Join theirs?" in each.content.headline.hint)
    (host,) = (each for each in both if each is not mover)
    mover.press("Join their table instead")
    host.press("Let in")
    until(lambda: mover.guest and mover.guest.table.host == host.laptop.key)
    assert not host.find("Join their table instead")


def test_a_player_who_left_a_game_and_clicks_watch_is_let_back_in(windows):
    ana, bo = windows.game("cup", ["Ana", "Bo"], bots=1)
    bo.laptop.leave()
    until(lambda: ana.guest.table.member(bo.laptop.key).gone)
    bo.press("Watch")
    ana.press("Let in")
    until(lambda: bo.guest and bo.guest.view)
    assert "has a seat" not in bo.words


def test_home_says_when_nothing_can_be_saved_and_a_table_still_opens(windows):
    with patch("whatgui.storage.profile.write_atomically", side_effect=OSError(ENOSPC, "Full")):
        ana = windows.launch("Ana")
    ana.sees("cannot be saved")
    ana.press("Host a table")
    ana.reaches("LobbyScreen")
