"""The table of What?: the seats, the headline, and the panel that suits the phase."""

from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from whatgui.presenter.what import captions, seats, writing
from whatgui.presenter.what.turns import is_your_move
from whatgui.rules.what.view import View
from whatgui.ui.games.background import GameBackground
from whatgui.ui.games.contract import Controls, GameScreen, Scene
from whatgui.ui.games.preloader import Preloader
from whatgui.ui.games.what.ask_panel import AskPanel
from whatgui.ui.games.what.guess_panel import GuessPanel
from whatgui.ui.games.what.panel import PhasePanel, is_new_prompt
from whatgui.ui.games.what.read_panel import ReadPanel
from whatgui.ui.games.what.score_pad import ScorePad
from whatgui.ui.games.what.table_layout import TableLayout, lay_out_table
from whatgui.ui.games.what.table_painting import paint_what_table
from whatgui.ui.games.what.write_panel import WritePanel
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.labels import Headline, Label, announce
from whatgui.ui.kit.layout import centred
from whatgui.ui.kit.screen_reader import make_readable
from whatgui.ui.kit.seat import Mention, Player, Seat
from whatgui.ui.kit.stage import painting
from whatgui.ui.kit.still import forget_pictures
from whatgui.ui.kit.theme import Face
from whatgui.ui.translation import language

# Each seat changes this long after the last, so that 17 are not all redrawn in one frame.
_SEAT_DELAY_MS = 17


def _panel_for(scene: Scene[View]) -> type[PhasePanel] | None:
    match scene.view.phase:
        case "ask" if scene.view.card:
            return AskPanel
        case "ask" | "write":
            return WritePanel
        case "read" | "pick":
            return ReadPanel
        case "guess" | "reveal":
            return GuessPanel
    return None


