"""The best on their steps, with the rest of the table in rows below."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.presenter.album import Album, Finisher
from whatgui.ui.kit import theme
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.motion import Tween
from whatgui.ui.kit.seat import Player, Seat
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.still import Still
from whatgui.ui.kit.surfaces import paint_glow, paint_rounded
from whatgui.ui.kit.text import isolate
from whatgui.ui.screens.winner.confetti import Confetti
from whatgui.ui.screens.winner.steps import Figure, Steps, cells_of, figures_of, steps_of

_NARROWEST_SEAT = 172
_MEDAL_STEP = 20
_SEAT = 56


class Podium(Stage):
    """The steps, the other seats and the confetti. It stands still until `play`."""

    def __init__(self, album: Album, parent: QWidget) -> None:
        super().__init__(parent)
        self.steps = steps_of(album)
        self._clip = Stage(self)  # Hides the steps while they are below the floor.
        self._steps = Steps(album, self.steps, self._clip)
        self._rise = Tween(self._clip, 1.0, ms=500)
        self._rise.moved.connect(self._lift)
        self._ground = Still(self)
        self.confetti = Confetti(self)
        on_steps = [each for step in self.steps for each in step]
        self.seats = {
            each.seat: self._seat(each, album) for each in album.ranking if each not in on_steps
        }
        told = (f"{e.place}. {isolate(e.name)}, {album.score_text(e.score)}" for e in on_steps)
        self.setAccessibleName("; ".join(told))

    @property
    def figures(self) -> Iterator[Figure]:
        """The players on the steps, where they stand once the steps have risen."""
        return figures_of(self.steps, self._steps_rect())

    def play(self) -> None:
        self._rise.play()
        self.confetti.flight.play()

    def medal_spot(self, seat: int, index: int) -> QPointF:
        """Where a player's medal is pinned, if `index` of them are there already."""
        if seat in self.seats:
            # Beside the piece, where it covers neither the name nor the score.
            return self.rect_of(self.seats[seat]).topLeft() + QPointF(6 + 8 * index, 14)
        token = next(each.token for each in self.figures if each.player.seat == seat)
        return token.bottomRight() + QPointF(4 + _MEDAL_STEP * index, -24 - 6 * index)

    def arrange(self) -> None:
        self.place(self.confetti, QRectF(0, 0, self.area.width(), self._floor() + 26))
        self.place(self._clip, self._steps_rect())
        self._lift()
        lines = self._seat_lines()
        below = QRectF(0, self._floor() + 38, self.area.width(), _SEAT * len(lines))
        for line, cell in zip(lines, column(below, [_SEAT] * len(lines), gap=0), strict=True):
            for seat, place in zip(
                line, row(inset(cell, 20, 0), [216] * len(line), 2), strict=True
            ):
                self.place(seat, place)

    def draw(self, painter: QPainter) -> None:
        self._ground.paint(painter, self._draw_ground)

    def _lift(self) -> None:
        clip = self._clip.area
        self._clip.place(self._steps, clip.translated(0, clip.height() * (1 - self._rise.value)))

    def _seat(self, player: Finisher, album: Album) -> Seat:
        seat = Seat(self)
        note = album.ordinal(player.place)
        seat.show_player(
            Player(player.name, player.colour, player.score, note, you=player.you, bot=player.bot)
        )
        return seat

    def _seat_lines(self) -> list[list[Seat]]:
        seats = list(self.seats.values())
        lines = math.ceil(len(seats) / max(1, (self.area.width() - 40) // _NARROWEST_SEAT))
        across = math.ceil(len(seats) / max(1, lines))
        return [seats[at * across : (at + 1) * across] for at in range(lines)]

    def _steps_rect(self) -> QRectF:
        return QRectF(56, 0, self.area.width() - 112, self._floor())

    def _floor(self) -> float:
        return self.area.height() - 42 - _SEAT * len(self._seat_lines())

    def _draw_ground(self, painter: QPainter) -> None:
        stage = QRectF(30, 0, self.area.width() - 60, self._floor())
        best = cells_of(self.steps, stage).get(0, stage)
        paint_glow(painter, centred(best.center(), 900, stage.height()), theme.GOLD, 0.3)
        boards = centred(QPointF(stage.center().x(), stage.bottom() - 4), stage.width(), 60)
        paint_rounded(painter, boards.translated(0, 9), 30, theme.NIGHT)
        paint_rounded(painter, boards, 30, theme.mix(theme.PLUM, theme.PANEL, 0.35))
