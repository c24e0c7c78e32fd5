"""The Back button of a page that opens over another. It is in the same corner on each."""

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.icons import Icon

BACK_CORNER = QRectF(24, 16, 60, 60)


def back_button(page: QWidget) -> Button:
    name = QCoreApplication.translate("Pages", "Back")
    return Button(name, page, Kind.QUIET, Icon.LEFT, icon_only=True)
