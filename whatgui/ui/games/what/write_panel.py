"""The card beside your sheet: waiting for the question, writing, handing in and changing."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.presenter.what import ideas, writing
from whatgui.rules.what.actions import Write
from whatgui.rules.what.view import View
from whatgui.rules.words import tidy
from whatgui.ui.games.contract import Controls, Scene
from whatgui.ui.games.what.answer_sheet import AnswerSheet, SheetContent, writing_room
from whatgui.ui.games.what.panel import PhasePanel, is_new_prompt, show_button
from whatgui.ui.games.what.paper_art import paint_pencil
from whatgui.ui.games.what.question_card import QuestionCard
from whatgui.ui.games.what.response_field import ResponseField
from whatgui.ui.games.what.score_pad import ScorePad
from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.comfort import comfort
from whatgui.ui.kit.controls import Toggle
from whatgui.ui.kit.hold import HoldButton
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.input_guard import allow_quick_repeats
from whatgui.ui.kit.labels import Label, announce
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.motion import LINEAR, Tween
from whatgui.ui.kit.screen_reader import make_readable
from whatgui.ui.kit.stage import Stage
from whatgui.ui.translation import language

_CLOCK_MS = 100


class Pencil(Stage):
    """Jiggles at every key, so that typing gives feedback even while the text is hidden."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.jiggle = Tween(self, 1.0, ms=180, curve=LINEAR)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def draw(self, painter: QPainter) -> None:
        swing = math.sin(self.jiggle.value * math.tau)
        paint_pencil(
            painter, self.area.bottomLeft() + QPointF(8 + 4 * swing, -4), 118, swing * 3 - 76
        )


