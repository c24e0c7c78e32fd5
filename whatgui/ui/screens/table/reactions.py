"""Laughs, groans and applause: the buttons, and the faces that float up."""

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.presenter.news import feeling_name
from whatgui.table.protocol.messages import Feeling, Reaction
from whatgui.table.protocol.snapshot import Member, Table
from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.buttons import RING, Pressable
from whatgui.ui.kit.comfort import comfort
from whatgui.ui.kit.labels import announce
from whatgui.ui.kit.layout import centred, inset
from whatgui.ui.kit.motion import Tween
from whatgui.ui.kit.players import player_color
from whatgui.ui.kit.shapes import paint_shape
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import draw_text, fit
from whatgui.ui.screens.table.screen_switcher import ScreenSwitcher
from whatgui.ui.translation import language

LIFE_MS = 1800
_RISE = 90
_SIZE = (200, 96)
_MOST_AT_ONCE = 12
# Each is a colour, lines, and a filled shape.
FEELING_FACES = {
    "laugh": (
        theme.GOLD,
        "M5.5 9.5 Q7.8 6 10 9.5 M14 9.5 Q16.2 6 18.5 9.5",
        "M6.5 13.2 L17.5 13.2 C17 21 7 21 6.5 13.2 Z",
    ),
    "groan": (
        theme.SKY,
        "M6 7.5 L9.8 9.7 6 11.9 M18 7.5 L14.2 9.7 18 11.9 M7.5 17.5 Q12 12.8 16.5 17.5",
        "",
    ),
    "applause": (
        theme.MINT,
        "M9 14 L10.5 7.8 M11.5 14 L13.6 7.6 M13.8 14.8 L16.4 8.9 M15 16.4 L18.2 11.7"
        " M8 16 L6 12 M6.8 7.4 L5.6 6 M10.4 4.6 L10.2 3.2 M15.2 4.8 L15.9 3.6",
        "M8.4 13.4 L15.2 14.8 15 16.8 C12 22 6 20 7.6 15.6 Z",
    ),
}


def _paint_face(painter: QPainter, rect: QRectF, feeling: Feeling) -> None:
    color, lines, solid = FEELING_FACES[feeling]
    edge = rect.translated(0, rect.height() * 0.07)
    paint_rounded(painter, edge, rect.width(), theme.mix(color, theme.NIGHT, 0.45))
    paint_rounded(painter, rect, rect.width(), color)
    paint_shape(painter, rect, lines, theme.INK, stroke=1.7)
    paint_shape(painter, rect, solid, theme.INK, stroke=1, fill=True)


class ReactionButton(Pressable):
    """A face in the corner that sends its reaction to the table."""

    focus_radius = 30.0

    def __init__(self, feeling: Feeling, parent: QWidget) -> None:
        super().__init__(feeling_name(feeling, language()), parent)
        self.feeling = feeling

    def draw(self, painter: QPainter) -> None:
        side = self.area.width() - 2 * RING + 6 * self.hover.value - 4 * self.isDown()
        painter.setOpacity(0.8 + 0.2 * self.hover.value)
        _paint_face(painter, centred(self.area.center(), side, side), self.feeling)


class ReactionBubble(Stage):
    """A face that floats up from its sender's seat, and then deletes itself."""

    def __init__(
        self, switcher: ScreenSwitcher, table: Table, member: Member, feeling: Feeling
    ) -> None:
        super().__init__(switcher.parentWidget())
        self.feeling = feeling
        self._switcher, self._member = switcher, member
        self._along = (table.members.index(member) + 1) / (len(table.members) + 1)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._flight = Tween(self, ms=LIFE_MS)
        self._flight.moved.connect(self._float)
        switcher.arranged.connect(self._float)
        self._float()
        if not comfort.now.reduced_motion:
            self._flight.play()
        QTimer.singleShot(LIFE_MS, self, self.deleteLater)
        self.show()

    def draw(self, painter: QPainter) -> None:
        painter.setOpacity(min(1.0, (1 - self._flight.value) * 25))
        middle, name = self.area.center().x(), self._member.name
        _paint_face(painter, centred(QPointF(middle, 32), 62, 62), self.feeling)
        if self._switcher.seat_centre(self._member.id):
            return  # The seat below says who it is.
        tag = centred(QPointF(middle, 82), fit(name, _SIZE[0] - 20, 24, 15).width + 20, 24)
        paint_rounded(painter, tag, 12, player_color(self._member.colour))
        draw_text(painter, inset(tag, 8, 0), name, 15, theme.INK)

    def _float(self) -> None:
        """From the sender's seat, or along the bottom for somebody who has none."""
        area = self._switcher.area
        foot = QPointF(area.width() * self._along, area.height())
        seat = self._switcher.seat_centre(self._member.id) or foot
        x = min(max(seat.x(), _SIZE[0] / 2), area.width() - _SIZE[0] / 2)
        # Start lower for a seat at the top, or the face would rise out of the window.
        y = max(seat.y() - 80, _RISE + _SIZE[1] / 2) - _RISE * self._flight.value
        self._switcher.place(self, centred(QPointF(x, y), *_SIZE))


def show_reaction(
    switcher: ScreenSwitcher, table: Table, reaction: Reaction, *, with_sound: bool
) -> None:
    member = table.member(reaction.who)
    if not member or len(switcher.window().findChildren(ReactionBubble)) >= _MOST_AT_ONCE:
        return
    ReactionBubble(switcher, table, member, reaction.feeling)
    if with_sound:
        sound.play(reaction.feeling, table_wide=True)
        announce(switcher, f"{member.name}: {feeling_name(reaction.feeling, language())}")
