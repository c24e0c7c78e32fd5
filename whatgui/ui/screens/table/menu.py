"""The menu in the corner, and what it opens."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from whatgui.presenter import browser_access
from whatgui.presenter.addresses import for_friends
from whatgui.presenter.browser_access import BrowserAccess
from whatgui.presenter.choices import LocalAction, TableChoice
from whatgui.presenter.people import other_people
from whatgui.table.protocol import requests
from whatgui.table.session import SeatSession, Session
from whatgui.ui.kit.banner import Deed
from whatgui.ui.kit.buttons import Kind
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.menu import Menu
from whatgui.ui.kit.overlay import Overlay, discard
from whatgui.ui.preferences import Preferences
from whatgui.ui.screens.table.leave_prompt import LeavePrompt
from whatgui.ui.screens.table.nudging import Nudging
from whatgui.ui.screens.table.people_menu import PeopleMenu
from whatgui.ui.translation import language
from whatgui.ui.window import Window

if TYPE_CHECKING:
    from whatgui.ui.screens.table.big_screen import BigScreen


class TableMenu(QObject):
    """Builds the menu for the table as it stands, and owns the big screen."""

    doctor_wanted = Signal()
    local_players_wanted = Signal()

    def __init__(
        self,
        laptop: Session,
        guest: SeatSession,
        browsers: BrowserAccess,
        preferences: Preferences,
        people: PeopleMenu,
        leave_prompt: LeavePrompt,
        nudging: Nudging,
        page: QWidget,
    ) -> None:
        super().__init__(page)
        self._laptop = laptop
        self._guest = guest
        self._browsers = browsers
        self._preferences = preferences
        self._people = people
        self._leave_prompt = leave_prompt
        self._nudging = nudging
        self._page = page
        self.big_screen: BigScreen | None = None

    def open(self) -> None:
        full = self._page.window().isFullScreen()
        size = self.tr("Leave full screen") if full else self.tr("Full screen")
        deeds = [
            Deed(self.tr("Back to the table"), lambda: None, Kind.GOLD, Icon.LEFT),
            *map(self._nudging_deed, self._nudging.choices()),
            *(self._host_deeds() if self._laptop.is_host else ()),
            Deed(self.tr("Players on this laptop"), self.local_players_wanted.emit, icon=Icon.PLUS),
            Deed(self.tr("How to play"), self.show_lessons, icon=Icon.QUESTION),
            Deed(self.tr("Settings"), self._show_settings, icon=Icon.GEAR),
            Deed(size, self.toggle_full_screen, icon=Icon.FULL_SCREEN),
            Deed(self.tr("Check the network"), self.doctor_wanted.emit, icon=Icon.WIFI),
            Deed(self.tr("Leave the table"), self._leave_prompt.ask, icon=Icon.LEAVE),
        ]
        addresses = for_friends(self._laptop.addresses) if self._laptop.is_host else ()
        text = self.tr("This table’s address: {address}")
        text = text.format(address=addresses[0]) if addresses else ""
        Menu(self._page, self.tr("Menu"), deeds, text).open()

    def follow(self) -> None:
        if self.big_screen and self._laptop.is_host:
            self.big_screen.public_page.follow()
        else:
            self.close_big_screen()

    def show_lessons(self) -> None:
        from whatgui.ui.screens.help.lessons import Lessons

        Lessons(self._page, self._guest.game.id).open()

    def toggle_full_screen(self) -> None:
        window = self._page.window()
        assert isinstance(window, Window)
        window.toggle_full_screen()

    def close_big_screen(self) -> bool:
        if big_screen := self.big_screen:
            self.big_screen = None
            discard(big_screen)
        return True

    def _nudging_deed(self, choice: TableChoice) -> Deed:
        icon = Icon.SOUND if choice.action is LocalAction.NUDGE else Icon.CLOCK
        return Deed(choice.label, partial(self._nudging.carry_out, choice), icon=icon)

    def _host_deeds(self) -> list[Deed]:
        match, deeds = self._guest.table.match, []
        if match and match.round and self._guest.table.playing:
            pause = partial(self._guest.request, requests.Pause(not match.paused))
            if match.paused:
                deeds.append(Deed(self.tr("Play on"), pause, icon=Icon.PLAY))
            else:
                deeds.append(Deed(self.tr("Pause"), pause, icon=Icon.PAUSE))
            if not match.ending:
                deeds.append(
                    Deed(self.tr("End after this round"), self._ask_to_end, icon=Icon.FLAG)
                )
        if match and other_people(self._guest):
            deeds.append(Deed(self.tr("Players and watchers"), self._people.open, icon=Icon.PERSON))
        if self.big_screen:
            big = Deed(self.tr("Close the big screen"), self.close_big_screen, icon=Icon.SCREEN)
        else:
            big = Deed(self.tr("Open the big screen"), self._open_big_screen, icon=Icon.SCREEN)
        phones = Deed(browser_access.title(language()), self._show_phones, icon=Icon.PLUS)
        return [*deeds, phones, big]

    def _ask_to_end(self) -> None:
        text = self.tr("Whoever leads when this round is over wins.")
        card = Overlay(self._page, self.tr("End after this round?"), text)
        card.add_button(self.tr("Cancel"), kind=Kind.QUIET)
        end = partial(self._guest.request, requests.EndAfterRound())
        card.add_button(self.tr("Make it the last"), end)
        card.open()

    def _open_big_screen(self) -> None:
        from whatgui.ui.screens.table.big_screen import BigScreen

        self.big_screen = BigScreen(self._laptop, self._guest, self._browsers)
        self.big_screen.may_close = self.close_big_screen
        self._page.destroyed.connect(self.big_screen.deleteLater)
        self.follow()
        if self.big_screen:
            self.big_screen.open_beside(self._page)

    def _show_phones(self) -> None:
        from whatgui.ui.screens.phones.dialog import PhoneDialog

        PhoneDialog(self._page, self._browsers, self._preferences.settings).open()

    def _show_settings(self) -> None:
        from whatgui.ui.screens.help.settings import SettingsCard

        SettingsCard(self._page, self._preferences).open()
