"""The lobby on the big screen: who is here, and how to join them."""

from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from whatgui.presenter.addresses import for_friends
from whatgui.presenter.browser_access import BrowserAccess
from whatgui.table.session import SeatSession, Session
from whatgui.ui.games.contract import look_of
from whatgui.ui.kit.labels import Headline, Label
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.seat import Player, Seat
from whatgui.ui.kit.seating import seat_rects
from whatgui.ui.kit.stage import Screen
from whatgui.ui.kit.still import Still
from whatgui.ui.kit.text import isolate
from whatgui.ui.screens.lobby.felt import paint_felt
from whatgui.ui.screens.lobby.game_boxes import GameBoxes
from whatgui.ui.screens.phones.panel import PhonePanel, follow_access

_PHONES = QSizeF(300, 450)
_SEAT = QSizeF(260, 88)


class BigScreenLobby(Screen):
    """The seats round the chosen game, large enough to read from a sofa."""

    def __init__(self, laptop: Session, guest: SeatSession, browsers: BrowserAccess) -> None:
        super().__init__()
        self._browsers = browsers
        self._laptop = laptop
        self._guest = guest
        self.seats: list[Seat] = []
        self._ring = QRectF()
        self._felt = Still(self)
        self._headline = Headline(self)
        self._boxes = GameBoxes(self)
        self._caption = Label("", self, size=22)
        self._phones = PhonePanel(browsers, self)
        self._phones.set_offered(False)
        follow_access(browsers, self, self.arrange)

    def show_table(self) -> None:
        guest, addresses = self._guest, for_friends(self._laptop.addresses)
        call = self.tr("Open WhatGUI and join {name}’s table").format(name=isolate(guest.me.name))
        hint = self.tr("Can’t see it? Join by address: {address}")
        self._headline.say(call, hint.format(address=addresses[0]) if addresses else "")
        self._boxes.show_game(guest.game.id, is_host=False)
        self._caption.setText(look_of(guest.game.id).tagline())
        players = [each for each in guest.table.members if not (each.watcher or each.gone)]
        while len(self.seats) > len(players):
            self.seats[-1].hide()
            self.seats.pop().deleteLater()
        self.seats += [Seat(self) for _ in players[len(self.seats) :]]
        for seat, member in zip(self.seats, players, strict=True):
            note = self.tr("Wins: {count}").format(count=member.wins) if member.wins else ""
            seat.show_player(
                Player(
                    member.name, member.colour, None, note, away=member.away, bot=bool(member.bot)
                )
            )
            seat.show()
        self.arrange()

    def arrange(self) -> None:
        headline, ring = column(inset(self.area, 32, 20), [100, None], gap=12)
        self.place(self._headline, headline)
        self._phones.setVisible(bool(self._browsers.url))
        if self._browsers.url:
            ring, side = row(ring, [None, _PHONES.width()], gap=20)
            self.place(self._phones, centred(side.center(), _PHONES.width(), _PHONES.height()))
        if ring != self._ring:
            self._ring = ring
            self._felt.forget()
        middle = centred(ring.center(), min(560, ring.width() - 2 * _SEAT.width() - 40), 370)
        box, caption = column(middle, [None, 56], gap=0)
        self.place(self._boxes, box)
        self.place(self._caption, caption)
        if self.seats:
            rects = seat_rects(ring, len(self.seats), size=_SEAT)
            for seat, rect in zip(self.seats, rects, strict=True):
                self.place(seat, rect)

    def draw(self, painter: QPainter) -> None:
        self._felt.paint(painter, partial(paint_felt, area=self._ring))
