"""A cup on the table: it can be shaken, peeked under, chosen, and sent to another seat."""

from enum import Enum, auto

from PySide6.QtCore import QElapsedTimer, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent

from whatgui.ui.games.cup.art.cup import (
    Pose,
    paint_cup,
    paint_cup_shadow,
    paint_glory,
    stamp_shut_cup,
)
from whatgui.ui.games.cup.art.stamps import posed, stamp
from whatgui.ui.games.cup.gestures import Attitude, Gesture, attitude
from whatgui.ui.games.cup.places import Spot
from whatgui.ui.games.cup.swing import Swing
from whatgui.ui.games.paint_helpers import oval, pen, ring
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
_SMOOTHING = QPainter.RenderHint.SmoothPixmapTransform
_FRAME_MS = 16
_LONGEST_FRAME = 0.05


class Use(Enum):
    NONE = auto()
    SHAKE = auto()
    PEEK = auto()
    TARGET = auto()


class Cup(Pressable):
    def __init__(self, board: Stage) -> None:
        super().__init__("", board)
        self._board = board
        self.look = 0
        self.use: Use | None = None
        self.swing = Swing()
        self.rattled = False
        """Whether the hand has given it a real shake."""
        self._spot = self._origin = Spot(QPointF(), 1, QRectF(), QPointF(), 1)
        self._origin_look = 0
        self._bend = 0.0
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
        self._acting.arrived.connect(self._tilt_lid)
        self._journey.arrived.connect(self._tilt_lid)
        self.frames = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self.frames.timeout.connect(self._tick)
        self._watch = QElapsedTimer()
        self.set_use(Use.NONE)

    @property
    def showing(self) -> int | None:
        """The die, unless the lid is down."""
        return self._die if self._tilt.value or self._off else None

    def set_spot(self, spot: Spot) -> None:
        self._spot = spot
        self._stand()

    def set_owner(self, name: str, look: int) -> None:
        if (name, look) != (self.text(), self.look):
            self.look = look
            self.setText(name)

    def set_use(self, use: Use) -> None:
        if use is self.use:
            return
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
        if (die, 0) != (self._die, self._off):
            self._die, self._off = die, 0.0
            self._tilt.jump(0)
        self._tilt_lid()

    def lift(self, die: int, off: float) -> None:
        showing = die if off else None
        if (showing, off) != (self._die, self._off):
            self._die, self._off = showing, off
            self._tilt.jump(0)

    def set_tag(self, tag: str) -> None:
        if tag != self._tag:
            self._tag = tag
            self.update()

    def act(self, gesture: Gesture) -> None:
        self._gesture = gesture
        self._acting.play(220 if gesture is Gesture.LAND else 500)
        self._tilt_lid()

    def come_from(self, other: "Cup", *, clockwise: bool) -> None:
        """It curves in toward the middle, and so two that swap pass on either side."""
        self._bend = -0.4 if clockwise else 0.4
        self._origin, self._origin_look = other._spot, other.look
        self._journey.play()
        self._tilt_lid()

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
            self.frames.stop()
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
        size = self._spot.radius
        if glory := self.glory.value:
            rays = posed(foot - QPointF(0, 0.75 * radius), glory, turn=40 * (1 - glory))
            stamp(
                painter,
                centred(QPointF(), 3.4 * size, 3.4 * size),
                paint_glory,
                1.7 * size,
                pose=rays,
            )
        painter.setOpacity(1 / (1 + 1.5 * height / radius))
        shadow = QRectF(-1.55 * size, -0.6 * size, 3.4 * size, 1.6 * size)
        painter.setRenderHint(_SMOOTHING, False)  # A shadow is a blur already.
        stamp(painter, shadow, paint_cup_shadow, QPointF(), size, pose=posed(floor, radius / size))
        painter.setRenderHint(_SMOOTHING)
        painter.setOpacity(1)
        self._draw_marks(painter, floor, radius)
        self._draw_cup(painter, foot, radius)
        if self.use is Use.TARGET:
            self._draw_pointer(painter, foot - QPointF(0, 1.62 * radius + 14))
        elif self._tag:
            tag = centred(foot - QPointF(0, 0.22 * radius), 84, 34)
            paint_rounded(painter, tag, 17, theme.PAPER, theme.INK, 2)
            draw_text(painter, tag, self._tag, 23, theme.INK)

    def _tilt_lid(self) -> None:
        """A cup travels and shakes with its lid down. A peek that is still held then goes on."""
        moving = self._journey.running or (self._acting.running and self._gesture != Gesture.LAND)
        if self._die and not (self._off or moving):
            self._tilt.to(1)
        elif self._tilt.target:
            self._tilt.jump(0)

    def _draw_cup(self, painter: QPainter, foot: QPointF, radius: float) -> None:
        if self.showing:
            paint_cup(
                painter, foot, radius, self.look, Pose(self._tilt.value, self._off, self._die)
            )
            return
        # It arrives in the colours of the seat that it left, and takes on its new owner's.
        left, arrived = self._origin, min(1.0, max(0.0, 4 * self._journey.value - 3))
        _, _, lean, stretch, tall = self._attitude()
        middle = 0.7 * radius
        leaning = posed(foot - QPointF(0, middle), turn=lean + self.swing.lean).translate(0, middle)
        # Smoothing doubles the cost of a cup, and nobody can see it on one that moves this fast.
        shaking = self._acting.running and self._gesture != Gesture.LAND
        painter.setRenderHint(_SMOOTHING, not (shaking or 0.1 < self._journey.value < 0.9))
        for size, look, opacity in (
            (left.radius, self._origin_look, float(arrived < 1)),
            (self._spot.radius, self.look, arrived),
        ):
            if opacity:
                painter.setOpacity(opacity)
                pose = posed(QPointF(), stretch * radius / size, tall * radius / size) * leaning
                stamp_shut_cup(painter, size, look, pose)
        painter.setRenderHint(_SMOOTHING)
        painter.setOpacity(1)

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
        way, attitude = self._journey.value, self._attitude()
        at = self._origin.cup * (1 - way) + self._spot.cup * way
        radius = self._origin.radius * (1 - way) + self._spot.radius * way
        across = self._spot.cup - self._origin.cup
        at += QPointF(across.y(), -across.x()) * self._bend * way * (1 - way)
        height = max(0.0, -self.swing.at.imag) + attitude.up * radius
        return at + QPointF(self.swing.at.real + attitude.aside * radius, -height), radius, height

    def _attitude(self) -> Attitude:
        return attitude(self._gesture, self._acting.value, self.look)

    def _stand(self) -> None:
        at, radius, _ = self._whereabouts()
        box = QRectF(
            -_SIDE * radius, -_ABOVE * radius, 2 * _SIDE * radius, (_ABOVE + _BELOW) * radius
        )
        self._board.place(self, box.translated(at))
        self.update()

    def _swing_on(self) -> None:
        if not (comfort.now.reduced_motion or self.frames.isActive()):
            self._watch.start()
            self.frames.start()

    def _tick(self) -> None:
        self.advance(min(_LONGEST_FRAME, self._watch.restart() / 1000))