class WritePanel(PhasePanel):
    """The question beside the player's answer sheet, on which they type a response."""

    def __init__(self, controls: Controls, scene: Scene[View], parent: QWidget) -> None:
        super().__init__(controls, scene, parent)
        self._changing = False
        self._sent: str | None = None
        self._sent_at_time_up = False
        self._ideas_shown = 0
        self.card = QuestionCard(self, tilt=-2)
        self.pad = ScorePad(self)
        self.sheet = AnswerSheet(self)
        self.line = ResponseField(
            writing.field_label(language()), writing.field_placeholder(language()), self
        )
        self.pencil = Pencil(self)
        self.main_button = Button("", self, icon=Icon.CHECK)
        self.change = Button(writing.change_label(language()), self, Kind.QUIET, Icon.PENCIL)
        self.peek = HoldButton(writing.peek_label(language()), self)
        self.hide_typing = Toggle(self.tr("Hide as I type"), self)
        self.stuck = Button(ideas.stuck_label(language()), self, Kind.QUIET)
        allow_quick_repeats(self.stuck)
        self.idea = Label("", self, size=19, color=theme.GOLD)
        make_readable(self.idea)
        self.turn_over = Button(self.tr("Turn the sheet over"), self, Kind.QUIET, Icon.UNDO)
        # A click on these leaves the keyboard on the line.
        for aid in (self.peek, self.hide_typing, self.stuck):
            aid.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._clock = QTimer(self, interval=_CLOCK_MS)
        self._clock.timeout.connect(self._hand_in_at_time_up)
        self.line.written.connect(self._written)
        self.line.cover_changed.connect(self._present)
        self.line.returnPressed.connect(self.main_button.click)
        self.main_button.clicked.connect(self._hand_in)
        self.change.clicked.connect(self._change)
        self.peek.hold.changed.connect(self._peek)
        self.hide_typing.toggled.connect(self.line.set_hide_as_i_type)
        self.stuck.clicked.connect(self._next_idea)
        self.turn_over.clicked.connect(self._turn_over)

    def show_scene(self, scene: Scene[View], before: Scene[View] | None) -> None:
        self.scene, view = scene, scene.view
        self.card.show_question(view, view.category, view.question)
        if is_new_prompt(scene, before):
            self._begin(before)
        if self._sent is not None and tidy(self._sent) == self._handed_in:
            self._sent = None
            self._changing = tidy(self.line.text()) != self._handed_in
        self._present()

    def initial_focus(self) -> QWidget | None:
        return next((stop for stop in (self.line, self.change) if not stop.isHidden()), None)

    @property
    def has_unsent_change(self) -> bool:
        return self._changing and self._sent is None and tidy(self.line.text()) != self._handed_in

    def leave(self) -> None:
        self._clock.stop()
        self.line.restore("")

    def arrange(self) -> None:
        places = self.places
        middle = centred(
            places.middle.center(), places.middle.width(), min(620, places.middle.height())
        )
        if self.scene.you is None:
            self._arrange_for_watcher(middle)
            return
        self.card.text_size, self.card.tilt = 34, -2
        left, sheet = row(middle, [330, 580], gap=0)
        idea_height = 78 if self.idea.text() else 0
        card, idea, toggle, turn = column(left, [None, idea_height, 50, 52], gap=0)
        self.place(self.card, card)
        self.place(self.idea, inset(idea, 12, 0))
        self.place(self.hide_typing, inset(toggle, 20, 0))
        self.place(self.turn_over, inset(turn, 20, 0))
        self.place(self.sheet, sheet)
        if (round := self.scene.view.round) in self.sheet.side:
            room = writing_room(self.sheet.paper, self.sheet.page, self.sheet.side, round)
            room.translate(sheet.topLeft())
            self.place(self.line, inset(room, 0, 4))
            self.place(self.pencil, QRectF(room.right(), room.bottom() - 128, 84, 120))
        self.place(self.main_button, places.main_button)
        self.place(self.change, inset(places.main_button, 0, 7))
        if self.stuck.isHidden():
            self.place_aside(self.peek)
        else:
            stuck, peek = row(places.aside, [112, None], gap=0)
            self.place(self.stuck, stuck)
            self.place(self.peek, peek)

    def _arrange_for_watcher(self, middle: QRectF) -> None:
        card, pad = row(middle, [300, 620], gap=0)
        self.card.text_size, self.card.tilt = 62, -1
        face_down = centred(card.center(), card.width(), 400)
        self.place(self.card, inset(middle, 10, 12) if self.pad.isHidden() else face_down)
        self.place(self.pad, pad)

    @property
    def _may_write(self) -> bool:
        return writing.may_write(self.scene)

    @property
    def _handed_in(self) -> str | None:
        response = writing.handed_in(self.scene.view)
        return response.text if response else None

    @property
    def _is_open(self) -> bool:
        """Whether the round's line is being written on."""
        return self._may_write and (self._changing or self.scene.you in self.scene.view.waiting_on)

    def _begin(self, before: Scene[View] | None) -> None:
        view = self.scene.view
        self.peek.hold.release()
        self._ideas_shown = 0
        self.idea.setText("")
        draft = self.controls.draft if self._may_write else ""
        self._sent, self._sent_at_time_up = None, False
        self._changing = bool(draft) and tidy(draft) != self._handed_in
        self.line.restore(draft or self._handed_in or "")
        if self.scene.you is not None:
            self._present_sheet(self.scene.you)
            arriving = before is not None and view.phase == "ask" and not view.restarts
            self.sheet.open_at(max(1, view.round - 1) if arriving else view.round)
            if view.round not in self.sheet.side:
                self.sheet.turn_over()
        if self._may_write:
            self._clock.start()
        else:
            self._clock.stop()
        if view.question and before is not None:
            self.card.turn.play()
            sound.play("card", table_wide=True)
        announce(self.card, view.question or "")

    def _lines(self) -> list[str | None]:
        view = self.scene.view
        lines = list(view.sheet or ())
        if self._is_open:
            lines[view.round - 1] = self.line.text() if self.line.covered else None
        return lines

    def _present(self) -> None:
        view, you = self.scene.view, self.scene.you
        for widget in (self.sheet, self.peek):
            widget.setVisible(you is not None)
        self.turn_over.setVisible(you is not None and len(writing.sheet_sides(view.rounds)) > 1)
        self.pad.setVisible(you is None and view.phase == "ask")
        self.pad.show_scores(self.scene)
        for aid in (self.hide_typing, self.stuck):
            aid.setVisible(self._is_open)
        if not self._is_open:
            self.idea.setText("")
        if you is not None:
            self._present_sheet(you)
        on_this_side = self._is_open and view.round in self.sheet.side
        if (
            not self._is_open
            and self._may_write
            and (self.line.hasFocus() or self.main_button.hasFocus())
        ):
            self.change.show()
            self.change.setFocus()
        self.line.setVisible(on_this_side)
        self.line.set_lifted(self.peek.hold.held)
        self.pencil.setVisible(on_this_side)
        self.change.setVisible(self._may_write and not self._is_open)
        hand_in = writing.hand_in_button(self.scene, self.line.text(), language())
        show_button(self.main_button, hand_in if self._is_open else None)
        self.arrange()

    def _present_sheet(self, you: int) -> None:
        view, member, held = self.scene.view, self.scene.players[you], self.peek.hold.held
        lines = self._lines()
        scribbled = tuple(
            bool(line) and not held and not (self._is_open and round == view.round)
            for round, line in enumerate(lines, 1)
        )
        footnote = ""
        if self._is_open and self.line.covered and not held:
            footnote = self.tr("Covered. Keep typing, or hold to peek.")
        elif self._is_open and self.line.text():
            footnote = writing.length_text(self.line.text())
        page = SheetContent(
            member.name,
            member.colour,
            view.round,
            scribbled,
            view.category if view.from_table else None,
            self._is_open,
        )
        self.sheet.show_page(page, lines if held else (), footnote)

    def _written(self) -> None:
        if comfort.now.peek_by_toggle:
            self.peek.hold.release()  # Else a toggled peek would show all that is typed.
        self.controls.draft = self.line.text()
        self.pencil.jiggle.play()
        self._present()

    def _hand_in(self) -> None:
        self.line.cover()
        self._sent = self.line.text()
        sound.play("scribble")
        self.controls.play(Write(self._sent))

    def _change(self) -> None:
        self._changing = True
        if reopen := writing.reopen(self.scene):
            self.controls.play(reopen)
        self.line.restore(self._handed_in or "")
        self.sheet.open_at(self.scene.view.round)
        self._present()
        self.line.setFocus()

    def _peek(self, held: bool) -> None:
        self.line.cover()
        self._present()
        if held:
            announce(self.peek, writing.spoken_sheet(self._lines(), self.sheet.side))

    def _next_idea(self) -> None:
        offered = ideas.ideas(self.scene, language())
        self.idea.setText(offered[self._ideas_shown % len(offered)])
        self._ideas_shown += 1
        announce(self.idea, self.idea.text())
        self.arrange()

    def _turn_over(self) -> None:
        self.sheet.turn_over()
        sound.play("slip")
        self._present()
        if not self.line.isHidden():
            self.line.setFocus()

    def _hand_in_at_time_up(self) -> None:
        left = self.controls.seconds_left
        if left is None or left > 0 or not self.scene.connected:
            self._sent_at_time_up = False
        elif self._is_open and self.main_button.isEnabled() and not self._sent_at_time_up:
            self._sent_at_time_up = True
            self._hand_in()
