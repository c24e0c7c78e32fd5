"""The table with the seats round it, yours at the bottom."""

from collections.abc import Collection
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QHideEvent, QPainter
from PySide6.QtWidgets import QWidget

from whatgui.table.protocol.limits import MAX_PLAYERS
from whatgui.table.protocol.snapshot import Table
from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.labels import announce
from whatgui.ui.kit.layout import centred, inset
from whatgui.ui.kit.seating import seat_rects
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.still import Still
from whatgui.ui.kit.text import draw_text, isolate
from whatgui.ui.screens.lobby.felt import paint_felt
from whatgui.ui.screens.lobby.seat_widgets import AddBotSeat, LobbySeat, paint_free_seat

_FEWEST_PLACES = 4
_ROOMY_UP_TO = 10


class SeatRing(Stage):
    """Lays the seats out round the table, and lets the host reorder them."""

    arranged = Signal(list)  # Everybody's id, clockwise.
    picked = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.seats: dict[str, LobbySeat] = {}
        self.add_bot = AddBotSeat(self.tr("Add a bot"), self)
        self._order: list[str] = []
        self._dragged: LobbySeat | None = None
        self._felt = Still(self)

    def show_table(
        self, table: Table, you: str, benched: Collection[str], *, is_host: bool, settled: bool
    ) -> None:
        """Until `settled`, keep the order on screen: the table has not confirmed it yet."""
        members = {each.id: each for each in table.members if not (each.watcher or each.gone)}
        ids = list(members)
        at = ids.index(you) if you in ids else 0
        order = ids[at:] + ids[:at]
        if self._dragged or not settled:
            order = [id for id in dict.fromkeys([*self._order, *order]) if id in members]
        for id in set(self.seats) - set(members):
            self._remove_seat(self.seats.pop(id))
        for id, member in members.items():
            seat = self.seats.get(id) or self._add_seat(id)
            seat.show_member(
                member,
                you=id == you,
                host=id == table.host,
                benched=id in benched,
                movable=is_host and id != you,
            )
        self.add_bot.setVisible(is_host and len(order) < MAX_PLAYERS)
        if order != self._order:
            self._reorder(order)

    @property
    def middle(self) -> QRectF:
        """The part of the felt that no seat reaches."""
        middle, places = centred(self.area.center(), 520, 450), self._places()
        while middle.width() > 300 and any(inset(each, 6).intersects(middle) for each in places):
            middle = inset(middle, 5, 4)
        return middle

    def _tab_stops(self) -> list[QWidget]:
        return [*(self.seats[id] for id in self._order[1:]), self.add_bot]

    def arrange(self) -> None:
        self._seat_everybody(gliding=False)

    def draw(self, painter: QPainter) -> None:
        self._felt.paint(painter, partial(paint_felt, area=self.area))
        taken = len(self._order) + self.add_bot.isVisibleTo(self)
        for place in self._places()[taken:]:
            paint_free_seat(painter, place)
            draw_text(painter, inset(place, 12, 6), self.tr("Free seat"), 18, theme.MIST)

    def hideEvent(self, event: QHideEvent) -> None:
        self._dragged = None  # A hidden widget gets no mouse release.

    def _places(self) -> list[QRectF]:
        count = min(MAX_PLAYERS, max(_FEWEST_PLACES, len(self._order) + 1))
        size = QSizeF(204, 74) if count <= _ROOMY_UP_TO else QSizeF(188, 66)
        return seat_rects(self.area, count, size=size)

    def _add_seat(self, id: str) -> LobbySeat:
        seat = self.seats[id] = LobbySeat(id, self)
        seat.glide.moved.connect(partial(self._place_seat, seat))
        seat.clicked.connect(lambda: self.picked.emit(id))
        seat.dragged.connect(partial(self._drag, seat))
        seat.stepped.connect(partial(self._step_round, seat))
        seat.dropped.connect(self._drop)
        # A newcomer walks in from the door, which is on the right.
        door = QPointF(self.area.right() + 100, self.area.height() / 4)
        seat.go_to(centred(door, 188, 66), gliding=False)
        seat.show()
        if self._order and self.isVisible():
            sound.play("join", table_wide=True)
        return seat

    def _remove_seat(self, seat: LobbySeat) -> None:
        if seat is self._dragged:
            self._dragged = None
        seat.hide()
        seat.deleteLater()

    def _place_seat(self, seat: LobbySeat) -> None:
        self.place(seat, seat.spot)

    def _reorder(self, order: list[str]) -> None:
        gliding = bool(self._order) and self.isVisible()
        self._order = order
        self._seat_everybody(gliding=gliding)
        for before, after in pairwise(self._tab_stops()):
            QWidget.setTabOrder(before, after)
        self.update()

    def _seat_everybody(self, *, gliding: bool) -> None:
        places = self._places()
        for id, place in zip(self._order, places, strict=False):
            if self.seats[id] is not self._dragged:
                self.seats[id].go_to(place, gliding=gliding)
        self.place(self.add_bot, places[min(len(self._order), len(places) - 1)])

    def _move(self, seat: LobbySeat, to: int) -> None:
        order = [id for id in self._order if id != seat.id]
        order.insert(to, seat.id)
        if order != self._order:
            self._reorder(order)

    def _drag(self, seat: LobbySeat, pixels: QPointF) -> None:
        self._dragged = seat
        size, centre = seat.spot.size(), pixels / self.unit
        room = inset(self.area, size.width() / 2, size.height() / 2)
        centre.setX(min(max(centre.x(), room.left()), room.right()))
        centre.setY(min(max(centre.y(), room.top()), room.bottom()))
        seat.raise_()
        seat.go_to(centred(centre, size.width(), size.height()), gliding=False)
        gaps = [(place.center() - centre).manhattanLength() for place in self._places()]
        self._move(seat, min(range(1, len(gaps)), key=gaps.__getitem__))

    def _drop(self) -> None:
        self._dragged = None
        self._seat_everybody(gliding=True)
        self.arranged.emit(self._order)

    def _step_round(self, seat: LobbySeat, step: int) -> None:
        others = len(self._order) - 1
        to = (self._order.index(seat.id) - 1 + step) % others + 1
        self._move(seat, to)
        self.arranged.emit(self._order)
        neighbour = isolate(self.seats[self._order[to - 1]].text())
        announce(seat, self.tr("Now on the left of {name}").format(name=neighbour))
