"""A question card, which turns face up as it arrives."""

from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.presenter.decks import category_name
from whatgui.presenter.what.asking import card_title
from whatgui.rules.what.view import View
from whatgui.ui.games.what.flip import FlipAnimation, FlipFace
from whatgui.ui.games.what.paper_art import paint_card, paint_card_back, turned
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Pressable
from whatgui.ui.kit.layout import inset
from whatgui.ui.kit.screen_reader import make_readable
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.translation import language


class QuestionCard(Pressable):
    """Shows one question, or the card's back. In a reader's choice it can be selected."""

    focus_radius = 26.0

    def __init__(self, parent: QWidget, tilt: float = 0) -> None:
        super().__init__("", parent)
        self.text_size = 28.0
        self.tilt = tilt
        self.turn = FlipAnimation(self)
        self._category: int | None = None
        self._title = ""
        make_readable(self)
        self.set_offered(False)

    def show_question(self, view: View, category: int | None, question: str | None) -> None:
        """With no question, the card lies face down."""
        self._category = category if question else None
        title = card_title(view, category, language()) if category else ""
        self._title = title if view.from_table else ""
        self.setText(question or self.tr("A question card, face down"))
        self.setAccessibleDescription(title or category_name(None, language()))

    def draw(self, painter: QPainter) -> None:
        lit = 1.0 if self.isChecked() else 0.4 * self.hover.value
        if lit and self.turn.value == 1:
            paint_rounded(painter, inset(self.area, 3), 26, theme.faded(theme.GOLD, lit))
        back = FlipFace(partial(self._draw_face, category=None), self.tilt)
        key = (self._category, self.text(), self._title, self.text_size, self.tilt)
        front = FlipFace(partial(self._draw_face, category=self._category), key)
        self.turn.paint(painter, back, back if self._category is None else front)

    def _draw_face(self, painter: QPainter, category: int | None) -> None:
        area = self.area
        body = inset(area, 16) if self.tilt else area.adjusted(10, 9, -10, -12)
        with turned(painter, body.center(), self.tilt):
            if category is None:
                paint_card_back(painter, body)
            else:
                paint_card(painter, body, category, self.text(), self.text_size, self._title)
