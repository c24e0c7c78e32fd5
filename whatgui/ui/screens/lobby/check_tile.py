"""A large checkbox with a picture, for a deck or a player."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.buttons import RING, Pressable
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import LEFT, draw_text


class CheckTile(Pressable):
    """A checkable tile. Its accessible description is drawn under its name."""

    def __init__(self, name: str, picture: Callable[[QPainter, QRectF], None]) -> None:
        super().__init__(name)
        self._picture = picture
        self.setCheckable(True)
        self.clicked.connect(lambda: sound.play("click"))

    def draw(self, painter: QPainter) -> None:
        on, body = self.isChecked(), inset(self.area, RING)
        off = theme.mix(theme.PAPER, theme.WOOD, 0.12 + 0.08 * self.hover.value)
        paint_rounded(painter, body, 16, theme.FELT if on else off)
        room = inset(body, 10, 6)
        picture, words, tick = row(room, [room.height(), None, 28], gap=8)
        self._picture(painter, picture)
        ink = theme.PAPER if on else theme.INK
        if note := self.accessibleDescription():
            words, below = column(words, [None, words.height() * 0.38], gap=0)
            draw_text(painter, below, note, 15, ink, align=LEFT)
        draw_text(painter, words, self.text(), 21, ink, align=LEFT)
        box = centred(tick.center(), 27, 27)
        paint_rounded(painter, box, 8, theme.MINT if on else theme.PAPER, ink)
        if on:
            paint_icon(painter, inset(box, 5), Icon.CHECK, theme.INK)
