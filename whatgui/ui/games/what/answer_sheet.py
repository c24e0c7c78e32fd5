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
from whatgui.ui.games.what.paper_art import BIRO, RULE, paint_mark, paint_scribble
from whatgui.ui.kit import theme
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.layout import centred, inset, row
from whatgui.ui.kit.players import paint_token
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_paper, paint_rounded
from whatgui.ui.kit.text import LEFT, RIGHT, draw_text
from whatgui.ui.kit.theme import Face

_MARGIN = 78
_HEAD = 78
_FOOT = 30


@dataclass(frozen=True)
class SheetContent:
    """All that shows on a sheet without a peek."""

    name: str
    look: int
    round: int
    scribbled: tuple[bool, ...]
    """For each round of the game."""


def writing_room(paper: QRectF, side: range, round: int) -> QRectF:
    return _line(paper, side, round).adjusted(_MARGIN + 10, 1, -40, -1)


def paint_sheet(painter: QPainter, paper: QRectF, page: SheetContent, side: range) -> None:
    paint_paper(painter, paper, 8)
    head = QRectF(paper.left(), paper.top() + 10, paper.width() - 18, _HEAD - 16)
    token, name, title = row(head, [_MARGIN, None, 110], gap=10)
    paint_token(painter, centred(token.center(), 50, 50), page.look)
    draw_text(painter, name, page.name, 32, BIRO, face=Face.HAND, align=LEFT)
    draw_text(painter, title, "What?", 30, theme.RED_INK, face=Face.TITLE, align=RIGHT)
    painter.save()
    for round in side:
        line = _line(paper, side, round)
        if round == page.round:
            paint_rounded(painter, line, 0, theme.mix(theme.PAPER, theme.GOLD, 0.36))
        number, badge, _ = row(line, [34, 36, None], gap=2)
        draw_text(painter, number, str(round), 15, theme.PENCIL)
        paint_mark(painter, centred(badge.center(), 30, 30), mark(round))
        if page.scribbled[round - 1]:
            room = writing_room(paper, side, round)
            paint_scribble(painter, inset(room, 2, room.height() * 0.26), round)
            tick = centred(QPointF(line.right() - 22, line.center().y()), 22, 22)
            paint_icon(painter, tick, Icon.CHECK, theme.FELT)
    painter.setPen(QPen(RULE, 1.4))
    for round in range(side.start, side.start + max(len(side), LINES_ON_THE_FRONT) + 1):
        y = _line(paper, side, round).top()
        painter.drawLine(QLineF(paper.left() + 1, y, paper.right() - 1, y))
    painter.setPen(QPen(theme.faded(theme.CORAL, 0.8), 1.4))
    x = paper.left() + _MARGIN
    painter.drawLine(QLineF(x, paper.top() + 1, x, paper.bottom() - 1))
    painter.restore()


def _line(paper: QRectF, side: range, round: int) -> QRectF:
    height = (paper.height() - _HEAD - _FOOT) / max(len(side), LINES_ON_THE_FRONT)
    top = paper.top() + _HEAD + height * (round - side.start)
    return QRectF(paper.left(), top, paper.width(), height)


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
                room = writing_room(paper, self.side, round)
                draw_text(painter, room, text, 21, theme.INK, face=Face.HAND, align=LEFT)
        foot = QRectF(paper.left(), paper.bottom() - _FOOT, paper.width() - 14, _FOOT)
        draw_text(painter, foot, self._footnote, 15, theme.PENCIL, align=RIGHT)
