"""A one-line text field. It is a real QLineEdit, so input methods, undo and selection all work.

name = TextField(self.tr("Your name"), self, placeholder=self.tr("Who are you?"))
line = TextField(self.tr("Your answer"), self, face=Face.HAND, bare=True)   # on your own paper
"""

from PySide6.QtCore import QEvent, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import RING
from whatgui.ui.kit.comfort import comfort
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.layout import inset
from whatgui.ui.kit.stage import area_of, painting, unit_of
from whatgui.ui.kit.surfaces import paint_focus, paint_rounded
from whatgui.ui.kit.theme import Face

_TRANSPARENT_STYLE = f"""QLineEdit {{
    background: transparent; border: none;
    color: {theme.INK.name()}; placeholder-text-color: {theme.PENCIL.name()};
}}"""


class TextField(QLineEdit):
    """Give it about 56 units of height. A `bare` one draws no box, only a line when focused."""

    def __init__(
        self,
        name: str,
        parent: QWidget | None = None,
        *,
        placeholder: str = "",
        size: float = 22,
        face: Face = Face.INTERFACE,
        icon: Icon | None = None,
        bare: bool = False,
    ) -> None:
        super().__init__(parent)
        self._size, self._face, self._icon, self._bare = size, face, icon, bare
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setFrame(False)
        self.setStyleSheet(_TRANSPARENT_STYLE)
        comfort.changed.connect(self._rescale)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show):
            self._rescale()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = area_of(self)
        with painting(self) as painter:
            if not self._bare:
                fill = theme.PAPER if self.isEnabled() else theme.MIST
                edge = theme.GOLD if self.hasFocus() else theme.mix(fill, theme.WOOD, 0.45)
                if self.hasFocus():
                    paint_focus(painter, area, 16)
                paint_rounded(painter, inset(area, RING + 0.5), 13, fill, edge)
            elif self.hasFocus():
                paint_rounded(painter, QRectF(0, area.bottom() - 3, area.width(), 3), 2, theme.INK)
            if self._icon:
                paint_icon(painter, QRectF(17, 0, 22, area.height()), self._icon, theme.PENCIL)
        super().paintEvent(event)

    def _rescale(self) -> None:
        unit = unit_of(self)
        size = min(self._size * comfort.now.text_size * unit, self.height() * 0.7)
        self.setFont(theme.font(self._face, size))
        margin = round((2 if self._bare else 17) * unit)
        self.setTextMargins(margin + (round(28 * unit) if self._icon else 0), 0, margin, 0)
