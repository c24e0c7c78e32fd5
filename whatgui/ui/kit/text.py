"""Draws plain text, shrunk and wrapped to fit its rectangle.

    draw_text(painter, rect, answer, 40, theme.INK, face=Face.HAND)
    line = self.tr("{name} is reading").format(name=isolate(name))

Nothing here reads markup or mnemonics. Draw all text with `draw_text`.
"""

from bisect import bisect_left
from functools import lru_cache
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QTextLayout, QTextOption
from PySide6.QtWidgets import QWidget

from whatgui.presenter.names import DIRECTION_OVERRIDES
from whatgui.presenter.names import first_name as first_name
from whatgui.presenter.names import isolate as isolate
from whatgui.ui.kit import theme
from whatgui.ui.kit.comfort import comfort
from whatgui.ui.kit.theme import Face
from whatgui.ui.translation import language

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop

_SMALLEST = 11
_LEADING = 1.2
_NARROWED = 82  # Percent of the letters' width, as the last resort before eliding.
# A word is broken only if keeping it whole would shrink the text below this share.
_WHOLE_WORDS_DOWN_TO = 0.6
_SHORT_LAST_LINE = 0.4  # A last line shorter than this share of the longest.
_LARGEST_CACHED_GLYPH = 64  # In pixels. Up to this size, Qt keeps a picture of each glyph.


class Fitted(NamedTuple):
    """Text that has been laid out: the font size chosen, and the room that it takes."""

    layout: QTextLayout
    size: int
    width: float
    height: float
    elided: bool = False


def listed(names: list[str]) -> str:
    """As they would be said, in the window's language: "Ana, Bo and Cy"."""
    return language().listed(names)


def set_tip(widget: QWidget, text: str) -> None:
    """Set a tooltip that shows `text` literally. Qt's own guesses whether it is HTML."""
    # Screen readers read a tooltip's tags aloud, so they are added only where needed.
    widget.setToolTip(f"<qt>{escape(text)}</qt>" if "<" in text or "&" in text else text)


def draw_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    color: QColor = theme.PAPER,
    *,
    face: Face = Face.INTERFACE,
    align: Qt.AlignmentFlag = CENTRE,
    shadow: bool = False,
) -> None:
    """Draw at `size` times the text-size setting: wrapped, then shrunk, and at worst elided."""
    fitted = fit(text, rect.width(), rect.height(), size, face, align)
    corner = rect.topLeft()
    if not align & Qt.AlignmentFlag.AlignTop:
        share = 1.0 if align & Qt.AlignmentFlag.AlignBottom else 0.5
        corner += QPointF(0, (rect.height() - fitted.height) * share)
    painter.save()
    if shadow:
        painter.setPen(theme.faded(theme.NIGHT, 0.8))
        _draw_fitted(painter, fitted, corner + QPointF(0, fitted.size / 14))
    painter.setPen(color)
    _draw_fitted(painter, fitted, corner)
    painter.restore()


def _draw_fitted(painter: QPainter, fitted: Fitted, corner: QPointF) -> None:
    if fitted.size**2 * painter.deviceTransform().determinant() <= _LARGEST_CACHED_GLYPH**2:
        fitted.layout.draw(painter, corner)
        return
    # Qt fills a line of larger text as one outline. Glyph by glyph takes a third of the time.
    for run in fitted.layout.glyphRuns():
        for glyph, position in zip(run.glyphIndexes(), run.positions(), strict=True):
            run.setGlyphIndexes([glyph])
            run.setPositions([position])
            painter.drawGlyphRun(corner, run)


def fit(
    text: str,
    width: float,
    height: float,
    size: float,
    face: Face = Face.INTERFACE,
    align: Qt.AlignmentFlag = CENTRE,
) -> Fitted:
    """What `draw_text` would draw. Its `width` and `height` measure the text."""
    wanted = max(1, round(size * comfort.now.text_size))
    return _fit(text, max(1, int(width)), max(1, int(height)), wanted, face, align)


@lru_cache(maxsize=512)
def _fit(
    text: str, width: int, height: int, size: int, face: Face, align: Qt.AlignmentFlag
) -> Fitted:
    text = text.translate(DIRECTION_OVERRIDES).replace("\n", "\u2028")
    smallest = min(size, _SMALLEST)
    anywhere = QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere

    def lay(words: str, size: int, wrap: QTextOption.WrapMode) -> Fitted:
        return _lay_out(words, width, size, face, align, wrap)

    def fits(laid: Fitted) -> bool:
        return laid.width <= width and laid.height <= height

    def largest(floor: int, wrap: QTextOption.WrapMode) -> Fitted | None:
        if fits(whole := lay(text, size, wrap)):
            return whole
        sizes = range(size - 1, floor - 1, -1)
        found = bisect_left(sizes, True, key=lambda each: fits(lay(text, each, wrap)))
        return lay(text, sizes[found], wrap) if found < len(sizes) else None

    def cut(length: int) -> Fitted:
        return lay(text[:length].rstrip(" \u200d\u2028") + "…", smallest, anywhere)

    floor = max(smallest, round(size * _WHOLE_WORDS_DOWN_TO))
    if best := largest(floor, QTextOption.WrapMode.WordWrap):
        return _balanced(best, width, face, align)
    if best := largest(smallest, anywhere):
        return best
    if (tiny := lay(text, smallest, anywhere)).layout.lineCount() == 1:
        return tiny
    if fits(narrow := _lay_out(text, width, smallest, face, align, anywhere, _NARROWED)):
        return narrow
    height = max(height, round(smallest * _LEADING) + 1)
    too_long = bisect_left(range(len(text)), True, key=lambda length: not fits(cut(length)))
    return cut(max(0, too_long - 1))._replace(elided=True)


def _balanced(laid: Fitted, width: int, face: Face, align: Qt.AlignmentFlag) -> Fitted:
    """Wrap two or three centred lines earlier, if the last would otherwise be very short."""
    text, lines = laid.layout.text(), laid.layout.lineCount()
    if lines not in (2, 3) or not align & Qt.AlignmentFlag.AlignHCenter or "\u2028" in text:
        return laid
    widths = [laid.layout.lineAt(line).naturalTextWidth() for line in range(lines)]
    if widths[-1] > laid.width * _SHORT_LAST_LINE:
        return laid
    mean, wrap = sum(widths) / lines, QTextOption.WrapMode.WordWrap
    for slack in (0.3, 0.6, 0.9):
        measure = mean + slack * (laid.width - mean)
        even = _lay_out(text, measure, laid.size, face, align, wrap, indent=(width - measure) / 2)
        if even.layout.lineCount() == lines and even.width <= measure:
            return even
    return laid


def _lay_out(
    text: str,
    width: float,
    size: int,
    face: Face,
    align: Qt.AlignmentFlag,
    wrap: QTextOption.WrapMode,
    stretch: int = 0,
    indent: float = 0,
) -> Fitted:
    font = theme.font(face, size)
    if stretch:
        font.setStretch(stretch)
    option = QTextOption(align | Qt.AlignmentFlag.AlignAbsolute)
    option.setWrapMode(wrap)
    option.setUseDesignMetrics(True)
    layout = QTextLayout(text, font)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    # Lines are spaced by our own font, so that an emoji's taller one does not push them apart.
    step = size * _LEADING
    baseline = (step + QFontMetricsF(font).capHeight()) / 2
    widest = top = 0.0
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(indent, top + baseline - line.ascent()))
        widest = max(widest, line.naturalTextWidth())
        top += step
    layout.endLayout()
    return Fitted(layout, size, widest, top)
