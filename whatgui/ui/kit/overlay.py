"""A modal dialog, drawn as a card inside the window. The game goes on behind it.

    ask = Overlay(self, self.tr("Leave the game?"), self.tr("A bot will play for you."))
    ask.add_button(self.tr("Stay"))
    ask.add_button(self.tr("Leave"), self.leave, Kind.DANGER)
    ask.open()

The first button takes the focus, so make it the harmless one. Escape closes the card. For more
than words, `set_body` takes any widget. An overlay deletes itself once closed.
"""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from whatgui.ui.kit import theme
from whatgui.ui.kit.banner import Banner
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.keys import belongs_to_window
from whatgui.ui.kit.labels import Label, announce
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.motion import Tween
from whatgui.ui.kit.screen_reader import update_tab_stops
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_paper
from whatgui.ui.kit.text import fit
from whatgui.ui.kit.theme import Face

_MARGIN = 32
_GAP = 14
_TITLE = 64
_BUTTONS = 62


class Overlay(Stage):
    """Covers the window and keeps the focus until it is closed. `over` is the page that owns it.

    Only the window's banner stays in reach, so that a knock or a lost host can still be answered.
    """

    dismissed = Signal()  # By Escape, and not by a button.
    closed = Signal()  # In any way.

    def __init__(self, over: QWidget, title: str, text: str = "", *, width: float = 620) -> None:
        super().__init__(over.window())
        self.hide()
        self.over = over
        self.buttons: list[Button] = []
        self._width = width
        self._card = QRectF()
        self._body: QWidget | None = None
        self._body_height = 0.0
        self._focus_before: QWidget | None = None
        self._is_open = False
        direct = Qt.FindChildOption.FindDirectChildrenOnly
        self._banner = self.window().findChild(Banner, options=direct)
        self._banner_foot = 0.0
        self._title = Label(title, self, size=38, color=theme.INK, face=Face.TITLE)
        self._text = Label(text, self, size=21, color=theme.INK)
        self._entrance = Tween(self, ms=200)
        self._entrance.moved.connect(self.arrange)
        self.setAccessibleName(title)
        self.setAccessibleDescription(text)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)

    def add_button(
        self, text: str, action: Callable[[], object] | None = None, kind: Kind = Kind.GOLD
    ) -> Button:
        """Add a button that closes the card and then calls `action`."""
        button = Button(text, self, kind)
        button.clicked.connect(self.finish)
        if action:
            # Qt would pass `checked` to an action that has an optional parameter.
            button.clicked.connect(lambda: action())
        self.buttons.append(button)
        return button

    def set_body(self, body: QWidget, height: float) -> None:
        """Put `body`, `height` units high, on the paper between the text and the buttons."""
        body.setParent(self)
        self._body, self._body_height = body, height

    def open(self) -> None:
        self._focus_before = self.window().focusWidget()
        self._is_open = True
        self.window().installEventFilter(self)
        self.setGeometry(self.window().rect())
        self.show()
        self.raise_()
        if self._banner:
            self._banner.hung.connect(self._follow_banner)
            self._banner.note_card(self, is_open=True)
        self._first_tab_stop().setFocus()
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._keep_focus)
        self._entrance.play()
        announce(self, f"{self._title.text()}\n{self._text.text()}")

    def finish(self) -> None:
        """Close the card, and give the focus back."""
        if not self._is_open:
            return
        self._is_open = False
        if self._banner:
            self._banner.hung.disconnect(self._follow_banner)
            self._banner.note_card(self, is_open=False)
        before = self._focus_before
        if before is not None and isValid(before) and before.isVisible():
            before.setFocus()
        self.hide()
        self.deleteLater()
        self.closed.emit()

    def arrange(self) -> None:
        area = self.area
        foot = self._banner_foot
        width = min(self._width, area.width() - 2 * _MARGIN)
        parts: list[tuple[QWidget, float]] = [(self._title, _TITLE)]
        if words := self._text.text():
            parts.append((self._text, fit(words, width - 2 * _MARGIN - 6, 360, 21).height + 8))
        if self._body is not None:
            parts.append((self._body, self._body_height))
        heights = [height for _, height in parts] + ([_BUTTONS] if self.buttons else [])
        height = min(
            sum(heights) + _GAP * (len(heights) - 1) + 52,
            area.height() - max(_MARGIN, foot + _GAP + 6),
        )
        rise = QPointF(0, 28 * (1 - self._entrance.value))
        self._card = centred(area.center() + rise, width, height)
        if foot:
            self._card.moveTop(max(self._card.top(), foot + 6))
        cells = column(inset(self._card, _MARGIN, 26), heights, _GAP)
        for (widget, _), cell in zip(parts, cells, strict=False):
            self.place(widget, cell)
        slots = row(cells[-1], [250] * len(self.buttons), gap=8)
        for button, slot in zip(self.buttons, slots, strict=True):
            self.place(button, slot)

    def draw(self, painter: QPainter) -> None:
        painter.fillRect(self.area, theme.faded(theme.NIGHT, 0.8 * self._entrance.value))
        paint_paper(painter, self._card, 26)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            # Accepting it keeps the shortcuts of the screen behind from firing.
            event.setAccepted(not belongs_to_window(event))
            return True
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self.window().rect())
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.finish()
            self.dismissed.emit()

    def focusNextPrevChild(self, next: bool) -> bool:
        update_tab_stops()
        if stops := self._tab_stops():
            focused = self.window().focusWidget()
            at = stops.index(focused) if focused in stops else -1
            stops[(at + (1 if next else -1)) % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def _follow_banner(self) -> None:
        assert self._banner
        if self._banner.buttons:
            self._banner.raise_()
        else:
            self._banner.stackUnder(open_overlays(self)[0])
        if self._banner.foot != self._banner_foot:
            self._banner_foot = self._banner.foot
            self.refresh()

    def _tab_stops(self) -> list[QWidget]:
        body = [] if self._body is None else [self._body, *self._body.findChildren(QWidget)]
        tab = Qt.FocusPolicy.TabFocus.value
        return [
            widget
            for widget in (*body, *self.buttons)
            if widget.focusPolicy().value & tab and widget.isEnabled() and widget.isVisibleTo(self)
        ]

    def _first_tab_stop(self) -> QWidget:
        stops = self._tab_stops()
        return stops[0] if stops else self

    def _keep_focus(self) -> None:
        """If the screen behind takes the focus, take it back, and return it there on closing."""
        focused = QApplication.focusWidget()
        if not self._is_open or focused is None or focused.window() is not self.window():
            return
        on_top = open_overlays(self)[-1] is self
        in_banner = self._banner is not None and self._banner.isAncestorOf(focused)
        if on_top and focused is not self and not (in_banner or self.isAncestorOf(focused)):
            self._focus_before = focused
            self._first_tab_stop().setFocus()


def open_overlays(widget: QWidget) -> list[Overlay]:
    """The open overlays of the widget's window, the topmost last."""
    return [card for card in widget.window().findChildren(Overlay) if card._is_open]


def discard(page: QWidget) -> None:
    """Delete a page, and close any overlay that it opened."""
    for card in reversed(open_overlays(page)):
        if isValid(card.over) and (card.over is page or page.isAncestorOf(card.over)):
            card.finish()
    page.hide()
    page.deleteLater()
