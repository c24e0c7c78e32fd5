"""The QR code at its largest, with the host's switch for phones."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.presenter import browser_access as words
from whatgui.presenter.browser_access import BrowserAccess
from whatgui.storage.settings import SettingsFile
from whatgui.ui.kit import theme
from whatgui.ui.kit.controls import Toggle
from whatgui.ui.kit.labels import Label, Readout
from whatgui.ui.kit.layout import column, row
from whatgui.ui.kit.overlay import Overlay
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.text import LEFT
from whatgui.ui.screens.phones.panel import follow_access
from whatgui.ui.screens.phones.qr_code import paint_qr_code
from whatgui.ui.translation import language

_HEIGHT = 380


class _PhoneForm(Stage):
    """The code on the left, and the address and the switch on the right."""

    def __init__(self, access: BrowserAccess) -> None:
        super().__init__()
        self._access = access
        self._code = Readout(self)
        self._how = Label("", self, size=21, color=theme.INK, align=LEFT)
        self._address = Label("", self, size=40, color=theme.RED_INK, align=LEFT)
        self._tip = Label("", self, size=18, color=theme.PENCIL, align=LEFT)
        self.switch = Toggle(words.switch_label(language()), self, color=theme.INK)
        warning = words.not_sealed(language())
        self.switch.setAccessibleDescription(warning)
        self._warning = Label(warning, self, size=18, color=theme.PENCIL, align=LEFT)
        self.follow()

    def follow(self) -> None:
        access = self._access
        self._code.setText(words.code_name(language()) if access.url else "")
        self._how.setText(words.how_to_join(access, language()))
        self._address.setText(access.address)
        self._tip.setText(words.if_it_does_not_load(language()) if access.url else "")
        self.switch.setChecked(access.enabled)
        self.update()

    def arrange(self) -> None:
        code, beside = self._cells()
        self.place(self._code, code)
        widgets = self._how, self._address, self._tip, self.switch, self._warning
        cells = column(beside, [36, 56, None, 56, 104], gap=4)
        for widget, cell in zip(widgets, cells, strict=True):
            self.place(widget, cell)

    def draw(self, painter: QPainter) -> None:
        paint_qr_code(painter, self._cells()[0], self._access.url)

    def _cells(self) -> list[QRectF]:
        return row(self.area, [self.area.height(), None], gap=28)


class PhoneDialog(Overlay):
    """The switch takes effect at once, and is remembered for the next table."""

    def __init__(self, over: QWidget, access: BrowserAccess, settings: SettingsFile) -> None:
        super().__init__(over, words.title(language()), width=980)
        self._access, self._settings = access, settings
        form = _PhoneForm(access)
        self.switch = form.switch
        self.switch.clicked.connect(self._switch)
        follow_access(access, self, form.follow)
        self.set_body(form, _HEIGHT)
        self.add_button(self.tr("Done"))

    def _first_tab_stop(self) -> QWidget:
        return self.buttons[0]  # Enter must not switch off the phones that are playing.

    def _switch(self, enabled: bool) -> None:
        self._settings.change(browsers=enabled)
        self._access.set_enabled(enabled)
