"""A cup on the table: it can be shaken, peeked under, chosen, and sent to another seat."""

from enum import Enum, auto

from PySide6.QtCore import QElapsedTimer, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent

from whatgui.ui.games.cup.art.cup import (
    Pose,
    draw_shut_cup_sprite,
    paint_cup,
    paint_cup_shadow,
    paint_rays,
)
from whatgui.ui.games.cup.art.tags import CupTags, draw_tags, paint_halo, paint_pointer
from whatgui.ui.games.cup.board_layout import SeatSpot
from whatgui.ui.games.cup.gestures import Displacement, Gesture, displacement
from whatgui.ui.games.cup.swing import Swing
from whatgui.ui.games.paint_helpers import transform_at
from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.buttons import Pressable
from whatgui.ui.kit.comfort import comfort
from whatgui.ui.kit.layout import centred
from whatgui.ui.kit.motion import GLIDE, LINEAR, Tween
from whatgui.ui.kit.stage import Stage, painting
from whatgui.ui.kit.still import draw_sprite

# How far the widget reaches from the middle of the cup's base, in cup radii.
_SIDE, _ABOVE, _BELOW = 1.8, 3.2, 0.95
_SMOOTHING = QPainter.RenderHint.SmoothPixmapTransform
_FRAME_MS = 16
_LONGEST_FRAME = 0.05


class CupRole(Enum):
    """What a press on the cup does."""

    NONE = auto()
    SHAKE = auto()
    PEEK = auto()
    TARGET = auto()


