"""Choosing the window's language."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from whatgui.storage.settings import SettingsFile
from whatgui.ui import translation
from whatgui.ui.kit.banner import Deed
from whatgui.ui.kit.buttons import Kind
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.menu import Menu


def open_language_menu(over: QWidget, settings: SettingsFile, changed: Callable[[], None]) -> None:
    """Each language goes by its own name, so that its speakers can find it from any other."""

    def choose(code: str | None) -> None:
        settings.change(language=code)
        translation.choose(code)
        changed()

    automatic = QCoreApplication.translate("Home", "Same as this laptop")
    names: dict[str | None, str] = {None: automatic}
    names |= translation.offered().items()
    current = settings.now.language if settings.now.language in names else None
    entries = [
        Deed(name, partial(choose, code), Kind.GOLD, Icon.CHECK)
        if code == current
        else Deed(name, partial(choose, code))
        for code, name in names.items()
    ]
    Menu(over, QCoreApplication.translate("Home", "Language"), entries).open()
