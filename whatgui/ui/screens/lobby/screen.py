"""The lobby, for the host and for everybody else. Each dialog is imported when first opened."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from whatgui.decks.library import Library
from whatgui.presenter import plan_options
from whatgui.presenter.addresses import for_friends
from whatgui.presenter.browser_access import BrowserAccess
from whatgui.presenter.lobby import (
    HostStep,
    OtherTable,
    guest_caption,
    host_prompt,
    knock_caption,
    other_table,
)
from whatgui.presenter.plan import length, timed_game_label
from whatgui.rules.catalog import games
from whatgui.storage.settings import SettingsFile
from whatgui.table.protocol import requests
from whatgui.table.session import SeatSession, Session
from whatgui.ui.decks.preparing import Preparation
from whatgui.ui.games.contract import CORNER, look_of
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.labels import Headline, Label
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.stage import Screen
from whatgui.ui.screens.lobby.dialog import LobbyDialog
from whatgui.ui.screens.lobby.door import ROW, DoorPanel
from whatgui.ui.screens.lobby.game_boxes import GameBoxes
from whatgui.ui.screens.lobby.plan_editor import PlanEditor
from whatgui.ui.screens.lobby.rules_note import RulesNote
from whatgui.ui.screens.lobby.seat_ring import SeatRing
from whatgui.ui.screens.phones.panel import PhonePanel
from whatgui.ui.translation import language

_SIDE = 336
_BUTTON = 48
_PHONES = 136
_STEP_ICONS = {
    HostStep.GATHER: Icon.PERSON,
    HostStep.PICK: Icon.PERSON,
    HostStep.ADD_ROUNDS: Icon.PLUS,
    HostStep.START: Icon.PLAY,
}

ChooseAuthor = Callable[[Callable[[SeatSession], None]], None]


class LobbyScreen(Screen):
    """The seats and the chosen game, with the door and the house rules beside them."""

    decks_wanted = Signal()
    local_player_wanted = Signal()

    def __init__(
        self,
        laptop: Session,
        library: Library,
        settings_file: SettingsFile,
        browsers: BrowserAccess,
        choose_author: ChooseAuthor | None = None,
    ) -> None:
        """On a shared laptop, `choose_author` asks who is slipping a question in."""
        super().__init__()
        self._laptop, self._library, self._settings = laptop, library, settings_file
        self._browsers, self._choose_author = browsers, choose_author
        self._editor: PlanEditor | None = None
        self._step = HostStep.GATHER
        self._preparation = Preparation(library, self)
        self._preparation.finished.connect(self._on_prepared)
        self._other_table: OtherTable | None = None
        self._starting = False
        """Start was pressed, and waits for the decks."""
        self.dialog: LobbyDialog | None = None

        self.headline = Headline(self)
        self.ring = SeatRing(self)
        self.boxes = GameBoxes(self.ring)
        self.caption = Label("", self.ring, size=18)
        self.start = Button("", self.ring)
        self.pick = Button(self.tr("Change who plays"), self.ring, Kind.QUIET, Icon.PERSON)
        self.join_other = Button(self.tr("Join their table instead"), self.ring, icon=Icon.RIGHT)
        self.phones = PhonePanel(browsers, self)
        self.door = DoorPanel(self)
        self.note = RulesNote(library, self._preparation, self)
        self.share = Button(self.tr("Add a player on this laptop"), self, Kind.QUIET, Icon.PLUS)
        self.timed = Button(timed_game_label(language()), self, Kind.QUIET, Icon.CLOCK)
        self.rules = Button(self.tr("House rules"), self, Kind.QUIET, Icon.PENCIL)
        self.decks = Button(self.tr("Decks"), self, Kind.QUIET, Icon.CARDS)
        self.slip = Button(self.tr("Slip in a question"), self, Kind.QUIET, Icon.QUESTION)

        self.ring.arranged.connect(lambda order: self._request(requests.Arrange(tuple(order))))
        self.ring.add_bot.clicked.connect(self._add_bot)
        self.ring.picked.connect(self._open_member)
        self.phones.clicked.connect(self._open_phones)
        self.door.picked.connect(self._open_member)
        self.door.requested.connect(self._request)
        self.boxes.chosen.connect(self._choose_game)
        self.start.clicked.connect(self._start)
        self.pick.clicked.connect(self._open_lineup)
        self.join_other.clicked.connect(self._join_other_table)
        self.timed.clicked.connect(self._choose_timed_game)
        self.rules.clicked.connect(self._open_rules)
        self.decks.clicked.connect(self._open_decks)
        self.share.clicked.connect(self.local_player_wanted)
        self.slip.clicked.connect(self._open_slips)
        self.show_table()

    def show_table(self) -> None:
        if not (guest := self._laptop.guest):
            self._close_dialog()
            return
        self._update_plan_editor(guest)
        table, is_host = guest.table, self._editor is not None
        game, look = games()[table.plan.game], look_of(table.plan.game)
        benched = plan_options.benched(table)
        watchers = [each for each in table.members if each.watcher and not each.gone]

        self.ring.show_table(table, guest.me.id, benched, is_host=is_host, settled=not guest.busy)
        self.boxes.show_game(game.id, is_host=is_host)
        self.caption.setText(f"{look.tagline()}\n{length(table, table.plan, look, language())}")
        self.door.show_people(guest.door, watchers, guest.me.id, is_host=is_host)
        self.door.show_addresses(for_friends(self._laptop.addresses))
        self.door.setVisible(is_host or bool(watchers))
        self.note.show_table(table, is_host=is_host)
        self.phones.setVisible(is_host)
        self.start.setVisible(is_host)
        self.timed.setVisible(is_host and plan_options.timed(table.plan, look) != table.plan)
        self.rules.setVisible(is_host)
        self.decks.setVisible(is_host and game.question is not None)
        self.slip.setVisible(game.question is not None and not guest.me.watcher)
        if is_host:
            self._prompt_host(guest)
        else:
            self.headline.say(*guest_caption(table, guest.me, language()))
        self.join_other.setVisible(is_host and self._other_table is not None)
        may_pick = is_host and bool(benched) and self._step is not HostStep.PICK
        self.pick.setVisible(may_pick and not self._other_table)
        if self.dialog:
            self.dialog.show_table()
        self.arrange()

    def arrange(self) -> None:
        area = self.area
        self.place(self.headline, inset(QRectF(0, 6, area.width(), 80), CORNER.width(), 0))
        table, side = row(area.adjusted(14, 92, -14, -12), [None, _SIDE], gap=10)
        table = centred(table.center(), min(table.width(), 1160), min(table.height(), 760))
        self.place(self.ring, table)
        self._arrange_middle(self.ring.middle)
        # The host's column is full, so it starts beside the headline's hint.
        self._arrange_side(side.adjusted(0, -24 if self._editor else 0, 0, 0))

    def showEvent(self, event: QShowEvent) -> None:
        self.note.forget_decks()  # The decks may have been edited meanwhile.
        self.show_table()
        super().showEvent(event)
        if not (event.spontaneous() or self.dialog):
            self._first_focus().setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._close_dialog()

    def _arrange_middle(self, middle: QRectF) -> None:
        ring = self.ring
        buttons = [b for b in (self.start, self.pick, self.join_other) if b.isVisibleTo(self)]
        below: list[float] = [62, *(72, 50)[: len(buttons)]]
        heights = [min(262 if buttons else 320, middle.height() - sum(below) - 6), *below]
        boxes, caption, *cells = column(middle, heights, gap=2)
        ring.place(self.boxes, boxes)
        ring.place(self.caption, caption)
        for button, cell, width in zip(buttons, cells, (330, 290), strict=False):
            ring.place(button, centred(cell.center(), width, cell.height()))

    def _arrange_side(self, side: QRectF) -> None:
        is_host = self._editor is not None
        parts: list[tuple[list[QWidget], float | None]] = [
            ([self.phones], _PHONES),
            ([self.door], None if is_host else min(260, 68 + (ROW + 4) * len(self.door.watchers))),
            ([self.share], _BUTTON),
            ([self.note], self.note.height_for(side.width(), 160 if is_host else 290)),
            ([self.timed], _BUTTON),
            ([self.rules, self.decks], _BUTTON),
            ([self.slip], _BUTTON),
        ]
        lines = [([w for w in line if w.isVisibleTo(self)], height) for line, height in parts]
        lines = [(line, height) for line, height in lines if line]
        cells = column(side, [height for _, height in lines], gap=4)
        for (line, _), cell in zip(lines, cells, strict=True):
            places = row(cell, [None, 140][: len(line)], gap=0)
            for widget, place in zip(line, places, strict=True):
                self.place(widget, place)

    def _first_focus(self) -> QWidget:
        stops = (self.start, self.ring.add_bot, self.slip)
        return next((each for each in stops if each.isVisible() and each.isEnabled()), self)

    def _update_plan_editor(self, guest: SeatSession) -> None:
        if not self._laptop.is_host:
            if self._editor:
                self._close_dialog()
            self._editor = None
        elif not self._editor or self._editor.guest is not guest:
            self._editor = PlanEditor(guest, self._library, self._settings)
        if self._editor and guest.connected and not guest.table.playing:
            self._editor.follow_seats()

    def _prompt_host(self, guest: SeatSession) -> None:
        prompt = host_prompt(guest.table, language())
        self._step = prompt.step
        knocking = [each for each in guest.door if each.knocking]
        other = None if knocking else other_table(guest.table, self._laptop.tables, language())
        self._other_table = other
        if knocking:
            caption = knock_caption(knocking, language())
        else:
            caption = other.caption if other else prompt.caption
        advised = bool(other and other.advised)
        self.join_other.set_kind(Kind.GOLD if advised else Kind.QUIET)
        self.headline.say(*caption, yours=True)
        self._starting &= prompt.step is HostStep.START
        self.start.setText(self.tr("Shuffling…") if self._starting else prompt.button)
        self.start.set_icon(_STEP_ICONS[prompt.step])
        self.start.set_kind(Kind.QUIET if knocking or advised else Kind.GOLD)
        self.start.setEnabled(prompt.step is not HostStep.GATHER)

    def _request(self, body: requests.Body) -> None:
        if guest := self._laptop.guest:
            guest.request(body)

    def _join_other_table(self) -> None:
        if other := self._other_table:
            self._laptop.leave()
            self._laptop.knock(other.id)

    def _add_bot(self) -> None:
        members = self._laptop.table.members if self._laptop.table else ()
        like_the_last = [member.bot for member in members if member.bot][-1:]
        self._request(requests.AddBot(*like_the_last))

    def _choose_game(self, game: str) -> None:
        if editor := self._editor:
            editor.change(replace(editor.plan, game=game))

    def _choose_timed_game(self) -> None:
        if editor := self._editor:
            self._first_focus().setFocus()  # The button is about to be hidden.
            editor.change(plan_options.timed(editor.plan, look_of(editor.plan.game)))

    def _start(self) -> None:
        if not self._editor or self._editor.guest.table.playing:
            return
        plan = self._editor.plan
        if self._step is HostStep.PICK:
            self._open_lineup()
        elif self._step is HostStep.ADD_ROUNDS:
            self._open_rules()
        elif games()[plan.game].question and not self._preparation.prepare(plan.decks):
            self._starting = True
            self.show_table()
        else:
            self._request(requests.Start())

    def _on_prepared(self) -> None:
        starting, self._starting = self._starting, False
        self.note.forget_decks()
        self.show_table()
        if starting:
            self._start()

    def _open_member(self, id: str) -> None:
        from whatgui.ui.screens.lobby.member_dialog import MemberDialog

        if self._editor and (member := self._editor.guest.table.member(id)):
            self._open(MemberDialog(self, self._editor.guest, member))

    def _open_lineup(self) -> None:
        from whatgui.ui.screens.lobby.lineup_dialog import LineupDialog

        if self._editor:
            self._open(LineupDialog(self, self._editor))

    def _open_rules(self) -> None:
        from whatgui.ui.screens.lobby.house_rules_dialog import HouseRulesDialog

        if self._editor:
            self._open(HouseRulesDialog(self, self._editor))

    def tick_deck(self, id: str) -> bool:
        """Adds it to the next game's decks. False unless this player is the host."""
        if self._editor:
            self._editor.tick_deck(id)
        return self._editor is not None

    def _open_decks(self) -> None:
        from whatgui.ui.screens.lobby.decks_dialog import DecksDialog

        if self._editor:
            edit = self.decks_wanted.emit
            self._open(DecksDialog(self, self._editor, self._library, self._preparation, edit))

    def _open_phones(self) -> None:
        from whatgui.ui.screens.phones.dialog import PhoneDialog

        PhoneDialog(self, self._browsers, self._settings).open()

    def _open_slips(self) -> None:
        if self._choose_author:
            self._choose_author(self._open_slips_of)
        elif guest := self._laptop.guest:
            self._open_slips_of(guest)

    def _open_slips_of(self, author: SeatSession) -> None:
        from whatgui.ui.screens.lobby.slip_in_dialog import SlipInDialog

        self._open(SlipInDialog(self, author))

    def _open(self, dialog: LobbyDialog) -> None:
        self._close_dialog()
        self.dialog = dialog
        dialog.closed.connect(self._forget_dialog)
        dialog.open()

    def _close_dialog(self) -> None:
        if self.dialog:
            self.dialog.finish()

    def _forget_dialog(self) -> None:
        self.dialog = None
