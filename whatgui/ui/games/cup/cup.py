"""A cup on the table: it can be shaken, peeked under, chosen, and sent to another seat."""

import math
from enum import Enum, auto

from PySide6.QtCore import QElapsedTimer, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent

from whatgui.ui.games.cup.art.brushes import oval, pen, placed, ring
from whatgui.ui.games.cup.art.cup import Pose, paint_cup, paint_cup_shadow, paint_glory
from whatgui.ui.games.cup.places import Spot
from whatgui.ui.games.cup.swing import Swing
from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.buttons import Pressable
from whatgui.ui.kit.comfort import comfort
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.layout import centred
from whatgui.ui.kit.motion import GLIDE, LINEAR, Tween
from whatgui.ui.kit.stage import Stage, painting
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import draw_text

# The widget round a cup, in radii from the middle of its base.
_SIDE, _ABOVE, _BELOW = 1.8, 3.2, 0.95
_FRAME_MS = 16
_LONGEST_FRAME = 0.05


class Use(Enum):
    NONE = auto()
    SHAKE = auto()
    PEEK = auto()
    TARGET = auto()


class Gesture(Enum):
    SHAKE = auto()
    QUAKE = auto()
    TWIRL = auto()
    LAND = auto()


class Cup(Pressable):
    def __init__(self, board: Stage) -> None:
        super().__init__("", board)
        self._board = board
        self.look = 0
        self.use = Use.NONE
        self.swing = Swing()
        self.rattled = False
        """Whether the hand has given it a real shake."""
        self._spot = self._origin = Spot(QPointF(), 1, QRectF(), QPointF(), 1)
        self._origin_look = 0
        self._die: int | None = None
        self._off = 0.0
        self._tag = ""
        self._gesture = Gesture.LAND
        self._grip: QPointF | None = None
        self._tilt = Tween(self, ms=240)
        self.glory = Tween(self, ms=350)
        self._acting = Tween(self, 1.0, curve=LINEAR)
        self._journey = Tween(self, 1.0, ms=500, curve=GLIDE)
        self._acting.moved.connect(self._stand)
        self._journey.moved.connect(self._stand)
        self._frames = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._frames.timeout.connect(self._tick)
        self._watch = QElapsedTimer()
        self.set_use(Use.NONE)

    def set_spot(self, spot: Spot) -> None:
        self._spot = spot
        self._stand()

    def set_use(self, use: Use) -> None:
        if use is not self.use:
            self.let_go()
            self.hover.jump(0)
        self.use = use
        self.setCheckable(use is Use.TARGET)
        focusable = use in (Use.SHAKE, Use.TARGET)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if focusable else Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, use is Use.NONE)
        grab = use is Use.SHAKE
        self.setCursor(Qt.CursorShape.OpenHandCursor if grab else Qt.CursorShape.PointingHandCursor)
        self.update()

    def peek(self, die: int | None) -> None:
        """Tilt the lid over `die`. With None it is shut at once: a secret never fades."""
        self._die, self._off = die, 0.0
        if die is None:
            self._tilt.jump(0)
        else:
            self._tilt.to(1)

    def lift(self, die: int, off: float) -> None:
        if (die, off) != (self._die, self._off) or self._tilt.target:
            self._die, self._off = die, off
            self._tilt.jump(0)

    def set_tag(self, tag: str) -> None:
        self._tag = tag
        self.update()

    def act(self, gesture: Gesture) -> None:
        self._gesture = gesture
        self._acting.play(220 if gesture is Gesture.LAND else 500)

    def come_from(self, other: "Cup") -> None:
        self._origin, self._origin_look = other._spot, other.look
        self._journey.play()

    def pump(self) -> None:
        self.rattled = False
        self.swing.pumping = True
        self._swing_on()

    def let_go(self) -> None:
        if self.swing.pumping or self.swing.hand is not None:
            self.swing.pumping, self.swing.hand, self._grip = False, None, None
            self._swing_on()

    def advance(self, seconds: float) -> None:
        """One frame of the swing."""
        swing = self.swing
        aloft = swing.at.imag < -1
        rattled = swing.advance(seconds)
        in_hand = swing.pumping or swing.hand is not None
        if in_hand and rattled:
            self.rattled = True
            sound.play("rattle")
        if not in_hand and aloft and swing.at.imag >= -1:
            sound.play("knock")
            self.act(Gesture.LAND)
        if swing.resting:
            self._frames.stop()
        self._stand()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.use is Use.SHAKE and event.button() == Qt.MouseButton.LeftButton:
            self._grip, self.swing.hand, self.rattled = event.globalPosition(), 0j, False
            self._swing_on()
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is None:
            super().mouseMoveEvent(event)
            return
        pull = (event.globalPosition() - self._grip) / self._board.unit
        self.swing.hand = complex(pull.x(), pull.y())
        self._swing_on()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._grip is None:
            super().mouseReleaseEvent(event)
        elif event.button() == Qt.MouseButton.LeftButton:
            self.let_go()
            self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        # The ring of focus goes round the cup, and not round all the room that it moves in.
        with painting(self) as painter:
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        _, radius, height = self._whereabouts()
        foot = QPointF(_SIDE, _ABOVE) * radius
        floor = foot + QPointF(0, min(height, 0.25 * radius))
        if glory := self.glory.value:
            paint_glory(painter, foot - QPointF(0, 0.75 * radius), 1.7 * radius, glory)
        paint_cup_shadow(painter, floor, radius, height)
        self._draw_marks(painter, floor, radius)
        turn, stretch = self._attitude()
        look = self.look if self._journey.value > 0.85 else self._origin_look
        middle = QPointF(0, 0.7 * radius)
        with placed(painter, foot - middle, turn=turn):
            painter.translate(middle)
            painter.scale(stretch, 1 if self._gesture is Gesture.TWIRL else 2 - stretch)
            paint_cup(
                painter, QPointF(), radius, look, Pose(self._tilt.value, self._off, self._die)
            )
        if self.use is Use.TARGET:
            self._draw_pointer(painter, foot - QPointF(0, 1.62 * radius + 14))
        elif self._tag:
            tag = centred(foot - QPointF(0, 0.22 * radius), 84, 34)
            paint_rounded(painter, tag, 17, theme.PAPER, theme.INK, 2)
            draw_text(painter, tag, self._tag, 23, theme.INK)

    def _draw_marks(self, painter: QPainter, floor: QPointF, radius: float) -> None:
        if self.use is Use.TARGET:
            color = theme.GOLD if self.isChecked() else theme.SKY
        elif self.hasFocus() and self.swing.resting:
            color = theme.WHITE
        else:
            return
        x, y = floor.x(), floor.y() + 0.12 * radius
        oval(painter, x, y, 1.42 * radius, 0.54 * radius, theme.faded(color, 0.3))
        line = pen(theme.WHITE, 5) if self.hasFocus() else pen(color, 2.5)
        ring(painter, x, y, 1.42 * radius, 0.54 * radius, line)

    def _draw_pointer(self, painter: QPainter, at: QPointF) -> None:
        lit = 1.0 if self.hasFocus() else self.hover.value
        if self.isChecked() or lit:
            color = theme.GOLD if self.isChecked() else theme.WHITE
            disc = centred(at, 34, 34)
            painter.setOpacity(1 if self.isChecked() else lit)
            paint_rounded(painter, disc, 17, color, theme.INK, 2.5)
            paint_icon(
                painter,
                centred(at, 21, 21),
                Icon.CHECK if self.isChecked() else Icon.DOWN,
                theme.INK,
            )

    def _whereabouts(self) -> tuple[QPointF, float, float]:
        """The foot, the radius, and the height above the felt."""
        way, acted = self._journey.value, self._acting.value
        at = self._origin.cup * (1 - way) + self._spot.cup * way
        radius = self._origin.radius * (1 - way) + self._spot.radius * way
        # Cups that pass each other keep to their own side.
        across = self._spot.cup - self._origin.cup
        at += QPointF(across.y(), -across.x()) * 0.36 * way * (1 - way)
        height = max(0.0, -self.swing.at.imag)
        at += QPointF(self.swing.at.real, 0)
        swell = math.sin(math.pi * acted) if acted < 1 else 0.0
        if self._gesture is Gesture.SHAKE:
            at += QPointF(0.3 * radius * swell * math.sin(3 * math.tau * acted), 0)
            height += 0.4 * radius * swell
        elif self._gesture is Gesture.QUAKE:
            height += 0.7 * radius * abs(math.sin(3 * math.pi * acted)) * (1 - acted)
        return at - QPointF(0, height), radius, height

    def _attitude(self) -> tuple[float, float]:
        """The lean in degrees, and the width as a share of the usual."""
        acted = self._acting.value
        swell = math.sin(math.pi * acted) if acted < 1 else 0.0
        if self._gesture is Gesture.LAND:
            return self.swing.lean, 1 + 0.05 * swell
        if self._gesture is Gesture.TWIRL:
            return 0, math.cos(math.tau * acted)
        beats = 3 if self._gesture is Gesture.SHAKE else 2 + self.look % 3
        return self.swing.lean - 15 * swell * math.cos(beats * math.tau * acted), 1

    def _stand(self) -> None:
        at, radius, _ = self._whereabouts()
        box = QRectF(
            -_SIDE * radius, -_ABOVE * radius, 2 * _SIDE * radius, (_ABOVE + _BELOW) * radius
        )
        self._board.place(self, box.translated(at))
        self.update()

    def _swing_on(self) -> None:
        if not (comfort.now.reduced_motion or self._frames.isActive()):
            self._watch.start()
            self._frames.start()

    def _tick(self) -> None:
        self.advance(min(_LONGEST_FRAME, self._watch.restart() / 1000))
