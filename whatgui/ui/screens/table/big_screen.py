"""The host's second window, for a TV. It is given the public view, so it has no secret to show."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from whatgui.presenter.browser_access import BrowserAccess
from whatgui.table.protocol.messages import Reaction
from whatgui.table.session import SeatSession, Session
from whatgui.ui.kit.banner import Banner, Bulletin
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.stage import Stage
from whatgui.ui.screens.table.big_screen_lobby import BigScreenLobby
from whatgui.ui.screens.table.corners import banner_edge, corner_cells
from whatgui.ui.screens.table.countdown import CountdownRing
from whatgui.ui.screens.table.reactions import show_reaction
from whatgui.ui.screens.table.screen_switcher import ScreenSwitcher
from whatgui.ui.screens.table.viewpoint import Viewpoint
from whatgui.ui.window import Window


class BigScreen(Window):
    """A window that follows the host's table, and takes no input but full screen."""

    def __init__(self, laptop: Session, guest: SeatSession, browsers: BrowserAccess) -> None:
        super().__init__()
        self.setWindowTitle(self.tr("WhatGUI: the big screen"))
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.show_page(public_page := _BigScreenPage(laptop, guest, browsers))
        self.public_page = public_page

    def open_beside(self, own: QWidget) -> None:
        """Fill another display, if there is one."""
        if others := [each for each in QGuiApplication.screens() if each is not own.screen()]:
            self.setScreen(others[0])
            self.move(others[0].geometry().topLeft())
            self.showFullScreen()
        else:
            self.show()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.toggle_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            self.toggle_full_screen()


class _BigScreenPage(Stage):
    """The public screen, with the timer and a banner for pauses."""

    def __init__(self, laptop: Session, guest: SeatSession, browsers: BrowserAccess) -> None:
        super().__init__()
        self._browsers = browsers
        self._laptop = laptop
        self._guest = guest
        self.switcher = ScreenSwitcher(guest, self._lobby, self, unattended=True)
        self._countdown = CountdownRing(guest, self)
        self._banner = Banner(self)

    def follow(self) -> None:
        guest = self._guest
        public = Viewpoint(guest, guest.table, guest.public_view, None, public=True)
        self.switcher.follow(public, is_host=False)
        self._countdown.follow()
        match = self._guest.table.match
        paused = Bulletin(self.tr("The game is paused"), Icon.PAUSE)
        self._banner.post(paused if match and match.paused else None)
        self.arrange()

    def on_reaction(self, reaction: Reaction) -> None:
        show_reaction(self.switcher, self._guest.table, reaction, with_sound=False)

    def arrange(self) -> None:
        self.switcher.setGeometry(self.rect())
        self.place(self._countdown, corner_cells(self.area)[1][-1].adjusted(-16, 0, 0, 10))
        self._banner.hang(self.switcher, banner_edge(self.area))

    def _lobby(self, switcher: ScreenSwitcher) -> QWidget:
        screen = BigScreenLobby(self._laptop, self._guest, self._browsers)
        switcher.followed.connect(screen.show_table)
        return screen
