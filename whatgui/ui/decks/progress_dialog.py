"""The progress of reading a large file."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.rules.questions import CATEGORIES
from whatgui.ui.decks.page_dialog import PageDialog
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Kind
from whatgui.ui.kit.layout import centred, row
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_rounded

_CARDS = 15


class _ProgressBar(Stage):
    """A progress bar that is drawn as a row of cards."""

    filled = 0

    def draw(self, painter: QPainter) -> None:
        colors = [theme.CATEGORY_COLORS[category] for category in CATEGORIES]
        card = centred(QPointF(), 30, 44)
        for index, cell in enumerate(row(self.area, [None] * _CARDS, gap=0)):
            painter.save()
            painter.translate(cell.center())
            if index < self.filled:
                painter.rotate((index * 7) % 13 - 6)
                paint_rounded(painter, card, 6, colors[index % len(colors)], theme.INK)
            else:
                paint_rounded(painter, card, 6, theme.faded(theme.PENCIL, 0.15))
            painter.restore()


class ProgressDialog(PageDialog):
    """Shows how far the reading is, with a button to stop it."""

    def __init__(self, page: QWidget, title: str, source: str) -> None:
        super().__init__(page, title, source)
        self.bar = _ProgressBar()
        self.bar.setAccessibleName(self.tr("Progress"))
        self.set_body(self.bar, 64)
        self.add_button(self.tr("Stop"), kind=Kind.QUIET)
        self.show_share(0)

    def show_share(self, share: float) -> None:
        filled = 1 + int(share * (_CARDS - 1))
        if filled != self.bar.filled:
            self.bar.filled = filled
            self.bar.setAccessibleDescription(f"{share:.0%}")
            self.bar.update()
