"""The reveal's animation: a drum roll, the author's name, and points that fly to the pad."""

import math
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.presenter.what.guessing import without_author, without_points
from whatgui.rules.what.view import View
from whatgui.table.protocol.snapshot import Member
from whatgui.ui.games.contract import Scene
from whatgui.ui.games.what.flip import FlipAnimation, FlipFace
from whatgui.ui.games.what.paper_art import turned
from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.motion import LINEAR, Beat, Tween
from whatgui.ui.kit.players import paint_token, player_color
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.still import Still
from whatgui.ui.kit.surfaces import paint_glow, paint_rounded
from whatgui.ui.kit.text import LEFT, draw_text
from whatgui.ui.kit.theme import Face

_DRUM_ROLL_MS = 1700
_NAMING_MS = 1700
CONFETTI_ROOM = 90
_CONFETTI = 44
_NAMING = 1
"""The index of the stage in which the author is named."""


class AuthorPlate(Stage):
    """A blank token that trembles, and then turns over to be the author's."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.drum_roll = Beat(self, 1.0, _DRUM_ROLL_MS, LINEAR)
        self.naming = Beat(self, 1.0, _NAMING_MS, LINEAR)
        self._turn = FlipAnimation(self)
        self.naming.moved.connect(self._open)
        self._author: Member | None = None
        self._verdict = ""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_author(self, author: Member | None, verdict: str) -> None:
        if (author, verdict) != (self._author, self._verdict):
            self._author, self._verdict = author, verdict
            self.setAccessibleName(author.name if author else "")
            self.setAccessibleDescription(verdict)
            self.update()

    def draw(self, painter: QPainter) -> None:
        width = min(470, self.area.width() - 2 * CONFETTI_ROOM - 28)
        plate = centred(self.area.center(), width, 132)
        if self._author is None:
            self._draw_mystery(painter, centred(plate.center(), 112, 112))
            return
        self._draw_confetti(painter)
        draw = partial(self._draw_author, plate=plate, author=self._author)
        front = FlipFace(draw, (self._author, self._verdict))
        self._turn.paint(painter, front, front)

    def _draw_author(self, painter: QPainter, plate: QRectF, author: Member) -> None:
        color = player_color(author.colour)
        paint_rounded(painter, plate, 66, theme.PANEL, color, 4)
        token, words = row(plate.adjusted(12, 10, -30, -10), [112, None], gap=14)
        paint_token(painter, token, author.colour)
        name, verdict = column(words, [68, None], gap=0)
        draw_text(painter, name, author.name, 48, color, align=LEFT)
        draw_text(painter, verdict, self._verdict, 21, align=LEFT)

    def _open(self) -> None:
        """The plate starts edge on, and has turned to the front a fifth of the way in."""
        self._turn.jump(min(1.0, 0.5 + 2.5 * self.naming.value))

    def _draw_mystery(self, painter: QPainter, disc: QRectF) -> None:
        drum_roll = self.drum_roll.value if self.drum_roll.running else 0
        # It waits on the slip's edge, clear of the arrows that come your way.
        disc.translate(0, -58 * (1 - drum_roll) ** 3)
        paint_glow(painter, inset(disc, -45), theme.GOLD, 0.3 + 0.7 * drum_roll)
        swell = 0.8 + 0.4 * drum_roll
        with turned(painter, disc.center(), 12 * drum_roll * math.sin(50 * drum_roll**2), swell):
            paint_rounded(painter, disc, 56, theme.PANEL, theme.GOLD, 4)
            draw_text(painter, disc, "?", 72, theme.GOLD, face=Face.TITLE)

    def _draw_confetti(self, painter: QPainter) -> None:
        burst = min(1.0, self.naming.value * 1.3)
        if burst == 1:
            return
        area, reach = self.area, 0.35 + 0.65 * (1 - (1 - burst) ** 3)
        for piece in range(_CONFETTI):
            angle = math.tau * piece / _CONFETTI
            way = QPointF(math.cos(angle) * area.width(), math.sin(angle) * area.height())
            at = area.center() + way * reach * (0.47 - piece * 3 % 5 * 0.035)
            color = theme.faded(player_color(piece % 8), 3 * (1 - burst))
            with turned(painter, at, piece * 47 + burst * 300):
                painter.fillRect(centred(at, 17, 9), color)


class FlyingPoints(Stage):
    """Points on their way from a seat to the pad."""

    def __init__(self, points: int, start: QPointF, end: QPointF, parent: QWidget) -> None:
        super().__init__(parent)
        self._points, self._start, self._end = points, start, end
        self._picture = Still(self)

    def rect_at(self, along: float) -> QRectF:
        lift = QPointF(0, 90 * math.sin(math.pi * along))
        return centred(self._start + (self._end - self._start) * along - lift, 56, 56)

    def draw(self, painter: QPainter) -> None:
        self._picture.paint(painter, self._draw_face)

    def _draw_face(self, painter: QPainter) -> None:
        paint_rounded(painter, inset(self.area, 2), 28, theme.GOLD, theme.INK)
        draw_text(painter, inset(self.area, 4), f"+{self._points}", 26, theme.INK)


class RevealSequence(QObject):
    """Plays the reveal's stages in order, and says how much of the result may be shown."""

    stage_changed = Signal()
    suspense_ended = Signal()

    def __init__(self, plate: AuthorPlate, slide: Tween, flight: Tween) -> None:
        super().__init__(plate)
        self._stages = (plate.drum_roll, plate.naming, slide, flight)
        self._stage = len(self._stages)
        for stage in self._stages:
            stage.arrived.connect(self._advance)

    @property
    def suspense(self) -> bool:
        """Until the author's name has been up for long enough to read."""
        return self._stage <= _NAMING

    def start(self) -> None:
        self._stage = 0
        for stage in self._stages:
            stage.jump(0)
        sound.play("drumroll", table_wide=True)
        self._stages[0].play()

    def skip(self) -> None:
        self._stage = len(self._stages)
        for stage in self._stages:
            stage.jump(1)

    def shown_so_far(self, scene: Scene[View]) -> Scene[View]:
        """The scene without whatever the animation has yet to show."""
        if scene.view.phase != "reveal" or self._stage == len(self._stages):
            return scene
        return without_points(scene) if self._stage else without_author(scene)

    def _advance(self) -> None:
        self._stage += 1
        if self._stage == _NAMING:
            sound.play("reveal", table_wide=True)
        self.stage_changed.emit()
        if self._stage == _NAMING + 1:
            self.suspense_ended.emit()
        if self._stage < len(self._stages):
            self._stages[self._stage].play()
        else:
            sound.play("chip", table_wide=True)
