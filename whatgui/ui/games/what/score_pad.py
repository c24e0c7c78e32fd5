"""The score pad: a grid of rounds and players."""

from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, QLineF, QRectF
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from whatgui.presenter.what.seats import pad_text, scores_text
from whatgui.rules.what.view import Points, View
from whatgui.ui.games.contract import Scene
from whatgui.ui.games.what.paper_art import BIRO, RULE
from whatgui.ui.kit import theme
from whatgui.ui.kit.labels import Readout
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.players import paint_token
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.still import Still
from whatgui.ui.kit.surfaces import paint_paper, paint_rounded
from whatgui.ui.kit.text import LEFT, draw_text
from whatgui.ui.kit.theme import Face
from whatgui.ui.translation import language

translate = QCoreApplication.translate

_TITLE = 46
_HEAD = 26
_TOTAL = 50
_TALLEST_ROW = 72
_NARROWEST_ROUND = 27


@dataclass(frozen=True)
class PadScores:
    """All that a score pad shows."""

    players: tuple[tuple[str, int], ...]
    """Each one's name and look."""
    points: Points
    round: int
    rounds: int

    def score(self, seat: int) -> int:
        return sum(won[seat] for won in self.points)


class PadGrid:
    """Where the pad's cells lie. A narrow pad shows the latest rounds that fit."""

    def __init__(self, room: QRectF, scores: PadScores) -> None:
        height = min(room.height(), _TITLE + _HEAD + 10 + _TALLEST_ROW * len(scores.players))
        self.paper = centred(room.center(), room.width(), height)
        body = self.paper.adjusted(8, 0, -8, -10)
        heights = [_TITLE, _HEAD, *[None] * len(scores.players)]
        self.title, self.head, *self.lines = column(body, heights, gap=0)
        self._name = max(144.0, body.width() * 0.27)
        fitting = max(1, int((body.width() - self._name - _TOTAL) // _NARROWEST_ROUND))
        last = min(scores.rounds, max(fitting, scores.round))
        self.rounds = range(max(1, last - fitting + 1), last + 1)

    def cells(self, line: QRectF) -> list[QRectF]:
        """The name, each round, and the total."""
        return row(line, [self._name, *[None] * len(self.rounds), _TOTAL], gap=0)

    def cell(self, seat: int, round: int) -> QRectF:
        return self.cells(self.lines[seat])[1 + round - self.rounds.start]


def paint_pad(painter: QPainter, room: QRectF, scores: PadScores) -> None:
    grid = PadGrid(room, scores)
    paint_paper(painter, grid.paper, 10)
    band = QRectF(grid.paper)
    band.setHeight(_TITLE)
    paint_rounded(painter, band, 10, theme.RED_INK)
    painter.fillRect(band.adjusted(0, _TITLE / 2, 0, 0), theme.RED_INK)
    draw_text(painter, grid.title, translate("What", "Score pad"), 27, face=Face.TITLE)
    _, *heads, total = grid.cells(grid.head)
    draw_text(painter, total, translate("What", "Total"), 14, theme.INK)
    painter.save()
    painter.setPen(QPen(RULE, 1.2))
    bottom = grid.lines[-1].bottom()
    for round, head in zip(grid.rounds, heads, strict=True):
        if round == scores.round:
            lit = head.adjusted(0, 0, 0, bottom - head.bottom())
            painter.fillRect(lit, theme.mix(theme.PAPER, theme.GOLD, 0.36))
        draw_text(painter, head, str(round), 14, theme.PENCIL)
    for head in (*heads, total):
        painter.drawLine(QLineF(head.left(), head.top() + 4, head.left(), bottom))
    for seat, line in enumerate(grid.lines):
        painter.drawLine(QLineF(line.topLeft(), line.topRight()))
        _paint_line(painter, grid, scores, seat)
    painter.restore()


def _paint_line(painter: QPainter, grid: PadGrid, scores: PadScores, seat: int) -> None:
    who, *cells, total = grid.cells(grid.lines[seat])
    size = min(28.0, who.height() * 0.74)
    token, name = row(who, [min(40.0, who.height() - 2), None], gap=5)
    paint_token(painter, token, scores.players[seat][1])
    draw_text(painter, name, scores.players[seat][0], size * 0.8, theme.INK, align=LEFT)
    for won, cell in zip(scores.points[grid.rounds.start - 1 :], cells, strict=False):
        mark, ink = (str(won[seat]), BIRO) if won[seat] else ("·", theme.PENCIL)
        draw_text(painter, cell, mark, size, ink, face=Face.HAND)
    score = scores.score(seat)
    if score and score == max(map(scores.score, range(len(scores.players)))):
        ring = centred(total.center(), 42, min(42, total.height() - 2))
        paint_rounded(painter, ring, 21, theme.GOLD)
    draw_text(painter, total, str(score), size, theme.INK)


class ScorePad(Stage):
    """Shows each player's points in each round, and their totals."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._scores = PadScores((("", 0),), (), 1, 1)
        self._picture = Still(self)
        self.setAccessibleName(self.tr("Score pad"))
        self._readout = Readout(self)

    def show_scores(self, scene: Scene[View]) -> None:
        view = scene.view
        players = tuple((member.name, member.colour) for member in scene.players)
        scores = PadScores(players, view.points, view.round, view.rounds)
        if scores != self._scores:
            self._scores = scores
            self.setAccessibleDescription(scores_text(scene))
            self._readout.setText(pad_text(scene, language()))
            self.update()

    def cell(self, seat: int) -> QRectF:
        """Where that player's points for the present round go."""
        return PadGrid(self._room, self._scores).cell(seat, self._scores.round)

    def arrange(self) -> None:
        self.place(self._readout, PadGrid(self._room, self._scores).paper)

    def draw(self, painter: QPainter) -> None:
        self._picture.paint(painter, self._draw_pad, self._scores)

    @property
    def _room(self) -> QRectF:
        return inset(self.area, 8)

    def _draw_pad(self, painter: QPainter) -> None:
        paint_pad(painter, self._room, self._scores)
