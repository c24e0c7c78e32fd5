"""The best on their steps, with the rest of the table in rows below."""

import math
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPolygonF
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit import theme
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.motion import POP, Tween
from whatgui.ui.kit.players import paint_token
from whatgui.ui.kit.seat import Player, Seat
from whatgui.ui.kit.shapes import paint_shape
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.still import Still
from whatgui.ui.kit.surfaces import paint_glow, paint_rounded
from whatgui.ui.kit.text import draw_text, fit, isolate
from whatgui.ui.kit.theme import Face
from whatgui.ui.screens.winner.album import Album, Finisher, ordinal

Step = tuple[Finisher, ...]

_METALS = (theme.GOLD, QColor("#D5D9EE"), QColor("#E59A62"))
_HEIGHTS = (0.38, 0.28, 0.21)
_CROWN = "M4.5 19 L2 7.5 8 12 12 4 16 12 22 7.5 19.5 19 Z"
_MOST_ON_STEPS = 6
_ACROSS = 9
_SEATS_ACROSS = 6
_SEAT = 56
_NAME = 46


def steps_of(album: Album) -> list[Step]:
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


class Podium(Stage):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.steps: list[Step] = []
        self.seats: list[Seat] = []
        self._album: Album | None = None
        self._rise = Tween(self, 1.0, ms=500, curve=POP)
        self._picture = Still(self)

    @property
    def floor(self) -> QRectF:
        """The boards in front of the steps."""
        return QRectF(90, self._floor() - 2, self.area.width() - 180, 20)

    def celebrate(self, album: Album) -> None:
        self._album, self.steps = album, steps_of(album)
        for seat in self.seats:
            seat.hide()
            seat.deleteLater()
        honoured = [each for step in self.steps for each in step]
        self.seats = [self._seat(each) for each in album.ranking if each not in honoured]
        told = (f"{e.place}. {isolate(e.name)}, {album.score_text(e.score)}" for e in honoured)
        self.setAccessibleName("; ".join(told))
        self.arrange()
        self._rise.play()

    def arrange(self) -> None:
        lines = self._seat_lines()
        below = QRectF(0, self._floor() + 38, self.area.width(), _SEAT * len(lines))
        for line, cell in zip(lines, column(below, [_SEAT] * len(lines), gap=0), strict=True):
            for seat, place in zip(
                line, row(inset(cell, 20, 0), [216] * len(line), 2), strict=True
            ):
                self.place(seat, place)

    def draw(self, painter: QPainter) -> None:
        self._picture.paint(painter, self._draw_steps, (self._album, self._rise.value))

    def _seat(self, player: Finisher) -> Seat:
        seat = Seat(self)
        note = ordinal(player.place)
        seat.show_player(
            Player(player.name, player.colour, player.score, note, you=player.you, bot=player.bot)
        )
        seat.show()
        return seat

    def _seat_lines(self) -> list[list[Seat]]:
        lines = math.ceil(len(self.seats) / _SEATS_ACROSS)
        across = math.ceil(len(self.seats) / max(1, lines))
        return [self.seats[at * across : (at + 1) * across] for at in range(lines)]

    def _floor(self) -> float:
        return self.area.height() - 42 - _SEAT * len(self._seat_lines())

    def _draw_steps(self, painter: QPainter) -> None:
        stage = QRectF(30, 0, self.area.width() - 60, self._floor())
        paint_glow(painter, centred(stage.center(), 900, stage.height()), theme.GOLD, 0.3)
        boards = centred(QPointF(stage.center().x(), stage.bottom() - 4), stage.width(), 60)
        paint_rounded(painter, boards.translated(0, 9), 30, theme.NIGHT)
        paint_rounded(painter, boards, 30, theme.mix(theme.PLUM, theme.PANEL, 0.35))
        order = [rank for rank in (1, 0, 2) if rank < len(self.steps)]
        widths: list[float] = [90 + 160 * min(_ACROSS, len(self.steps[rank])) for rank in order]
        for rank, cell in zip(order, row(inset(stage, 26, 0), widths, gap=6), strict=True):
            height = max(58.0, stage.height() * _HEIGHTS[rank])
            if len(self.steps[rank]) > _ACROSS:
                height *= 0.6
            top = cell.bottom() - height * self._rise.value
            block = QRectF(cell.left(), top, cell.width(), cell.bottom() - top)
            self._draw_block(painter, block, height, rank)
            room = QRectF(cell.left(), top - cell.height() + height, cell.width(), 0)
            room.setBottom(top)
            self._draw_people(painter, room, self.steps[rank])

    def _draw_block(self, painter: QPainter, block: QRectF, height: float, rank: int) -> None:
        assert self._album
        first = self.steps[rank][0]
        metal = _METALS[min(first.place, len(_METALS)) - 1]
        shading = QLinearGradient(block.topLeft(), block.bottomLeft())
        shading.setColorAt(0, metal)
        shading.setColorAt(1, theme.mix(metal, theme.WOOD, 0.3))
        painter.save()
        painter.setClipRect(block.adjusted(0, -20, 0, 0))
        painter.fillRect(block, shading)
        left, right = block.topLeft(), block.topRight()
        painter.setBrush(theme.mix(metal, theme.WHITE, 0.5))
        top = [left, left + QPointF(14, -12), right + QPointF(-14, -12), right]
        painter.drawPolygon(QPolygonF(top))
        face = inset(QRectF(left.x(), left.y(), block.width(), height), 10, 3)
        if height < 84:
            place, score = row(face, [76, 120], gap=0)
        else:
            place, score = column(face, [min(96.0, height - 46), 30], gap=0)
        size = min(68.0, place.height() * 0.7)
        draw_text(painter, place, ordinal(first.place), size, theme.INK, face=Face.TITLE)
        draw_text(painter, score, self._album.score_text(first.score), 23, theme.INK)
        painter.restore()

    def _draw_people(self, painter: QPainter, room: QRectF, step: Step) -> None:
        count = math.ceil(len(step) / _ACROSS)
        across = math.ceil(len(step) / count)
        width = room.width() / across
        for at, line in enumerate(column(room, [None] * count, gap=0)):
            people = step[at * across : (at + 1) * across]
            for player, cell in zip(people, row(line, [width] * len(people), gap=0), strict=True):
                _paint_figure(painter, cell, player)


def _paint_figure(painter: QPainter, cell: QRectF, player: Finisher) -> None:
    crown = 0.5 if player.winner else 0
    most = 150.0 if player.winner else 100.0
    side = min(most, cell.width() * 0.7, (cell.height() - _NAME - 14) / (1 + crown))
    plate = QRectF(cell.left() + 6, cell.bottom() - _NAME - 4, cell.width() - 12, _NAME)
    size = 26 if player.winner else 22
    wide = fit(player.name, min(plate.width(), 230) - 18, _NAME - 4, size).width
    plate = centred(plate.center(), min(plate.width(), max(side, wide + 36)), _NAME)
    token = centred(QPointF(cell.center().x(), plate.top() - side / 2 + 2), side, side)
    paint_token(painter, token, player.colour)
    paint_rounded(painter, plate, 16, theme.PANEL, theme.GOLD if player.winner else theme.PLUM)
    draw_text(painter, inset(plate, 9, 2), player.name, size)
    if player.winner:
        _paint_crown(painter, token)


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
