"""The lobby as the host and a guest see it, from empty to full."""

import tempfile
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.loopback import LoopbackTables, until
from tests.scenes import HARD_NAMES
from tests.ui.screens.hands import LEFT, middle
from tests.ui.screens.lobby.helpers import answered, open_lobby, visitor
from whatgui.decks.model import Deck
from whatgui.decks.wording import make_question
from whatgui.table.protocol import requests
from whatgui.table.protocol.snapshot import Plan
from whatgui.ui.kit.comfort import MAX_TEXT_SIZE, Comfort, comfort
from whatgui.ui.kit.motion import settle
from whatgui.ui.screens.table.big_screen_lobby import BigScreenLobby


def pictures(camera):
    for scene in (_small_table, _full_table):
        with tempfile.TemporaryDirectory() as folder:
            loopback = LoopbackTables(Path(folder))
            try:
                scene(camera, loopback)
            finally:
                loopback.close()


def _small_table(camera, loopback):
    (host,) = loopback.table("what", ["Ana"])
    host.browsers.set_enabled(True)
    lobby = open_lobby(host)
    camera.shoot("alone", lobby)
    bo = loopback.laptop("Bo")
    loopback.seat(host, bo)
    loopback.order(host, requests.AddBot())
    loopback.seat(host, tv := loopback.laptop("The TV"), watch=True)
    invited = visitor(loopback, host, "Elif")
    loopback.order(host, requests.Invite(invited.laptop.key))
    visitor(loopback, host, "Femi")
    visitor(loopback, host, "Dev", "play")
    camera.shoot("host-3", lobby)
    lobby.ring.seats[host.laptop.table.members[2].id].click()
    _card(camera, lobby, "bot")
    lobby.ring.seats[bo.laptop.key].click()
    _card(camera, lobby, "player")
    _questions(camera, host, lobby, bo)
    lobby.rules.click()
    lobby.dialog.short.click()
    lobby.dialog.first.plus.click()
    lobby.dialog.timers.options[1].click()
    answered(host)
    _card(camera, lobby, "house-rules")
    camera.shoot("host-3-house-rules", lobby)
    until(lambda: bo.laptop.table.plan == host.laptop.table.plan)
    camera.shoot("guest-3", open_lobby(bo))
    camera.shoot("watcher", open_lobby(tv))
    _drag(camera, lobby, lobby.ring.seats[bo.laptop.key])


def _drag(camera, lobby, seat):
    window, grip, frames = lobby.windowHandle(), middle(seat), []
    QTest.mousePress(window, LEFT, pos=grip)
    for step in (QPoint(40, -60), QPoint(150, -180), QPoint(230, -220)):
        QTest.mouseMove(window, grip + step)
        settle(lobby, 0.5)
        frames.append(lobby.grab())
    QTest.mouseRelease(window, LEFT, pos=middle(seat))
    camera.strip("drag", frames)


def _questions(camera, host, lobby, guest):
    own = host.library.add(Deck("R&D <b>in-jokes", (make_question("What is in the fridge?"),)))
    lobby.decks.click()
    lobby.dialog.tiles[own].click()
    lobby.dialog.tiles["classic"].click()
    answered(host)
    _card(camera, lobby, "decks")
    screen = open_lobby(guest)
    screen.slip.click()
    form = screen.dialog.form
    for question in ("What would ___ never lend to anybody?", "What is Ana hiding?", "?"):
        form.field.setText(question)
        form.add.click()
        answered(guest)
    form.cards[0].hold.press()
    _card(camera, screen, "slip-in")
    screen.close()


def _full_table(camera, loopback):
    host, guest, leaver, *_ = everybody = loopback.table("what", HARD_NAMES)
    _play_a_game(loopback, everybody)
    loopback.stop(leaver)
    until(lambda: any(member.away for member in host.laptop.table.members))
    visitor(loopback, host, "Maximiliana Wolkenstein", "watch")
    declining = visitor(loopback, host, "W" * 24)
    declining.laptop.decline(host.laptop.table.id)
    until(lambda: any(each.wish == "declined" for each in host.laptop.guest.door))
    host.browsers.set_enabled(True)
    lobby = open_lobby(host)
    camera.shoot("host-17", lobby)
    roll_call = BigScreenLobby(host.laptop, host.laptop.guest, host.browsers)
    roll_call.show_table()
    camera.shoot("big-screen-17", roll_call)
    roll_call.close()
    lobby.boxes.boxes["cup"].click()
    answered(host)
    camera.shoot("host-17-too-many", lobby)
    lobby.start.click()
    answered(host)
    _card(camera, lobby, "who-plays")
    lobby.rules.click()
    for key, control in lobby.dialog.controls.items():
        if key != "max_rounds":
            control.plus.click()
    answered(host)
    _card(camera, lobby, "house-rules-groups")
    camera.shoot("host-17-benched", lobby)
    comfort.apply(Comfort(text_size=MAX_TEXT_SIZE))
    camera.shoot("host-17-large-text", lobby)
    comfort.apply(Comfort())
    until(lambda: guest.laptop.table.plan == host.laptop.table.plan)
    camera.shoot("guest-17", open_lobby(guest))


def _play_a_game(loopback, everybody):
    """A short one between two, so that the evening has a tally."""
    host, plan = everybody[0], everybody[0].laptop.table.plan
    benched = tuple(each.laptop.key for each in everybody[2:])
    loopback.order(host, requests.SetPlan(Plan("cup", {"cup": {"max_rounds": 1}}, benched=benched)))
    loopback.autoplay(*everybody[:2])
    loopback.order(host, requests.Start())
    until(lambda: host.laptop.guest.keepsake)
    loopback.order(host, requests.ToLobby())
    loopback.order(host, requests.SetPlan(plan))


def _card(camera, lobby, name):
    camera.shoot(name, lobby)
    lobby.dialog.finish()
