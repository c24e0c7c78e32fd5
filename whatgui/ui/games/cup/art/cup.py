"""A cup: a lacquered lid on a felt-lined base, seen from a chair. It is drawn at radius 100."""

import math
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QRadialGradient, QTransform

from whatgui.ui.games.cup.art.die import paint_die
from whatgui.ui.games.paint_helpers import oval, pen, placed, ramp, ring, shade, transform_at, wall
from whatgui.ui.kit import theme
from whatgui.ui.kit.layout import centred
from whatgui.ui.kit.players import paint_emblem, player_color
from whatgui.ui.kit.still import draw_sprite
from whatgui.ui.kit.surfaces import paint_glow

_ELEVATION = math.radians(20)
_SQUASH = math.sin(_ELEVATION)
_FULL_TILT = math.radians(62)
_HEIGHT, _TOP = 168.0, 72.0
_DIE, _PEEKED_DIE = 88.0, 62.0
_BASE, _LID = QRectF(-120, -44, 240, 104), QRectF(-102, -188, 204, 226)
_SMALL_DIE_BOX = QRectF(-86, -120, 178, 158)
_LEATHER = QColor("#4A2C3F")
_LINING = QColor("#7A1F3D")
_BRASS = QColor("#E9B44C")


@dataclass(frozen=True)
class Pose:
    """How far a cup is open, and the die that it shows."""

    tilt: float = 0
    """From 0, shut, to 1, tipped back on its far edge."""
    off: float = 0
    """From 0 to 1, lifted away."""
    die: int | None = None
    glass: bool = False
    """Whether `tilt` turns the lid to glass instead, which takes no room above the cup."""


def paint_cup_shadow(painter: QPainter, at: QPointF, radius: float) -> None:
    rect = centred(at + QPointF(0.14, 0.2) * radius, 3.3 * radius, 1.5 * radius)
    paint_glow(painter, rect, theme.BLACK, 1.5)


def paint_rays(painter: QPainter, radius: float) -> None:
    """Rays behind a winning die."""
    whole = centred(QPointF(), 2 * radius, 2 * radius)
    paint_glow(painter, whole, theme.GOLD, 1.3)
    light = QRadialGradient(QPointF(), radius)
    light.setColorAt(0.45, theme.PAPER)
    light.setColorAt(0.7, theme.faded(theme.GOLD, 0.8))
    light.setColorAt(1, theme.faded(theme.GOLD, 0))
    painter.setBrush(light)
    for ray in range(12):
        painter.drawPie(whole, ray * 30 * 16, 14 * 16)


def paint_cup(painter: QPainter, at: QPointF, radius: float, look: int, pose: Pose) -> None:
    """`at` is the middle of the base's floor."""
    with placed(painter, at, radius / 100):
        if pose.off and pose.die:
            _lifting(painter, look, pose.off, pose.die)
        elif pose.tilt and pose.die and pose.glass:
            _through_glass(painter, look, pose.tilt, pose.die)
        elif pose.tilt and pose.die:
            _tilting(painter, look, pose.tilt, pose.die)
        else:
            _base(painter, look, False)
            _shut_lid(painter, look)


def draw_shut_cup_sprite(painter: QPainter, radius: float, look: int, pose: QTransform) -> None:
    box = QRectF(-1.2 * radius, -1.88 * radius, 2.4 * radius, 2.48 * radius)
    draw_sprite(painter, box, paint_cup, QPointF(), radius, look, Pose(), transform=pose)


def _tilting(painter: QPainter, look: int, tilt: float, die: int) -> None:
    squash = math.sin(_ELEVATION - tilt * _FULL_TILT)
    mouth = 100 * (squash - _SQUASH)
    draw_sprite(painter, _BASE, _base, look, True)
    if squash < 0:
        _inside(painter, mouth, -squash, player_color(look))
    draw_sprite(painter, _SMALL_DIE_BOX, _die, die, _PEEKED_DIE)
    _lid(painter, mouth, squash, player_color(look), look)


def _through_glass(painter: QPainter, look: int, clear: float, die: int) -> None:
    draw_sprite(painter, _BASE, _base, look, True)
    painter.setOpacity(1 - 0.6 * clear)
    draw_sprite(painter, _LID, _shut_lid, look)
    painter.setOpacity(clear)
    draw_sprite(painter, _SMALL_DIE_BOX, _die, die, _PEEKED_DIE)


