"""What this laptop found when it checked the dice."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from whatgui.presenter.verdict import verdict_text
from whatgui.table.keepsake import Keepsake
from whatgui.ui.kit import theme
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.labels import Label
from whatgui.ui.kit.layout import centred, inset
from whatgui.ui.kit.stage import area_of, painting
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import LEFT, draw_text, fit
from whatgui.ui.translation import language

_STYLES = {
    True: (theme.FELT, Icon.CHECK),
    False: (theme.RED_INK, Icon.WARNING),
    None: (theme.PANEL, Icon.QUESTION),
}


class VerdictLine(Label):
    """The verdict in a coloured pill, about 40 units high. Invisible without dice."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__("", parent)
        self._fair: bool | None = None

    def show_verdict(self, keepsake: Keepsake) -> None:
        self._fair = keepsake.fair
        self.setText(verdict_text(keepsake.verdict, language()))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.text():
            return
        area, (fill, icon) = inset(area_of(self), 1), _STYLES[self._fair]
        words = fit(self.text(), area.width() - 64, area.height(), 17, align=LEFT)
        pill = centred(area.center(), words.width + 62, area.height())
        room = QRectF(pill.left() + 44, 1, area.width() - 64, area.height())
        with painting(self) as painter:
            paint_rounded(painter, pill, 20, fill, theme.mix(fill, theme.WHITE, 0.2), 1.5)
            paint_icon(painter, QRectF(pill.left() + 14, 1, 20, area.height()), icon, theme.WHITE)
            draw_text(painter, room, self.text(), 17, theme.WHITE, align=LEFT)
