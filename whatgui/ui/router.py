"""Chooses the window's page: Home or the table, or a subpage such as the decks over either."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, SignalInstance
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from whatgui.presenter.names import isolate
from whatgui.table.protocol.messages import Nudged, Reaction
from whatgui.table.protocol.refusals import Refusal
from whatgui.ui import translation
from whatgui.ui.app_context import AppContext
from whatgui.ui.keepsake_recorder import KeepsakeRecorder
from whatgui.ui.kit.banner import Banner
from whatgui.ui.kit.buttons import Kind
from whatgui.ui.kit.keys import banner_keys
from whatgui.ui.kit.overlay import discard, open_overlays
from whatgui.ui.preferences import Preferences
from whatgui.ui.recovery_news import RecoveryNews
from whatgui.ui.refusals import explain
from whatgui.ui.screens.home.invitation import invitation
from whatgui.ui.screens.home.page import HomePage
from whatgui.ui.table_setup import TableSetup
from whatgui.ui.window import Window

if TYPE_CHECKING:
    from whatgui.decks.editing import Editor
    from whatgui.ui.decks.page import DecksPage
    from whatgui.ui.screens.table.page import TablePage

_INVITATION_WIDTH = 650


class Router(QObject):
    """Listens to the laptop, and keeps the page and the banner in step with it.

    Pages are imported when first shown, to keep the start quick, and deleted when left.
    """

    def __init__(self, window: Window, context: AppContext) -> None:
        super().__init__(window)
        self._window = window
        self._context = context
        if code := context.profile.settings.now.language:
            translation.choose(code)
        self._preferences = Preferences(context.profile.settings, context.laptop, self)
        self._keepsakes = KeepsakeRecorder(context.profile)
        self._preferences.narrator_problem_changed.connect(self._on_narrator_problem)
        self._setup: TableSetup | None = None
        """How the table that is about to show was opened."""
        self._where: object = None
        self._game_phase: object = None
        self.home: HomePage | None = None
        self.table: TablePage | None = None
        self.subpage: QWidget | None = None
        """The decks, the history or the doctor, over the page that led there."""
        self.banner = Banner(window)
        self.banner.abandoned.connect(self._focus_page)

        window.setAcceptDrops(True)
        window.may_close = self._may_close
        window.dropped.connect(self._import_deck)
        window.resized.connect(self._place_banner)
        QShortcut(QKeySequence("F1"), window).activated.connect(self._show_lessons)
        QShortcut(banner_keys()[0], window).activated.connect(self._focus_banner)
        self._follow_laptop()

    def add_a_player(self) -> None:
        """At a table, ask for their name. On Home, open a table for this laptop first."""
        self._close_subpage()
        if self.table:
            self.table.show_local_players()
        elif self.home:
            self.home.play_on_this_laptop()

    @property
    def _page(self) -> "HomePage | TablePage":
        page = self.table or self.home
        assert page
        return page

    def _follow_laptop(self) -> None:
        """At the start, and again if the laptop takes a new identity."""
        self._laptop, self._players = laptop, players = self._context.laptop, self._context.players
        self._recovery_news = RecoveryNews(players, self)
        self._recovery_news.changed.connect(self._post_news)
        self._recovery_news.new_identity_wanted.connect(self._renew_identity)
        self._where = None
        players.events.changed.connect(self._follow)
        players.events.dismissed.connect(self._on_dismissed)
        players.events.finished.connect(self._keepsakes.keep)
        players.events.answered.connect(self._on_answered)
        players.events.reaction.connect(self._on_reaction)
        players.events.nudged.connect(self._on_nudged)
        players.turned_out.connect(self._on_turned_out)
        laptop.search()  # First, so that the replies travel while Home is built.
        self._follow()

    def _follow(self) -> None:
        self._preferences.apply()
        guest = self._players.main.guest
        self._keepsakes.follow(guest)
        # Close any subpage when a game begins or ends, or the player would miss it.
        game_phase = guest and (guest, guest.table.games, guest.table.playing)
        if game_phase != self._game_phase:
            self._game_phase = game_phase
            self._close_subpage()
        if (where := guest or "home") != self._where:
            self._where = where
            self._switch_page()
        self._page.follow()
        self._on_page_changed()

    def _on_page_changed(self) -> None:
        self._preferences.narrate(self._players.main, self.table and self.table.switcher.content)
        self._post_news()

    def _post_news(self) -> None:
        if self.table:
            bulletin = self.table.bulletin(covered=self.subpage is not None)
        else:
            bulletin = invitation(self._laptop, self.home)
        recovery = self._recovery_news.latest()
        # A quiet offer, such as a nudge, is no reason to call the player back to the window.
        pressing = recovery or (bulletin and any(d.kind is Kind.GOLD for d in bulletin.deeds))
        if self.banner.post(recovery or bulletin) and pressing:
            QApplication.alert(self._window)
        self._place_banner()

    def _place_banner(self) -> None:
        area = self._window.area
        if self.subpage:
            self.banner.hang(self.subpage, area.right())
        elif self.table:
            self.banner.hang(self.table, self.table.banner_edge)
        else:
            right = area.center().x() + _INVITATION_WIDTH - 14
            self.banner.hang(self._page, right, top=18, width=_INVITATION_WIDTH)

    def _switch_page(self) -> None:
        before = self.table or self.home
        if self.table and self.table.leave_prompt.close_after_hand_over:
            QTimer.singleShot(0, self._window, self._window.close)
        left = self.home.unfinished if self.home else None
        self.home = self.table = None
        setup, self._setup = self._setup, None
        if guest := self._players.main.guest:
            from whatgui.ui.screens.table.page import TablePage

            practising = bool(setup and setup.start_at_once)
            self.table = TablePage(
                self._context, guest, self._preferences, practising=practising, left=left
            )
            self.table.news.connect(self._on_page_changed)
        else:
            self.home = HomePage(self._laptop, self._preferences, self._context.port)
            self.home.history_wanted.connect(self._show_history)
            self.home.opened.connect(self._on_table_opened)
            self.home.language_changed.connect(self._on_language_changed)
        self._page.decks_wanted.connect(self._show_decks)
        self._page.doctor_wanted.connect(self._show_doctor)
        if before:
            discard(before)
        self._window.show_page(self._page)
        if self.table and setup and setup.pass_round:
            self.table.follow()
            self.table.show_local_players()

    def _on_language_changed(self) -> None:
        """Widgets take their words when they are made, so make Home again."""
        assert self.home
        setup = self.home.setup
        self._switch_page()
        self.home.setup = setup
        self.home.language.setFocus()
        self._follow()

    def _on_table_opened(self, setup: TableSetup) -> None:
        self._setup = setup

    def _show_decks(self) -> "DecksPage":
        from whatgui.ui.decks.page import DecksPage

        if isinstance(self.subpage, DecksPage):
            return self.subpage
        page = DecksPage(self._editor, self._tick_deck)
        self._show_subpage(page, page.closed)
        return page

    def _tick_deck(self, id: str) -> bool:
        return self.table is not None and self.table.tick_deck(id)

    def _show_history(self) -> None:
        from whatgui.ui.screens.history.page import HistoryPage

        page = HistoryPage(self._keepsakes.history)
        self._show_subpage(page, page.closed)

    def _show_doctor(self) -> None:
        from whatgui.ui.screens.doctor.page import DoctorPage

        context = self._context
        page = DoctorPage(context.only, context.port, context.profile.log)
        self._show_subpage(page, page.closed)

    def _show_subpage(self, page: QWidget, closed: SignalInstance) -> None:
        self._close_subpage()
        self.subpage = page
        closed.connect(self._on_subpage_closed)
        self._page.hide()
        self._window.show_page(page)
        self._post_news()

    def _close_subpage(self) -> None:
        if subpage := self.subpage:
            self.subpage = None
            discard(subpage)
            self._window.show_page(self._page)

    def _on_subpage_closed(self) -> None:
        self._close_subpage()
        self._page.follow()
        self._post_news()
        if focus := self._page.focusWidget():
            focus.setFocus()

    def _import_deck(self, path: Path) -> None:
        if self.table and (table := self._players.main.table) and table.playing:
            self.table.say(self.tr("Finish this game first. Then drop the questions here again."))
        else:
            self._show_decks().import_file(path)

    def _show_lessons(self) -> None:
        if not self.subpage:
            self._page.show_lessons()
            return
        from whatgui.ui.screens.help.lessons import Lessons

        Lessons(self.subpage).open()

    def _focus_banner(self) -> None:
        if self.banner.buttons:
            self.banner.buttons[0].setFocus()

    def _focus_page(self) -> None:
        if self.table and not self.subpage:
            self.table.focus_content()
        else:
            page = self.subpage or self._page
            (page.focusWidget() or page).setFocus()

    def _may_close(self) -> bool:
        if self.table and not self.table.leave_prompt.may_close():
            return False
        self._keepsakes.keep_so_far()
        return True

    def _renew_identity(self) -> None:
        self._recovery_news.deleteLater()
        self._close_subpage()
        self._context.renew_identity()
        self._follow_laptop()

    def _on_dismissed(self, why: Refusal) -> None:
        self._follow()
        if not self._recovery_news.take(why):
            self._page.say(explain(why))

    def _on_turned_out(self, name: str, why: Refusal) -> None:
        self._follow()
        self._page.say(self.tr("{name}: {reason}").format(name=isolate(name), reason=explain(why)))

    def _on_narrator_problem(self, problem: str) -> None:
        if problem and not open_overlays(self._window):  # Settings shows it in place.
            self._page.say(problem)

    def _on_answered(self, refusal: Refusal | None) -> None:
        if self.table and not (refusal and self._recovery_news.take(refusal)):
            self.table.on_answered(refusal)

    def _on_reaction(self, reaction: Reaction) -> None:
        if self.table:
            self.table.on_reaction(reaction)

    def _on_nudged(self, nudged: Nudged) -> None:
        if self.table:
            self.table.nudging.on_nudged(nudged)

    @cached_property
    def _editor(self) -> "Editor":
        """It outlives the page, so that a deleted deck can still be brought back."""
        from whatgui.decks.editing import Editor

        return Editor(self._context.library)
