"""A file being read, as a row of cards being dealt."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.rules.questions import CATEGORIES
from whatgui.ui.decks.sheet import Sheet
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Kind
from whatgui.ui.kit.layout import centred, row
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_rounded

_CARDS = 15


class _Deal(Stage):
    dealt = 0

    def draw(self, painter: QPainter) -> None:
        colors = [theme.CATEGORY_COLORS[category] for category in CATEGORIES]
        card = centred(QPointF(), 30, 44)
        for index, cell in enumerate(row(self.area, [None] * _CARDS, gap=0)):
            painter.save()
            painter.translate(cell.center())
            if index < self.dealt:
                painter.rotate((index * 7) % 13 - 6)
                paint_rounded(painter, card, 6, colors[index % len(colors)], theme.INK)
            else:
                paint_rounded(painter, card, 6, theme.faded(theme.PENCIL, 0.15))
            painter.restore()


class Waiting(Sheet):
    def __init__(self, page: QWidget, title: str, source: str) -> None:
        super().__init__(page, title, source)
        self.deal = _Deal()
        self.deal.setAccessibleName(self.tr("Progress"))
        self.set_body(self.deal, 64)
        self.add_button(self.tr("Stop"), kind=Kind.QUIET)
        self.show_share(0)

    def show_share(self, share: float) -> None:
        dealt = 1 + int(share * (_CARDS - 1))
        if dealt != self.deal.dealt:
            self.deal.dealt = dealt
            self.deal.setAccessibleDescription(f"{share:.0%}")
            self.deal.update()
