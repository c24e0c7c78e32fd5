"""Your answer sheet: ruled paper with a line for each round, which turns over."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from whatgui.presenter.what.writing import LINES_ON_THE_FRONT, sheet_sides
from whatgui.rules.what.options import mark
from whatgui.ui.games.what.flip import FlipAnimation, FlipFace
from whatgui.ui.games.what.paper_art import BIRO, RULE, draw_scribble_sprite, paint_mark
from whatgui.ui.kit import theme
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.players import paint_token
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_paper, paint_rounded
from whatgui.ui.kit.text import LEFT, RIGHT, draw_text
from whatgui.ui.kit.theme import Face

_MARGIN = 78
_HEAD = 66
_FOOT = 30
_OPEN_LINE = 176
"""The height of the line that is being written on: enough for the longest response."""


@dataclass(frozen=True)
class SheetContent:
    """All that shows on a sheet without a peek."""

    name: str
    look: int
    round: int
    scribbled: tuple[bool, ...]
    """For each round of the game."""
    category: int | None = None
    """Of this round, if a slipped-in question has set the printed mark aside."""
    open: bool = False
    """Whether this round's line is enlarged for writing on."""


def writing_room(paper: QRectF, page: SheetContent, side: range, round: int) -> QRectF:
    right = -10 if page.open and round == page.round else -40
    return _lines(paper, page, side)[round - side.start].adjusted(_MARGIN + 8, 1, right, -1)


def paint_sheet(painter: QPainter, paper: QRectF, page: SheetContent, side: range) -> None:
    paint_paper(painter, paper, 8)
    head = QRectF(paper.left(), paper.top() + 10, paper.width() - 18, _HEAD - 14)
    token, name, title = row(head, [_MARGIN, None, 110], gap=10)
    paint_token(painter, centred(token.center(), 46, 46), page.look)
    draw_text(painter, name, page.name, 32, BIRO, face=Face.HAND, align=LEFT)
    draw_text(painter, title, "What?", 30, theme.RED_INK, face=Face.TITLE, align=RIGHT)
    painter.save()
    lines = _lines(paper, page, side)
    for round, line in zip(side, lines, strict=False):
        category: int | None = mark(round)
        if round == page.round:
            paint_rounded(painter, line, 0, theme.mix(theme.PAPER, theme.GOLD, 0.36))
            category = page.category or category
        number, badge, _ = row(line, [34, 36, None], gap=2)
        draw_text(painter, number, str(round), 15, theme.PENCIL)
        paint_mark(painter, centred(badge.center(), 28, 28), category)
        if page.scribbled[round - 1]:
            room = writing_room(paper, page, side, round)
            draw_scribble_sprite(painter, inset(room, 2, room.height() * 0.26), round)
            tick = centred(QPointF(line.right() - 22, line.center().y()), 22, 22)
            paint_icon(painter, tick, Icon.CHECK, theme.FELT)
    painter.setPen(QPen(RULE, 1.4))
    for y in (*(line.top() for line in lines), lines[-1].bottom()):
        painter.drawLine(QLineF(paper.left() + 1, y, paper.right() - 1, y))
    painter.setPen(QPen(theme.faded(theme.CORAL, 0.8), 1.4))
    x = paper.left() + _MARGIN
    painter.drawLine(QLineF(x, paper.top() + 1, x, paper.bottom() - 1))
    painter.restore()


def _lines(paper: QRectF, page: SheetContent, side: range) -> list[QRectF]:
    """A side with few rounds is filled up with empty lines."""
    rounds = range(side.start, side.start + max(len(side), LINES_ON_THE_FRONT))
    heights = [_OPEN_LINE if page.open and round == page.round else None for round in rounds]
    return column(paper.adjusted(0, _HEAD, 0, -_FOOT), heights, gap=0)


class AnswerSheet(Stage):
    """Draws one side of the sheet. Responses are scribbles unless the peek is held."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.page = SheetContent("", 0, 1, (False,))
        self.side = self._side_before = range(1, 2)
        self.turn = FlipAnimation(self)
        self._peeked: Sequence[str | None] = ()
        self._footnote = ""
        self.setAccessibleName(self.tr("Your sheet"))

    @property
    def paper(self) -> QRectF:
        return self.area.adjusted(12, 6, -12, -14)

    def show_page(self, page: SheetContent, peeked: Sequence[str | None], footnote: str) -> None:
        """`peeked` has a text for each round while the peek is held, and is empty otherwise."""
        if (page, peeked, footnote) != (self.page, self._peeked, self._footnote):
            self.page, self._peeked, self._footnote = page, peeked, footnote
            self.update()

    def open_at(self, round: int) -> None:
        self.side = next(side for side in sheet_sides(len(self.page.scribbled)) if round in side)
        self.turn.jump(1)

    def turn_over(self) -> None:
        self._side_before = self.side
        self.open_at((self.side.stop - 1) % len(self.page.scribbled) + 1)
        self.turn.play()

    def draw(self, painter: QPainter) -> None:
        paper = self.paper
        before, after = (
            FlipFace(
                partial(paint_sheet, paper=paper, page=self.page, side=side), (self.page, side)
            )
            for side in (self._side_before, self.side)
        )
        self.turn.paint(painter, before, after)
        if self.turn.value < 1:
            return
        for round, text in enumerate(self._peeked, 1):
            if text and round in self.side:
                room = writing_room(paper, self.page, self.side, round)
                size = 21
                if self.page.open and round == self.page.round:
                    size, room = 30, inset(room, 3, 8)
                draw_text(painter, room, text, size, theme.INK, face=Face.HAND, align=LEFT)
        foot = QRectF(paper.left(), paper.bottom() - _FOOT, paper.width() - 14, _FOOT)
        draw_text(painter, foot, self._footnote, 15, theme.PENCIL, align=RIGHT)
