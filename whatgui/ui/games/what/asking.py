"""The questioner's card: choose a question, fill in its blank, and ask it."""

import math
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.rules.questions import BLANK, CATEGORIES, PERSONAL
from whatgui.rules.what.actions import MAX_NAME, Ask, Swap
from whatgui.rules.what.view import View
from whatgui.rules.words import inline, is_blank
from whatgui.ui.games.contract import Controls, Scene
from whatgui.ui.games.what.card import Card
from whatgui.ui.games.what.line import keep_within
from whatgui.ui.games.what.panel import Panel
from whatgui.ui.games.what.script import is_yours
from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.buttons import Button, Kind, Pressable
from whatgui.ui.kit.field import TextField
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.players import paint_token, player_color
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import LEFT, draw_text, isolate

_NAMES_ACROSS = 5
_NAME_HEIGHT = 50


class NameTag(Pressable):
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


class Asking(Panel):
    def __init__(self, controls: Controls, scene: Scene[View], parent: QWidget) -> None:
        super().__init__(controls, scene, parent)
        self._category: int | None = None
        self._roster: list[tuple[str, int]] = []
        self.cards = {category: Card(self) for category in CATEGORIES}
        self.tags: list[NameTag] = []
        hint = self.tr("…or type any other name")
        self.name = TextField(self.tr("A name for the blank"), self, placeholder=hint)
        self.go = Button("", self)
        self.swap = Button("", self, Kind.QUIET, Icon.CARDS)
        for category, card in self.cards.items():
            card.clicked.connect(partial(self._choose, category))
        self.name.textEdited.connect(self._name_typed)
        self.name.returnPressed.connect(self.go.click)
        self.go.clicked.connect(self._ask)
        self.swap.clicked.connect(self._swap)

    def show_scene(self, scene: Scene[View], before: Scene[View] | None) -> None:
        self.scene, view = scene, scene.view
        if before is None or before.view.phase != "ask" or before.view.card != view.card:
            self._category = view.category
            self.name.clear()
            if before is not None:
                sound.play("card")
                for card in self.cards.values():
                    card.turn.play()
        self._tag_players()
        self.swap.setText(self.tr("Swap the card ({count} left)").format(count=view.swaps_left))
        self.swap.setEnabled(is_yours(scene) and view.swaps_left > 0)
        self._present()

    def first_stop(self) -> QWidget:
        if self._category is None:
            return self.cards[1]
        return self.name if self._lacks_name else self.go

    def arrange(self) -> None:
        middle = self.floor.middle
        lines = math.ceil(len(self.tags) / _NAMES_ACROSS)
        if self._has_blank:
            below = lines * _NAME_HEIGHT
            heights = [min(390, middle.height() - below - 72), below, 60]
            middle, names, field = column(middle, heights, gap=4)
            self._arrange_tags(names, lines)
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
        self.place(self.go, self.floor.go)
        self.place_aside(self.swap, widest=320)

    def _arrange_tags(self, rect: QRectF, lines: int) -> None:
        across = math.ceil(len(self.tags) / lines)
        for index, line in enumerate(column(rect, [None] * lines, gap=0)):
            tags = self.tags[index * across : (index + 1) * across]
            width = min(190, rect.width() / across)
            for tag, cell in zip(tags, row(line, [width] * len(tags), gap=0), strict=True):
                self.place(tag, cell)

    @property
    def _has_blank(self) -> bool:
        card = self.scene.view.card
        return card is not None and self._category == PERSONAL and BLANK in card[PERSONAL - 1]

    @property
    def _lacks_name(self) -> bool:
        return self._has_blank and is_blank(self.name.text())

    def _tag_players(self) -> None:
        roster = [(member.name, member.colour) for member in self.scene.players]
        if roster == self._roster:
            return
        for tag in self.tags:
            tag.hide()
            tag.deleteLater()
        self._roster = roster
        self.tags = [NameTag(name, look, self) for name, look in roster]
        for tag in reversed(self.tags):
            tag.clicked.connect(partial(self._fill_in, tag.text()))
            QWidget.setTabOrder(self.name, tag)

    def _present(self) -> None:
        view, name = self.scene.view, inline(self.name.text())
        for (category, card), printed in zip(self.cards.items(), view.card or (), strict=False):
            filled = name and category == PERSONAL
            card.show_question(category, printed.replace(BLANK, isolate(name) if filled else BLANK))
            card.setVisible(view.category in (None, category))
            card.set_offered(view.category is None)
            card.setCheckable(view.category is None)
            card.setChecked(category == self._category)
        for tag in self.tags:
            tag.setVisible(self._has_blank)
            tag.setChecked(tag.text() == self.name.text())
        self.name.setVisible(self._has_blank)
        ready = self._category is not None and not self._lacks_name
        lacking = self.tr("Choose a name") if self._lacks_name else self.tr("Choose a question")
        self.go.setText(self.tr("Ask it") if ready else lacking)
        self.go.setEnabled(ready and is_yours(self.scene))
        self.arrange()

    def _choose(self, category: int) -> None:
        self._category = category
        self._present()
        self.first_stop().setFocus()

    def _fill_in(self, name: str) -> None:
        self.name.setText(name)
        self._present()
        self.go.setFocus()

    def _name_typed(self) -> None:
        keep_within(self.name, MAX_NAME)
        self._present()

    def _ask(self) -> None:
        self.controls.play(Ask(self._category, self.name.text() if self._has_blank else None))

    def _swap(self) -> None:
        self.controls.play(Swap())
