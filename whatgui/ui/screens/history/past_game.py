"""A past game in History's list."""

from PySide6.QtGui import QPainter

from whatgui.storage.history import HistoryEntry
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import RING, Pressable
from whatgui.ui.kit.layout import column, inset, row
from whatgui.ui.kit.players import paint_token
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import LEFT, draw_text
from whatgui.ui.kit.theme import Face
from whatgui.ui.screens.game_cover import paint_cover
from whatgui.ui.screens.winner.album import album_of

HEIGHT = 156


class PastGame(Pressable):
    """A button with the cover, the result, the date and the players of one game."""

    focus_radius = 22.0

    def __init__(self, entry: HistoryEntry) -> None:
        album = album_of(entry.keepsake)
        super().__init__(album.result)
        self.entry, self.album = entry, album
        self.setAccessibleDescription(f"{album.title} · {album.date_text(entry.played)}")

    def draw(self, painter: QPainter) -> None:
        card, album = inset(self.area, RING).translated(0, -2 * self.hover.value), self.album
        paint_rounded(painter, card, 18, theme.mix(theme.PAPER, theme.WOOD, 0.35))
        face = card.adjusted(0, 0, 0, -4)
        paint_rounded(painter, face, 18, theme.mix(theme.PAPER, theme.WHITE, self.hover.value))
        lid, words = row(inset(face, 10), [140, None], gap=16)
        paint_rounded(painter, lid, 12, theme.PLUM)
        if album.game:
            paint_cover(painter, lid, album.game.id)
        result, caption, tokens = column(words, [None, 28, 34], gap=2)
        draw_text(painter, result, self.text(), 30, theme.INK, face=Face.TITLE, align=LEFT)
        draw_text(painter, caption, self.accessibleDescription(), 17, theme.PENCIL, align=LEFT)
        stride = min(38.0, (tokens.width() - 34) / max(1, len(album.ranking) - 1))
        tokens.setWidth(34)
        for at, player in reversed(list(enumerate(album.ranking))):
            paint_token(painter, tokens.translated(at * stride, 0), player.colour)
