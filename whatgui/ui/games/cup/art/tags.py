"""What is drawn on and round a cup: tags about its die, and the signs that it can be chosen."""

from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from whatgui.ui.games.paint_helpers import oval, pen, ring, transform_at
from whatgui.ui.kit import theme
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.layout import centred, inset
from whatgui.ui.kit.still import draw_sprite
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import draw_text

_BOX = centred(QPointF(), 168, 40)


class CupTags(NamedTuple):
    """What a cup says about its die while its lid is down. None of it is a secret."""

    known: str = ""
    """The number or the range that everybody was told."""
    prompt: str = ""
    """Asks for a peek."""
    has_secret: bool = False
    """A peek would show the die of this cup, which is somebody else's."""


def draw_tags(painter: QPainter, foot: QPointF, radius: float, tags: CupTags) -> None:
    low, high = (transform_at(foot - QPointF(0, up * radius)) for up in (-0.08, 1.3))
    if tags.known:
        draw_sprite(painter, _BOX, _known_tag, tags.known, transform=low)
    if tags.prompt:
        draw_sprite(painter, _BOX, _peek_tag, tags.prompt, min(160, 2.7 * radius), transform=high)
    elif tags.has_secret:
        draw_sprite(painter, _BOX, _secret_tag, transform=high)


def _known_tag(painter: QPainter, text: str) -> None:
    tag = centred(QPointF(), 28 + 13 * len(text), 30)
    paint_rounded(painter, tag, 15, theme.PAPER, theme.INK, 2)
    draw_text(painter, tag, text, 21, theme.INK)


def _peek_tag(painter: QPainter, text: str, width: float) -> None:
    tag = centred(QPointF(), width, 32)
    paint_rounded(painter, tag, 16, theme.PANEL, theme.SKY, 2)
    draw_text(painter, inset(tag, 8, 1), text, 18, theme.PAPER)


def _secret_tag(painter: QPainter) -> None:
    disc = centred(QPointF(), 28, 28)
    paint_rounded(painter, disc, 14, theme.PANEL, theme.MIST, 1.5)
    paint_icon(painter, inset(disc, 5), Icon.EYE_SHUT, theme.PAPER)


def paint_halo(
    painter: QPainter, floor: QPointF, radius: float, color: QColor, *, focused: bool
) -> None:
    """A ring on the felt round a cup of that radius."""
    x, y = floor.x(), floor.y() + 0.12 * radius
    oval(painter, x, y, 1.42 * radius, 0.54 * radius, theme.faded(color, 0.3))
    line = pen(theme.WHITE, 5) if focused else pen(color, 2.5)
    ring(painter, x, y, 1.42 * radius, 0.54 * radius, line)


def paint_pointer(painter: QPainter, at: QPointF, *, chosen: bool) -> None:
    """An arrow over the cup that a press would choose, or a tick over one that is chosen."""
    color, icon = (theme.GOLD, Icon.CHECK) if chosen else (theme.WHITE, Icon.DOWN)
    paint_rounded(painter, centred(at, 34, 34), 17, color, theme.INK, 2.5)
    paint_icon(painter, centred(at, 21, 21), icon, theme.INK)
