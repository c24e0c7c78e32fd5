"""Who has named whom, laid out on the table.

Arrows would tangle, so only the latest guess at each seat is one, and in a crowd only the latest
of all. Each earlier guesser's token lies before the seat that they named.
"""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.presenter.what.guessing import guesses
from whatgui.rules.what.view import View
from whatgui.ui.games.contract import Scene
from whatgui.ui.games.paint_helpers import transform_at
from whatgui.ui.games.what.arrow_art import Arrow, Curve, paint_arrow
from whatgui.ui.games.what.table_layout import TableLayout
from whatgui.ui.kit import theme
from whatgui.ui.kit.layout import centred
from whatgui.ui.kit.motion import Tween
from whatgui.ui.kit.players import paint_token, player_color
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.still import Still, draw_sprite

_REACH = 110
_LANE = 130
"""Along each side, the width that the slip leaves free."""
_TOKEN, _SMALL_TOKEN = 36, 30
_PILE_DEPTH = 92
"""From a side seat to the question card."""


class GuessToken(NamedTuple):
    """A guesser's token, lying in front of the seat that they named."""

    rect: QRectF
    look: int
    wrong: bool


class GuessMarks(NamedTuple):
    arrows: tuple[Arrow, ...] = ()
    markers: tuple[GuessToken, ...] = ()


def lay_out_guesses(places: TableLayout, scene: Scene[View], suspect: int | None) -> GuessMarks:
    """`suspect` is whom you point at, before it is a guess."""
    made, author = guesses(scene.view), scene.view.author
    if suspect is not None and scene.you is not None:
        made.append((scene.you, suspect))
    flying = list({named: (guesser, named) for guesser, named in made}.values())
    if places.crowded:
        flying = made[-1:] if author is None else []
    lying = [guess for guess in made if guess not in flying]
    markers, depths = [], dict.fromkeys(range(len(places.seats)), 0.0)
    for seat in depths:
        looks = [scene.players[guesser].colour for guesser, named in lying if named == seat]
        pile, depths[seat] = _pile(places, seat, len(looks))
        wrong = author not in (None, seat)
        markers += [GuessToken(rect, look, wrong) for rect, look in zip(pile, looks, strict=True)]
    arrows = []
    for guesser, named in sorted(flying, key=made.index):
        end = places.point_before(named, depth=depths[named])
        start = places.point_before(guesser, depth=depths[guesser])
        if not places.crowded:
            # A tall seat has room for it to leave by a corner, clear of what comes the other way.
            rising = places.inward(guesser) == places.inward(named) and end.y() < start.y()
            leftward = places.inward(guesser).y() and end.x() < start.x()
            start = places.point_before(guesser, 0.1 if rising or leftward else 0.92)
        curve = _route(places, guesser, named, start, end)
        color = player_color(scene.players[guesser].colour)
        arrows.append(Arrow(curve, color if author in (None, named) else theme.faded(color, 0.16)))
    return GuessMarks(tuple(arrows), tuple(markers))


def _pile(places: TableLayout, seat: int, count: int) -> tuple[list[QRectF], float]:
    """Places for tokens before a seat, and how far they reach onto the table."""
    if not count:
        return [], 0
    door, inward = places.point_before(seat), places.inward(seat)
    if inward.y():
        first = door + QPointF(-_TOKEN * (count - 1) / 2, -_TOKEN / 2)
        centres = [first + QPointF(_TOKEN * place, 0) for place in range(count)]
        return [centred(centre, _TOKEN, _TOKEN) for centre in centres], _TOKEN + 4
    rows, side = (1, _TOKEN) if count * _TOKEN <= _PILE_DEPTH else (2, _SMALL_TOKEN)
    steps = math.ceil(count / rows) - 1
    step = min(side, (_PILE_DEPTH - side) / max(1, steps))
    first = door + inward * side / 2 - QPointF(0, side * (rows - 1) / 2)
    centres = [
        first + inward * step * (place // rows) + QPointF(0, side * (place % rows))
        for place in range(count)
    ]
    return [centred(centre, side, side) for centre in centres], side + step * steps + 4


def _route(places: TableLayout, guesser: int, named: int, start: QPointF, end: QPointF) -> Curve:
    """It keeps to the lane along one side, or dips under the slip to reach another."""
    out, back = places.inward(guesser), places.inward(named)
    first, second = start + out * _REACH, end + back * _REACH
    low = places.middle.bottom() - 50 - 100 * guesser / len(places.seats)
    if out == back:
        for handle in (first, second):
            handle.setX(places.point_before(named, depth=_LANE).x())
    elif out == -back:
        # The middle of such a curve lies three quarters of the way to its handles.
        for handle in (first, second):
            handle.setY((low - (start.y() + end.y()) / 8) / 0.75)
    else:
        side = first if out.x() else second
        side.setY(max(side.y(), low))
    return start, first, second, end


class GuessLayer(Stage):
    """Draws the guesses. Their coordinates are the screen's, wherever this layer is placed."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.arrow_flight = Tween(self, 1.0, ms=420)
        self.shown = GuessMarks()
        self._picture = Still(self)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_marks(self, guess_marks: GuessMarks) -> None:
        """The last arrow lies on top, and is the one that `shot` draws out."""
        if guess_marks != self.shown:
            self.shown = guess_marks
            self.update()

    def draw(self, painter: QPainter) -> None:
        arrows, markers = self.shown
        if arrows[:-1] or markers:
            self._picture.paint(painter, self._draw_landed, (arrows[:-1], markers))
        if arrows:
            painter.translate(-QPointF(self.pos()) / self.unit)
            paint_arrow(painter, arrows[-1], self.arrow_flight.value)

    def _draw_landed(self, painter: QPainter) -> None:
        painter.translate(-QPointF(self.pos()) / self.unit)
        for arrow in self.shown.arrows[:-1]:
            paint_arrow(painter, arrow)
        for rect, look, wrong in self.shown.markers:
            # A sprite each, because every new guess draws all the earlier ones again.
            box, at = centred(QPointF(), rect.width(), rect.height()), transform_at(rect.center())
            draw_sprite(painter, box, _paint_guess_token, box, look, wrong, transform=at)


def _paint_guess_token(painter: QPainter, rect: QRectF, look: int, wrong: bool) -> None:
    painter.setOpacity(0.3 if wrong else 1)
    paint_token(painter, rect, look)