class Cup(Pressable):
    """One seat's cup. When cups change hands, only the pictures do: a widget keeps its seat."""

    def __init__(self, board: Stage) -> None:
        super().__init__("", board)
        self._board = board
        self.look = 0
        self.own = False
        self.tags = CupTags()
        self.role: CupRole | None = None
        self.swing = Swing()
        self.rattled = False
        """Whether the player has shaken it hard enough to rattle."""
        self._spot = self._origin = SeatSpot(QPointF(), 1, QRectF(), QPointF(), 1)
        self._origin_look = 0
        self._bend = 0.0
        self._die: int | None = None
        self._off = 0.0
        self._gesture = Gesture.LAND
        self._grip: QPointF | None = None
        self._tilt = Tween(self, ms=240)
        self.rays = Tween(self, ms=350)
        self._gesturing = Tween(self, 1.0, curve=LINEAR)
        self._travel = Tween(self, 1.0, ms=500, curve=GLIDE)
        self._gesturing.moved.connect(self._reposition)
        self._travel.moved.connect(self._reposition)
        self._gesturing.arrived.connect(self._tilt_lid)
        self._travel.arrived.connect(self._tilt_lid)
        self.frames = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self.frames.timeout.connect(self._tick)
        self._frame_clock = QElapsedTimer()
        self.set_role(CupRole.NONE)

    @property
    def showing(self) -> int | None:
        """The die, unless the lid is down."""
        return self._die if self._tilt.value or self._off else None

    def set_spot(self, spot: SeatSpot) -> None:
        self._spot = spot
        self._reposition()

    def set_owner(self, name: str, look: int, *, own: bool) -> None:
        if (name, look, own) != (self.text(), self.look, self.own):
            self.look, self.own = look, own
            self.setText(name)

    def set_role(self, role: CupRole) -> None:
        if role is self.role:
            return
        self.let_go()
        self.hover.jump(0)
        self.role = role
        self.setCheckable(role is CupRole.TARGET)
        focusable = role in (CupRole.SHAKE, CupRole.TARGET)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if focusable else Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, role is CupRole.NONE)
        grab = role is CupRole.SHAKE
        self.setCursor(Qt.CursorShape.OpenHandCursor if grab else Qt.CursorShape.PointingHandCursor)
        self.update()

    def peek(self, die: int | None) -> None:
        """Open the cup to show `die`. With None it is shut at once: a secret never fades."""
        if (die, 0) != (self._die, self._off):
            self._die, self._off = die, 0.0
            self._tilt.jump(0)
        self._tilt_lid()

    def lift(self, die: int, off: float) -> None:
        showing = die if off else None
        if (showing, off) != (self._die, self._off):
            self._die, self._off = showing, off
            self._tilt.jump(0)

    def set_tags(self, tags: CupTags) -> None:
        if tags != self.tags:
            self.tags = tags
            self.update()

    def act(self, gesture: Gesture) -> None:
        self._gesture = gesture
        self._gesturing.play(220 if gesture is Gesture.LAND else 500)
        self._tilt_lid()

    def come_from(self, other: "Cup", *, clockwise: bool) -> None:
        """Travel here from the other cup's place, on a curve, so that two cups do not collide."""
        self._bend = -0.4 if clockwise else 0.4
        self._origin, self._origin_look = other._spot, other.look
        self._travel.play()
        self._tilt_lid()

    def start_shaking(self) -> None:
        self.rattled = False
        self.swing.automatic = True
        self._start_frames()

    def let_go(self) -> None:
        if self.swing.automatic or self.swing.hand is not None:
            self.swing.automatic, self.swing.hand, self._grip = False, None, None
            self._start_frames()

    def advance(self, seconds: float) -> None:
        """One frame of the swing."""
        swing = self.swing
        aloft = swing.at.imag < -1
        rattled = swing.advance(seconds)
        in_hand = swing.automatic or swing.hand is not None
        if in_hand and rattled:
            self.rattled = True
            sound.play("rattle")
        if not in_hand and aloft and swing.at.imag >= -1:
            sound.play("knock")
            self.act(Gesture.LAND)
        if swing.resting:
            self.frames.stop()
        self._reposition()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.flash()
        if self.role is CupRole.SHAKE and event.button() == Qt.MouseButton.LeftButton:
            self._grip, self.swing.hand, self.rattled = event.globalPosition(), 0j, False
            self._start_frames()
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is None:
            super().mouseMoveEvent(event)
            return
        pull = (event.globalPosition() - self._grip) / self._board.unit
        self.swing.hand = complex(pull.x(), pull.y())
        self._start_frames()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._grip is None:
            super().mouseReleaseEvent(event)
        elif event.button() == Qt.MouseButton.LeftButton:
            self.let_go()
            self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        # Skip the usual focus ring: the widget is much larger than the cup, which draws its own.
        with painting(self) as painter:
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        _, radius, height = self._position()
        foot = QPointF(_SIDE, _ABOVE) * radius
        floor = foot + QPointF(0, min(height, 0.25 * radius))
        size = self._spot.radius
        if rays := self.rays.value:
            spread = transform_at(foot - QPointF(0, 0.75 * radius), rays, turn=40 * (1 - rays))
            draw_sprite(
                painter,
                centred(QPointF(), 3.4 * size, 3.4 * size),
                paint_rays,
                1.7 * size,
                transform=spread,
            )
        painter.setOpacity(1 / (1 + 1.5 * height / radius))
        shadow = QRectF(-1.55 * size, -0.6 * size, 3.4 * size, 1.6 * size)
        painter.setRenderHint(_SMOOTHING, False)  # A shadow is a blur already.
        draw_sprite(
            painter,
            shadow,
            paint_cup_shadow,
            QPointF(),
            size,
            transform=transform_at(floor, radius / size),
        )
        painter.setRenderHint(_SMOOTHING)
        painter.setOpacity(1)
        self._draw_halo(painter, floor, radius)
        self._draw_cup(painter, foot, radius)
        if not self.showing:
            # The prompt is for the cup's new owner, so it waits until the cup has arrived.
            tags = self.tags._replace(prompt="") if self._travel.running else self.tags
            draw_tags(painter, foot, radius, tags)
        if self.role is CupRole.TARGET:
            painter.setOpacity(1 if self.isChecked() or self.hasFocus() else self.hover.value)
            paint_pointer(painter, foot - QPointF(0, 1.62 * radius + 14), chosen=self.isChecked())

    def _tilt_lid(self) -> None:
        """A cup travels and shakes with its lid down. A peek that is still held then goes on."""
        moving = self._travel.running or (self._gesturing.running and self._gesture != Gesture.LAND)
        if self._die and not (self._off or moving):
            self._tilt.to(1)
        elif self._tilt.target:
            self._tilt.jump(0)

    def _draw_cup(self, painter: QPainter, foot: QPointF, radius: float) -> None:
        if self.showing:
            # Somebody else's lid stays down: tilted, it would cover the headline or a name.
            opened = Pose(self._tilt.value, self._off, self._die, glass=not self.own)
            paint_cup(painter, foot, radius, self.look, opened)
            return
        # It arrives in the colours of the seat that it left, and takes on its new owner's.
        left, arrived = self._origin, min(1.0, max(0.0, 4 * self._travel.value - 3))
        _, _, lean, stretch, tall = self._displacement()
        middle = 0.7 * radius
        leaning = transform_at(foot - QPointF(0, middle), turn=lean + self.swing.lean).translate(
            0, middle
        )
        # Smoothing doubles the cost of a cup, and nobody can see it on one that moves this fast.
        shaking = self._gesturing.running and self._gesture != Gesture.LAND
        painter.setRenderHint(_SMOOTHING, not (shaking or 0.1 < self._travel.value < 0.9))
        for size, look, opacity in (
            (left.radius, self._origin_look, float(arrived < 1)),
            (self._spot.radius, self.look, arrived),
        ):
            if opacity:
                painter.setOpacity(opacity)
                pose = (
                    transform_at(QPointF(), stretch * radius / size, tall * radius / size) * leaning
                )
                draw_shut_cup_sprite(painter, size, look, pose)
        painter.setRenderHint(_SMOOTHING)
        painter.setOpacity(1)

    def _draw_halo(self, painter: QPainter, floor: QPointF, radius: float) -> None:
        peek = self.role is CupRole.PEEK
        if self.is_flashing or (self.isDown() and not peek):
            # A peek's is dim and brief, so that it does not catch a neighbour's eye.
            color = theme.PENCIL if peek else theme.GOLD
            paint_halo(painter, floor, radius, color, focused=self.hasFocus())
        elif self.role is CupRole.TARGET:
            color = theme.GOLD if self.isChecked() else theme.SKY
            paint_halo(painter, floor, radius, color, focused=self.hasFocus())
        elif self.hasFocus() and self.swing.resting:
            paint_halo(painter, floor, radius, theme.WHITE, focused=True)

    def _position(self) -> tuple[QPointF, float, float]:
        """The foot, the radius, and the height above the felt."""
        way, offset = self._travel.value, self._displacement()
        at = self._origin.cup * (1 - way) + self._spot.cup * way
        radius = self._origin.radius * (1 - way) + self._spot.radius * way
        across = self._spot.cup - self._origin.cup
        at += QPointF(across.y(), -across.x()) * self._bend * way * (1 - way)
        height = max(0.0, -self.swing.at.imag) + offset.up * radius
        return at + QPointF(self.swing.at.real + offset.aside * radius, -height), radius, height

    def _displacement(self) -> Displacement:
        return displacement(self._gesture, self._gesturing.value, self.look)

    def _reposition(self) -> None:
        at, radius, _ = self._position()
        box = QRectF(
            -_SIDE * radius, -_ABOVE * radius, 2 * _SIDE * radius, (_ABOVE + _BELOW) * radius
        )
        self._board.place(self, box.translated(at))
        self.update()

    def _start_frames(self) -> None:
        if not (comfort.now.reduced_motion or self.frames.isActive()):
            self._frame_clock.start()
            self.frames.start()

    def _tick(self) -> None:
        self.advance(min(_LONGEST_FRAME, self._frame_clock.restart() / 1000))
