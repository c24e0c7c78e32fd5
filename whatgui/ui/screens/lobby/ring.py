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
from whatgui.ui.screens.lobby.chairs import BotChair, Chair, paint_free_seat
from whatgui.ui.screens.lobby.felt import paint_felt

_FEWEST_PLACES = 4
_ROOMY_UP_TO = 10


class Ring(Stage):
    arranged = Signal(list)  # Everybody's id, clockwise.
    picked = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.chairs: dict[str, Chair] = {}
        self.add_bot = BotChair(self.tr("Add a bot"), self)
        self._order: list[str] = []
        self._held: Chair | None = None
        self._felt = Still(self)

    def show_table(
        self, table: Table, you: str, benched: Collection[str], *, is_host: bool, settled: bool
    ) -> None:
        """Until all is `settled`, the order that the host has just made stands."""
        members = {each.id: each for each in table.members if not (each.watcher or each.gone)}
        ids = list(members)
        at = ids.index(you) if you in ids else 0
        order = ids[at:] + ids[:at]
        if self._held or not settled:
            order = [id for id in dict.fromkeys([*self._order, *order]) if id in members]
        for id in set(self.chairs) - set(members):
            self._take_away(self.chairs.pop(id))
        for id, member in members.items():
            chair = self.chairs.get(id) or self._draw_up(id)
            chair.show_member(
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

    def _stops(self) -> list[QWidget]:
        return [*(self.chairs[id] for id in self._order[1:]), self.add_bot]

    def arrange(self) -> None:
        self._seat_everybody(gliding=False)

    def draw(self, painter: QPainter) -> None:
        self._felt.paint(painter, partial(paint_felt, area=self.area))
        taken = len(self._order) + self.add_bot.isVisibleTo(self)
        for place in self._places()[taken:]:
            paint_free_seat(painter, place)
            draw_text(painter, inset(place, 12, 6), self.tr("Free seat"), 18, theme.MIST)

    def hideEvent(self, event: QHideEvent) -> None:
        self._held = None  # The mouse's release will never come.

    def _places(self) -> list[QRectF]:
        count = min(MAX_PLAYERS, max(_FEWEST_PLACES, len(self._order) + 1))
        size = QSizeF(204, 74) if count <= _ROOMY_UP_TO else QSizeF(188, 66)
        return seat_rects(self.area, count, size=size)

    def _draw_up(self, id: str) -> Chair:
        chair = self.chairs[id] = Chair(id, self)
        chair.glide.moved.connect(partial(self._follow, chair))
        chair.clicked.connect(lambda: self.picked.emit(id))
        chair.dragged.connect(partial(self._drag, chair))
        chair.nudged.connect(partial(self._nudge, chair))
        chair.dropped.connect(self._drop)
        # A newcomer walks in from the door, which is on the right.
        door = QPointF(self.area.right() + 100, self.area.height() / 4)
        chair.go_to(centred(door, 188, 66), gliding=False)
        chair.show()
        if self._order and self.isVisible():
            sound.play("join", table_wide=True)
        return chair

    def _take_away(self, chair: Chair) -> None:
        if chair is self._held:
            self._held = None
        chair.hide()
        chair.deleteLater()

    def _follow(self, chair: Chair) -> None:
        self.place(chair, chair.spot)

    def _reorder(self, order: list[str]) -> None:
        gliding = bool(self._order) and self.isVisible()
        self._order = order
        self._seat_everybody(gliding=gliding)
        for before, after in pairwise(self._stops()):
            QWidget.setTabOrder(before, after)
        self.update()

    def _seat_everybody(self, *, gliding: bool) -> None:
        places = self._places()
        for id, place in zip(self._order, places, strict=False):
            if self.chairs[id] is not self._held:
                self.chairs[id].go_to(place, gliding=gliding)
        self.place(self.add_bot, places[min(len(self._order), len(places) - 1)])

    def _move(self, chair: Chair, to: int) -> None:
        order = [id for id in self._order if id != chair.id]
        order.insert(to, chair.id)
        if order != self._order:
            self._reorder(order)

    def _drag(self, chair: Chair, pixels: QPointF) -> None:
        self._held = chair
        size, centre = chair.spot.size(), pixels / self.unit
        room = inset(self.area, size.width() / 2, size.height() / 2)
        centre.setX(min(max(centre.x(), room.left()), room.right()))
        centre.setY(min(max(centre.y(), room.top()), room.bottom()))
        chair.raise_()
        chair.go_to(centred(centre, size.width(), size.height()), gliding=False)
        gaps = [(place.center() - centre).manhattanLength() for place in self._places()]
        self._move(chair, min(range(1, len(gaps)), key=gaps.__getitem__))

    def _drop(self) -> None:
        self._held = None
        self._seat_everybody(gliding=True)
        self.arranged.emit(self._order)

    def _nudge(self, chair: Chair, step: int) -> None:
        others = len(self._order) - 1
        to = (self._order.index(chair.id) - 1 + step) % others + 1
        self._move(chair, to)
        self.arranged.emit(self._order)
        neighbour = isolate(self.chairs[self._order[to - 1]].text())
        announce(chair, self.tr("Now on the left of {name}").format(name=neighbour))
