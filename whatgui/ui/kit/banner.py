"""A notification with optional buttons. It never takes the focus or blocks the page under it.

self.banner.post(Bulletin(knocking, Icon.PERSON, (Deed(self.tr("Let in"), self.let_in),)))
self.banner.hang(self.page, right=self.area.right())
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.labels import Label, announce
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.players import paint_token
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_paper, paint_rounded
from whatgui.ui.kit.text import LEFT, TOP_LEFT, fit

_WIDTH = 490
_LINE = 72
_TWO_LINES = 94
_EDGE = 6
_SHADOW = 18
_DETAIL_SIZE = 17
_MARK = 50
_NARROWEST_TEXT = 170
_ANY_WIDTH = 2**24 - 1  # Qt's QWIDGETSIZE_MAX


@dataclass(frozen=True)
class Deed:
    """A button of a banner or a menu: its text, its callback and its look."""

    text: str
    do: Callable[[], object] = field(compare=False)
    kind: Kind = Kind.QUIET
    icon: Icon | None = None


@dataclass(frozen=True)
class Bulletin:
    """What a banner shows: a line of text, a picture, buttons and an optional paragraph."""

    text: str
    mark: Icon | int
    """An icon, or the index of a player's colour and emblem."""
    deeds: tuple[Deed, ...] = ()
    detail: str = ""


class Banner(Stage):
    """Shows one `Bulletin` at a time, on a strip of paper at the top of the window."""

    abandoned = Signal()
    """The focus was in the banner, and the page should take it back."""
    hung = Signal()

    def __init__(self, parent: Stage) -> None:
        super().__init__(parent)
        self.bulletin: Bulletin | None = None
        self.buttons: list[Button] = []
        self._stage = parent
        self._mark = QRectF()
        self._cards: set[int] = set()
        self._place = QRectF(0, 0, _WIDTH, 0)
        self._narrowed: dict[Label, int] = {}
        self._text = Label("", self, size=21, color=theme.INK, align=LEFT)
        self._detail = Label("", self, size=_DETAIL_SIZE, color=theme.INK, align=TOP_LEFT)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()

    def post(self, bulletin: Bulletin | None) -> bool:
        """Show `bulletin`, or hide for None. Returns whether that is a change. Call `hang` next."""
        before, self.bulletin = self.bulletin, bulletin
        if bulletin == before:
            return False
        deeds = bulletin.deeds if bulletin else ()
        if deeds != (before.deeds if before else ()):
            self._replace_buttons(deeds)
        self.setVisible(bulletin is not None)
        if bulletin:
            self._text.setText(bulletin.text)
            self._detail.setText(bulletin.detail)
            announce(self, bulletin.text)
            self.refresh()
        return True

    def hang(self, page: QWidget, right: float, top: float = 0, width: float = _WIDTH) -> None:
        """Place the banner over `page`, and narrow the labels that it would otherwise cover."""
        self._place = QRectF(right - width, top, width, 0)
        self._fit()
        before, self._narrowed = (
            self._narrowed,
            self._overlapped_labels(page) if self.bulletin else {},
        )
        for label in filter(isValid, before | self._narrowed):
            if before.get(label) != self._narrowed.get(label):
                label.setMaximumWidth(self._narrowed.get(label, _ANY_WIDTH))
                if isinstance(stage := label.parentWidget(), Stage):
                    stage.arrange()

    def note_card(self, card: QWidget, *, is_open: bool) -> None:
        """While a card is open, a banner with buttons lies over it, and leaves out its detail."""
        (self._cards.add if is_open else self._cards.discard)(id(card))
        # A page closes its cards as it hides, which may be while the window is being destroyed.
        if isValid(self._stage):
            self._fit()

    @property
    def foot(self) -> float:
        """How far down a card must start to leave the buttons clear; 0 if there are none."""
        return self._place.top() + self._paper().bottom() if self.buttons else 0

    def arrange(self) -> None:
        paper, head = self._paper(), self._head_height(self.area.width())
        room = QRectF(paper.left() + 10, paper.top() + 6, paper.width() - 18, head - 12)
        widths = self._button_widths()
        if head == _TWO_LINES:
            above, below = column(room, [None, 48], gap=0)
            self._mark, text = row(above, [_MARK - 6, None], gap=0)
            slots = row(below, widths, gap=0)
        else:
            self._mark, text, *slots = row(inset(room, 0, 4), [_MARK, None, *widths], gap=2)
        self.place(self._text, text)
        for button, slot in zip(self.buttons, slots, strict=True):
            self.place(button, slot)
        self.place(self._detail, paper.adjusted(18, head, -14, -8))

    def draw(self, painter: QPainter) -> None:
        if not self.bulletin:
            return
        paint_paper(painter, self._paper(), 20)
        side = min(44.0, self._mark.height() - 2)
        disc = centred(self._mark.center(), side, side).translated(-2, 0)
        if isinstance(self.bulletin.mark, Icon):
            paint_rounded(painter, disc, 22, theme.PLUM)
            paint_icon(painter, inset(disc, side * 0.22), self.bulletin.mark, theme.PAPER)
        else:
            paint_token(painter, disc, self.bulletin.mark)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.abandoned.emit()
        else:
            event.ignore()

    def _fit(self) -> None:
        detail, width = "" if self._cards else self._detail.text(), self._place.width()
        extra = fit(detail, width - 70, 360, _DETAIL_SIZE).height + 14 if detail else 0
        height = _EDGE + self._head_height(width) + extra + _SHADOW
        self._stage.place(self, self._place.adjusted(0, 0, 0, height))
        self._detail.setVisible(bool(detail))
        self.hung.emit()

    def _paper(self) -> QRectF:
        return self.area.adjusted(_EDGE + 6, _EDGE, -_EDGE - 6, -_SHADOW)

    def _button_widths(self) -> list[float]:
        return [fit(button.text(), 400, 30, 18).width + 40 for button in self.buttons]

    def _head_height(self, width: float) -> float:
        """Buttons that would leave the text too little room get a line of their own."""
        spare = width - 4 * _EDGE - 24 - _MARK - sum(self._button_widths())
        return _LINE if spare >= _NARROWEST_TEXT else _TWO_LINES

    def _overlapped_labels(self, page: QWidget) -> dict[Label, int]:
        """The labels that start to the left of the banner, each with its width up to it."""
        widths = {}
        for label in page.findChildren(Label):
            corner = label.mapTo(self._stage, QPoint()) - self.pos()
            beside = corner.y() < self._paper().bottom() * self.unit
            in_sight = not label.visibleRegion().isEmpty()
            if beside and in_sight and -corner.x() >= _NARROWEST_TEXT * self.unit:
                widths[label] = -corner.x()
        return widths

    def _replace_buttons(self, deeds: tuple[Deed, ...]) -> None:
        if any(button.hasFocus() for button in self.buttons):
            self.abandoned.emit()
        for button in self.buttons:
            button.hide()
            button.deleteLater()
        self.buttons = [Button(deed.text, self, deed.kind) for deed in deeds]
        for index, button in enumerate(self.buttons):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(partial(self._run_callback, index))
            button.show()

    def _run_callback(self, index: int) -> None:
        if self.bulletin:
            self.bulletin.deeds[index].do()