class WhatScreen(GameScreen[View]):
    """Shows the seats, headline and score pad, and hands each scene to the phase's panel."""

    def __init__(self, controls: Controls, parent: QWidget | None = None) -> None:
        super().__init__(controls, parent)
        self.scene: Scene[View] | None = None
        self.panel: PhasePanel | None = None
        self.seats: list[Seat] = []
        self._panels: dict[type[PhasePanel], PhasePanel] = {}
        self._pad_open = False
        self._change_was_lost = False
        self._was_in_suspense = False
        self._background = GameBackground(self)
        self._preloader = Preloader(self)
        self.headline = Headline(self)
        self.round = Label("", self, size=22, color=theme.MIST, face=Face.TITLE)
        make_readable(self.round)
        self.pad = ScorePad(self)
        self.pad.hide()
        self.pad_button = Button(self.tr("Score pad"), self, Kind.QUIET)
        self.pad_button.clicked.connect(self._toggle_pad)
        self.setAccessibleName(self.tr("The table"))

    @property
    def in_suspense(self) -> bool:
        return isinstance(self.panel, GuessPanel) and self.panel.reveal.hides_author

    def show_scene(self, scene: Scene[View]) -> None:
        before, self.scene = self.scene, scene
        if scene == before:
            return
        fresh = is_new_prompt(scene, before)
        now_yours = is_your_move(scene) and (fresh or not before or not is_your_move(before))
        if now_yours or (before and before.view.phase != scene.view.phase):
            self._pad_open = False
        pause_changed = before is not None and before.match.paused != scene.match.paused
        if (fresh or pause_changed) and self.isAncestorOf(self.window().focusWidget() or self):
            # Move the focus off the old controls, so that a late key press does nothing.
            self.setFocus()
        if scene.view.phase != "read":
            self._change_was_lost = False
        elif isinstance(self.panel, WritePanel):
            self._change_was_lost = self.panel.has_unsent_change
        self._switch_panel(scene, before)
        self._present()
        if fresh or now_yours or pause_changed:
            self._focus_first_control()

    def seat_centre(self, seat: int) -> QPointF:
        if self.scene is None or seat not in range(len(self.scene.players)):
            return self.area.center()
        return self._places(self.scene).seats[seat].center()

    def arrange(self) -> None:
        if self.scene is None:
            return
        places = self._places(self.scene)
        for panel in self._panels.values():
            panel.setGeometry(self.rect())
        for seat, rect in zip(self.seats, places.seats, strict=False):
            self.place(seat, rect)
        self.place(self.headline, places.headline)
        self.place(self.round, places.round)
        middle = places.middle
        self.place(self.pad, centred(middle.center(), min(900, middle.width()), middle.height()))
        self.place(self.pad_button, places.pad_button)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._background.paint(
                painter, self._paint_table, self.scene and len(self.scene.players)
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._pad_open and event.key() == Qt.Key.Key_Escape:
            self._toggle_pad()
        else:
            super().keyPressEvent(event)

    def _paint_table(self, painter: QPainter) -> None:
        if self.scene is not None:
            paint_what_table(painter, self._places(self.scene))

    def _places(self, scene: Scene[View]) -> TableLayout:
        area = self.area
        return lay_out_table(area.width(), area.height(), len(scene.players), scene.you)

    def _switch_panel(self, scene: Scene[View], before: Scene[View] | None) -> None:
        kind = _panel_for(scene)
        panel = None if kind is None else self._panel_of(kind)
        same_card = before is not None and _card_key(before) == _card_key(scene)
        if self.panel is not None and (panel is not self.panel or not same_card):
            self.panel.hide()
            self.panel.leave()
            if panel is not self.panel:
                forget_pictures(self.panel)
        if panel is not None and panel is not self.panel:
            panel.lower()  # Not when it is preloaded, because this repaints the whole table.
        self.panel = panel
        if panel is not None:
            panel.show_scene(scene, before)
        if before is None:
            kinds = [*([] if scene.you is None else [AskPanel]), WritePanel, ReadPanel, GuessPanel]
            self._preloader.plan(partial(self._panel_of, each) for each in kinds)

    def _panel_of(self, kind: type[PhasePanel]) -> PhasePanel:
        assert self.scene is not None
        if kind not in self._panels:
            made = self._panels[kind] = kind(self.controls, self.scene, self)
            made.setGeometry(self.rect())
            if isinstance(made, GuessPanel):
                made.reveal.stage_changed.connect(self._present)
                made.reveal.suspense_ended.connect(self._focus_first_control)
        return self._panels[kind]

    def _present(self) -> None:
        assert self.scene is not None
        scene = self.scene
        if isinstance(self.panel, GuessPanel):
            scene = self.panel.reveal.shown_so_far(scene)
        line, hint = captions.caption(scene, language())
        if self._change_was_lost:
            hint = writing.change_came_too_late(language())
        self.headline.say(line, hint, yours=is_your_move(scene))
        self.round.setText(captions.round_text(scene.view, language()))
        self._seat_players(scene)
        self.pad.show_scores(scene)
        self.pad.setVisible(self._pad_open or self.panel is None)
        if self.pad.isHidden():
            forget_pictures(self.pad)
        if self.panel is not None:
            self.panel.setVisible(not self._pad_open)
        self.pad_button.setVisible(self.panel is not None and scene.you is not None)
        self.pad_button.setText(self.tr("Put it away") if self._pad_open else self.tr("Score pad"))
        self.arrange()
        was_in_suspense, self._was_in_suspense = self._was_in_suspense, self.in_suspense
        if was_in_suspense and not self.in_suspense:
            self.suspense_ended.emit()

    def _seat_players(self, scene: Scene[View]) -> None:
        for number in range(len(self.seats), len(scene.players)):
            self.seats.append(Seat(self))
            self.seats[number].clicked.connect(partial(self._suspect, number))
        delay = 0
        for number, seat in enumerate(self.seats):
            seat.setVisible(number < len(scene.players))
            if number < len(scene.players) and seat.player != (now := _player(scene, number)):
                delay += _SEAT_DELAY_MS
                seat.show_player(now, delay)

    def _focus_first_control(self) -> None:
        stop = self.panel.initial_focus() if self.panel and not self._pad_open else None
        targets = (seat for seat in self.seats if seat.player.target)
        if (stop := stop or next(targets, None)) and stop.isEnabled():
            stop.setFocus()

    def _suspect(self, seat: int) -> None:
        if isinstance(self.panel, GuessPanel):
            self._pad_open = False
            self._present()
            self.panel.suspect(seat)

    def _toggle_pad(self) -> None:
        self._pad_open = not self._pad_open
        self._present()
        if self._pad_open:
            announce(self.pad, self.pad.accessibleDescription())
        else:
            self._focus_first_control()


def _player(scene: Scene[View], seat: int) -> Player:
    member, note = scene.players[seat], seats.note(scene, seat, language())
    return Player(
        member.name,
        member.colour,
        scene.view.scores[seat],
        note.text
        if note.about is None
        else Mention(note.wordings, scene.players[note.about].colour),
        you=seat == scene.you,
        awaited=seat in scene.view.waiting_on,
        done=seats.is_ticked(scene.view, seat),
        away=member.away or member.gone,
        bot=member.bot is not None,
        stand_in=member.stand_in and seat not in scene.view.out,
        target=seats.can_be_named(scene, seat),
    )


def _card_key(scene: Scene[View]) -> tuple[str, int, int, str | None]:
    """Changes with each new question, after which a panel's selections mean nothing."""
    view = scene.view
    return scene.match.id, view.round, view.restarts, view.question
