"""The QR code with the address beside it, or under it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.presenter import browser_access as words
from whatgui.presenter.browser_access import BrowserAccess
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Pressable
from whatgui.ui.kit.layout import column, inset, row
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import draw_text
from whatgui.ui.kit.theme import Face
from whatgui.ui.screens.phones.qr_code import paint_qr_code
from whatgui.ui.translation import language


def follow_access(access: BrowserAccess, owner: QWidget, listener: Callable[[], None]) -> None:
    """Call `listener` on every change, for as long as `owner` exists."""
    access.changed.connect(listener)
    owner.destroyed.connect(lambda: access.changed.disconnect(listener))


class PhonePanel(Pressable):
    """Shows how to join from a phone. In a tall rectangle the words go under the code."""

    focus_radius = 18.0

    def __init__(self, access: BrowserAccess, parent: QWidget) -> None:
        super().__init__(words.title(language()), parent)
        self._access = access
        follow_access(access, self, self._follow)
        self._follow()

    def draw(self, painter: QPainter) -> None:
        fill = theme.mix(theme.PANEL, theme.PLUM, 0.5 * self.hover.value)
        paint_rounded(painter, inset(self.area, 1), 18, fill, theme.PLUM, 1.5)
        code, beside, scale = self._cells()
        paint_qr_code(painter, code, self._access.url)
        title, how, address = column(beside, [36 * scale, 36 * scale, 26 * scale], gap=0)
        draw_text(painter, title, self.text(), 24 * scale, face=Face.TITLE)
        draw_text(painter, how, words.how_to_join(self._access, language()), 14 * scale, theme.MIST)
        # One line however long it is, because an address broken in two is misread.
        size = min(18 * scale, 1.9 * address.width() / max(1, len(self._access.address)))
        draw_text(painter, address, self._access.address, size, theme.GOLD)

    def _cells(self) -> tuple[QRectF, QRectF, float]:
        """The code's, the words', and how much to enlarge the words."""
        area = self.area
        if area.height() > area.width():
            code, below = column(inset(area, 16), [area.width() - 32, None], gap=6)
            return code, below, 1.45
        code, beside = row(inset(area, 6), [area.height() - 12, None], gap=4)
        return code, beside, 1.0

    def _follow(self) -> None:
        how = words.how_to_join(self._access, language())
        self.setAccessibleDescription(f"{how} {self._access.address}")
        self.update()
