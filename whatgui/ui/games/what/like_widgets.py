"""The heart that likes a response, and the list of those who have owned up."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.presenter.what import likes
from whatgui.rules.what.view import View
from whatgui.ui.games.contract import Scene
from whatgui.ui.games.what.paper_art import paint_heart, paint_likes, paint_slip
from whatgui.ui.games.what.table_layout import grid
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import RING, Pressable
from whatgui.ui.kit.labels import Readout, announce
from whatgui.ui.kit.layout import centred, column, inset
from whatgui.ui.kit.motion import POP, Tween
from whatgui.ui.kit.players import paint_token, player_color
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import LEFT, draw_text
from whatgui.ui.translation import language

_TALLEST_ENTRY = 118
_ONE_COLUMN_UP_TO = 7


class LikeButton(Pressable):
    """A heart that fills at once when it is pressed, without waiting for the host."""

    focus_radius = 24.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__("", parent)
        self._pop = Tween(self, 1.0, ms=320, curve=POP)
        self.setCheckable(True)
        self.clicked.connect(self._play_pop)

    def draw(self, painter: QPainter) -> None:
        body = inset(self.area, RING)
        paint_rounded(
            painter, body, 20, theme.mix(theme.PANEL, theme.PLUM, 0.5 + self.hover.value / 2)
        )
        heart, label = column(inset(body, 4, 8), [None, 22], gap=0)
        side = 46 * (0.5 + self._pop.value / 2)
        paint_heart(painter, centred(heart.center(), side, side), filled=self.isChecked())
        draw_text(painter, label, self.text(), 17)

    def _play_pop(self) -> None:
        self._pop.play()


class OwnerList(Stage):
    """The responses that have been owned up to, each under its author's name."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.entries: list[tuple[str, int, likes.OwnedResponse]] = []
        """Each author's name and colour, with their response."""
        self._arrival = Tween(self, 1.0, ms=380)
        self._readout = Readout(self)

    def show_scene(self, scene: Scene[View]) -> None:
        owned = likes.owned(scene, language())
        players = scene.players
        entries = [(players[each.seat].name, players[each.seat].colour, each) for each in owned]
        if entries == self.entries:
            return
        sentences = [likes.owned_text(scene, each, language()) for each in owned]
        self._readout.setText("\n".join(sentences))
        if news := sentences[len(self.entries) :]:
            announce(self, "\n".join(news))
            self._arrival.play()
        self.entries = entries
        self.update()

    def arrange(self) -> None:
        self.place(self._readout, self.area)

    def draw(self, painter: QPainter) -> None:
        if not (count := len(self.entries)):
            return
        across = 1 if count <= _ONE_COLUMN_UP_TO else 2
        height = min(self.area.height(), 40 + _TALLEST_ENTRY * math.ceil(count / across))
        panel = centred(self.area.center(), self.area.width() - 12, height)
        paint_rounded(painter, panel, 18, theme.PANEL, theme.PLUM)
        title, rest = column(inset(panel, 6), [30, None], gap=0)
        draw_text(painter, title, self.tr("Owned up"), 20, theme.MIST)
        cells = grid(rest, count, across, _TALLEST_ENTRY)
        for cell, entry in zip(cells, self.entries, strict=True):
            if entry is self.entries[-1]:
                painter.setOpacity(self._arrival.value)
            _paint_entry(painter, inset(cell, 4, 2), *entry)


def _paint_entry(
    painter: QPainter, rect: QRectF, name: str, colour: int, response: likes.OwnedResponse
) -> None:
    side = min(30.0, max(17.0, rect.height() * 0.28))
    head, slip = column(rect, [side, None], gap=1)
    paint_token(painter, QRectF(head.left(), head.top(), side, side), colour)
    room = head.adjusted(side + 5, 0, -2.2 * side, 0)
    draw_text(painter, room, name, side * 0.78, player_color(colour), align=LEFT)
    paint_likes(painter, head.topRight(), side, response.likes)
    paint_slip(painter, slip, response.text, 30)
