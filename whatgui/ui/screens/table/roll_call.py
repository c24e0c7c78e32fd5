"""The lobby on the big screen: who is here, and how to join them."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from whatgui.table.guest import Guest
from whatgui.table.laptop import Laptop
from whatgui.ui.kit import theme
from whatgui.ui.kit.labels import Headline, Label
from whatgui.ui.kit.layout import centred, column, inset
from whatgui.ui.kit.seat import Player, Seat
from whatgui.ui.kit.seating import seat_rects
from whatgui.ui.kit.stage import Screen
from whatgui.ui.kit.surfaces import paint_glow, paint_rounded
from whatgui.ui.kit.text import isolate


class RollCall(Screen):
    def __init__(self, laptop: Laptop, guest: Guest) -> None:
        super().__init__()
        self._laptop = laptop
        self._guest = guest
        self.seats: list[Seat] = []
        self._felt = QRectF()
        self._headline = Headline(self)
        self._next = Label(self.tr("Up next"), self, size=24)
        self._game = Label("", self, size=76, color=theme.GOLD, face=theme.Face.TITLE)

    def show_table(self) -> None:
        guest, addresses = self._guest, self._laptop.addresses
        call = self.tr("Open WhatGUI and join {name}’s table").format(name=isolate(guest.me.name))
        hint = self.tr("Can’t see it? Join by address: {address}")
        self._headline.say(call, hint.format(address=addresses[0]) if addresses else "")
        self._game.setText(guest.game.title)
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
        self._felt = inset(ring, 110, 40)
        above, title = column(centred(ring.center(), 600, 160), [36, None], gap=0)
        self.place(self._next, above)
        self.place(self._game, title)
        if self.seats:
            rects = seat_rects(ring, len(self.seats), size=QSizeF(290, 88))
            for seat, rect in zip(self.seats, rects, strict=True):
                self.place(seat, rect)

    def draw(self, painter: QPainter) -> None:
        felt = self._felt
        paint_glow(painter, inset(felt, -90).translated(0, 30), theme.BLACK, 0.8)
        paint_rounded(painter, felt.translated(0, 10), 200, theme.mix(theme.WOOD, theme.NIGHT, 0.5))
        paint_rounded(painter, felt, 200, theme.WOOD)
        paint_rounded(painter, inset(felt, 16), 184, theme.FELT_DARK)
        paint_glow(painter, inset(felt, 16), theme.FELT, 1.0)
