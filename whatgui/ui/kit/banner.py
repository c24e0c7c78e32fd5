"""News that wants an answer, on a strip of paper. It never takes the focus, or stops play.

self.banner.post(Bulletin(knocking, Icon.PERSON, (Deed(self.tr("Let in"), self.let_in),)))
self.place(self.banner, QRectF(190, 0, 900, self.banner.height_for(900)))
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.labels import Label, announce
from whatgui.ui.kit.layout import centred, inset, row
from whatgui.ui.kit.players import paint_token
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_paper, paint_rounded
from whatgui.ui.kit.text import LEFT, TOP_LEFT, fit

_LINE = 78
_EDGE = 6
_SHADOW = 18
_DETAIL_SIZE = 17


@dataclass(frozen=True)
class Deed:
    """Something to do, as a button will offer it."""

    text: str
    do: Callable[[], object] = field(compare=False)
    kind: Kind = Kind.QUIET
    icon: Icon | None = None


@dataclass(frozen=True)
class Bulletin:
    text: str
    mark: Icon | int
    """An icon, or a player's look."""
    deeds: tuple[Deed, ...] = ()
    detail: str = ""


class Banner(Stage):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.bulletin: Bulletin | None = None
        self.buttons: list[Button] = []
        self._mark = QRectF()
        self._text = Label("", self, size=21, color=theme.INK, align=LEFT)
        self._detail = Label("", self, size=_DETAIL_SIZE, color=theme.INK, align=TOP_LEFT)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()

    def post(self, bulletin: Bulletin | None) -> bool:
        """Show it, or with None go away. True if that changed anything."""
        before, self.bulletin = self.bulletin, bulletin
        if bulletin == before:
            return False
        deeds = bulletin.deeds if bulletin else ()
        if deeds != (before.deeds if before else ()):
            self._offer(deeds)
        self.setVisible(bulletin is not None)
        if bulletin:
            self._text.setText(bulletin.text)
            self._detail.setText(bulletin.detail)
            announce(self, bulletin.text)
            self.refresh()
        return True

    def height_for(self, width: float) -> float:
        detail = self._detail.text()
        extra = fit(detail, width - 130, 320, _DETAIL_SIZE).height + 18 if detail else 0
        return _EDGE + _LINE + extra + _SHADOW

    def arrange(self) -> None:
        paper = self._paper()
        line = QRectF(paper.left() + 12, paper.top() + 9, paper.width() - 20, _LINE - 18)
        widths = [min(280.0, fit(each.text(), 400, 30, 21).width + 44) for each in self.buttons]
        # However long the buttons' words, the news keeps some of the line.
        share = min(1.0, line.width() * 0.72 / (sum(widths) or 1))
        self._mark, text, *slots = row(line, [54, None, *(each * share for each in widths)], gap=4)
        self.place(self._text, text)
        for button, slot in zip(self.buttons, slots, strict=True):
            self.place(button, slot)
        self.place(self._detail, paper.adjusted(70, _LINE, -14, -8))

    def draw(self, painter: QPainter) -> None:
        if not self.bulletin:
            return
        paint_paper(painter, self._paper(), 20)
        disc = centred(self._mark.center(), 46, 46).translated(-3, 0)
        if isinstance(self.bulletin.mark, Icon):
            paint_rounded(painter, disc, 23, theme.PLUM)
            paint_icon(painter, inset(disc, 10), self.bulletin.mark, theme.PAPER)
        else:
            paint_token(painter, disc, self.bulletin.mark)

    def _paper(self) -> QRectF:
        return self.area.adjusted(_EDGE + 6, _EDGE, -_EDGE - 6, -_SHADOW)

    def _offer(self, deeds: tuple[Deed, ...]) -> None:
        for button in self.buttons:
            button.hide()
            button.deleteLater()
        self.buttons = [Button(deed.text, self, deed.kind) for deed in deeds]
        for index, button in enumerate(self.buttons):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(partial(self._do, index))
            button.show()

    def _do(self, index: int) -> None:
        if self.bulletin:
            self.bulletin.deeds[index].do()
