"""Controls for options. Each wants about 48 units of height.

    sound = Toggle(self.tr("Sound"), self)                       # toggled(bool), setChecked
    pace = Choice(self.tr("Pace"), [slow, fast], self)           # chosen(index), set_index
    rounds = Stepper(self.tr("Rounds"), 1, 15, self)             # changed(value), set_value

`chosen` and `changed` are emitted for the player's changes, never for `set_index` or `set_value`.
"""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.buttons import ARROW_STEPS, RING, Button, Kind, Pressable
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.input_guard import allow_quick_repeats
from whatgui.ui.kit.labels import announce
from whatgui.ui.kit.layout import centred, inset, row
from whatgui.ui.kit.motion import Tween
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import LEFT, draw_text


class Toggle(Pressable):
    """Its text on the left, a switch on the right. On paper, pass `color=INK`."""

    def __init__(
        self, text: str, parent: QWidget | None = None, *, color: QColor = theme.PAPER
    ) -> None:
        super().__init__(text, parent)
        self._color = color
        self._on = Tween(self, ms=160)
        self.setCheckable(True)
        self.clicked.connect(self._on_clicked)

    def checkStateSet(self) -> None:
        # Unlike `toggled`, this runs even while signals are blocked.
        if self.isVisible():
            self._on.to(float(self.isChecked()))
        else:
            self._on.jump(float(self.isChecked()))

    def draw(self, painter: QPainter) -> None:
        painter.setOpacity(1 if self.isEnabled() else 0.6)
        words, switch = row(inset(self.area, 10, 2), [None, 58])
        draw_text(painter, words, self.text(), 19, self._color, align=LEFT)
        on = self._on.value
        track = centred(switch.center(), 58, 32)
        color = theme.mix(theme.PLUM.lighter(125), theme.MINT, on)
        paint_rounded(painter, track, 16, theme.mix(color, theme.WHITE, 0.15 * self.hover.value))
        knob = centred(track.center() + QPointF(26 * on - 13, 0), 25, 25)
        paint_rounded(painter, knob, 13, theme.mix(theme.PAPER, theme.INK, on))
        paint_icon(painter, inset(knob, 5), Icon.CHECK, theme.faded(theme.MINT, on))

    def _on_clicked(self) -> None:
        self.checkStateSet()
        sound.play("click")


class _Segment(Pressable):
    """One segment of a `Choice`."""

    def draw(self, painter: QPainter) -> None:
        if not self.isChecked():
            glow = theme.faded(theme.PLUM, self.hover.value)
            paint_rounded(painter, inset(self.area, RING), 13, glow)
        ink = theme.INK if self.isChecked() else theme.MIST
        draw_text(painter, inset(self.area, 10, RING), self.text(), 18, ink)


class Choice(Stage):
    """One of a few options, side by side. The arrow keys move between them."""

    chosen = Signal(int)

    def __init__(self, name: str, options: Sequence[str], parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.index = 0
        self._marker = Tween(self, ms=180)
        self.options = [_Segment(option, self) for option in options]
        for option in self.options:
            option.setCheckable(True)
            option.setAutoExclusive(True)
            option.setAccessibleDescription(name)
        self.set_index(0)
        for option in self.options:
            option.toggled.connect(self._on_toggled)

    def set_index(self, index: int) -> None:
        self.index = index
        self.options[index].setChecked(True)
        if self.isVisible():
            self._marker.to(index)
        else:
            self._marker.jump(index)

    def arrange(self) -> None:
        cells = row(self.area, [None] * len(self.options), gap=0)
        for option, cell in zip(self.options, cells, strict=True):
            self.place(option, cell)

    def draw(self, painter: QPainter) -> None:
        area = self.area
        paint_rounded(painter, inset(area, 1), 17, theme.NIGHT, theme.PLUM, 1.5)
        width = area.width() / len(self.options)
        marker = QRectF(width * self._marker.value, 0, width, area.height())
        color = theme.PAPER if self.isEnabled() else theme.MIST
        paint_rounded(painter, inset(marker, RING), 13, color)

    def _on_toggled(self, checked: bool) -> None:
        if not checked:
            return
        index = next(at for at, option in enumerate(self.options) if option.isChecked())
        if index != self.index:
            self.set_index(index)
            sound.play("click")
            self.chosen.emit(index)


class _StepButton(Button):
    """A stepper's minus or plus."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_STEPS:
            event.ignore()  # Pass it to the stepper. A plain button would move the focus.
        else:
            super().keyPressEvent(event)


class Stepper(Stage):
    """A whole number between a minus and a plus. The arrow keys change it too."""

    changed = Signal(int)

    def __init__(self, name: str, lowest: int, highest: int, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        less, more = self.tr("{name}: less"), self.tr("{name}: more")
        self.minus = _StepButton(
            less.format(name=name), self, Kind.QUIET, Icon.MINUS, icon_only=True
        )
        self.plus = _StepButton(more.format(name=name), self, Kind.QUIET, Icon.PLUS, icon_only=True)
        allow_quick_repeats(self.minus)
        allow_quick_repeats(self.plus)
        self.minus.clicked.connect(self._down)
        self.plus.clicked.connect(self._up)
        self.value = lowest
        self.set_range(lowest, highest)

    def set_range(self, lowest: int, highest: int) -> None:
        self._lowest, self._highest = lowest, highest
        self.set_value(self.value)

    def set_value(self, value: int) -> None:
        self.value = min(self._highest, max(self._lowest, value))
        for button in (self.minus, self.plus):
            button.setAccessibleDescription(str(self.value))
        self.update()

    def arrange(self) -> None:
        minus, _, plus = self._cells()
        self.place(self.minus, minus)
        self.place(self.plus, plus)

    def draw(self, painter: QPainter) -> None:
        paint_rounded(painter, inset(self.area, 1), 19, theme.NIGHT, theme.PLUM, 1.5)
        draw_text(painter, self._cells()[1], str(self.value), self.area.height() / 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := ARROW_STEPS.get(event.key()):
            self._add(step)
        else:
            event.ignore()

    def _cells(self) -> list[QRectF]:
        side = self.area.height()
        return row(self.area, [side, None, side], gap=0)

    def _down(self) -> None:
        self._add(-1)

    def _up(self) -> None:
        self._add(1)

    def _add(self, step: int) -> None:
        before = self.value
        self.set_value(before + step)
        if self.value != before:
            announce(self, str(self.value))
            self.changed.emit(self.value)
