"""The best-liked responses of a game, shown again before the podium."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.presenter.album import SECONDS_FOR_A_FAVOURITE, Album, Quote
from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.players import paint_token
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_paper
from whatgui.ui.kit.text import LEFT, draw_text
from whatgui.ui.kit.theme import Face
from whatgui.ui.screens.winner.keepsake_art import paint_likes
from whatgui.ui.screens.winner.painted_label import DelayedCard

_SIZES = ((1080, 220), (940, 150), (940, 150))
"""Of the cards, the best first."""


class Replay(Stage):
    """Shows the responses one by one, counting down to the best, which is on top and largest."""

    def __init__(self, album: Album, parent: QWidget) -> None:
        super().__init__(parent)
        self.cards = [
            DelayedCard(
                f"{quote.question}\n{album.quote_text(quote)}",
                partial(_paint_quote, quote=quote, album=album),
                self,
                delay_ms=300 if quote is album.best_liked[-1] else 1000 * SECONDS_FOR_A_FAVOURITE,
            )
            for quote in album.best_liked
        ]
        for better, worse in pairwise(self.cards):
            worse.appeared.connect(better.start)
        for card in self.cards:
            card.appeared.connect(self._play_sound)

    def play(self) -> None:
        self.cards[-1].start()

    def arrange(self) -> None:
        sizes = _SIZES[: len(self.cards)]
        cells = column(self.area, [height for _, height in sizes], gap=0)
        for card, cell, (width, _) in zip(self.cards, cells, sizes, strict=True):
            self.place(card, centred(cell.center(), width, cell.height()))

    def _play_sound(self) -> None:
        if self.isVisible():
            sound.play("card", table_wide=True)


def _paint_quote(painter: QPainter, rect: QRectF, quote: Quote, album: Album) -> None:
    paper = rect.adjusted(18, 6, -18, -18)
    paint_paper(painter, paper, 18)
    words, side = row(inset(paper, 24, 10), [None, 150], gap=16)
    question, response = column(words, [words.height() * 0.3, None], gap=0)
    draw_text(painter, question, quote.question, 19, theme.PENCIL, align=LEFT)
    size = response.height() * 0.5
    draw_text(painter, response, quote.text, size, theme.INK, face=Face.HAND, align=LEFT)
    likes, *author = column(side, [44, 44] if quote.who else [44], gap=2)
    paint_likes(painter, likes, quote.likes, 30)
    for cell in author:
        token, name = row(cell, [36, None], gap=6)
        paint_token(painter, token, quote.who[0].colour)
        draw_text(painter, name, album.names(quote.who, 2), 19, theme.INK, align=LEFT)
