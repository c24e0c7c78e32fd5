"""Buttons. A screen has one gold button, for its main action.

    start = Button(self.tr("Start"), self, icon=Icon.PLAY)
    close = Button(self.tr("Close"), self, Kind.QUIET, Icon.CROSS, icon_only=True)
    start.clicked.connect(self.begin)

For a card, a cup or anything else that can be chosen, subclass `Pressable` and write `draw`.
"""

from enum import Enum, auto

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QEnterEvent, QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.layout import centred, inset
from whatgui.ui.kit.motion import Beat, Tween
from whatgui.ui.kit.screen_reader import reading_focus_policy
from whatgui.ui.kit.stage import area_of, painting
from whatgui.ui.kit.still import Still
from whatgui.ui.kit.surfaces import paint_focus, paint_rounded
from whatgui.ui.kit.text import draw_text, fit, set_tip

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
ARROW_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Down: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: 1,
}
# The room that a control leaves round itself for the focus ring.
RING = 5
_FLASH_MS = 120
_PRESS_LIGHT = theme.faded(theme.GOLD, 0.22)


class Pressable(QAbstractButton):
    """The base of all that can be clicked. It handles focus, hover, Enter and Space.

    A press is painted before it is acted on, so it shows at once however slow the network is.
    """

    focus_radius = 19.0
    draws_own_press = False
    """Set it if `draw` shows `looks_pressed`. Otherwise a press lights up the whole widget."""

    def __init__(self, text: str = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.hover = Tween(self, ms=150)
        self._focused_by_mouse = False
        self._is_offered = True
        self._flash: Beat | None = None
        self.setText(text)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def area(self) -> QRectF:
        return area_of(self)

    @property
    def looks_pressed(self) -> bool:
        """While it is down, and for a moment after Enter, which clicks without going down."""
        return self.isDown() or self.is_flashing

    @property
    def is_flashing(self) -> bool:
        return self._flash is not None and self._flash.running

    def flash(self) -> None:
        """Look pressed for a moment, starting before this call returns."""
        self._flash = self._flash or Beat(self, ms=_FLASH_MS)
        self._flash.play()
        self.repaint()

    def draw(self, painter: QPainter) -> None:
        """Override to paint, in stage units, with `hover.value` and `looks_pressed`."""

    def set_offered(self, offered: bool) -> None:
        """While not offered it is still drawn, but the mouse and Tab skip it."""
        was_offered, self._is_offered = self._is_offered, offered
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if offered else reading_focus_policy(self))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not offered)
        if not offered:
            if was_offered:
                self.hover.jump(0)
            if was_offered or self.focusPolicy() == Qt.FocusPolicy.NoFocus:
                self.clearFocus()

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        # Qt is never given the text, as it would make a shortcut of any "&".
        self._text = text
        self.setAccessibleName(text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.save()
            self.draw(painter)
            painter.restore()
            if self.looks_pressed and not self.draws_own_press:
                paint_rounded(painter, inset(self.area, 2), self.focus_radius, _PRESS_LIGHT)
            if self.hasFocus() and not self._focused_by_mouse:
                paint_focus(painter, self.area, self.focus_radius)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._is_offered and self.focusPolicy() == Qt.FocusPolicy.TabFocus:
            event.ignore()  # It has the focus only to be read.
        elif event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.flash()
            self.click()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._focused_by_mouse = event.reason() == Qt.FocusReason.MouseFocusReason
        super().focusInEvent(event)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.hover.to(float(self.isEnabled()))

    def leaveEvent(self, event: QEvent) -> None:
        self.hover.to(0)


class Kind(Enum):
    """A button's colours. HIGH and LOW are the two sides of the cup game's coin."""

    GOLD = auto()
    QUIET = auto()
    DANGER = auto()
    HIGH = auto()
    LOW = auto()


FACE_AND_INK = {
    Kind.GOLD: (theme.GOLD, theme.INK),
    Kind.QUIET: (theme.PLUM, theme.PAPER),
    Kind.DANGER: (theme.RED_INK, theme.WHITE),
    # On paper, because to a colour-blind player a coral face looks grey, and so disabled.
    Kind.HIGH: (theme.PAPER, theme.RED_INK),
    Kind.LOW: (theme.PAPER, theme.mix(theme.SKY, theme.INK, 0.6)),
}


class Button(Pressable):
    """A raised button. Make the main one 64 units high and others 48; the text scales to fit."""

    draws_own_press = True

    def __init__(
        self,
        text: str,
        parent: QWidget | None = None,
        kind: Kind = Kind.GOLD,
        icon: Icon | None = None,
        *,
        icon_only: bool = False,
    ) -> None:
        super().__init__(text, parent)
        self._kind, self._icon, self._icon_only = kind, icon, icon_only
        self._picture = Still(self)
        if icon_only:
            set_tip(self, text)
        self.pressed.connect(self._play_click)

    def set_kind(self, kind: Kind) -> None:
        self._kind = kind
        self.update()

    def set_icon(self, icon: Icon | None) -> None:
        self._icon = icon
        self.update()

    def draw(self, painter: QPainter) -> None:
        state = self.isChecked(), self.isEnabled(), self.looks_pressed, self.hover.value
        self._picture.paint(
            painter, self._draw_button, (self.text(), self._kind, self._icon, state)
        )

    def _draw_button(self, painter: QPainter) -> None:
        color, ink = FACE_AND_INK[Kind.GOLD if self.isChecked() else self._kind]
        body = inset(self.area, RING)
        depth = min(6.0, body.height() / 10)
        if not self.isEnabled():
            color, ink = theme.mix(theme.PANEL, theme.PLUM, 0.4), theme.mix(theme.MIST, color, 0.1)
        down = self.looks_pressed or not self.isEnabled()
        sunk = depth * 0.75 if down else -1.5 * self.hover.value
        face = body.adjusted(0, sunk, 0, sunk - depth)
        paint_rounded(
            painter, body.adjusted(0, depth, 0, 0), 15, theme.mix(color, theme.NIGHT, 0.45)
        )
        lit = theme.mix(color, theme.WHITE, 0.1 * self.hover.value)
        paint_rounded(painter, face, 15, theme.mix(lit, theme.WHITE, 0.35 * color.lightnessF()))
        paint_rounded(painter, face.adjusted(0, 2, 0, 0), 15, lit)
        self._draw_label(painter, face, ink)

    def _draw_label(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        size = min(28.0, max(15.0, 5 + face.height() * 0.37))
        room = inset(face, min(14.0, face.width() / 12), 1)
        if self._icon and self._icon_only:
            paint_icon(painter, inset(face, face.height() * 0.2), self._icon, ink)
            return
        if self._icon:
            side, gap = size * 1.05, size * 0.4
            room.setLeft(room.left() + side + gap)
            width = fit(self.text(), room.width(), room.height(), size).width
            middle = room.center() - QPointF((width + side) / 2 + gap, 0)
            paint_icon(painter, centred(middle, side, side), self._icon, ink)
        draw_text(painter, room, self.text(), size, ink)

    def _play_click(self) -> None:
        sound.play("click")
