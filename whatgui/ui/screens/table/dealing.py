"""The moment between the start of a game and its first view."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from whatgui.rules.catalog import games
from whatgui.ui.kit import theme
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.labels import Headline
from whatgui.ui.kit.layout import centred, inset
from whatgui.ui.kit.stage import Screen
from whatgui.ui.kit.surfaces import paint_paper, paint_rounded

_FAN = ((-20, theme.FELT), (20, theme.RED_INK), (0, theme.PLUM))


class DealingScreen(Screen):
    """A fan of cards, shown while the host gathers randomness for the deal."""

    def __init__(self, game: str) -> None:
        super().__init__()
        self._headline = Headline(self)
        self._headline.say(self.tr("Waiting for the deal…"), games()[game].title)

    def arrange(self) -> None:
        self.place(self._headline, centred(self.area.center() + QPointF(0, 160), 900, 90))

    def draw(self, painter: QPainter) -> None:
        card = QRectF(-85, -400, 170, 240)
        for angle, color in _FAN:
            painter.save()
            painter.translate(self.area.center() + QPointF(0, 210))
            painter.rotate(angle)
            paint_paper(painter, card)
            paint_rounded(painter, inset(card, 9), 10, color)
            if not angle:
                paint_icon(painter, centred(card.center(), 84, 84), Icon.QUESTION, theme.GOLD)
            painter.restore()
