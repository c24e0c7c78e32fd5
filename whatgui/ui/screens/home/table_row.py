"""One row of Home's list: a table nearby, or an unfinished game."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from whatgui.ui.kit import theme
from whatgui.ui.kit.banner import Bulletin
from whatgui.ui.kit.buttons import Button
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.labels import Label
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import LEFT, fit

HEIGHT = 92


class TableRow(Stage):
    """An icon, a title and a detail, with up to two buttons."""

    def __init__(self) -> None:
        super().__init__()
        self.bulletin = Bulletin("", Icon.CARDS)
        self.buttons = [Button("", self), Button("", self)]
        self._mark = QRectF()
        self._title = Label("", self, size=23, color=theme.INK, align=LEFT)
        self._detail = Label("", self, size=16, color=theme.PENCIL, align=LEFT)
        for index, button in enumerate(self.buttons):
            button.clicked.connect(partial(self._do, index))

    def post(self, bulletin: Bulletin) -> None:
        before, self.bulletin = self.bulletin, bulletin
        if bulletin == before:
            return
        self._title.setText(bulletin.text)
        self._detail.setText(bulletin.detail)
        self._detail.set_color(theme.RED_INK if bulletin.mark is Icon.WARNING else theme.PENCIL)
        for button, deed in zip(self.buttons, bulletin.deeds, strict=False):
            button.setText(deed.text)
            button.set_kind(deed.kind)
            button.setAccessibleDescription(bulletin.text)
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(bulletin.deeds))
        self.refresh()

    def arrange(self) -> None:
        buttons = self.buttons[: len(self.bulletin.deeds)]
        most = 250 / max(1.4, len(buttons))
        widths = [min(most, max(104, fit(b.text(), 300, 30, 21).width + 42)) for b in buttons]
        self._mark, words, *slots = row(self.area.adjusted(12, 6, -8, -9), [62, None, *widths], 0)
        title, detail = column(words, [36, None], gap=0)
        if fit(self._detail.text(), detail.width() - 4, detail.height(), 16).height < 30:
            title, detail = column(words, [36, 26], gap=0)
        self.place(self._title, title)
        self.place(self._detail, detail)
        for button, slot in zip(buttons, slots, strict=True):
            self.place(button, centred(slot.center(), slot.width(), 58))

    def draw(self, painter: QPainter) -> None:
        paint_rounded(painter, self.area, 18, theme.mix(theme.PAPER, theme.WOOD, 0.35))
        paint_rounded(painter, self.area.adjusted(0, 0, 0, -3), 18, theme.PAPER)
        mark, disc = self.bulletin.mark, centred(self._mark.center(), 48, 48).translated(-4, 0)
        assert isinstance(mark, Icon)
        if mark is Icon.WARNING:
            paint_rounded(painter, disc, 24, theme.RED_INK)
        else:
            paint_rounded(painter, disc, 24, theme.FELT, theme.WOOD, 4)
        paint_icon(painter, inset(disc, 12), mark, theme.PAPER)

    def _do(self, index: int) -> None:
        self.bulletin.deeds[index].do()
