"""The questioner's card: choose a question, fill in its blank, and ask it."""

import math
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.presenter.model import ButtonState
from whatgui.presenter.what import asking
from whatgui.rules.questions import CATEGORIES
from whatgui.rules.what.actions import MAX_NAME
from whatgui.rules.what.view import View
from whatgui.rules.words import is_blank
from whatgui.ui.games.contract import Controls, Scene
from whatgui.ui.games.what.panel import PhasePanel, show_button
from whatgui.ui.games.what.question_card import QuestionCard
from whatgui.ui.games.what.response_field import keep_within
from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.buttons import Button, Kind, Pressable
from whatgui.ui.kit.field import TextField
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.labels import announce
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.players import paint_token, player_color
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import LEFT, draw_text
from whatgui.ui.translation import language

_NAMES_ACROSS = 5
_NAME_HEIGHT = 50
# Each of three cards turns this long after the last, so that one face is rendered in a frame.
_CARD_DELAY_MS = 17


class NameButton(Pressable):
    """Puts one player's name in a question's blank."""

    focus_radius = 24.0

    def __init__(self, name: str, look: int, parent: QWidget) -> None:
        super().__init__(name, parent)
        self._look = look
        self.setCheckable(True)
        self.setAccessibleDescription(self.tr("Put this name in the blank"))

    def draw(self, painter: QPainter) -> None:
        body, color = inset(self.area, 4), player_color(self._look)
        fill = color if self.isChecked() else theme.mix(theme.PANEL, theme.PLUM, self.hover.value)
        paint_rounded(painter, body, 22, fill, color, 1.5)
        token, words = row(body.adjusted(5, 2, -8, -2), [32, None], gap=5)
        paint_token(painter, token, self._look)
        ink = theme.INK if self.isChecked() else theme.PAPER
        draw_text(painter, words, self.text(), 18, ink, align=LEFT)


class AskPanel(PhasePanel):
    """The questioner's card, with the buttons to ask from it or swap it."""

    def __init__(self, controls: Controls, scene: Scene[View], parent: QWidget) -> None:
        super().__init__(controls, scene, parent)
        self._category: int | None = None
        self._roster: list[tuple[str, int]] = []
        self.cards = {category: QuestionCard(self) for category in CATEGORIES}
        self.name_buttons: list[NameButton] = []
        label, hint = asking.name_field_label(language()), asking.name_field_placeholder(language())
        self.name = TextField(label, self, placeholder=hint)
        self.main_button = Button("", self)
        self.swap = Button("", self, Kind.QUIET, Icon.CARDS)
        for category, card in self.cards.items():
            card.clicked.connect(partial(self._choose, category))
        self.name.textEdited.connect(self._name_typed)
        self.name.returnPressed.connect(self.main_button.click)
        self.main_button.clicked.connect(self._ask)
        self.swap.clicked.connect(self._swap)

    def show_scene(self, scene: Scene[View], before: Scene[View] | None) -> None:
        self.scene, view = scene, scene.view
        if before is None or before.view.phase != "ask" or before.view.card != view.card:
            self._category = view.category
            self.name.clear()
            announce(self, asking.spoken_card(view, language()))
            if before is not None:
                sound.play("card")
                for place, card in enumerate(self.cards.values()):
                    card.turn.play(delay=0 if view.category else place * _CARD_DELAY_MS)
        show_button(self.swap, asking.swap_button(scene, language()))
        self._present()

    def initial_focus(self) -> QWidget:
        if self._category is None:
            return self.cards[1]
        return self.name if self._lacks_name else self.main_button

    def arrange(self) -> None:
        middle = self.places.middle
        lines = math.ceil(len(self.name_buttons) / _NAMES_ACROSS)
        if self._has_blank:
            below = lines * _NAME_HEIGHT
            heights = [min(390, middle.height() - below - 72), below, 60]
            middle, names, field = column(middle, heights, gap=4)
            self._arrange_names(names, lines)
            self.place(self.name, centred(field.center(), 440, 58))
        if category := self.scene.view.category:
            self.cards[category].text_size = 42
            rect = centred(middle.center(), 680, min(400, middle.height()))
            self.place(self.cards[category], rect)
        else:
            hand = centred(middle.center(), middle.width(), min(420, middle.height()))
            for card, cell in zip(self.cards.values(), row(hand, [320] * 3, gap=0), strict=True):
                card.text_size = 28
                self.place(card, cell)
        self.place(self.main_button, self.places.main_button)
        self.place_aside(self.swap, widest=320)

    def _arrange_names(self, rect: QRectF, lines: int) -> None:
        across = math.ceil(len(self.name_buttons) / lines)
        for index, line in enumerate(column(rect, [None] * lines, gap=0)):
            name_buttons = self.name_buttons[index * across : (index + 1) * across]
            width = min(190, rect.width() / across)
            for tag, cell in zip(
                name_buttons, row(line, [width] * len(name_buttons), gap=0), strict=True
            ):
                self.place(tag, cell)

    @property
    def _has_blank(self) -> bool:
        return asking.has_blank(self.scene.view, self._category)

    @property
    def _lacks_name(self) -> bool:
        return self._has_blank and is_blank(self.name.text())

    def _make_name_buttons(self) -> None:
        roster = [(member.name, member.colour) for member in self.scene.players]
        if roster == self._roster:
            return
        for tag in self.name_buttons:
            tag.hide()
            tag.deleteLater()
        self._roster = roster
        self.name_buttons = [NameButton(name, look, self) for name, look in roster]
        for tag in reversed(self.name_buttons):
            tag.clicked.connect(partial(self._fill_in, tag.text()))
            QWidget.setTabOrder(self.name, tag)

    def _present(self) -> None:
        view = self.scene.view
        questions = asking.offered_questions(view, self.name.text())
        for category, card in self.cards.items():
            card.show_question(view, category, questions.get(category))
            card.setVisible(category in questions)
            card.set_offered(view.category is None)
            card.setCheckable(view.category is None)
            card.setChecked(category == self._category)
        if self._has_blank:
            self._make_name_buttons()
        for tag in self.name_buttons:
            tag.setVisible(self._has_blank)
            tag.setChecked(tag.text() == self.name.text())
        self.name.setVisible(self._has_blank)
        show_button(self.main_button, self._ask_button())
        self.arrange()

    def _choose(self, category: int) -> None:
        self._category = category
        self._present()
        self.initial_focus().setFocus()

    def _fill_in(self, name: str) -> None:
        self.name.setText(name)
        self._present()
        self.main_button.setFocus()

    def _name_typed(self) -> None:
        keep_within(self.name, MAX_NAME)
        self._present()

    def _ask_button(self) -> ButtonState:
        return asking.ask_button(self.scene, self._category, self.name.text(), language())

    def _ask(self) -> None:
        self.play(self._ask_button())

    def _swap(self) -> None:
        self.play(asking.swap_button(self.scene, language()))
