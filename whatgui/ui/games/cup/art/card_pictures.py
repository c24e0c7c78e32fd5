"""The picture of each card, drawn in a square from -50 to 50."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from whatgui.rules.cup.cards import Card
from whatgui.ui.games.cup.art.cup import Pose, paint_cup, paint_lid
from whatgui.ui.games.cup.art.die import paint_die
from whatgui.ui.games.cup.art.piece_art import paint_chip, paint_chips
from whatgui.ui.games.paint_helpers import oval, pen, placed, ramp, ring
from whatgui.ui.kit import theme
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.shapes import paint_shape
from whatgui.ui.kit.surfaces import paint_rounded

_WHOLE = QRectF(-50, -50, 100, 100)
_SPARK = "M12 1 Q13 11 23 12 Q13 13 12 23 Q11 13 1 12 Q11 11 12 1 Z"


def paint_picture(painter: QPainter, rect: QRectF, card: Card) -> None:
    with placed(painter, rect.center(), min(rect.width(), rect.height()) / 100):
        _PICTURES[card][1](painter)


def paint_prop(painter: QPainter, card: Card) -> None:
    """The picture as it crosses the table: with no die, which would be taken for a real one."""
    props: dict[Card, Callable[[QPainter], None]] = {"show": _lamp, "set": _wand}
    props.get(card, _PICTURES[card][1])(painter)


def tint(card: Card) -> QColor:
    return QColor(_PICTURES[card][0])


def _cup(painter: QPainter, x: float, y: float, radius: float, look: int, turn: float = 0) -> None:
    with placed(painter, QPointF(x, y), turn=turn):
        paint_cup(painter, QPointF(), radius, look, Pose())


def _lines(painter: QPainter, shape: str, color: QColor = theme.PAPER, width: float = 1.1) -> None:
    paint_shape(painter, _WHOLE, shape, color, stroke=width)


def _spark(painter: QPainter, x: float, y: float, side: float) -> None:
    paint_shape(painter, QRectF(x, y, side, side), _SPARK, theme.GOLD, stroke=0.5, fill=True)


def _spy(painter: QPainter) -> None:
    _lines(painter, "M15.5 15.5 L21.5 21.5", theme.INK, 3.4)
    _lines(painter, "M17 17 L21.3 21.3", theme.CORAL, 2.2)
    oval(painter, -9, -9, 32, 32, theme.mix(theme.SKY, theme.WHITE, 0.7))
    ring(painter, -9, -9, 32, 32, pen(theme.GOLD, 7))
    paint_icon(painter, QRectF(-32, -32, 46, 46), Icon.EYE, theme.INK)


def _swap(painter: QPainter) -> None:
    _cup(painter, -29, 18, 19, 0, -8)
    _cup(painter, 29, 18, 19, 1, 8)
    _lines(painter, "M6 5 Q12 -1 18 5 M18.3 2 L18 5 15 5 M18 20 Q12 25 6 20 M6 23 L6 20 9 19.8")


def _pass_left(painter: QPainter) -> None:
    _cup(painter, 20, 28, 25, 3, 10)
    _lines(painter, "M10 17 C1 17 1 9 5 5 M1.5 5 L5.3 4.5 6.5 8.3", width=1.6)


def _pass_right(painter: QPainter) -> None:
    _cup(painter, -20, 28, 25, 5, -10)
    _lines(painter, "M14 17 C23 17 23 9 19 5 M22.5 5 L18.7 4.5 17.5 8.3", width=1.6)


def _reroll(painter: QPainter) -> None:
    _cup(painter, -6, 25, 27, 2, 16)
    _lines(
        painter, "M4 6 Q2 9 2.5 12 M1 5 Q-1 9 -.5 12 M20.5 12 Q21 15 19 18 M23.5 12 Q24 16 22 19"
    )


def _reroll_all(painter: QPainter) -> None:
    for x, y, look, turn in ((-36, 16, 0, -20), (0, -6, 2, 6), (36, 18, 1, 22)):
        _cup(painter, x, y, 16, look, turn)
    _lines(painter, "M-2 21 L4 21 6.5 18.5 9 23 12 15.5 15 23 17.5 19.5 20 21 26 21", theme.GOLD)


def _range(painter: QPainter) -> None:
    paint_rounded(painter, QRectF(-22, -46, 24, 76), 12, theme.PAPER)
    oval(painter, -10, 27, 19, 19, theme.PAPER)
    heat = ramp(
        QPointF(0, 30), QPointF(0, -30), (0, theme.SKY), (0.5, theme.GOLD), (1, theme.CORAL)
    )
    oval(painter, -10, 27, 13, 13, heat)
    painter.drawRoundedRect(QRectF(-15, -32, 10, 60), 5, 5)
    for y, color in ((4, theme.CORAL), (8.5, theme.GOLD), (13, theme.SKY)):
        _lines(painter, f"M15.5 {y} L20 {y}", color, 2)


def _lamp(painter: QPainter) -> None:
    light = (0, theme.faded(theme.PAPER, 0.9)), (1, theme.faded(theme.GOLD, 0.25))
    painter.setBrush(ramp(QPointF(0, -46), QPointF(0, 34), *light))
    painter.drawPolygon(
        QPolygonF([QPointF(x, y) for x, y in ((-9, -42), (9, -42), (42, 34), (-42, 34))])
    )
    oval(painter, 0, 34, 42, 11, theme.GOLD)
    paint_rounded(painter, QRectF(-13, -49, 26, 11), 5, theme.INK)


def _show(painter: QPainter) -> None:
    _lamp(painter)
    paint_die(painter, QPointF(0, 14), 25, None)


def _set(painter: QPainter) -> None:
    paint_die(painter, QPointF(-16, 14), 29, None)
    _wand(painter)


def _wand(painter: QPainter) -> None:
    _lines(painter, "M16 7 L24 17", theme.INK, 2)
    _lines(painter, "M15 5.8 L16.6 7.8", theme.PAPER, 2)
    for x, y, side in ((-12, -48, 24), (18, -48, 14), (-36, -36, 14)):
        _spark(painter, x, y, side)


def _raise(painter: QPainter) -> None:
    paint_chips(painter, QPointF(0, 36), 16, 12)
    for x, y, turn in ((-24, -18, -25), (6, -34, 12), (28, -12, 30)):
        with placed(painter, QPointF(x, y), turn=turn):
            paint_chip(painter, QPointF(), 14)


def _game_over(painter: QPainter) -> None:
    _lines(painter, "M2 8 L5 10 M22 8 L19 10 M0 15 L3.5 15 M24 15 L20.5 15", theme.GOLD, 1.3)
    paint_die(painter, QPointF(0, 25), 23, None)
    with placed(painter, QPointF(3, -11), turn=16):
        paint_lid(painter, QPointF(), 22, 2)


_PICTURES: dict[Card, tuple[str, Callable[[QPainter], None]]] = {
    "spy": ("#3D4FB5", _spy),
    "swap": ("#7A3FB0", _swap),
    "pass_left": ("#1D6FA8", _pass_left),
    "pass_right": ("#1B7F55", _pass_right),
    "reroll": ("#C2542A", _reroll),
    "reroll_all": ("#7D4A2B", _reroll_all),
    "range": ("#226579", _range),
    "show": ("#45307A", _show),
    "set": ("#B23A82", _set),
    "raise": ("#3F7A2A", _raise),
    "game_over": ("#B92B3C", _game_over),
}
