"""What Home's list shows while it is empty: a table waiting for players, and why."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit import theme
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.labels import Label, announce
from whatgui.ui.kit.layout import centred, column, inset
from whatgui.ui.kit.players import paint_token
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_glow
from whatgui.ui.kit.text import fit

_CHAIRS = 6
_SMALLEST_PICTURE = 90


class EmptyList(Stage):
    """A picture of an empty table, over a title and some advice."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._look = 0
        self._picture = QRectF()
        self._title = Label("", self, size=25)
        self._text = Label("", self, size=18, color=theme.MIST)

    def say(self, title: str, text: str, look: int) -> None:
        if (title, text, look) == (self._title.text(), self._text.text(), self._look):
            return
        if self._title.text() not in ("", title):
            announce(self, f"{title}\n{text}")
        self._look = look
        self._title.setText(title)
        self._text.setText(text)
        self.refresh()

    def arrange(self) -> None:
        area = inset(self.area, 16, 0)
        words = fit(self._text.text(), area.width() - 4, area.height() - 44, 18).height + 4
        picture = min(230.0, area.height() - words - 52)
        heights = [picture if picture >= _SMALLEST_PICTURE else 0, 38, words]
        self._picture, title, text = column(area, heights, gap=2)
        self.place(self._title, title)
        self.place(self._text, text)

    def draw(self, painter: QPainter) -> None:
        if not self._picture.height():
            return
        painter.translate(self._picture.center())
        painter.scale(self._picture.height() / 230, self._picture.height() / 230)
        top = centred(QPointF(0, -10), 270, 128)
        paint_glow(painter, inset(top, -90, -55), theme.LAMP, 0.5)
        for rect, color in (
            (top.translated(0, 9), theme.mix(theme.WOOD, theme.NIGHT, 0.45)),
            (top, theme.WOOD),
            (inset(top, 9, 7), theme.FELT),
        ):
            painter.setBrush(color)
            painter.drawEllipse(rect)
        paint_glow(painter, inset(top, 14), theme.MINT, 0.2)
        paint_icon(painter, centred(top.center(), 54, 54), Icon.WIFI, theme.PAPER)
        paint_token(painter, centred(QPointF(0, 68), 62, 62), self._look)
        painter.setBrush(theme.PANEL)
        painter.setPen(QPen(theme.faded(theme.MIST, 0.6), 2, Qt.PenStyle.DashLine))
        for chair in range(1, _CHAIRS):
            angle = math.tau * chair / _CHAIRS
            seat = centred(QPointF(-170 * math.sin(angle), 78 * math.cos(angle) - 10), 46, 46)
            painter.drawEllipse(seat)
            paint_icon(painter, inset(seat, 12), Icon.PERSON, theme.faded(theme.MIST, 0.5))
