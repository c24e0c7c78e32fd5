"""The table of What?: the seats, the headline, and the panel that suits the phase."""

from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from whatgui.rules.what.view import View
from whatgui.ui.games.contract import Controls, GameScreen, Scene
from whatgui.ui.games.room import Room
from whatgui.ui.games.what import script
from whatgui.ui.games.what.asking import Asking
from whatgui.ui.games.what.floor import Floor, plan_floor
from whatgui.ui.games.what.guessing import Guessing
from whatgui.ui.games.what.pad import ScorePad
from whatgui.ui.games.what.panel import Panel, is_new_prompt
from whatgui.ui.games.what.reading import Reading
from whatgui.ui.games.what.table import furnish
from whatgui.ui.games.what.writing import Writing
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.labels import Headline, Label, announce
from whatgui.ui.kit.layout import centred
from whatgui.ui.kit.seat import Seat
from whatgui.ui.kit.stage import painting
from whatgui.ui.kit.still import forget_pictures
from whatgui.ui.kit.theme import Face

# Changes ripple round the table, so that 17 seats are not all drawn afresh in one frame.
_RIPPLE_MS = 17


def _panel_for(scene: Scene[View]) -> type[Panel] | None:
    match scene.view.phase:
        case "ask" if scene.view.card:
            return Asking
        case "ask" | "write":
            return Writing
        case "read" | "pick":
            return Reading
        case "guess" | "reveal":
            return Guessing
    return None


class WhatScreen(GameScreen[View]):
    def __init__(self, controls: Controls, parent: QWidget | None = None) -> None:
        super().__init__(controls, parent)
        self.scene: Scene[View] | None = None
        self.panel: Panel | None = None
        self.seats: list[Seat] = []
        self._panels: dict[type[Panel], Panel] = {}
        self._pad_is_out = False
        self._room = Room(self)
        self.headline = Headline(self)
        self.round = Label("", self, size=22, color=theme.MIST, face=Face.TITLE)
        self.pad = ScorePad(self)
        self.pad.hide()
        self.pad_button = Button(self.tr("Score pad"), self, Kind.QUIET)
        self.pad_button.clicked.connect(self._toggle_pad)
        self.setAccessibleName(self.tr("The table"))

    def show_scene(self, scene: Scene[View]) -> None:
        before, self.scene = self.scene, scene
        if scene == before:
            return
        fresh = is_new_prompt(scene, before)
        called = script.is_yours(scene) and (fresh or not before or not script.is_yours(before))
        if called or (before and before.view.phase != scene.view.phase):
            self._pad_is_out = False
        halted = before is not None and before.match.paused != scene.match.paused
        if (fresh or halted) and self.isAncestorOf(self.window().focusWidget() or self):
            # With nothing to do the focus rests here, where a stray key presses nothing.
            self.setFocus()
        self._switch_panel(scene, before)
        self._present()
        if fresh or called or halted:
            self._start_keyboard()

    def seat_centre(self, seat: int) -> QPointF:
        if self.scene is None or seat not in range(len(self.scene.players)):
            return self.area.center()
        return self._floor(self.scene).seats[seat].center()

    def arrange(self) -> None:
        if self.scene is None:
            return
        floor = self._floor(self.scene)
        for panel in self._panels.values():
            panel.setGeometry(self.rect())
        for seat, rect in zip(self.seats, floor.seats, strict=False):
            self.place(seat, rect)
        self.place(self.headline, floor.headline)
        self.place(self.round, floor.round)
        middle = floor.middle
        self.place(self.pad, centred(middle.center(), min(900, middle.width()), middle.height()))
        self.place(self.pad_button, floor.pad_button)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._room.paint(painter, self._furnish, self.scene and len(self.scene.players))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._pad_is_out and event.key() == Qt.Key.Key_Escape:
            self._toggle_pad()
        else:
            super().keyPressEvent(event)

    def _furnish(self, painter: QPainter) -> None:
        if self.scene is not None:
            furnish(painter, self._floor(self.scene))

    def _floor(self, scene: Scene[View]) -> Floor:
        area = self.area
        return plan_floor(area.width(), area.height(), len(scene.players), scene.you)

    def _switch_panel(self, scene: Scene[View], before: Scene[View] | None) -> None:
        kind = _panel_for(scene)
        if kind is not None and kind not in self._panels:
            made = self._panels[kind] = kind(self.controls, scene, self)
            made.setGeometry(self.rect())
            made.lower()
            if isinstance(made, Guessing):
                made.reveal.moved_on.connect(self._present)
                made.reveal.eased.connect(self._start_keyboard)
        panel = None if kind is None else self._panels[kind]
        same_deal = before is not None and _deal(before) == _deal(scene)
        if self.panel is not None and (panel is not self.panel or not same_deal):
            self.panel.hide()
            self.panel.leave()
            forget_pictures(self.panel)
        self.panel = panel
        if panel is not None:
            panel.show_scene(scene, before)

    def _present(self) -> None:
        assert self.scene is not None
        scene = self.scene
        if isinstance(self.panel, Guessing):
            scene = self.panel.reveal.told(scene)
        self.headline.say(*script.cue(scene), yours=script.is_yours(scene))
        self.round.setText(script.round_text(scene.view))
        self._seat_players(scene)
        self.pad.show_scores(scene)
        self.pad.setVisible(self._pad_is_out or self.panel is None)
        if self.pad.isHidden():
            forget_pictures(self.pad)
        if self.panel is not None:
            self.panel.setVisible(not self._pad_is_out)
        self.pad_button.setVisible(self.panel is not None and scene.you is not None)
        self.pad_button.setText(
            self.tr("Put it away") if self._pad_is_out else self.tr("Score pad")
        )
        self.arrange()

    def _seat_players(self, scene: Scene[View]) -> None:
        for number in range(len(self.seats), len(scene.players)):
            self.seats.append(Seat(self))
            self.seats[number].clicked.connect(partial(self._suspect, number))
        wait = 0
        for number, seat in enumerate(self.seats):
            seat.setVisible(number < len(scene.players))
            if number < len(scene.players) and seat.player != (now := script.seated(scene, number)):
                wait += _RIPPLE_MS
                seat.show_player(now, wait)

    def _start_keyboard(self) -> None:
        stop = self.panel.first_stop() if self.panel and not self._pad_is_out else None
        targets = (seat for seat in self.seats if seat.player.target)
        if (stop := stop or next(targets, None)) and stop.isEnabled():
            stop.setFocus()

    def _suspect(self, seat: int) -> None:
        if isinstance(self.panel, Guessing):
            self._pad_is_out = False
            self._present()
            self.panel.suspect(seat)

    def _toggle_pad(self) -> None:
        self._pad_is_out = not self._pad_is_out
        self._present()
        if self._pad_is_out:
            announce(self.pad, self.pad.accessibleDescription())
        else:
            self._start_keyboard()


def _deal(scene: Scene[View]) -> tuple[str, int, int, str | None]:
    view = scene.view
    return scene.match.id, view.round, view.restarts, view.question
