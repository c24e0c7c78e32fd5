"""The house rules on a scrap of paper, for everybody to read."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit import theme
from whatgui.ui.kit.labels import Label
from whatgui.ui.kit.layout import centred, column, inset
from whatgui.ui.kit.stage import area_of, painting
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import TOP_LEFT, draw_text, fit
from whatgui.ui.kit.theme import Face

_SIZE = 18
_TITLE = 36
_MARGIN_X, _MARGIN_Y = 20, 14


class RulesNote(Label):
    """Lines of text, drawn as a note that is taped to the screen."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__("", parent)
        self.setAccessibleDescription(self.tr("How we play"))

    def write(self, lines: Sequence[str]) -> None:
        self.setText("\n".join(lines))

    def height_for(self, width: float, most: float) -> float:
        margins = _TITLE + 2 * _MARGIN_Y + 8
        room = width - 2 * _MARGIN_X - 2, most - margins
        return fit(self.text(), *room, _SIZE, Face.HAND, TOP_LEFT).height + margins + 2

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._draw(painter, area_of(self).adjusted(0, 6, 0, 0))

    def _draw(self, painter: QPainter, paper: QRectF) -> None:
        paint_rounded(painter, inset(paper, 3, 0), 6, theme.mix(theme.PAPER, theme.WOOD, 0.35))
        paint_rounded(painter, paper.adjusted(3, 0, -3, -3), 6, theme.PAPER)
        title, words = column(inset(paper, _MARGIN_X, _MARGIN_Y), [_TITLE, None], gap=0)
        heading = self.accessibleDescription()
        draw_text(painter, title, heading, 25, theme.RED_INK, face=Face.TITLE, align=TOP_LEFT)
        draw_text(painter, words, self.text(), _SIZE, theme.INK, face=Face.HAND, align=TOP_LEFT)
        painter.translate(paper.right() - 76, paper.top() + 4)
        painter.rotate(3)
        painter.fillRect(centred(QPointF(), 84, 16), theme.faded(theme.SKY, 0.75))
