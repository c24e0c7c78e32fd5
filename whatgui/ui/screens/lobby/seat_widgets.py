"""The seats at the lobby's table: taken, free, or offering a bot."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QApplication, QWidget

from whatgui.presenter.plan import level_names
from whatgui.table.protocol.snapshot import Member
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import RING, Pressable
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.layout import inset, row
from whatgui.ui.kit.motion import Tween
from whatgui.ui.kit.seat import Player, Seat
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import draw_text, fit, set_tip
from whatgui.ui.translation import language

_CLOCKWISE: dict[int, int] = {
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Up: -1,
}


class LobbySeat(Seat):
    """A player's seat. The host can click it, drag it, or move it with the arrow keys."""

    dragged = Signal(QPointF)  # Where its centre is now, in its parent's pixels.
    dropped = Signal()
    stepped = Signal(int)

    def __init__(self, id: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.id = id
        self.glide = Tween(self, 1.0, ms=320)
        self._from = self._to = QRectF()
        self._wins = 0
        self._benched = False
        self._grip: QPointF | None = None
        self._dragging = False

    @property
    def spot(self) -> QRectF:
        """Where it is now, in stage units, even in the middle of a glide."""
        start, end, share = self._from, self._to, self.glide.value
        corner = start.topLeft() + (end.topLeft() - start.topLeft()) * share
        return QRectF(corner, start.size() + (end.size() - start.size()) * share)

    def go_to(self, spot: QRectF, *, gliding: bool) -> None:
        if gliding and spot == self._to:
            return
        self._from, self._to = self.spot if gliding else spot, spot
        if gliding:
            self.glide.play()
        else:
            self.glide.jump(1)

    def show_member(
        self, member: Member, *, you: bool, host: bool, benched: bool, movable: bool
    ) -> None:
        note = self.tr("Host") if host else ""
        if member.bot:
            note = level_names(language())[member.bot]
        self._wins, self._benched = member.wins, benched
        self.show_player(
            Player(
                member.name,
                member.colour,
                note=self.tr("Sits out") if benched else note,
                you=you,
                away=member.away,
                bot=bool(member.bot),
                target=movable,
            )
        )
        wins = self.tr("Wins tonight: {wins}").format(wins=member.wins) if member.wins else ""
        how = self.tr("Drag it, or use the arrow keys. Click for more.") if movable else ""
        parts = (self.accessibleDescription(), wins, how)
        self.setAccessibleDescription(". ".join(part for part in parts if part))
        set_tip(self, how)

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        if self._benched:
            paint_rounded(painter, inset(self.area, 3), 24, theme.faded(theme.NIGHT, 0.3))
        if self._wins:
            badge = QRectF(0, 0, 27 + 9 * len(str(self._wins)), 21)
            paint_rounded(painter, badge, 11, theme.GOLD, theme.PANEL, 1.5)
            crown, count = row(inset(badge, 5, 1), [14, None], gap=1)
            paint_icon(painter, crown, Icon.CROWN, theme.INK)
            draw_text(painter, count, str(self._wins), 15, theme.INK)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._grip = event.position()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is None:
            return
        moved = event.position() - self._grip
        if self._dragging or moved.manhattanLength() >= QApplication.startDragDistance():
            self._dragging = True
            self.setDown(False)  # Releasing the mouse must not count as a click.
            self.dragged.emit(QRectF(self.geometry()).center() + moved)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            was_dragged, self._dragging, self._grip = self._dragging, False, None
            if was_dragged:
                self.dropped.emit()
        super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _CLOCKWISE.get(event.key()):
            self.stepped.emit(step)
        else:
            super().keyPressEvent(event)


class AddBotSeat(Pressable):
    """The next free seat. The host clicks it to add a bot."""

    focus_radius = 24.0

    def draw(self, painter: QPainter) -> None:
        paint_free_seat(painter, self.area, self.hover.value)
        room = inset(self.area, 16, 6)
        wide = fit(self.text(), room.width() - 34, room.height(), 20).width + 2
        disc, words = row(room, [30, wide], gap=4)
        paint_icon(painter, inset(disc, 3), Icon.PLUS, theme.PAPER)
        draw_text(painter, words, self.text(), 20)


def paint_free_seat(painter: QPainter, rect: QRectF, lit: float = 0) -> None:
    painter.save()
    painter.setBrush(theme.faded(theme.mix(theme.PANEL, theme.PLUM, lit), 0.88))
    dashed = QPen(theme.faded(theme.MIST, 0.7), 2, Qt.PenStyle.DashLine, Qt.PenCapStyle.RoundCap)
    painter.setPen(dashed)
    body = inset(rect, RING)
    painter.drawRoundedRect(body, 22, 22)
    painter.restore()
