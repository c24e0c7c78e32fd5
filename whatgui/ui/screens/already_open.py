"""Asks what to do when WhatGUI is started a second time on the same profile."""

from collections.abc import Callable

from PySide6.QtCore import QEventLoop, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.banner import Deed
from whatgui.ui.kit.buttons import Kind
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.menu import Menu


class AlreadyOpen(QObject):
    """Offers to show the window that is open, or to add a second player."""

    def __init__(self, window: QWidget, show_other: Callable[[], bool]) -> None:
        """`show_other` brings the other window forward, and tells whether there was one."""
        super().__init__()
        self._window = window
        self._show_other = show_other
        self._waiting = QEventLoop()
        self._add = Deed(self.tr("Add a player on this laptop"), self._agree, icon=Icon.PLUS)
        self._agreed = False

    def ask(self) -> None:
        show = Deed(self.tr("Show the open window"), self._show, Kind.GOLD, Icon.SCREEN)
        self._offer(show, self.tr("Go back to it, or let a friend play on this laptop too."))

    def wants_another_player(self) -> bool:
        """Blocks until the player has answered."""
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.lastWindowClosed.connect(self._waiting.quit)
        self._waiting.exec()
        return self._agreed

    def _offer(self, first: Deed, text: str) -> None:
        menu = Menu(self._window, self.tr("WhatGUI is already open"), [first, self._add], text)
        menu.dismissed.connect(self._waiting.quit)
        menu.open()

    def _show(self) -> None:
        if self._show_other():
            self._waiting.quit()
        else:
            close = Deed(self.tr("Close"), self._waiting.quit, Kind.GOLD)
            self._offer(close, self.tr("It is running without a window, so there is none to show."))

    def _agree(self) -> None:
        self._agreed = True
        self._waiting.quit()
