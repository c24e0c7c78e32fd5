"""A player's own questions for the next game. Once in, they are secrets."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from whatgui.decks.problems import DeckError
from whatgui.decks.wording import MAX_TYPED, make_question
from whatgui.presenter import slipping
from whatgui.presenter.decks import explain
from whatgui.presenter.model import Secret
from whatgui.rules.questions import Question
from whatgui.rules.words import is_blank
from whatgui.table.protocol.limits import MAX_SLIPPED_EACH
from whatgui.table.protocol.requests import SlipIn
from whatgui.table.session import SeatSession
from whatgui.ui.decks.cards import paint_card
from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.buttons import RING, Button, Kind
from whatgui.ui.kit.field import TextField
from whatgui.ui.kit.hold import HoldButton
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.labels import Notice, announce
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import draw_text
from whatgui.ui.kit.theme import Face
from whatgui.ui.screens.lobby.dialog import LobbyDialog
from whatgui.ui.translation import language


class HiddenQuestion(HoldButton):
    """A face-down card that shows its question only while it is held."""

    def __init__(self, name: str, parent: QWidget) -> None:
        super().__init__(name, parent)
        self._question: Question | None = None
        self.hold.changed.connect(self._read_aloud)

    def lay(self, question: Question | None) -> None:
        if question != self._question:
            self.hold.release()
        self._question = question
        self.setVisible(question is not None)

    def draw(self, painter: QPainter) -> None:
        card = inset(self.area, RING + 1)
        if self.hold.held and self._question:
            paint_card(painter, card, self._question, 18)
            return
        paint_rounded(painter, card.translated(0, 3), 13, theme.NIGHT)
        paint_rounded(painter, card, 13, theme.PLUM)
        paint_rounded(painter, inset(card, 8), 8, None, theme.faded(theme.MIST, 0.5))
        mark, hint = column(inset(card, 14), [None, 28], gap=0)
        draw_text(painter, mark, "?", 68, theme.PAPER, face=Face.TITLE)
        draw_text(painter, hint, slipping.peek_label(language()), 17, theme.MIST)

    def _read_aloud(self, held: bool) -> None:
        if held and self._question:
            announce(self, Secret(self._question.text))


class _SlipInForm(Stage):
    """A field for a new question, over the player's face-down cards."""

    def __init__(self) -> None:
        super().__init__()
        example = slipping.example(language())
        self.field = TextField(
            slipping.field_label(language()), self, placeholder=example, face=Face.HAND
        )
        self.field.setMaxLength(MAX_TYPED)
        self.add = Button(slipping.add_label(language()), self, Kind.QUIET, Icon.PLUS)
        self.notice = Notice(self)
        self.cards: list[HiddenQuestion] = []
        self.take_backs: list[Button] = []
        for number in range(1, MAX_SLIPPED_EACH + 1):
            peek = self.tr("Hold to peek at question {number}").format(number=number)
            back = slipping.take_back_label(number, language())
            self.cards.append(HiddenQuestion(peek, self))
            self.take_backs.append(Button(back, self, Kind.QUIET, Icon.TRASH, icon_only=True))

    def arrange(self) -> None:
        line, notice, slots = self._cells()
        field, add = row(line, [None, 190], gap=4)
        self.place(self.field, field)
        self.place(self.add, add)
        self.place(self.notice, notice)
        for card, take_back, slot in zip(self.cards, self.take_backs, slots, strict=True):
            above, below = column(slot, [None, 46], gap=0)
            self.place(card, above)
            self.place(take_back, centred(below.center(), 64, 46))

    def draw(self, painter: QPainter) -> None:
        for slot in self._cells()[2]:
            empty = inset(slot.adjusted(0, 0, 0, -46), RING + 3)
            painter.setPen(QPen(theme.faded(theme.PENCIL, 0.6), 2, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(empty, 12, 12)
            mark = centred(empty.center(), 40, 40)
            paint_icon(painter, mark, Icon.CARDS, theme.faded(theme.PENCIL, 0.5))

    def _cells(self) -> tuple[QRectF, QRectF, list[QRectF]]:
        line, notice, cards = column(self.area, [60, 42, None], gap=2)
        return line, notice, row(cards, [None] * MAX_SLIPPED_EACH, gap=4)


class SlipInDialog(LobbyDialog):
    """Lets a player add questions to the next game, peek at them, and take them back."""

    def __init__(self, over: QWidget, guest: SeatSession) -> None:
        super().__init__(over, slipping.title(language()), slipping.hint(language()), width=960)
        self._guest = guest
        self._pending: Question | None = None
        self._leaving = False
        self.form = form = _SlipInForm()
        form.field.returnPressed.connect(self._slip_in)
        form.add.clicked.connect(self._slip_in)
        for place, take_back in enumerate(form.take_backs):
            take_back.clicked.connect(partial(self._take_back, place))
        self.set_body(form, 330)
        self.done = Button(self.tr("Done"), self)
        self.done.clicked.connect(self._leave)
        self.buttons.append(self.done)
        self.show_table()

    def show_table(self) -> None:
        form, slipped = self.form, self._guest.slipped
        for place, (card, take_back) in enumerate(zip(form.cards, form.take_backs, strict=True)):
            card.lay(slipped[place] if place < len(slipped) else None)
            take_back.setVisible(place < len(slipped))
        if self._pending in slipped:
            self._pending = None
            form.field.setText("")  # Unlike `clear`, this leaves nothing to undo.
            sound.play("slip")
            if self._leaving:
                self.finish()

    def _leave(self) -> None:
        """What is typed goes in too, and the card stays open if it cannot."""
        if is_blank(self.form.field.text()):
            self.finish()
        else:
            self._slip_in()
            self._leaving = True

    def _slip_in(self) -> None:
        guest, self._leaving = self._guest, False
        if guest.busy:
            return
        try:
            question = make_question(self.form.field.text())
        except DeckError as error:
            self.form.notice.say(explain(error.problem, language()))
            return
        self.form.notice.say(objection := slipping.objection(guest, question, language()))
        if not objection:
            self._pending = question
            guest.request(SlipIn((*guest.slipped, question)))

    def _take_back(self, place: int, _checked: bool = False) -> None:
        slipped = self._guest.slipped
        if not self._guest.busy:
            self._guest.request(SlipIn(slipped[:place] + slipped[place + 1 :]))
        self.form.notice.say("")
        self.form.field.setFocus()
