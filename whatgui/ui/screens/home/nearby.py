"""The tables nearby, the ways to join one, and help when none is found."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.net.address import parse_address
from whatgui.rules.catalog import games
from whatgui.rules.refusal import Refused
from whatgui.table.environment import Address
from whatgui.table.protocol.limits import MAX_PLAYERS
from whatgui.table.protocol.refusals import Refusal, TableWhy
from whatgui.table.session import Session
from whatgui.table.status import Listing
from whatgui.ui.kit import theme
from whatgui.ui.kit.banner import Bulletin, Deed
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.field import TextField
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.labels import Label
from whatgui.ui.kit.layout import column, inset, row
from whatgui.ui.kit.overlay import Overlay
from whatgui.ui.kit.patience import Patience
from whatgui.ui.kit.scrolling import ScrollList
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_panel
from whatgui.ui.kit.text import LEFT, fit, isolate
from whatgui.ui.refusals import explain
from whatgui.ui.screens.home import table_row
from whatgui.ui.screens.home.empty_list import EmptyList
from whatgui.ui.screens.home.table_row import TableRow
from whatgui.ui.translation import plural

SEARCH_SECONDS = 10.0
ANSWER_SECONDS = 4.0
"""How long a typed address has to answer."""
_OTHERS_SECONDS = 0.2
"""After one table replies, how long to wait for others before taking it for the only one."""
_UNFINISHED = "unfinished"
SHADOW = 20


class NearbyPanel(Stage):
    """Lists the tables and this laptop's unfinished game, and takes a typed address."""

    refused = Signal(Refused)
    name_wanted = Signal(Refused, object)
    """A knock needs a name first. The second argument knocks again."""
    failed = Signal(str)
    doctor_wanted = Signal()

    def __init__(self, laptop: Session, port: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._port = port
        self._laptop = laptop
        self.unfinished: Bulletin | None = None
        self._rows: dict[str, TableRow] = {}
        self._sought: tuple[Address | None, bool] | None = None
        self._typing = self._search_failed = False
        self._search = Patience(self, SEARCH_SECONDS)
        self._answer = Patience(self, ANSWER_SECONDS)
        self._others = Patience(self, _OTHERS_SECONDS)
        for patience in (self._search, self._answer, self._others):
            patience.ran_out.connect(self.follow)

        self._title = Label(self.tr("Tables nearby"), self, size=32, face=theme.Face.TITLE)
        self._list = ScrollList(self, row_height=table_row.HEIGHT, gap=8)
        self._empty = EmptyList(self)
        self._by_address = Button(self.tr("Join by address"), self, Kind.QUIET, Icon.PENCIL)
        self.address = TextField(
            self.tr("The table’s address"),
            self,
            placeholder=self.tr("Address on the host’s screen"),
            size=17,
        )
        self._go = Button(self.tr("Connect"), self, Kind.QUIET)
        self._why = Button(self.tr("Why can’t I see the table?"), self, Kind.QUIET, Icon.SEARCH)
        self._by_address.clicked.connect(self._offer_address)
        self.address.returnPressed.connect(self._seek_typed)
        self._go.clicked.connect(self._seek_typed)
        self._why.clicked.connect(self.doctor_wanted)

    @property
    def has_main_action(self) -> bool:
        """Whether the gold button belongs here (Join or Resume), and not on Host a table."""
        return bool(self.unfinished) or any(each.reach == "open" for each in self._laptop.tables)

    def main_button(self) -> Button | None:
        for each in self._rows.values():
            if any(deed.kind is Kind.GOLD for deed in each.bulletin.deeds):
                return each.buttons[0]
        return None

    def seek(self, address: Address | None, *, watch: bool = False) -> None:
        """Knock at the table there, or at the only one nearby, once it is found."""
        self._sought = (address, watch)
        if address:
            self._laptop.ask(address)
            self.address.setText(str(address))
            self._typing = True
        self.follow()

    def knock(self, table: str, watch: bool = False) -> None:
        self._sought = None
        self.failed.emit("")
        try:
            self._laptop.knock(table, watch=watch)
        except Refused as refused:
            if refused.reason in (TableWhy.EMPTY_NAME, TableWhy.NAME_TOO_LONG):
                self.name_wanted.emit(refused, partial(self.knock, table, watch))
            else:
                self.refused.emit(refused)

    def follow(self) -> None:
        self._knock_if_found()
        tables = self._laptop.tables
        bulletins = {_UNFINISHED: self.unfinished} if self.unfinished else {}
        for table in tables:
            taken = any(d.kind is Kind.GOLD for each in bulletins.values() for d in each.deeds)
            taken |= any(each.invited or each.knocking for each in tables)
            bulletins[f"table {table.id}"] = self._bulletin(table, gold=not taken)
        if list(bulletins) != list(self._rows):
            self._rows = {key: self._rows.get(key) or TableRow() for key in bulletins}
            self._list.set_rows(list(self._rows.values()))
        for key, bulletin in bulletins.items():
            self._rows[key].post(bulletin)

        self._search_failed = self._search.is_over(not tables)
        self._typing |= self._search_failed
        self._empty.say(*self._advice(), self._laptop.colour)
        self._empty.setVisible(len(self._rows) <= 1)
        self._by_address.setVisible(not self._typing)
        self.address.setVisible(self._typing)
        self._go.setVisible(self._typing)
        self._why.setVisible(self._typing or self._laptop.trouble is not None)
        self.arrange()

    def arrange(self) -> None:
        inside = inset(self._panel(), 18, 14)
        feet = [56, 52] if self._why.isVisibleTo(self) else [52]
        title, body, way, *why = column(inside, [52, None, *feet], gap=4)
        self.place(self._title, title)
        if self._empty.isVisibleTo(self):
            body, empty = column(body, [len(self._rows) * (table_row.HEIGHT + 2), None], gap=0)
            self.place(self._empty, empty)
        self.place(self._list, inset(body, 4, 0))
        self.place(self._by_address, row(way, [300])[0])
        field, go = row(way, [None, 140], gap=0)
        self.place(self.address, field)
        self.place(self._go, go)
        for rect in why:
            self.place(self._why, rect)

    def draw(self, painter: QPainter) -> None:
        paint_panel(painter, self._panel(), 28)

    def _panel(self) -> QRectF:
        return inset(self.area, SHADOW)

    def _bulletin(self, table: Listing, *, gold: bool) -> Bulletin:
        name = self.tr("{name}’s table").format(name=isolate(table.name))
        if table.reach == "update_here":
            why = self.tr("It runs a newer WhatGUI. Update this laptop to join.")
            return Bulletin(name, Icon.WARNING, (), why)
        if table.reach == "update_there":
            why = self.tr("It runs an older WhatGUI. Its host must update.")
            return Bulletin(name, Icon.WARNING, (), why)
        if table.reach == "unreachable":
            steps = Deed(self.tr("What to do"), self._show_firewall_steps)
            return Bulletin(name, Icon.WARNING, (steps,), self.tr("Found, but cannot connect"))
        if table.knocking and table.remembered:
            return Bulletin(name, Icon.MORE, (), self.tr("Going back to your seat…"))
        if table.knocking:
            stop = Deed(self.tr("Cancel"), self._laptop.stop_knocking)
            why = self.tr("Knocking… The host will let you in.")
            return Bulletin(name, Icon.MORE, (stop,), why)
        join = Deed(
            self.tr("Join"), partial(self.knock, table.id), Kind.GOLD if gold else Kind.QUIET
        )
        watch = Deed(self.tr("Watch"), partial(self.knock, table.id, True))
        full = table.players >= MAX_PLAYERS
        if full:
            state = self.tr("Full")
        elif table.playing:
            state = plural("Home", "%n playing now", "%n playing now", table.players)
        else:
            state = plural("Home", "%n at the table", "%n at the table", table.players)
        game = games().get(table.game)
        detail = f"{game.title} · {state}" if game else state
        return Bulletin(name, Icon.CARDS, (watch,) if full else (join, watch), detail)

    def _advice(self) -> tuple[str, str]:
        for table in self._laptop.tables:
            if table.reach == "open" and table.knocking:
                return self.tr("Nearly there"), self.tr("Your knock shows on the host’s screen.")
            if table.reach == "open":
                return self.tr("Pull up a chair"), self.tr("Join to play, or just watch.")
        if self._laptop.trouble == "no_network":
            return self.tr("No network"), self.tr(
                "Join the same Wi-Fi as your friends. It needs no internet. "
                "You can practise with bots meanwhile."
            )
        if self._laptop.trouble == "ipv6_only":
            return self.tr("This Wi-Fi will not do"), explain(Refusal.of(TableWhy.IPV6_ONLY))
        if self._laptop.trouble == "no_broadcast":
            return self.tr("Ask for the address"), explain(Refusal.of(TableWhy.NO_BROADCAST))
        if self._laptop.trouble == "no_route":
            from whatgui.ui.screens.doctor.steps import permission_steps

            return self.tr("This laptop may not use the network"), permission_steps()
        if self._search_failed:
            return self.tr("No table yet"), self.tr(
                "Is somebody hosting, on this same Wi-Fi? A guest network, a VPN or a firewall "
                "can hide a table. The address on the host’s screen may still work."
            )
        return self.tr("Looking for tables…"), self.tr(
            "When a friend on this Wi-Fi hosts, their table appears here."
        )

    def _offer_address(self) -> None:
        self._typing = True
        self.address.show()
        self.address.setFocus()
        self.follow()

    def _seek_typed(self) -> None:
        try:
            address = parse_address(self.address.text())
        except Refused as refused:
            self.refused.emit(refused)
        else:
            self.failed.emit("")
            self.seek(address)

    def _knock_if_found(self) -> None:
        address, watch = self._sought or (None, False)
        tables = self._laptop.tables if self._sought else ()
        found = [each for each in tables if each.asked or not address]
        exact = [
            each
            for each in found
            if address and address in (each.address, Address(each.address.ip))
        ]
        alone = self._others.is_over(found and not address)
        self._go.setText(self.tr("Calling…") if address else self.tr("Connect"))
        if self._answer.is_over(not found and address):
            self._sought = None
            self._go.setText(self.tr("Connect"))
            silent = self.tr("No table answered at {address}. Check it against the host’s screen.")
            self.failed.emit(silent.format(address=address))
        elif found and (address or alone):
            self._sought = None
            chosen = exact or found
            if len(chosen) == 1 and chosen[0].reach == "open":
                self.knock(chosen[0].id, watch)

    def _show_firewall_steps(self) -> None:
        from whatgui.ui.screens.doctor.steps import firewall_steps

        why = self.tr("The table answers, but the host’s firewall keeps this laptop out.")
        title = self.tr("Found, but cannot connect")
        card = Overlay(self, title, why, width=860)
        how = self.tr("On the host’s laptop:")
        tip = self.tr(
            "If theirs is another system, “Check the network” in their menu has the steps."
        )
        steps = f"{how}\n{firewall_steps(self._port)}\n\n{tip}"
        card.set_body(
            Label(steps, size=19, color=theme.INK, align=LEFT), fit(steps, 780, 380, 19).height + 16
        )
        card.add_button(self.tr("OK"))
        card.open()