def _lifting(painter: QPainter, look: int, off: float, die: int) -> None:
    draw_sprite(painter, _BASE, _base, look, True)
    growing = transform_at(QPointF(), 1 - (1 - _PEEKED_DIE / _DIE) * (1 - off**2))
    draw_sprite(painter, QRectF(-120, -168, 250, 220), _die, die, _DIE, transform=growing)
    if off < 1:
        painter.setOpacity(min(1.0, 3 * (1 - off)))
        draw_sprite(painter, _LID, _shut_lid, look, transform=transform_at(QPointF(0, -130 * off)))


def _die(painter: QPainter, die: int, size: float) -> None:
    with placed(painter, QPointF(), size / _DIE):
        paint_glow(painter, QRectF(-110, -26, 230, 76), theme.BLACK, 1)
        paint_die(painter, QPointF(0, 20 - 0.9 * _DIE), _DIE, die)


def _shut_lid(painter: QPainter, look: int) -> None:
    _lid(painter, 0, _SQUASH, player_color(look), look)


def paint_lid(painter: QPainter, at: QPointF, radius: float, look: int) -> None:
    """The lid alone, seen from below."""
    with placed(painter, at, radius / 100):
        _inside(painter, 0, _SQUASH, player_color(look))
        _lid(painter, 0, -_SQUASH, player_color(look), look)


def _gloss(color: QColor, radius: float) -> QLinearGradient:
    return _gloss_of(color.rgba(), radius)


@lru_cache(maxsize=128)
def _gloss_of(rgba: int, radius: float) -> QLinearGradient:
    color = QColor.fromRgba(rgba)
    stops = ((0, -0.42), (0.1, -0.08), (0.26, 0.3), (0.42, 0.0), (0.84, -0.56), (1, -0.38))
    lit = ((share, shade(color, amount)) for share, amount in stops)
    return ramp(QPointF(-radius, 0), QPointF(radius, 0), *lit)


def _base(painter: QPainter, look: int, lined: bool) -> None:
    color = player_color(look)
    painter.fillPath(wall(0, 116, 17, 111, _SQUASH), _gloss(_LEATHER, 116))
    oval(painter, 0, 0, 116, 116 * _SQUASH, _gloss(shade(color, -0.2), 116))
    ring(painter, 0, 0, 115, 115 * _SQUASH, pen(theme.faded(theme.WHITE, 0.35), 2))
    floor = ramp(QPointF(0, -36), QPointF(0, 36), (0, shade(_LINING, -0.7)), (1, _LINING))
    oval(painter, 0, 1, 104, 104 * _SQUASH, floor if lined else theme.NIGHT)


def _inside(painter: QPainter, mouth: float, squash: float, color: QColor) -> None:
    depth = 100 * squash
    oval(painter, 0, mouth, 100, depth, shade(color, -0.12))
    dark = (0, shade(color, -0.97)), (1, shade(color, -0.66))
    oval(
        painter,
        0,
        mouth,
        93,
        depth * 0.92,
        ramp(QPointF(0, mouth - depth), QPointF(0, mouth + depth), *dark),
    )


def _lid(painter: QPainter, mouth: float, squash: float, color: QColor, look: int) -> None:
    upright = math.sqrt(1 - squash**2)

    def level(share: float) -> tuple[float, float]:
        return mouth - _HEIGHT * upright * share, 100 + (_TOP - 100) * share

    def band(low: float, high: float, fill: QColor) -> None:
        painter.fillPath(wall(*level(high), *level(low), squash), _gloss(fill, level(low)[1]))

    top = level(1)[0]
    band(0, 1, color)
    band(0.05, 0.15, _LEATHER)
    band(0.15, 0.175, _BRASS)
    band(0.86, 0.885, _BRASS)
    if squash > 0:
        lit = (0, shade(color, 0.5)), (1, shade(color, -0.08))
        corner = QPointF(_TOP, _TOP * squash)
        middle = QPointF(0, top)
        oval(
            painter, 0, top + 0.6, _TOP, _TOP * squash, ramp(middle - corner, middle + corner, *lit)
        )
        oval(painter, 0, top + 1, 58, 58 * squash, ramp(middle + corner, middle - corner, *lit))
    y, radius = level(0.52)
    painter.translate(0, y + radius * squash)
    painter.scale(1, upright)
    oval(painter, 0, 2, 39, 41, theme.faded(theme.NIGHT, 0.3))
    oval(painter, 0, 0, 38, 40, _gloss(theme.PAPER, 75))
    paint_emblem(painter, QRectF(-26, -26, 52, 52), look, shade(color, -0.62))
