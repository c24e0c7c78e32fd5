"""Everybody who has no seat: knocking, nearby, or watching."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.presenter.lobby import waiting_for_the_host
from whatgui.table.environment import Address
from whatgui.table.protocol import requests
from whatgui.table.protocol.snapshot import Member, Visitor
from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.labels import Label, announce
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.players import paint_token
from whatgui.ui.kit.scrolling import ScrollList
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import LEFT, isolate
from whatgui.ui.kit.theme import Face

ROW = 56


class _PersonRow(Stage):
    """A piece, a name and a status, with room for buttons on the right."""

    def __init__(self) -> None:
        super().__init__()
        self.name = Label("", self, size=18, align=LEFT)
        self.status = Label("", self, size=14, color=theme.MIST, align=LEFT)
        self._buttons: dict[Button, float] = {}
        self._colour, self._lit, self._dim = 0, False, False

    def show_person(
        self, name: str, colour: int, status: str, *, lit: bool = False, dim: bool = False
    ) -> None:
        self._colour, self._lit, self._dim = colour, lit, dim
        self.name.setText(name)
        self.status.setText(status)
        self.status.set_color(theme.PAPER if lit else theme.MIST)
        for button in self._buttons:
            button.setAccessibleDescription(name)
        self.refresh()

    def arrange(self) -> None:
        shown = {key: width for key, width in self._buttons.items() if key.isVisibleTo(self)}
        words, *cells = row(self.area.adjusted(48, 3, -1, -3), [None, *shown.values()], gap=0)
        above, below = column(words, [None, 18], gap=0)
        self.place(self.name, above)
        self.place(self.status, below)
        for button, cell in zip(shown, cells, strict=True):
            self.place(button, cell)

    def draw(self, painter: QPainter) -> None:
        fill = theme.FELT if self._lit else theme.mix(theme.PANEL, theme.PLUM, 0.3)
        paint_rounded(painter, self.area, 16, fill)
        paint_token(painter, QRectF(7, 0, 38, ROW), self._colour, dim=self._dim)


class VisitorRow(_PersonRow):
    """A laptop that is nearby or knocking, with buttons to invite it or let it in."""

    requested = Signal(object)

    def __init__(self, key: str) -> None:
        super().__init__()
        self.knocking = False
        self.no = Button(self.tr("Turn away"), self, Kind.QUIET, Icon.CROSS, icon_only=True)
        self.yes = Button("", self, Kind.QUIET)
        # Invite and Let in share a place, so a knock just before a click does not make it miss.
        self._buttons = {self.no: 46, self.yes: 84}
        self.yes.clicked.connect(lambda: self.requested.emit(requests.Invite(key)))
        self.no.clicked.connect(lambda: self.requested.emit(requests.TurnAway(key)))

    def show_visitor(self, visitor: Visitor) -> None:
        self.knocking, declined = visitor.knocking, visitor.wish == "declined"
        self.yes.setText(self.tr("Let in") if self.knocking else self.tr("Invite"))
        self.yes.setVisible(self.knocking or not (visitor.invited or declined))
        self.no.setVisible(self.knocking)
        status = {
            "play": self.tr("Wants to play"),
            "watch": self.tr("Wants to watch"),
            "declined": self.tr("Said no, thanks"),
        }.get(visitor.wish, self.tr("Invited…") if visitor.invited else self.tr("Nearby"))
        self.show_person(visitor.name, visitor.colour, status, lit=self.knocking, dim=declined)


class WatcherRow(_PersonRow):
    """Somebody who watches. The host can give them a seat."""

    requested = Signal(object)
    picked = Signal(str)

    def __init__(self, id: str) -> None:
        super().__init__()
        self.seat = Button(self.tr("Seat"), self, Kind.QUIET)
        self.more = Button(self.tr("More"), self, Kind.QUIET, Icon.MORE, icon_only=True)
        self._buttons = {self.seat: 84, self.more: 46}
        self.seat.clicked.connect(lambda: self.requested.emit(requests.GiveSeat(id)))
        self.more.clicked.connect(lambda: self.picked.emit(id))

    def show_watcher(self, member: Member, *, you: bool, is_host: bool) -> None:
        self.seat.setVisible(is_host)
        self.more.setVisible(is_host)
        here = self.tr("You · Watching") if you else self.tr("Watching")
        status = self.tr("Away") if member.away else here
        self.show_person(member.name, member.colour, status, dim=member.away)


class DoorPanel(Stage):
    """Lists the visitors and watchers, over the table's address. Guests see only watchers."""

    requested = Signal(object)
    picked = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.visitors: dict[str, VisitorRow] = {}
        self.watchers: dict[str, WatcherRow] = {}
        self._title = Label("", self, size=26, face=Face.TITLE)
        self.list = ScrollList(self, row_height=ROW)
        waiting = self.tr("Friends on this Wi-Fi appear here as soon as they open WhatGUI.")
        self._empty = Label(waiting, self, size=17, color=theme.MIST)
        self.let_all_in = Button(self.tr("Let everybody in"), self, Kind.QUIET, Icon.CHECK)
        self.let_all_in.clicked.connect(self._let_all_in)
        self._waiting: list[Visitor] = []
        self._how = Label("", self, size=14, color=theme.MIST)
        self.address = Label("", self, size=20)
        self._is_host = False

    def show_people(
        self, visitors: Sequence[Visitor], watchers: Sequence[Member], you: str, *, is_host: bool
    ) -> None:
        self._is_host = is_host
        self._title.setText(self.tr("At the door") if is_host else self.tr("Watching"))
        self.visitors = {each.key: self._visitor_row(each) for each in visitors}
        self.watchers = {each.id: self._watcher_row(each, you) for each in watchers}
        knocks_first = sorted(self.visitors.values(), key=lambda row: not row.knocking)
        rows: list[QWidget] = [*knocks_first, *self.watchers.values()]
        if rows != self.list.rows:
            self.list.set_rows(rows)
        self._empty.setVisible(not rows)
        self._waiting = waiting_for_the_host(visitors)
        self.let_all_in.setVisible(len(self._waiting) > 1)
        knocked = any(each.knocking for each in self._waiting)
        self.let_all_in.set_kind(Kind.GOLD if knocked else Kind.QUIET)
        for visitor_row in self.visitors.values():
            gold = visitor_row.knocking and len(self._waiting) == 1
            visitor_row.yes.set_kind(Kind.GOLD if gold else Kind.QUIET)
        self.refresh()

    def show_addresses(self, addresses: Sequence[Address]) -> None:
        how = self.tr("A laptop is missing? They can type:")
        self._how.setText(how if addresses else self.tr("This laptop is not on a network."))
        self.address.setText("  ·  ".join(map(str, addresses)) or self.tr("Join the Wi-Fi"))

    def arrange(self) -> None:
        title, people, foot = self._cells()
        self.place(self._title, title)
        # In the address's place, so that no row moves or is covered when the button appears.
        self.place(self.let_all_in, centred(foot.center(), foot.width(), 50))
        self.place(self.list, people)
        self.place(self._empty, self._empty_cells()[1])
        labels = (self._how, self.address)
        for label, cell in zip(labels, column(foot, [18, None], gap=0), strict=True):
            label.setVisible(self._is_host and not self.let_all_in.isVisibleTo(self))
            self.place(label, cell)

    def draw(self, painter: QPainter) -> None:
        paint_rounded(painter, inset(self.area, 1), 18, theme.PANEL, theme.PLUM, 1.5)
        icon = self._empty_cells()[0]
        if not self.list.rows and icon.height():
            paint_icon(painter, centred(icon.center(), 48, 48), Icon.WIFI, theme.MINT)

    def _empty_cells(self) -> list[QRectF]:
        """For an empty list's icon and words. The icon is left out of a short panel."""
        people = inset(self._cells()[1], 20, 0)
        return column(people, [52 if people.height() > 140 else 0, 70], gap=0)

    def _cells(self) -> list[QRectF]:
        lines = 1 + (len(self.address.text()) > 26)
        foot = 26 + 20 * lines if self._is_host else 0
        return column(inset(self.area, 10, 8), [34, None, foot], gap=4)

    def _let_all_in(self) -> None:
        for visitor in self._waiting:
            self.requested.emit(requests.Invite(visitor.key))

    def _visitor_row(self, visitor: Visitor) -> VisitorRow:
        if not (row := self.visitors.get(visitor.key)):
            row = VisitorRow(visitor.key)
            row.requested.connect(self.requested)
        if visitor.knocking and not row.knocking:
            sound.play("knock")
            announce(self, self.tr("{name} is knocking").format(name=isolate(visitor.name)))
        row.show_visitor(visitor)
        return row

    def _watcher_row(self, member: Member, you: str) -> WatcherRow:
        if not (row := self.watchers.get(member.id)):
            row = WatcherRow(member.id)
            row.requested.connect(self.requested)
            row.picked.connect(self.picked)
        row.show_watcher(member, you=member.id == you, is_host=self._is_host)
        return row
