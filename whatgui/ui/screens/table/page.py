"""The window at a table: the current screen, with the corner buttons and refusals over it."""

from functools import partial
from typing import TYPE_CHECKING, get_args

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from whatgui.table.protocol.messages import Feeling, Reaction
from whatgui.table.protocol.refusals import Refusal
from whatgui.table.protocol.snapshot import Table
from whatgui.table.session import SeatSession
from whatgui.ui.app_context import AppContext
from whatgui.ui.decks.preparing import Preparation
from whatgui.ui.games.contract import CORNER, GameScreen, look_of
from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.banner import Bulletin
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.labels import Notice
from whatgui.ui.kit.layout import centred, inset
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.text import set_tip
from whatgui.ui.preferences import Preferences
from whatgui.ui.refusals import explain
from whatgui.ui.screens.table.corners import banner_edge, corner_cells
from whatgui.ui.screens.table.countdown import CountdownRing
from whatgui.ui.screens.table.leave_prompt import LeavePrompt
from whatgui.ui.screens.table.menu import TableMenu
from whatgui.ui.screens.table.news_feed import NewsFeed
from whatgui.ui.screens.table.nudging import Nudging
from whatgui.ui.screens.table.pass_round import PassRound
from whatgui.ui.screens.table.people_menu import PeopleMenu
from whatgui.ui.screens.table.reactions import ReactionButton, show_reaction
from whatgui.ui.screens.table.screen_switcher import ScreenSwitcher

if TYPE_CHECKING:
    from whatgui.ui.screens.help.coach import Coach
    from whatgui.ui.screens.table.local_players_card import LocalPlayersCard

_NOTICE_MS = 6000


class _Dimmer(Stage):
    """Dims a game that is standing still."""

    def draw(self, painter: QPainter) -> None:
        painter.fillRect(self.area, theme.faded(theme.NIGHT, 0.45))


