"""Choosing a number unseen.

A pad of numbers would give the choice away by where the pointer rests. The dial starts on a
free number that depends on the player's die, so that the count of key presses does not tell either.
"""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from whatgui.presenter.cup.choices import numbers_note, price
from whatgui.presenter.model import Secret
from whatgui.rules.cup.cards import FACES, FREE_FACES
from whatgui.ui.games.cup.art.die import paint_die
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import ARROW_STEPS, RING, Pressable
from whatgui.ui.kit.hold import Hold
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.labels import announce
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.stage import Stage, unit_of
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import draw_text
from whatgui.ui.translation import language

NOTCH = 20
"""How far the pointer slides for one number."""


class NumberDial(Pressable):
    """Hocus Pocus's number. It shows, and can be turned, only while it is held."""

    focus_radius = 26.0

    def __init__(self, parent: Stage) -> None:
        super().__init__("", parent)
        self.setText(self.tr("Hold to choose your number"))
        self.setAccessibleDescription(self.tr("Hold Space and press the arrow keys"))
        self.setMouseTracking(True)
        self.number = FREE_FACES[0]
        self.seen = False
        """Whether the player has looked at the number. Until then it must not be played."""
        self._allowed = FACES
        self._notch_at: float | None = None
        self.hold = Hold(self, keys=(Qt.Key.Key_Space,))
        self.hold.changed.connect(self._on_hold)

    def offer(self, allowed: range, die: int) -> None:
        self._allowed, self.seen = allowed, False
        self.number = FREE_FACES[die % len(FREE_FACES)]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ARROW_STEPS:
            super().keyPressEvent(event)
        elif self.hold.held:
            self._turn(ARROW_STEPS[event.key()])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x = event.position().x() / unit_of(self)
        if self._notch_at is None or not self.hold.held:
            self._notch_at = x
        elif notches := int((x - self._notch_at) / NOTCH):
            self._notch_at += notches * NOTCH
            self._turn(notches)

    def draw(self, painter: QPainter) -> None:
        body = inset(self.area, RING)
        paint_rounded(
            painter,
            body,
            22,
            theme.mix(theme.PANEL, theme.PLUM, 0.4 * self.hover.value),
            theme.SKY,
            2.5,
        )
        picture, strip, words = column(inset(body, 10), [None, 26, 30], gap=4)
        for side, arrow in ((-1, Icon.LEFT), (1, Icon.RIGHT)):
            paint_icon(
                painter,
                centred(picture.center() + QPointF(96 * side, 0), 28, 28),
                arrow,
                theme.MIST,
            )
        if self.hold.held:
            self._draw_scale(painter, strip)
            paint_die(painter, picture.center(), 56, self.number)
            draw_text(painter, words, self._price().text, 20, theme.GOLD)
        else:
            paint_rounded(painter, centred(picture.center(), 100, 100), 50, theme.PLUM)
            paint_icon(painter, centred(picture.center(), 56, 56), Icon.EYE_SHUT, theme.PAPER)
            draw_text(painter, strip, numbers_note(self._allowed, language()), 16, theme.MIST)
            draw_text(painter, words, self.text(), 18)

    def _draw_scale(self, painter: QPainter, strip: QRectF) -> None:
        """Bare numbers, and only while held: they must not look like buttons to click."""
        for number, cell in zip(FACES, row(strip, [None] * len(FACES), gap=1), strict=True):
            ink = theme.PAPER if number in FREE_FACES else theme.GOLD
            if number in self._allowed:
                draw_text(painter, cell, str(number), 14, ink)
            if number == self.number:
                paint_rounded(
                    painter, QRectF(cell.left(), cell.bottom() - 3, cell.width(), 3), 1, ink
                )

    def _price(self) -> Secret:
        return price(self.number, language())

    def _turn(self, notches: int) -> None:
        # It wraps round. If it stopped at 1 and 12, onlookers could count presses from the end.
        at = self._allowed.index(self.number) + notches
        self.number = self._allowed[at % len(self._allowed)]
        announce(self, self._price())
        self.update()

    def _on_hold(self, held: bool) -> None:
        self._notch_at = None
        if held:
            self.seen = True
            announce(self, self._price())
        self.update()
