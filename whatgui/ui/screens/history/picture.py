"""A keepsake as one PNG picture."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QBuffer, QCoreApplication, QIODevice, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QLinearGradient, QPainter

from whatgui.presenter.album import Album, AlbumEntry
from whatgui.ui.kit import theme
from whatgui.ui.kit.layout import row
from whatgui.ui.kit.text import draw_text
from whatgui.ui.kit.theme import Face
from whatgui.ui.screens.winner import keepsake_art

_MOST_HEIGHT = 12_000
"""Rounds that would reach below this are left out, to keep the picture under about 110 MB."""
_WIDTH = 1040
_MARGIN = 28
_GAP = 10
_SCALE = 1.5


class _StripLayout:
    """Hands out full-width rectangles from the top down, and counts the height used."""

    def __init__(self) -> None:
        self.used: float = _MARGIN

    def strip(self, height: float) -> QRectF:
        self.used += height + _GAP
        return QRectF(_MARGIN, self.used - height - _GAP, _WIDTH - 2 * _MARGIN, height)

    def grid(
        self, things: Sequence[AlbumEntry], across: int, height: float
    ) -> Iterator[tuple[QRectF, AlbumEntry]]:
        width = (_WIDTH - 2 * _MARGIN - _GAP * (across - 1)) / across
        for at in range(0, len(things), across):
            line = things[at : at + across]
            yield from zip(row(self.strip(height), [width] * len(line), _GAP), line, strict=True)

    def rounds(self, stories: Sequence[AlbumEntry]) -> Iterator[tuple[QRectF, AlbumEntry]]:
        """Two to a line, for as many as fit."""
        for at in range(0, len(stories), 2):
            pair = stories[at : at + 2]
            height = max(map(keepsake_art.round_height, pair))
            if self.used + height > _MOST_HEIGHT:
                return
            yield from self.grid(pair, 2, height)


def as_png(album: Album, when: str) -> bytes:
    page = _StripLayout()
    result, caption, chart = page.strip(76), page.strip(32), page.strip(460)
    awards = list(
        page.grid(album.awards, 2 if len(album.awards) == 4 else 3, keepsake_art.AWARD_HEIGHT)
    )
    rounds = list(page.rounds(album.rounds))
    notes = [(page.strip(26), note) for note in _notes(album, len(rounds)) if note]
    whole = QRectF(0, 0, _WIDTH, page.used + _MARGIN - _GAP)
    image = QImage((whole.size() * _SCALE).toSize(), QImage.Format.Format_RGB32)
    night = QLinearGradient(whole.topLeft(), whole.bottomLeft())
    night.setColorAt(0, theme.mix(theme.DUSK, theme.LAMP, 0.3))
    night.setColorAt(1, theme.NIGHT)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(_SCALE, _SCALE)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.fillRect(whole.adjusted(0, 0, 1, 1), night)
        draw_text(painter, result, album.result, 56, theme.GOLD, face=Face.TITLE, shadow=True)
        draw_text(painter, caption, f"{album.title} · {when}", 22)
        keepsake_art.paint_chart(painter, chart, album)
        for rect, award in awards:
            keepsake_art.paint_award(painter, rect, award, album)
        for rect, story in rounds:
            keepsake_art.paint_round(painter, rect, story, album)
        for rect, note in notes:
            draw_text(painter, rect, note, 17, theme.MIST)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def _notes(album: Album, rounds_shown: int) -> Iterator[str]:
    if (more := len(album.rounds) - rounds_shown) > 0:
        note = QCoreApplication.translate("History", "Rounds that did not fit: {count}")
        yield note.format(count=more)
    yield album.missing_note
    yield album.verdict
