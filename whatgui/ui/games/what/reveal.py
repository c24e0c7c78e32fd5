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
from whatgui.ui.kit.labels import Readout, announce
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.motion import LINEAR, Beat, Tween
from whatgui.ui.kit.players import paint_token, player_color
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.still import Still
from whatgui.ui.kit.surfaces import paint_glow, paint_rounded
from whatgui.ui.kit.text import LEFT, draw_text, fit
from whatgui.ui.kit.theme import Face

_NAMING_MS = 1700
CONFETTI_ROOM = 90
_CONFETTI = 44
_NAMING = 1
"""The index of the stage in which the author is named."""


class UnknownAuthor(Stage):
    """The blank token beside the picked slip. It glows in the suspense, and then trembles."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.drum_roll = Beat(self, 1.0, curve=LINEAR)
        self.suspense = Tween(self, ms=500)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def draw(self, painter: QPainter) -> None:
        along = self.drum_roll.value if self.drum_roll.running else 0
        lit, disc = max(along, self.suspense.value), centred(self.area.center(), 96, 96)
        paint_glow(painter, inset(disc, -30), theme.GOLD, 0.2 + 0.8 * lit)
        with turned(painter, disc.center(), 12 * along * math.sin(50 * along**2), 0.8 + 0.3 * lit):
            paint_rounded(painter, disc, 48, theme.mix(theme.PANEL, theme.GOLD, lit), theme.GOLD, 4)
            draw_text(
                painter, disc, "?", 64, theme.mix(theme.GOLD, theme.INK, lit), face=Face.TITLE
            )


class AuthorPlate(Stage):
    """The author's name, as the largest thing on screen. It turns over in a burst of confetti."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.naming = Beat(self, 1.0, _NAMING_MS, LINEAR)
        self._turn = FlipAnimation(self)
        self.naming.moved.connect(self._open)
        self._author: Member | None = None
        self._verdict = ""
        self._readout = Readout(self)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_author(self, author: Member | None, verdict: str) -> None:
        if (author, verdict) != (self._author, self._verdict):
            self._author, self._verdict = author, verdict
            self._readout.setText(verdict)
            announce(self, verdict)
            self.update()

    def arrange(self) -> None:
        self.place(self._readout, self._plate)

    def draw(self, painter: QPainter) -> None:
        if self._author is not None:
            self._draw_confetti(painter)
            draw = partial(self._draw_author, author=self._author)
            front = FlipFace(draw, (self._author, self._verdict))
            self._turn.paint(painter, front, front)

    @property
    def _plate(self) -> QRectF:
        return inset(self.area, CONFETTI_ROOM + 8)

    def _draw_author(self, painter: QPainter, author: Member) -> None:
        color = player_color(author.colour)
        paint_rounded(painter, self._plate, 36, color, theme.PAPER, 4)
        name, below = column(inset(self._plate, 22, 12), [None, 64], gap=0)
        draw_text(painter, name, author.name, 140, theme.INK)
        width = fit(self._verdict, below.width() - 72, below.height(), 26, align=LEFT).width
        token, verdict = row(below, [60, width + 4], gap=12)
        paint_rounded(painter, centred(token.center(), 62, 62), 31, theme.PANEL)
        paint_token(painter, inset(token, 3), author.colour)
        draw_text(painter, verdict, self._verdict, 26, theme.INK, align=LEFT)

    def _open(self) -> None:
        """The plate starts edge on, and has turned to the front a fifth of the way in."""
        self._turn.jump(min(1.0, 0.5 + 2.5 * self.naming.value))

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

    def __init__(self, drum_roll: Tween, naming: Tween, slide: Tween, flight: Tween) -> None:
        super().__init__(drum_roll)
        self._stages = (drum_roll, naming, slide, flight)
        self._stage = len(self._stages)
        for stage in self._stages:
            stage.arrived.connect(self._advance)

    @property
    def suspense(self) -> bool:
        """Until the author's name has been up for long enough to read."""
        return self._stage <= _NAMING

    @property
    def finished(self) -> bool:
        return self._stage == len(self._stages)

    @property
    def hides_author(self) -> bool:
        return self._stage < _NAMING

    def start(self, drum_roll_seconds: float) -> None:
        self._stage = 0
        for stage in self._stages:
            stage.jump(0)
        self._stages[0].play(round(1000 * drum_roll_seconds))

    def skip(self) -> None:
        self._stage = len(self._stages)
        for stage in self._stages:
            stage.jump(1)

    def shown_so_far(self, scene: Scene[View]) -> Scene[View]:
        """The scene without whatever the animation has yet to show."""
        if scene.view.phase != "reveal" or self.finished:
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
