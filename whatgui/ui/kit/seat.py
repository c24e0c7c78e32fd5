"""A player at the table: token, name, score and what they are up to.

    seat = Seat(self)
    seat.show_player(Player("Ana", look=3, score=12, awaited=True))
    seat.clicked.connect(...)     # only while the player is a `target`

A wide seat (about 200x60) has the token beside the name; a squarer one has it above.
"""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import RING, Pressable
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.motion import LINEAR, Tween
from whatgui.ui.kit.players import paint_token, player_color
from whatgui.ui.kit.screen_reader import make_readable
from whatgui.ui.kit.still import Still
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import CENTRE, LEFT, draw_text, fit, isolate

_FADE_MS = 200
_SMALLEST_NOTE = 12


@dataclass(frozen=True)
class Mention:
    """A note about somebody else, whose token follows the words."""

    wordings: tuple[str, ...]
    """The fullest first. The seat shows the first that it has room for."""
    look: int


@dataclass(frozen=True)
class Player:
    """All that a `Seat` shows. `target` makes the seat clickable."""

    name: str
    look: int
    score: int | None = None
    note: str | Mention = ""  # A word or two under the name, such as "Host".
    you: bool = False
    awaited: bool = False
    done: bool = False
    away: bool = False
    bot: bool = False
    stand_in: bool = False
    winner: bool = False
    target: bool = False


