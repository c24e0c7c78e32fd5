"""The pictures on the game's box and in How to play. Each is 400 by 240, centred on 0, 0."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QRadialGradient

from whatgui.presenter.cup.lessons import CARD_PAGES, lesson_texts
from whatgui.rules.cup.cards import ActionCard
from whatgui.ui.games.contract import Lesson, Painting
from whatgui.ui.games.cup.art.cards import paint_card, paint_deck
from whatgui.ui.games.cup.art.cup import Pose, paint_cup, paint_cup_shadow
from whatgui.ui.games.cup.art.piece_art import paint_chips, paint_coin
from whatgui.ui.games.paint_helpers import placed, shade
from whatgui.ui.kit import theme
from whatgui.ui.kit.shapes import paint_shape
from whatgui.ui.kit.surfaces import paint_glow, paint_rounded
from whatgui.ui.translation import language


def _on_felt(
    things: Callable[[QPainter], None], radius: float = 16, width: float = 400
) -> Painting:
    """`width` is how much of the picture must show."""

    def paint(painter: QPainter, rect: QRectF) -> None:
        felt = QRadialGradient(rect.center(), max(rect.width(), rect.height()) * 0.62)
        felt.setColorAt(0, theme.mix(theme.FELT, theme.MINT, 0.22))
        felt.setColorAt(1, shade(theme.FELT_DARK, -0.15))
        paint_rounded(painter, rect, radius, QBrush(felt))
        painter.save()
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        with placed(painter, rect.center(), min(rect.width() / width, rect.height() / 240)):
            things(painter)
        painter.restore()

    return paint


def _cup(painter: QPainter, x: float, y: float, radius: float, look: int, pose: Pose) -> None:
    paint_cup_shadow(painter, QPointF(x, y), radius)
    paint_cup(painter, QPointF(x, y), radius, look, pose)


def _box(painter: QPainter) -> None:
    paint_glow(painter, QRectF(-170, -150, 340, 300), theme.GOLD, 0.35)
    _cup(painter, -118, 2, 38, 1, Pose())
    _cup(painter, 120, 0, 38, 2, Pose())
    _cup(painter, 0, 70, 64, 0, Pose(tilt=1, die=12))
    paint_chips(painter, QPointF(-134, 92), 19, 14)
    paint_coin(painter, QPointF(124, 70), 36, "high")


def _shaking(painter: QPainter) -> None:
    paint_glow(painter, QRectF(-175, 56, 160, 60), theme.BLACK, 0.55)
    with placed(painter, QPointF(-105, 40), turn=14):
        paint_cup(painter, QPointF(), 52, 1, Pose())
    lines = "M3 5 Q1 9 1.5 13 M.5 6 Q-1 9 -.5 12 M21.5 10 Q22 14 20 18 M24 11 Q24.3 14 23 17"
    paint_shape(painter, QRectF(-180, -90, 170, 170), lines, theme.PAPER, stroke=0.5)
    _cup(painter, 100, 68, 60, 1, Pose(tilt=1, die=9))


def _sides(painter: QPainter) -> None:
    paint_coin(painter, QPointF(-95, -58), 44, "high")
    paint_coin(painter, QPointF(95, -58), 44, "low")
    _cup(painter, -95, 76, 46, 0, Pose(off=1, die=12))
    _cup(painter, 95, 76, 46, 1, Pose(off=1, die=1))


def _turns(painter: QPainter) -> None:
    paint_deck(painter, QPointF(-140, 14), 0.5, 14)
    paint_card(painter, QPointF(0, 0), 0.96, "swap", -3)
    paint_coin(painter, QPointF(142, 40), 42, "low", 0.74)


def _ending(painter: QPainter) -> None:
    paint_card(painter, QPointF(-100, 0), 0.92, "game_over", -5)
    paint_glow(painter, QRectF(-20, -110, 220, 200), theme.GOLD, 0.6)
    _cup(painter, 90, 14, 54, 2, Pose(off=1, die=11))
    paint_chips(painter, QPointF(90, 94), 18, 12)


def _spread(cards: tuple[ActionCard, ...]) -> Callable[[QPainter], None]:
    def paint(painter: QPainter) -> None:
        step = 380 / len(cards)
        for index, card in enumerate(cards):
            along = index - (len(cards) - 1) / 2
            paint_card(painter, QPointF(step * along, 5 * along**2), step / 186, card, 3 * along)

    return paint


cover = _on_felt(_box, radius=0, width=340)


def lessons() -> list[Lesson]:
    pictures = (_shaking, _sides, _turns, _ending, *map(_spread, CARD_PAGES))
    return [
        Lesson(words.title, words.text, _on_felt(picture))
        for words, picture in zip(lesson_texts(language()), pictures, strict=True)
    ]
