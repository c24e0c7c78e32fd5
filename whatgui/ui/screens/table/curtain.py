"""The screen between two players of one laptop. It is given nothing of the game to show."""

import math
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath, QPen

from whatgui.presenter.passing_text import CurtainText
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.labels import Label
from whatgui.ui.kit.layout import centred, column, inset
from whatgui.ui.kit.motion import Tween
from whatgui.ui.kit.players import paint_token, player_color
from whatgui.ui.kit.stage import Screen
from whatgui.ui.kit.still import Still
from whatgui.ui.kit.surfaces import paint_glow
from whatgui.ui.kit.theme import Face

_VELVET = theme.mix(theme.RED_INK, theme.NIGHT, 0.42)
_FOLD = 74
_VALANCE = 66


class Curtain(Screen):
    """Says whom to pass the laptop to. With no `colour` it names nobody, and only waits."""

    lifted = Signal()
    other_wanted = Signal()

    def __init__(self, text: CurtainText, colour: int | None) -> None:
        super().__init__()
        self._colour = colour
        self._token = QRectF()
        self._cloth = Still(self)
        self._line = Label(text.line, self, size=54, face=Face.TITLE)
        self._hint = Label(text.hint, self, size=22)
        self._lift = Button(text.button, self, icon=None if colour is None else Icon.EYE)
        self._other = Button(self.tr("Somebody else first"), self, Kind.QUIET, Icon.PERSON)
        self._lift.clicked.connect(self.other_wanted if colour is None else self.lifted)
        self._other.clicked.connect(self.other_wanted)
        self._other.setVisible(colour is not None)
        self._arrival = Tween(self, ms=320)
        self._arrival.play()
        self.setAccessibleName(text.line)
        self._lift.setAccessibleDescription(text.line)
        self._lift.setFocus()

    def arrange(self) -> None:
        middle = centred(self.area.center() + QPointF(0, 34), 1080, 500)
        heights = [0 if self._colour is None else 190, 96, 52, 14, 80, 54]
        token, line, hint, _, lift, other = column(middle, heights, gap=2)
        self._token = centred(token.center(), 170, 170)
        self.place(self._line, line)
        self.place(self._hint, hint)
        self.place(self._lift, centred(lift.center(), 460, lift.height()))
        self.place(self._other, centred(other.center(), 340, other.height()))

    def draw(self, painter: QPainter) -> None:
        self._cloth.paint(painter, self._draw_cloth)
        if self._colour is not None:
            arrived = self._arrival.value
            painter.setOpacity(arrived)
            paint_glow(painter, inset(self._token, -70), player_color(self._colour), 0.45)
            paint_token(painter, self._token.translated(0, -40 * (1 - arrived)), self._colour)

    def _draw_cloth(self, painter: QPainter) -> None:
        area = self.area
        # Folds of uneven width, mirrored about the middle, where the two halves meet.
        count = math.ceil(area.width() / 2 / _FOLD) + 1
        edges = [_FOLD * (fold + 0.22 * math.sin(fold * 2.1)) for fold in range(count + 1)]
        for side in (-1, 1):
            for near, far in pairwise(area.center().x() + side * edge for edge in edges):
                _paint_fold(painter, QRectF(min(near, far), 0, abs(far - near) + 1, area.height()))
        shade = QLinearGradient(area.topLeft(), area.bottomLeft())
        for stop, strength in ((0, 0.75), (0.3, 0.12), (0.7, 0.25), (1, 0.7)):
            shade.setColorAt(stop, theme.faded(theme.NIGHT, strength))
        painter.fillRect(area, shade)
        paint_glow(painter, centred(area.center(), 1300, 760), theme.NIGHT, 0.6)
        _paint_valance(painter, area)


def _paint_fold(painter: QPainter, rect: QRectF) -> None:
    light = QLinearGradient(rect.topLeft(), rect.topRight())
    crease = theme.mix(_VELVET, theme.NIGHT, 0.55)
    for stop, color in ((0, crease), (0.35, theme.mix(_VELVET, theme.CORAL, 0.2)), (1, crease)):
        light.setColorAt(stop, color)
    painter.fillRect(rect, light)


def _paint_valance(painter: QPainter, area: QRectF) -> None:
    """The scalloped strip along the top, with its gold braid."""
    scallops = round(area.width() / 160)
    width = area.width() / scallops
    hem = QPainterPath(QPointF(0, _VALANCE))
    for scallop in range(scallops):
        hem.quadTo((scallop + 0.5) * width, _VALANCE + 52, (scallop + 1) * width, _VALANCE)
    cloth = QPainterPath(hem)
    cloth.lineTo(area.topRight())
    cloth.lineTo(area.topLeft())
    painter.fillPath(cloth.translated(0, 9), theme.faded(theme.BLACK, 0.3))
    painter.fillPath(cloth, theme.mix(_VELVET, theme.NIGHT, 0.2))
    braid = QPen(theme.mix(theme.GOLD, theme.WOOD, 0.3), 4)
    braid.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(hem, braid)
