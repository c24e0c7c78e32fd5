"""Home: the wordmark, the player's name, hosting, and links to every other page."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QPainter, QShowEvent

from whatgui.rules.catalog import games
from whatgui.rules.refusal import Refused
from whatgui.rules.words import is_blank
from whatgui.table.protocol import names
from whatgui.table.protocol.snapshot import Table
from whatgui.table.session import Session
from whatgui.ui import translation
from whatgui.ui.kit import theme
from whatgui.ui.kit.banner import Bulletin, Deed
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.labels import Label, Notice
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.overlay import Overlay
from whatgui.ui.kit.stage import Screen
from whatgui.ui.preferences import Preferences
from whatgui.ui.refusals import explain
from whatgui.ui.screens.home.game_picker import GamePicker
from whatgui.ui.screens.home.name_editor import NameEditor
from whatgui.ui.screens.home.nearby import SHADOW, NearbyPanel
from whatgui.ui.table_setup import TableSetup
from whatgui.ui.wordmark import paint_wordmark

_COVERS_AFTER_MS = 120
"""The covers load this long after Home is first drawn, so that the tables are listed first."""


class HomePage(Screen):
    """The page that shows while this laptop is at no table."""

    decks_wanted = Signal()
    history_wanted = Signal()
    doctor_wanted = Signal()
    language_changed = Signal()
    """This page keeps its old words, so it should be replaced."""
    opened = Signal(TableSetup)

    def __init__(self, laptop: Session, preferences: Preferences, port: int) -> None:
        super().__init__()
        self._laptop = laptop
        self._preferences = preferences
        self.setup = TableSetup.usual(preferences.settings.now)
        self.unfinished = laptop.unfinished()
        self._message = ""
        self._once_named: Callable[[], object] | None = None
        """What the player asked for before they had a name. Enter in the name's field does it."""
        self._wordmark = QRectF()
        self._drawn = False
        self.setAccessibleName(self.tr("Home"))

        motto = self.tr("Party games for laptops round one table")
        self._motto = Label(motto, self, size=21, color=theme.MIST)
        self.name_editor = NameEditor(laptop, preferences.settings, self)
        self._host = Button(self.tr("Host a table"), self, icon=Icon.CROWN)
        self._share = Button(self.tr("Play on this laptop"), self, Kind.QUIET, Icon.PERSON)
        self._practise = Button(self.tr("Practise with bots"), self, Kind.QUIET, Icon.BOT)
        self.nearby = NearbyPanel(laptop, port, self)
        self._links = []
        for text, icon, action in (
            (self.tr("How to play"), Icon.QUESTION, self.show_lessons),
            (self.tr("Decks"), Icon.CARDS, self.decks_wanted.emit),
            (self.tr("History"), Icon.CLOCK, self.history_wanted.emit),
            (self.tr("Settings"), Icon.GEAR, self._show_settings),
            (self.tr("About"), Icon.INFO, self._show_about),
        ):
            self._links.append(Button(text, self, Kind.QUIET, icon))
            self._links[-1].clicked.connect(partial(action))
        self.language = Button(self.tr("Language"), self, Kind.QUIET, Icon.GLOBE)
        self.language.clicked.connect(self._choose_language)
        self.language.setVisible(len(translation.offered()) > 1)
        self.games = GamePicker(self)
        unseen = self.tr("Type your name, so that the host can see you and let you in.")
        self._name_prompt = Label(unseen, self, size=19, color=theme.GOLD)
        self.notice = Notice(self)

        self._host.clicked.connect(self.host)
        self._share.clicked.connect(self.play_on_this_laptop)
        self._practise.clicked.connect(self._choose_practice)
        self.games.picked.connect(self._show_lessons_of)
        self.name_editor.name.textEdited.connect(self._on_name_edited)
        self.name_editor.name.returnPressed.connect(self._on_name_entered)
        self.nearby.refused.connect(self._refuse)
        self.nearby.name_wanted.connect(self._ask_for_name)
        self.nearby.failed.connect(self.say)
        self.nearby.doctor_wanted.connect(self.doctor_wanted)

    def follow(self) -> None:
        self.nearby.unfinished = self._unfinished_row(self.unfinished) if self.unfinished else None
        self.nearby.follow()
        self._host.set_kind(Kind.QUIET if self.nearby.has_main_action else Kind.GOLD)
        problem = self._laptop.warning or self._preferences.settings.problem
        text = self._message or (explain(problem) if problem else "")
        # A host does not list a laptop that has no name.
        unseen = is_blank(self._laptop.name) and bool(self._laptop.tables)
        self._name_prompt.setVisible(unseen)
        if text != self.notice.text():
            self.notice.say(text)

    def say(self, text: str) -> None:
        if text != self._message:
            self._message = text
            self.unfinished = self._laptop.unfinished()
            self.follow()

    def host(self) -> None:
        if self._has_name(self.host):
            self._open(self.setup)

    def play_on_this_laptop(self) -> None:
        """An ordinary table, which other laptops can still join, but which needs no network."""
        if self._has_name(self.play_on_this_laptop):
            self._open(replace(self.setup, pass_round=True))

    def resume(self) -> None:
        try:
            self._laptop.resume()
        except Refused as refused:
            self._refuse(refused)

    def show_lessons(self) -> None:
        self._show_lessons_of(self.setup.plan.game)

    def arrange(self) -> None:
        whole = self.area
        area = centred(whole.center(), min(whole.width(), 1440), min(whole.height(), 780))
        body, notice, links = column(area.adjusted(36, 24, -36, -14), [None, 44, 50], gap=0)
        left, right = row(body, [None, None], gap=24)
        left = row(left, [560])[0]
        heights = [116, 30, None, 24, 78, 66, 54]
        self._wordmark, motto, games, prompt, name_editor, host, ways = column(left, heights, gap=2)
        self.place(self._name_prompt, prompt)
        self.place(self._motto, motto)
        self.place(self.games, inset(games, -6, 0))
        self.place(self.name_editor, inset(name_editor, 8, 0))
        share, practise = row(inset(ways, 8, 0), [None, None], gap=4)
        self.place(self._host, inset(host, 8, 0))
        self.place(self._share, share)
        self.place(self._practise, practise)
        self.place(self.nearby, inset(right, -SHADOW).adjusted(0, 4, 0, -5))
        self.place(self.notice, notice)
        shown = [link for link in (*self._links, self.language) if link.isVisibleTo(self)]
        for link, cell in zip(shown, row(links, [190] * len(shown), 4), strict=True):
            self.place(link, cell)

    def draw(self, painter: QPainter) -> None:
        paint_wordmark(painter, inset(self._wordmark, 30, 0))
        if not self._drawn:
            self._drawn = True
            QTimer.singleShot(_COVERS_AFTER_MS, self.games, self.games.load_covers)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self.focusWidget():
            self.follow()
            (self._main_button() if self._laptop.name else self.name_editor.name).setFocus()

    def _main_button(self) -> Button:
        return self.nearby.main_button() or self._host

    def _on_name_entered(self) -> None:
        action, self._once_named = self._once_named, None
        self._main_button().setFocus()
        if action:
            action()

    def _unfinished_row(self, table: Table) -> Bulletin | None:
        company = sum(member.is_player for member in table.members) > 1
        if not (table.playing or company):
            return None
        deeds = (
            Deed(self.tr("Resume"), self.resume, Kind.GOLD),
            Deed(self.tr("Forget"), self._ask_to_forget),
        )
        if not (table.match and table.playing):
            detail = self.tr("Hosting anew replaces it.")
            return Bulletin(self.tr("Your last table"), Icon.UNDO, deeds, detail)
        detail = self.tr("{game} · Round {round}\nHosting anew replaces it.").format(
            game=games()[table.match.game].title, round=max(1, table.match.round)
        )
        return Bulletin(self.tr("Unfinished game"), Icon.UNDO, deeds, detail)

    def _ask_to_forget(self) -> None:
        card = Overlay(self, self.tr("Forget this game?"), self.tr("It cannot be resumed after."))
        card.add_button(self.tr("Keep it"))
        card.add_button(self.tr("Forget it"), self._forget, Kind.DANGER)
        card.open()

    def _forget(self) -> None:
        self.unfinished = None
        self._laptop.forget_unfinished()
        self.follow()

    def _choose_practice(self) -> None:
        if not self._has_name(self._choose_practice):
            return
        hint = self.tr("Pick a game. It is a short one, and starts at once.")
        card = Overlay(self, self.tr("Practise with bots"), hint, width=760)
        games = GamePicker()
        games.load_covers()
        games.picked.connect(card.finish)
        games.picked.connect(self._practise_game)
        card.set_body(games, 290)
        card.add_button(self.tr("Cancel"), kind=Kind.QUIET)
        card.open()

    def _practise_game(self, game: str) -> None:
        self._open(TableSetup.practice(game))

    def _open(self, setup: TableSetup) -> None:
        if not (self.unfinished and self.unfinished.playing):
            self._open_now(setup)
            return
        text = self.tr("A new table replaces the unfinished game on this laptop.")
        card = Overlay(self, self.tr("Start afresh?"), text)
        card.add_button(self.tr("Keep it"))
        card.add_button(self.tr("Replace it"), partial(self._open_now, setup), Kind.DANGER)
        card.open()

    def _open_now(self, setup: TableSetup) -> None:
        if self._laptop.table:
            return  # The second half of a double click.
        try:
            setup.carry_out(self._laptop)
        except Refused as refused:
            self._refuse(refused)
        else:
            self.opened.emit(setup)

    def _has_name(self, then: Callable[[], object]) -> bool:
        """If not, ask for one, and do `then` when it has been entered."""
        try:
            names.checked(self._laptop.name)
        except Refused as refused:
            self._ask_for_name(refused, then)
            return False
        return True

    def _ask_for_name(self, why: Refused, then: Callable[[], object]) -> None:
        self._refuse(why)
        self._once_named = then
        self.name_editor.name.setFocus()

    def _refuse(self, refused: Refused) -> None:
        self.say(explain(refused))

    def _on_name_edited(self) -> None:
        self.say("")
        self.follow()

    def _show_lessons_of(self, game: str) -> None:
        from whatgui.ui.screens.help.lessons import Lessons

        Lessons(self, game).open()

    def _show_settings(self) -> None:
        from whatgui.ui.screens.help.settings import SettingsCard

        SettingsCard(self, self._preferences).open()

    def _choose_language(self) -> None:
        from whatgui.ui.screens.home.language_menu import open_language_menu

        open_language_menu(self, self._preferences.settings, self.language_changed.emit)

    def _show_about(self) -> None:
        from whatgui.ui.screens.help.about import About

        About(self).open()
