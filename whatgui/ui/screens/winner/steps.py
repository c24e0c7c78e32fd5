"""The podium's steps, and whoever stands on them."""

import math
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPolygonF
from PySide6.QtWidgets import QWidget

from whatgui.presenter.album import Album, Finisher
from whatgui.ui.kit import theme
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.players import paint_token
from whatgui.ui.kit.shapes import paint_shape
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.still import Still
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import draw_text, fit
from whatgui.ui.kit.theme import Face

PodiumStep = tuple[Finisher, ...]

_METALS = (theme.GOLD, QColor("#D5D9EE"), QColor("#E59A62"))
_HEIGHTS = (0.38, 0.28, 0.21)
_CROWN = "M4.5 19 L2 7.5 8 12 12 4 16 12 22 7.5 19.5 19 Z"
_MOST_ON_STEPS = 6
_ACROSS = 9
_NAME = 46
_TALLEST = 560


class Figure(NamedTuple):
    """Where a player on a step is drawn: their piece, over a plate with their name."""

    player: Finisher
    token: QRectF
    plate: QRectF
    text_size: float


def steps_of(album: Album) -> list[PodiumStep]:
    """The winners, and the next two places unless they would crowd the podium."""
    others = (each for each in album.ranking if not each.winner)
    steps = [album.winners] if album.winners else []
    for place, tied in groupby(others, key=lambda each: each.place):
        step = tuple(tied)
        crowded = sum(map(len, steps)) + len(step) > _MOST_ON_STEPS
        if crowded or max(place, len(steps) + 1) > len(_METALS):
            break
        steps.append(step)
    return steps


def cells_of(steps: list[PodiumStep], stage: QRectF) -> dict[int, QRectF]:
    """By rank, with the best in the middle."""
    order = [rank for rank in (1, 0, 2) if rank < len(steps)]
    widths: list[float] = [90 + 160 * min(_ACROSS, len(steps[rank])) for rank in order]
    return dict(zip(order, row(stage, widths, gap=6), strict=True))


def figures_of(steps: list[PodiumStep], stage: QRectF) -> Iterator[Figure]:
    for rank, block in _blocks(steps, stage).items():
        step, room = steps[rank], QRectF(QPointF(block.left(), stage.top()), block.topRight())
        count = math.ceil(len(step) / _ACROSS)
        across = math.ceil(len(step) / count)
        for at, line in enumerate(column(room, [None] * count, gap=0)):
            people = step[at * across : (at + 1) * across]
            cells = row(line, [room.width() / across] * len(people), gap=0)
            yield from map(_figure, people, cells)


def _blocks(steps: list[PodiumStep], stage: QRectF) -> dict[int, QRectF]:
    blocks = cells_of(steps, stage)
    for rank, block in blocks.items():
        height = max(58.0, min(stage.height(), _TALLEST) * _HEIGHTS[rank])
        block.setTop(block.bottom() - height * (0.6 if len(steps[rank]) > _ACROSS else 1))
    return blocks


def _figure(player: Finisher, cell: QRectF) -> Figure:
    crown = 0.5 if player.winner else 0
    most = 150.0 if player.winner else 100.0
    side = min(most, cell.width() * 0.7, (cell.height() - _NAME - 14) / (1 + crown))
    plate = QRectF(cell.left() + 6, cell.bottom() - _NAME - 4, cell.width() - 12, _NAME)
    size = min(26 if player.winner else 22, plate.width() / 6)
    wide = fit(player.name, min(plate.width(), 230) - 18, _NAME - 4, size).width
    plate = centred(plate.center(), min(plate.width(), max(side, wide + 36)), _NAME)
    token = centred(QPointF(cell.center().x(), plate.top() - side / 2 + 2), side, side)
    return Figure(player, token, plate, size)


class Steps(Stage):
    """Draws the steps and their players, as one cached picture."""

    def __init__(self, album: Album, steps: list[PodiumStep], parent: QWidget) -> None:
        super().__init__(parent)
        self._album, self._steps = album, steps
        self._picture = Still(self)

    def draw(self, painter: QPainter) -> None:
        self._picture.paint(painter, self._draw_steps)

    def _draw_steps(self, painter: QPainter) -> None:
        for rank, block in _blocks(self._steps, self.area).items():
            self._draw_block(painter, block, rank)
        for figure in figures_of(self._steps, self.area):
            _paint_figure(painter, figure)

    def _draw_block(self, painter: QPainter, block: QRectF, rank: int) -> None:
        first = self._steps[rank][0]
        metal = _METALS[min(first.place, len(_METALS)) - 1]
        shading = QLinearGradient(block.topLeft(), block.bottomLeft())
        shading.setColorAt(0, metal)
        shading.setColorAt(1, theme.mix(metal, theme.WOOD, 0.3))
        painter.save()
        painter.fillRect(block, shading)
        left, right = block.topLeft(), block.topRight()
        painter.setBrush(theme.mix(metal, theme.WHITE, 0.5))
        top = [left, left + QPointF(14, -12), right + QPointF(-14, -12), right]
        painter.drawPolygon(QPolygonF(top))
        face, height = inset(block, 10, 3), block.height()
        if height < 84:
            place, score = row(face, [76, 120], gap=0)
        else:
            place, score = column(face, [min(96.0, height - 46), 30], gap=0)
        size = min(68.0, place.height() * 0.7)
        draw_text(
            painter, place, self._album.ordinal(first.place), size, theme.INK, face=Face.TITLE
        )
        draw_text(painter, score, self._album.score_text(first.score), 23, theme.INK)
        painter.restore()


def _paint_figure(painter: QPainter, figure: Figure) -> None:
    player = figure.player
    paint_token(painter, figure.token, player.colour)
    edge = theme.GOLD if player.winner else theme.PLUM
    paint_rounded(painter, figure.plate, 16, theme.PANEL, edge)
    draw_text(painter, inset(figure.plate, 9, 2), player.name, figure.text_size)
    if player.winner:
        _paint_crown(painter, figure.token)


def _paint_crown(painter: QPainter, head: QRectF) -> None:
    side = head.width() * 0.72
    painter.save()
    painter.translate(head.center())
    painter.rotate(-11)
    crown = centred(QPointF(0, -head.width() * 0.62), side, side)
    paint_shape(painter, crown, _CROWN, theme.mix(theme.GOLD, theme.WOOD, 0.6), stroke=3, fill=True)
    paint_shape(painter, crown, _CROWN, theme.GOLD, stroke=1.4, fill=True)
    paint_shape(painter, crown, "O2 7 1.2 O12 3.5 1.2 O22 7 1.2", theme.PAPER, stroke=1, fill=True)
    paint_shape(painter, crown, "O12 15 1.4", theme.CORAL, stroke=1, fill=True)
    paint_shape(painter, crown, "O7.3 16 .7 O16.7 16 .7", theme.SKY, stroke=1, fill=True)
    painter.restore()
