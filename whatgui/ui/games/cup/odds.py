"""How near the round is to its end: the last five cards, of which one is GAME OVER."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from whatgui.presenter.cup.captions import odds_line, tension
from whatgui.rules.cup.cards import TAIL
from whatgui.rules.cup.view import View
from whatgui.ui.games.cup.art.cards import paint_card
from whatgui.ui.kit import theme
from whatgui.ui.kit.labels import Label
from whatgui.ui.kit.layout import column, inset
from whatgui.ui.kit.screen_reader import make_readable
from whatgui.ui.kit.stage import Stage, area_of, painting
from whatgui.ui.kit.still import Still
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import draw_text
from whatgui.ui.translation import language


class OddsPanel(Label):
    """Counts the safe cards, and then shows the chance that the next is GAME OVER."""

    def __init__(self, parent: Stage) -> None:
        super().__init__("", parent)
        self._tension = 0
        self._picture = Still(self)
        make_readable(self)

    def show_view(self, view: View) -> None:
        self._tension = tension(view)
        self.setText(odds_line(view, language()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._picture.paint(painter, self._draw, self.text())
        self._paint_focus()

    def _draw(self, painter: QPainter) -> None:
        area = inset(area_of(self), 3)
        if not self._tension:
            strip = QRectF(area.left() + 6, area.bottom() - 50, area.width() - 30, 48)
            paint_rounded(painter, strip, 22, theme.PANEL, theme.PLUM, 1.5)
            draw_text(painter, inset(strip, 12, 2), self.text(), area.width() / 16, theme.MIST)
            return
        area.setTop(area.bottom() - 148)
        heat = theme.mix(theme.PANEL, theme.RED_INK, 0.3 + 0.7 * self._tension / TAIL)
        paint_rounded(painter, area, 22, heat, theme.CORAL, 2.5)
        cards, words = column(inset(area, 10), [None, 44], gap=0)
        left = TAIL + 1 - self._tension
        for card in range(left):
            fan = card - (left - 1) / 2
            paint_card(
                painter, cards.center() + QPointF(42 * fan, 2.2 * fan**2 - 2), 0.3, None, 7 * fan
            )
        draw_text(painter, words, self.text(), area.width() / 14.5, theme.WHITE)
