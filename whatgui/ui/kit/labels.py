"""Text as widgets, so that screen readers find it.

hint = Label(self.tr("Hold to peek"), self, size=18, color=theme.MIST)
self.headline.say(self.tr("Your move"), self.tr("Shake your cup"))
self.notice.say(self.tr("That name is taken. Try another."))
"""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from whatgui.ui.kit import theme
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.motion import Tween
from whatgui.ui.kit.screen_reader import announce as announce
from whatgui.ui.kit.screen_reader import make_readable
from whatgui.ui.kit.stage import area_of, painting, unit_of
from whatgui.ui.kit.still import Still
from whatgui.ui.kit.surfaces import paint_focus, paint_rounded
from whatgui.ui.kit.text import CENTRE, LEFT, draw_text, fit
from whatgui.ui.kit.theme import Face


class Label(QLabel):
    """Plain text, fitted into the rectangle that it is placed in."""

    def __init__(
        self,
        text: str = "",
        parent: QWidget | None = None,
        *,
        size: float = 20,
        color: QColor = theme.PAPER,
        face: Face = Face.INTERFACE,
        align: Qt.AlignmentFlag = CENTRE,
    ) -> None:
        super().__init__(parent)
        self._size, self._color, self._face, self._align = size, color, face, align
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setText(text)

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setAccessibleName(text)

    def set_color(self, color: QColor) -> None:
        if color != self._color:
            self._color = color
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        lifted = self._face is Face.TITLE and self._color.lightnessF() > 0.5
        with painting(self) as painter:
            draw_text(
                painter,
                inset(area_of(self), 2, 0),
                self.text(),
                self._size,
                self._color,
                face=self._face,
                align=self._align,
                shadow=lifted,
            )
        self._paint_focus()

    def _paint_focus(self) -> None:
        if self.hasFocus():
            with painting(self) as painter:
                paint_focus(painter, area_of(self), 12)


class Readout(Label):
    """The words for something that is painted, such as the pot. Place it over the picture.

    It draws nothing. While a screen reader is on, Tab stops at it, unless its text is empty.
    """

    def __init__(self, parent: QWidget, text: str = "") -> None:
        super().__init__(text, parent)
        make_readable(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._paint_focus()


class Headline(Label):
    """The one large line that says whose move it is, over a hint. Give it about 84 units."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__("", parent)
        self.hint = ""
        self._entrance = Tween(self, 1.0, ms=280)
        self._picture = Still(self)
        make_readable(self)

    def say(self, text: str, hint: str = "", *, yours: bool = False) -> None:
        """Show and announce `text`, in gold if the move is `yours`. Repeating it does nothing."""
        self.set_color(theme.GOLD if yours else theme.PAPER)
        if (text, hint) == (self.text(), self.hint):
            return
        if text != self.text():
            self._entrance.play()
        self.hint = hint
        self.setText(text)
        self.setAccessibleDescription(hint)
        announce(self, f"{text}\n{hint}".strip())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            key = self.text(), self.hint, self._color.rgba()
            words, entrance = self._picture.picture(painter, self._draw_words, key), self._entrance
            painter.setOpacity(0.3 + 0.7 * entrance.value)
            painter.resetTransform()
            painter.drawPixmap(0, round(-8 * unit_of(self) * (1 - entrance.value)), words)
        self._paint_focus()

    def _draw_words(self, painter: QPainter) -> None:
        line = area_of(self)
        if self.hint:
            line, below = column(line, [line.height() * 0.62, None], gap=0)
            draw_text(painter, below, self.hint, 19, theme.MIST)
        draw_text(painter, line, self.text(), 38, self._color, shadow=True)


class Notice(Label):
    """An inline error or confirmation, invisible while empty. Give it about 48 units."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__("", parent)
        self._good = False
        self._entrance = Tween(self, 1.0, ms=200)

    def say(self, text: str, *, good: bool = False) -> None:
        """Show and announce an error, or `good` news. An empty text takes it away."""
        self._good = good
        self.setText(text)
        self._entrance.play()
        announce(self, text)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.text():
            return
        area = inset(area_of(self), 1)
        words = fit(self.text(), area.width() - 66, area.height() - 6, 18, align=LEFT)
        height = min(area.height(), words.height + 20)
        pill = centred(area.center(), min(area.width(), words.width + 68), height)
        mark = row(inset(pill, 14, 0), [24, None])[0]
        room = QRectF(mark.right() + 10, area.top() + 3, area.width() - 66, area.height() - 6)
        with painting(self) as painter:
            painter.setOpacity(self._entrance.value)
            paint_rounded(painter, pill, 14, theme.FELT if self._good else theme.RED_INK)
            paint_icon(painter, mark, Icon.CHECK if self._good else Icon.WARNING, theme.WHITE)
            draw_text(painter, room, self.text(), 18, theme.WHITE, align=LEFT)