class Seat(Pressable):
    """Draws one `Player`, and cross-fades when they change."""

    focus_radius = 24.0

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__("", parent)
        self._score = Tween(self, ms=500)
        self._cross_fade = Tween(self, 1.0, _FADE_MS, LINEAR)
        self._cross_fade.arrived.connect(self._drop_old_picture)
        self._picture, self._unscored = Still(self), Still(self)
        self._score.arrived.connect(self._unscored.forget)
        self._shown = self._before = QPixmap()
        self.player = Player("", 0)
        make_readable(self)
        self.show_player(self.player)

    def show_player(self, player: Player, delay: int = 0) -> None:
        """What has changed fades in, after `delay` milliseconds."""
        before, self.player = self.player, player
        if player != before and not self._shown.isNull():
            self._before = self._shown
            self._cross_fade.play(delay=delay)
        if before.score is None or before.name != player.name:
            self._score.jump(player.score or 0)
        self._score.to(player.score or 0)
        self.set_offered(player.target)
        self.setText(player.name)
        self.setAccessibleDescription(self._description())

    def draw(self, painter: QPainter) -> None:
        # An animation across the table repaints every seat on every frame, so use cached pictures.
        faded = self._cross_fade.value
        if self._before.size() != self.size() * self.devicePixelRatioF():
            faded = 1
        if faded > 0:
            key = (self.player, round(self._score.value), self.hover.value)
            self._shown = self._picture.picture(painter, self._draw_uncached, key)
        painter.save()
        painter.resetTransform()
        for pixels, opacity in ((self._before, 2 - 2 * faded), (self._shown, 2 * faded)):
            if opacity > 0:
                painter.setOpacity(min(1.0, opacity))
                painter.drawPixmap(0, 0, pixels)
        painter.restore()

    def _drop_old_picture(self) -> None:
        self._before = QPixmap()

    def _draw_uncached(self, painter: QPainter) -> None:
        if self._score.running:
            # While scores count up only the number changes, so the rest of the seat is cached.
            self._unscored.paint(painter, self._draw_unscored, (self.player, self.hover.value))
        else:
            self._draw_unscored(painter)
        if self.player.score is not None:
            self._draw_score(painter, self._parts()[2])

    def _parts(self) -> tuple[QRectF, QRectF, QRectF, Qt.AlignmentFlag]:
        """Where the token, the words and the score go, and how the words are aligned."""
        body, score = inset(self.area, RING - 1), QRectF()
        if body.width() > 1.7 * body.height():
            side = min(body.height() - 6, body.width() * 0.25)
            token, words = row(body.adjusted(4, 2, -8, -2), [side, None], gap=6)
            if self.player.score is not None:
                words, score = row(words, [None, min(40.0, words.width() * 0.26)], gap=2)
            return token, words, score, LEFT
        token, words = column(body.adjusted(6, 10, -6, -4), [body.height() * 0.46, None], gap=0)
        if self.player.score is not None:
            token, score = row(token, [token.height(), token.height() * 0.8], gap=4)
        return token, words, score, CENTRE

    def _draw_unscored(self, painter: QPainter) -> None:
        token, words, _, align = self._parts()
        self._draw_plate(painter, inset(self.area, RING - 1))
        self._draw_words(painter, words, align)
        side = min(token.width(), token.height())
        self._draw_token(painter, centred(token.center(), side, side))

    def _draw_plate(self, painter: QPainter, body: QRectF) -> None:
        player, lit = self.player, float(self.player.awaited or self.player.winner)
        fill = theme.mix(theme.PANEL, theme.PLUM, max(0.15, 0.8 * lit, self.hover.value))
        edge = player_color(player.look) if player.you else theme.PLUM
        edge = theme.SKY if player.target else theme.mix(edge, theme.GOLD, lit)
        if player.target or lit:
            halo = theme.faded(edge, 0.28 * max(lit, player.target))
            paint_rounded(painter, self.area, 26, halo)
        plate = theme.GOLD if player.winner else fill
        paint_rounded(painter, body, 22, plate, edge, 1.5 + max(lit, player.target))

    def _draw_words(self, painter: QPainter, rect: QRectF, align: Qt.AlignmentFlag) -> None:
        player = self.player
        size = min(26.0, max(17.0, rect.height() * (0.38 if align == LEFT else 0.42)))
        if self._status():
            above, below = column(rect, [None, max(14.0, rect.height() * 0.32)], gap=0)
            # The name matters more, and the token's badge tells the status too.
            name = fit(player.name, above.width(), above.height(), size, align=align)
            if not name.elided:
                slack = max(0.0, above.height() - name.height)
                rect, below = above, below.translated(0, -slack / 2 - 1)
                self._draw_status(painter, below, size * 0.7, align)
        ink = theme.INK if player.winner else theme.MIST if player.away else theme.PAPER
        draw_text(painter, rect, player.name, size, ink, align=align)

    def _draw_status(
        self, painter: QPainter, rect: QRectF, size: float, align: Qt.AlignmentFlag
    ) -> None:
        player, note = self.player, self.player.note
        notes, look = (note.wordings, note.look) if isinstance(note, Mention) else ((note,), None)
        wordings = [self._status()]
        if note and (player.stand_in or player.away):
            who = self.tr("Bot") if player.stand_in else self.tr("Away")
            wordings += [f"{who} · {each}" for each in notes]
        # "You" and "Bot" are the first to go, as the seat's edge and its badge say them too.
        wordings += notes if note else ()
        side = 0.0 if look is None else min(19.0, rect.height() + 1)
        room = rect.adjusted(0, 0, -side, 0)
        for words in wordings:
            fitted = fit(words, room.width(), room.height(), size, align=align)
            if not fitted.elided and fitted.size >= _SMALLEST_NOTE:
                break
        ink = theme.INK if player.winner else theme.MIST
        draw_text(painter, room, words, size, ink, align=align)
        if look is not None:
            end = fitted.width if align == LEFT else (room.width() + fitted.width) / 2
            paint_token(painter, QRectF(room.left() + end + 3, rect.top() + 1, side, side), look)

    def _draw_score(self, painter: QPainter, rect: QRectF) -> None:
        ink = theme.INK if self.player.winner else theme.GOLD
        digits = str(round(self._score.value))
        size = min(30.0, rect.height() * 0.55, rect.width() * 1.5 / max(2, len(digits)))
        draw_text(painter, centred(rect.center(), rect.width(), size * 1.3), digits, size, ink)

    def _draw_token(self, painter: QPainter, rect: QRectF) -> None:
        paint_token(painter, rect, self.player.look, dim=self.player.away)
        if badge := self._badge():
            side = max(16.0, rect.width() * 0.4)
            disc = centred(rect.bottomRight() - QPointF(side * 0.35, side * 0.45), side, side)
            paint_rounded(painter, disc, side, badge[1], theme.PANEL, 1.5)
            paint_icon(painter, inset(disc, side * 0.16), badge[0], theme.INK)

    def _badge(self) -> tuple[Icon, QColor] | None:
        player = self.player
        for applies, icon, color in (
            (player.winner, Icon.CROWN, theme.PAPER),
            (player.awaited and not player.away, Icon.MORE, theme.GOLD),
            (player.done, Icon.CHECK, theme.MINT),
            (player.bot or player.stand_in, Icon.BOT, theme.MIST),
            (player.away, Icon.PAUSE, theme.CORAL),
        ):
            if applies:
                return icon, color
        return None

    def _status(self) -> str:
        player = self.player
        if player.stand_in:
            who = self.tr("Bot stands in")
        elif player.away:
            who = self.tr("Away")
        else:
            who = self.tr("You") if player.you else self.tr("Bot") if player.bot else ""
        note = player.note.wordings[0] if isinstance(player.note, Mention) else player.note
        return " · ".join(part for part in (who, note) if part)

    def _description(self) -> str:
        player = self.player
        parts = (
            isolate(self._status()) if self._status() else "",
            "" if player.score is None else self.tr("Score: {score}").format(score=player.score),
            self.tr("Awaited") if player.awaited else "",
            self.tr("Done") if player.done else "",
            self.tr("Winner") if player.winner else "",
        )
        return ", ".join(part for part in parts if part)
