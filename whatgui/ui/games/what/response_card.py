"""A response on its slip of paper. It is the same on every screen, whoever wrote it."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from whatgui.presenter.what.likes import count_text
from whatgui.presenter.what.reading import ResponseGroup, response_text, same_hand, twins_note
from whatgui.table.protocol.snapshot import Member
from whatgui.ui.games.what.paper_art import paint_likes, paint_slip, turned
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Pressable
from whatgui.ui.kit.layout import inset
from whatgui.ui.kit.motion import Tween
from whatgui.ui.kit.players import player_color
from whatgui.ui.kit.screen_reader import make_readable
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.still import Still
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import draw_text, fit, isolate
from whatgui.ui.translation import language

_GLIDE_MS = 380
_LIKES_FROM_HEIGHT = 114
"""On a smaller slip the count of likes would cover the words."""


class ResponseCard(Pressable):
    """A slip that glides to its place, and can be selected to be picked or struck out."""

    focus_radius = 10.0

    def __init__(self, table: Stage) -> None:
        super().__init__("", table)
        self.text_size = 24.0
        self.glide = Tween(self, 1.0, _GLIDE_MS)
        self._table = table
        self._face = ("", 1, 0)
        self._authors: tuple[Member, ...] = ()
        self._likes = 0
        self._home = QRectF()
        self._start = QPointF()
        self._unseen = False
        self._delayed = False
        self._picture = Still(self)
        self.glide.moved.connect(self._move)
        make_readable(self)
        self.set_offered(False)

    def show_group(self, group: ResponseGroup, authors: tuple[Member, ...], likes: int) -> None:
        """There are `authors` only while the questioner holds the peek."""
        copies = len(group.responses)
        shown = (same_hand(group.top.text), copies, group.id), authors, likes
        text = response_text(group.top.text, language())
        if (shown, text) != ((self._face, self._authors, self._likes), self.text()):
            self._face, self._authors, self._likes = shown
            self.setText(text)
        notes = twins_note(group, language()), count_text(likes, language())
        self.setAccessibleDescription("\n".join(filter(None, notes)))

    def set_place(self, home: QRectF, text_size: float) -> None:
        if text_size != self.text_size:
            self.update()
        self._home, self.text_size = home, text_size
        self._move()

    def glide_from(self, start: QPointF, *, unseen: bool = False, delay: int = 0) -> None:
        """A slip that was `unseen` fades in on the way. It sets out after `delay` milliseconds."""
        self._start, self._unseen, self._delayed = start, unseen, delay > 0
        self.glide.play(delay=delay)

    def draw(self, painter: QPainter) -> None:
        if self._unseen:
            painter.setOpacity(min(1.0, 0.2 + 2.4 * self.glide.value))
        lit = 1.0 if self.isChecked() else 0.45 * self.hover.value
        if lit:
            paint_rounded(painter, self.area, 10, theme.faded(theme.GOLD, lit))
        self._picture.paint(painter, self._draw_paper, (self._face, self.text_size))
        if self.area.height() >= _LIKES_FROM_HEIGHT:
            height = min(36.0, max(26.0, self.area.height() * 0.16))
            paint_likes(painter, self.area.topRight() + QPointF(-2, 1), height, self._likes)
        if self._authors:
            self._draw_authors(painter)

    def _draw_paper(self, painter: QPainter) -> None:
        text, copies, place = self._face
        area = self.area
        margin = min(14.0, area.height() * 0.055)
        body = inset(area, margin + 2, margin)
        slope = margin * (0.9 if place % 2 else -1.1) / area.width()
        with turned(painter, body.center(), math.degrees(slope)):
            paint_slip(painter, body, text, self.text_size, copies)

    def _draw_authors(self, painter: QPainter) -> None:
        area = self.area
        names = ", ".join(isolate(author.name) for author in self._authors)
        height = min(34.0, max(22.0, area.height() * 0.2))
        width = min(area.width(), fit(names, area.width() - 20, height, height * 0.6).width + 26)
        tag = QRectF(area.right() - width, area.bottom() - height, width, height)
        paint_rounded(painter, inset(tag, 1), 17, player_color(self._authors[0].colour), theme.INK)
        draw_text(painter, inset(tag, 8, 0), names, height * 0.6, theme.INK)

    def _move(self) -> None:
        if self._delayed and not self.glide.value:
            # Parked out of sight, because hiding it would take its focus away.
            self.move(0, self._table.height())
            return
        way = (self._start - self._home.center()) * (1 - self.glide.value)
        self._table.place(self, self._home.translated(way))