class TablePage(Stage):
    """All that this laptop's players see, from the lobby to the winner."""

    decks_wanted = Signal()
    doctor_wanted = Signal()
    news = Signal()
    """The `bulletin` or the screen has changed, though the table has not."""

    def __init__(
        self,
        context: AppContext,
        guest: SeatSession,
        preferences: Preferences,
        *,
        practising: bool,
        left: Table | None,
    ) -> None:
        super().__init__()
        self._context = context
        self._players = players = context.players
        self._laptop = laptop = players.main
        self._guest = guest
        self._practising = practising
        self._alerts: set[object] = set()
        self._has_the_turn = False
        self._local_players_card: LocalPlayersCard | None = None

        self.switcher = ScreenSwitcher(guest, self._lobby, self, unattended=False)
        self.pass_round = PassRound(players, guest, self)
        self.pass_round.changed.connect(self._on_view_chosen)
        self.pass_round.holder_changed.connect(self._clear_notice)
        self.switcher.curtain_lifted.connect(self.pass_round.lift_curtain)
        self.switcher.other_player_wanted.connect(self.pass_round.ask_who_takes_it)
        self.switcher.signal_sent.connect(self.pass_round.send_signal)
        self.switcher.winner_named.connect(self._name_winner_on_big_screen)
        self._dimmer = _Dimmer(self)
        self._dimmer.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.notice = Notice(self)
        self._notice_timer = QTimer(self, singleShot=True, interval=_NOTICE_MS)
        self._notice_timer.timeout.connect(partial(self.say, ""))
        self.countdown = CountdownRing(guest, self)
        people = PeopleMenu(guest, self)
        self.leave_prompt = LeavePrompt(players, guest, self)
        self.leave_prompt.refused.connect(self.say)
        self.nudging = Nudging(players, guest, self)
        self.nudging.changed.connect(self.news)
        self.menu = TableMenu(
            laptop,
            guest,
            context.browsers,
            preferences,
            people,
            self.leave_prompt,
            self.nudging,
            self,
        )
        self.menu.doctor_wanted.connect(self.doctor_wanted)
        self.menu.local_players_wanted.connect(self.show_local_players)
        self._news_feed = NewsFeed(
            context, guest, left, people, self.pass_round, self.nudging, self
        )
        self._news_feed.changed.connect(self.news)
        self._news_feed.refused.connect(self.say)
        self.coach = self._make_coach() if practising else None
        self._add_corners()
        # The lobby usually loads the decks, but a resumed game can reach Play again without it.
        if laptop.is_host and guest.table.match:
            Preparation(context.library, self).prepare(guest.table.plan.decks)

    def follow(self) -> None:
        guest, match = self._guest, self._guest.table.match
        self._practising &= guest.busy and not match
        focus = self.window().focusWidget()
        self.switcher.follow(
            self.pass_round.follow(), is_host=self._laptop.is_host, dealing=self._practising
        )
        # When the focused control goes away, Qt moves the focus to a corner button, and the
        # player's next Space would press it.
        focus_now = self.window().focusWidget()
        if focus_now is None or (focus_now is not focus and focus_now in self._corners):
            self.focus_content()
        self.menu.follow()
        self.leave_prompt.follow()
        self.countdown.follow()
        if self._local_players_card:
            self._local_players_card.follow()
        shared, acting = self.pass_round.is_shared, self.pass_round.acting
        self._pass_on.setVisible(shared)
        watching = acting.me.watcher or bool(match and acting.seat is None)
        self._full_screen.setVisible(watching and not shared)
        handing_over = self._laptop.handing_over_to is not None
        self._dimmer.setVisible(handing_over or not guest.connected or bool(match and match.paused))
        if self.coach:
            self.coach.follow()
        self._alert_the_player()

    def bulletin(self, *, covered: bool) -> Bulletin | None:
        """The banner's news. While a subpage has `covered` this one, that includes refusals."""
        if covered and self.notice.text():
            return Bulletin(self.notice.text(), Icon.WARNING)
        return self._news_feed.latest(lobby_in_sight=not (covered or self._guest.table.match))

    @property
    def banner_edge(self) -> float:
        return banner_edge(self.area)

    def focus_content(self) -> None:
        if content := self.switcher.content:
            last = content.focusWidget()
            usable = last and last.isVisibleTo(content) and last.isEnabled()
            (last if usable else content).setFocus()

    def say(self, text: str) -> None:
        if self._local_players_card:
            self._local_players_card.say(text)
            return
        self.notice.say(text)
        if text:
            self._notice_timer.start()
        self.news.emit()

    def on_answered(self, refusal: Refusal | None) -> None:
        if refusal:
            self.say(explain(refusal))
            if isinstance(self.switcher.content, GameScreen):
                self.switcher.content.on_refused()
        elif self.notice.text():
            self.say("")

    def on_reaction(self, reaction: Reaction) -> None:
        show_reaction(self.switcher, self._guest.table, reaction, with_sound=True)
        if self.menu.big_screen:
            self.menu.big_screen.public_page.on_reaction(reaction)

    def show_lessons(self) -> None:
        self.menu.show_lessons()

    def show_local_players(self) -> None:
        from whatgui.ui.screens.table.local_players_card import LocalPlayersCard

        if not self._local_players_card:
            self._local_players_card = card = LocalPlayersCard(self, self._players)
            card.closed.connect(self._forget_local_players_card)
            card.open()

    def arrange(self) -> None:
        self.switcher.setGeometry(self.rect())
        self._dimmer.setGeometry(self.rect())
        left, right = corner_cells(self.area)
        for widget, cell in zip(self._corners, (*left, left[-1], *right), strict=True):
            self.place(widget, cell)
        self.place(self.notice, inset(QRectF(0, 104, self.area.width(), 52), CORNER.width(), 0))
        if self.coach:
            self.place(self.coach, centred(QPointF(self.area.center().x(), 83), 900, 54))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape or event.isAutoRepeat():
            event.ignore()
        else:
            self.menu.open()

    def _make_coach(self) -> "Coach":
        from whatgui.ui.screens.help.coach import Coach

        coach = Coach(self._guest, self._context.profile.settings, self)
        coach.dismissed.connect(self.focus_content)
        return coach

    def _add_corners(self) -> None:
        buttons = []
        for text, icon, action in (
            (self.tr("Menu"), Icon.MENU, self.menu.open),
            (self.tr("How to play"), Icon.QUESTION, self.menu.show_lessons),
            (self.tr("Full screen"), Icon.FULL_SCREEN, self.menu.toggle_full_screen),
            (self.tr("Pass the laptop"), Icon.PERSON, self.pass_round.ask_who_takes_it),
        ):
            buttons.append(Button(text, self, Kind.QUIET, icon, icon_only=True))
            buttons[-1].clicked.connect(action)
        self._full_screen, self._pass_on = buttons[-2:]  # They share a place, and never both show.
        faces = [ReactionButton(feeling, self) for feeling in get_args(Feeling)]
        for number, face in enumerate(faces, 1):
            keys = QKeySequence(f"Ctrl+{number}")
            set_tip(
                face, f"{face.text()} ({keys.toString(QKeySequence.SequenceFormat.NativeText)})"
            )
            face.clicked.connect(partial(self._react, face.feeling))
            shortcut = QShortcut(keys, self)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(face.click)
        for button in (*buttons, *faces):
            # A click leaves the focus where it was: in a half-written answer, say.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._corners: list[QWidget] = [*buttons, self.countdown, *faces]

    def _react(self, feeling: Feeling) -> None:
        self.pass_round.acting.react(feeling)

    def _name_winner_on_big_screen(self) -> None:
        if self.menu.big_screen:
            self.menu.big_screen.public_page.switcher.name_winner()

    def _on_view_chosen(self) -> None:
        self.follow()
        self.news.emit()

    def _clear_notice(self) -> None:
        """A refusal is about one player's move, and the next must not read it."""
        self.notice.say("")

    def _forget_local_players_card(self) -> None:
        self._local_players_card = None

    def tick_deck(self, id: str) -> bool:
        """False unless this player is the host, in the lobby."""
        from whatgui.ui.screens.lobby.screen import LobbyScreen

        content = self.switcher.content
        return isinstance(content, LobbyScreen) and content.tick_deck(id)

    def _lobby(self, switcher: ScreenSwitcher) -> QWidget:
        from whatgui.ui.screens.lobby.screen import LobbyScreen

        context = self._context
        lobby = LobbyScreen(
            self._laptop,
            context.library,
            context.profile.settings,
            context.browsers,
            self.pass_round.choose_author,
        )
        lobby.local_player_wanted.connect(self.show_local_players)
        lobby.decks_wanted.connect(self.decks_wanted)
        switcher.followed.connect(lobby.show_table)
        return lobby

    def _alert_the_player(self) -> None:
        """Chime and flash the taskbar, once for each move or knock that waits for this player."""
        guest, match = self._guest, self._guest.table.match
        seats = {each.seat for each in self._players.seats}
        alerts: set[object] = {visitor.key for visitor in guest.door if visitor.knocking}
        awaited = guest.view.waiting_on if guest.view else ()
        if match and seats.intersection(awaited):
            alerts.add((match.id, match.prompt))
        # No chime when several players are asked at once, or every laptop would sound together.
        alone = len(awaited) == 1 and seats.issuperset(awaited)
        if (
            alone
            and not self._has_the_turn
            and guest.view.phase not in look_of(guest.game.id).hushed
        ):
            sound.play("turn")
        self._has_the_turn = alone
        if alerts - self._alerts and not self.isActiveWindow():
            QApplication.alert(self.window())
        self._alerts = alerts
