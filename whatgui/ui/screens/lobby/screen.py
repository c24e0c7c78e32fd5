"""The lobby, for the host and for everybody else. Each card is imported when first opened."""

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from whatgui.decks.library import Library
from whatgui.rules.catalog import games
from whatgui.storage.settings import SettingsFile
from whatgui.table.protocol import requests
from whatgui.table.protocol.snapshot import Plan
from whatgui.table.session import SeatSession, Session
from whatgui.ui.decks.preparing import Preparation
from whatgui.ui.games.contract import CORNER, look_of
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.labels import Headline, Label
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.stage import Screen
from whatgui.ui.screens.lobby import options, phrases
from whatgui.ui.screens.lobby.boxes import Boxes
from whatgui.ui.screens.lobby.card import Card
from whatgui.ui.screens.lobby.door import ROW, Door
from whatgui.ui.screens.lobby.note import Note
from whatgui.ui.screens.lobby.planner import Planner
from whatgui.ui.screens.lobby.prompts import Prompts, Step
from whatgui.ui.screens.lobby.ring import Ring

_SIDE = 336
_BUTTON = 52
_RULES_LISTED = 3


class LobbyScreen(Screen):
    decks_wanted = Signal()

    def __init__(self, laptop: Session, library: Library, settings_file: SettingsFile) -> None:
        super().__init__()
        self._laptop, self._library, self._settings = laptop, library, settings_file
        self._planner: Planner | None = None
        self._deck_lines: tuple[object, list[str]] = (None, [])
        self._prompts = Prompts(self)
        self._step = Step.GATHER
        self._preparation = Preparation(library, self)
        self._preparation.finished.connect(self._on_prepared)
        self._starting = False
        """Start was pressed, and waits for the decks."""
        self.card: Card | None = None

        self.headline = Headline(self)
        self.ring = Ring(self)
        self.boxes = Boxes(self.ring)
        self.caption = Label("", self.ring, size=18)
        self.start = Button("", self.ring)
        self.pick = Button(self.tr("Change who plays"), self.ring, Kind.QUIET, Icon.PERSON)
        self.door = Door(self)
        self.note = Note(self)
        self.rules = Button(self.tr("House rules"), self, Kind.QUIET, Icon.PENCIL)
        self.decks = Button(self.tr("Decks"), self, Kind.QUIET, Icon.CARDS)
        self.slip = Button(self.tr("Slip in a question"), self, Kind.QUIET, Icon.QUESTION)

        self.ring.arranged.connect(lambda order: self._request(requests.Arrange(tuple(order))))
        self.ring.add_bot.clicked.connect(self._add_bot)
        self.ring.picked.connect(self._open_person)
        self.door.picked.connect(self._open_person)
        self.door.ordered.connect(self._request)
        self.boxes.chosen.connect(self._choose_game)
        self.start.clicked.connect(self._start)
        self.pick.clicked.connect(self._open_bench)
        self.rules.clicked.connect(self._open_rules)
        self.decks.clicked.connect(self._open_mix)
        self.slip.clicked.connect(self._open_slips)
        self.show_table()

    def show_table(self) -> None:
        if not (guest := self._laptop.guest):
            self._close_card()
            return
        self._mind_the_plan(guest)
        table, is_host = guest.table, self._planner is not None
        game = games()[table.plan.game]
        benched = options.benched(table)
        watchers = [each for each in table.members if each.watcher and not each.gone]

        self.ring.show_table(table, guest.me.id, benched, is_host=is_host, settled=not guest.busy)
        self.boxes.show_game(game.id, is_host=is_host)
        self.caption.setText(f"{look_of(game.id).tagline()}\n{phrases.length(table, table.plan)}")
        self.door.show_people(guest.door, watchers, guest.me.id, is_host=is_host)
        self.door.show_addresses(self._laptop.addresses)
        self.door.setVisible(is_host or bool(watchers))
        self.note.write(self._note_lines(guest))
        self.start.setVisible(is_host)
        self.rules.setVisible(is_host)
        self.decks.setVisible(is_host and game.question is not None)
        self.slip.setVisible(game.question is not None and not guest.me.watcher)
        if is_host:
            self._prompt_host(guest)
        else:
            self.headline.say(*self._prompts.for_guest(guest))
        self.pick.setVisible(is_host and bool(benched) and self._step is not Step.PICK)
        if self.card:
            self.card.follow()
        self.arrange()

    def arrange(self) -> None:
        area = self.area
        self.place(self.headline, inset(QRectF(0, 6, area.width(), 80), CORNER.width(), 0))
        table, side = row(area.adjusted(14, 92, -14, -12), [None, _SIDE], gap=10)
        table = centred(table.center(), min(table.width(), 1160), min(table.height(), 760))
        self.place(self.ring, table)
        self._arrange_middle(self.ring.middle)
        self._arrange_side(side)

    def showEvent(self, event: QShowEvent) -> None:
        self._deck_lines = (None, [])  # The decks may have been edited meanwhile.
        self.show_table()
        super().showEvent(event)
        if not (event.spontaneous() or self.card):
            self._first_stop().setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._close_card()

    def _arrange_middle(self, middle: QRectF) -> None:
        ring = self.ring
        buttons = [button for button in (self.start, self.pick) if button.isVisibleTo(self)]
        below: list[float] = [62, *(72, 46)[: len(buttons)]]
        heights = [min(262 if buttons else 320, middle.height() - sum(below) - 6), *below]
        boxes, caption, *cells = column(middle, heights, gap=2)
        ring.place(self.boxes, boxes)
        ring.place(self.caption, caption)
        for button, cell, width in zip(buttons, cells, (330, 250), strict=False):
            ring.place(button, centred(cell.center(), width, cell.height()))

    def _arrange_side(self, side: QRectF) -> None:
        is_host = self._planner is not None
        parts: list[tuple[list[QWidget], float | None]] = [
            ([self.door], None if is_host else min(260, 68 + (ROW + 4) * len(self.door.watchers))),
            ([self.note], self.note.height_for(side.width(), 250 if is_host else 290)),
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

    def _first_stop(self) -> QWidget:
        stops = (self.start, self.ring.add_bot, self.slip)
        return next((each for each in stops if each.isVisible() and each.isEnabled()), self)

    def _mind_the_plan(self, guest: SeatSession) -> None:
        if not self._laptop.is_host:
            if self._planner:
                self._close_card()
            self._planner = None
        elif not self._planner or self._planner.guest is not guest:
            self._planner = Planner(guest, self._library, self._settings)
        if self._planner and guest.connected and not guest.table.playing:
            self._planner.follow_seats()

    def _note_lines(self, guest: SeatSession) -> list[str]:
        table, plan, is_host = guest.table, guest.table.plan, self._planner is not None
        lines = phrases.house_rules(table, plan) or [self.tr("No house rules.")]
        if is_host and len(lines) > _RULES_LISTED:  # The door needs the room.
            lines = [" · ".join(lines)]
        if not games()[plan.game].question:
            return lines
        # The library looks at its files, which is too slow for every change at the table.
        if self._deck_lines[0] != (plan, is_host):
            self._deck_lines = ((plan, is_host), self._describe_decks(plan, is_host))
        slipped = self.tr("Slipped in by players: {count}").format(count=table.slipped)
        return [*lines, *self._deck_lines[1], *([slipped] if table.slipped else [])]

    def _describe_decks(self, plan: Plan, is_host: bool) -> list[str]:
        if is_host and not self._preparation.prepare(plan.decks):
            return [phrases.going_through()]
        gaps = phrases.gaps(self._library, plan) if is_host else ()
        return [phrases.decks(self._library, plan, is_host=is_host), *gaps]

    def _prompt_host(self, guest: SeatSession) -> None:
        prompt = self._prompts.for_host(guest.table)
        self._step = prompt.step
        knock = next((each for each in guest.door if each.knocking), None)
        lines = self._prompts.for_knock(knock.name) if knock else (prompt.line, prompt.hint)
        self.headline.say(*lines, yours=True)
        self._starting &= prompt.step is Step.START
        self.start.setText(self.tr("Shuffling…") if self._starting else prompt.button)
        self.start.set_icon(prompt.icon)
        self.start.set_kind(Kind.QUIET if knock else Kind.GOLD)
        self.start.setEnabled(prompt.step is not Step.GATHER)

    def _request(self, body: requests.Body) -> None:
        if guest := self._laptop.guest:
            guest.request(body)

    def _add_bot(self) -> None:
        members = self._laptop.table.members if self._laptop.table else ()
        like_the_last = [member.bot for member in members if member.bot][-1:]
        self._request(requests.AddBot(*like_the_last))

    def _choose_game(self, game: str) -> None:
        if planner := self._planner:
            planner.change(replace(planner.plan, game=game))

    def _start(self) -> None:
        if not self._planner or self._planner.guest.table.playing:
            return
        plan = self._planner.plan
        if self._step is Step.PICK:
            self._open_bench()
        elif self._step is Step.ADD_ROUNDS:
            self._open_rules()
        elif games()[plan.game].question and not self._preparation.prepare(plan.decks):
            self._starting = True
            self.show_table()
        else:
            self._request(requests.Start())

    def _on_prepared(self) -> None:
        starting, self._starting = self._starting, False
        self._deck_lines = (None, [])
        self.show_table()
        if starting:
            self._start()

    def _open_person(self, id: str) -> None:
        from whatgui.ui.screens.lobby.person import PersonCard

        if self._planner and (member := self._planner.guest.table.member(id)):
            self._open(PersonCard(self, self._planner.guest, member))

    def _open_bench(self) -> None:
        from whatgui.ui.screens.lobby.bench import BenchCard

        if self._planner:
            self._open(BenchCard(self, self._planner))

    def _open_rules(self) -> None:
        from whatgui.ui.screens.lobby.house_rules import HouseRulesCard

        if self._planner:
            self._open(HouseRulesCard(self, self._planner))

    def _open_mix(self) -> None:
        from whatgui.ui.screens.lobby.mix import MixCard

        if self._planner:
            edit = self.decks_wanted.emit
            self._open(MixCard(self, self._planner, self._library, self._preparation, edit))

    def _open_slips(self) -> None:
        from whatgui.ui.screens.lobby.slipping import SlipCard

        if guest := self._laptop.guest:
            self._open(SlipCard(self, guest))

    def _open(self, card: Card) -> None:
        self._close_card()
        self.card = card
        card.closed.connect(self._forget_card)
        card.open()

    def _close_card(self) -> None:
        if self.card:
            self.card.finish()

    def _forget_card(self) -> None:
        self.card = None
