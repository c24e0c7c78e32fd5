"""The dialogs for writing a question and for naming a deck."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.decks.blanks import with_name_blanks
from whatgui.decks.model import MAX_NAME
from whatgui.decks.problems import DeckError
from whatgui.decks.wording import MAX_TYPED, category_by_wording, make_question
from whatgui.presenter import decks as presenter
from whatgui.rules.questions import BLANK, CATEGORIES, GENERAL, PERSONAL, Category, Question
from whatgui.ui.decks.cards import paint_card
from whatgui.ui.decks.page_dialog import PageDialog
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.controls import Choice
from whatgui.ui.kit.field import TextField
from whatgui.ui.kit.labels import Notice
from whatgui.ui.kit.layout import column, row
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.theme import Face
from whatgui.ui.translation import language

_HEIGHTS = (190, 58, 50, 46)
_GAP = 8


def _has_begun(typed: str) -> bool:
    """False for an empty line or a lone blank, which need no error message yet."""
    return bool(typed.strip("_[{( "))


class _QuestionForm(Stage):
    """The text and category of a question, under a live preview of its card."""

    changed = Signal()

    def __init__(self, old: Question | None) -> None:
        super().__init__()
        self.question = old
        self._answers = old.answers if old else ()
        self._picked: Category | None = old.category if old else None
        hint = self.tr("Type ___ where a name should go")
        self.line = TextField(self.tr("Question"), self, placeholder=hint, face=Face.HAND)
        self.line.setMaxLength(MAX_TYPED)
        names = [presenter.category_name(category, language()) for category in CATEGORIES]
        self.category = Choice(self.tr("Category"), names, self)
        self.notice = Notice(self)
        self.line.textChanged.connect(self._read)
        self.category.chosen.connect(self._pick)
        self.line.setText(old.text if old else "")

    def clear(self) -> None:
        self._picked = None
        self.line.clear()

    def arrange(self) -> None:
        _, *cells = column(self.area, _HEIGHTS, _GAP)
        for part, cell in zip((self.line, self.category, self.notice), cells, strict=True):
            self.place(part, cell)

    def draw(self, painter: QPainter) -> None:
        card = row(column(self.area, _HEIGHTS, _GAP)[0], [440])[0].adjusted(0, 0, 0, -8)
        blank = Question("…", CATEGORIES[self.category.index])
        paint_card(painter, card, self.question or blank, 26)

    def _pick(self, index: int) -> None:
        """Only a question with a blank is personal, so choosing that category puts one in."""
        self._picked = CATEGORIES[index]
        has_blank = category_by_wording(with_name_blanks(self.line.text())) == PERSONAL
        if self._picked == PERSONAL and not has_blank:
            self.line.deselect()
            before = self.line.text()[: self.line.cursorPosition()]
            self.line.insert(f"{' ' if before[-1:].strip() else ''}{BLANK} ")
        elif has_blank and self._picked != PERSONAL:
            self.notice.say(self.tr("Take out the blank for a name, and it can go there."))
        else:
            self._read()

    def _read(self) -> None:
        typed, trouble = self.line.text(), ""
        try:
            self.question = make_question(typed, self._picked, self._answers)
        except DeckError as error:
            self.question = None
            trouble = presenter.explain(error.problem, language()) if _has_begun(typed) else ""
        category = self.question.category if self.question else self._picked or GENERAL
        self.category.set_index(CATEGORIES.index(category))
        self.notice.say(trouble)
        self.update()
        self.changed.emit()


class QuestionDialog(PageDialog):
    """Writes or changes a question. It stays open until that is saved, so no typing is lost."""

    submitted = Signal(object)
    delete_requested = Signal(object)

    def __init__(self, page: QWidget, title: str, old: Question | None) -> None:
        super().__init__(page, title, width=780)
        self.old = old
        self.draft = _QuestionForm(old)
        self.set_body(self.draft, sum(_HEIGHTS) + _GAP * (len(_HEIGHTS) - 1))
        self._leaving = False
        if old:
            self.add_button(self.tr("Cancel"), kind=Kind.QUIET)
            self.add_button(self.tr("Delete"), lambda: self.delete_requested.emit(old), Kind.DANGER)
        else:
            self.buttons.append(done := Button(self.tr("Done"), self, Kind.QUIET))
            done.clicked.connect(self._leave)
        self._keep = Button(self.tr("Save") if old else self.tr("Add to the deck"), self)
        self.buttons.append(self._keep)
        self._keep.clicked.connect(self._submit)
        self.draft.line.returnPressed.connect(self._keep.click)
        self.draft.changed.connect(self._enable_save)
        self._submitted_text = ""
        self._enable_save()

    def saved(self) -> None:
        if self.old or self._leaving:
            self.finish()
        elif self.draft.line.text() == self._submitted_text:
            self.draft.clear()
            self.draft.line.setFocus()
            self.draft.notice.say(self.tr("It’s in the deck. Got another?"), good=True)

    def _enable_save(self) -> None:
        self._keep.setEnabled(self.draft.question is not None)

    def _submit(self) -> None:
        self._submitted_text, self._leaving = self.draft.line.text(), False
        self.submitted.emit(self.draft.question)

    def _leave(self) -> None:
        """Saves what is typed before closing, and stays open if that fails."""
        if self.draft.question:
            self._submit()
            self._leaving = True
        elif not _has_begun(self.draft.line.text()):
            self.finish()


class NameDialog(PageDialog):
    """Asks for a deck's name."""

    def __init__(
        self, page: QWidget, title: str, name: str, named: Callable[[str], object]
    ) -> None:
        super().__init__(page, title)
        self.line = TextField(self.tr("The deck’s name"), face=Face.HAND, size=26)
        self.line.setMaxLength(MAX_NAME)
        self.line.setText(name)
        self.line.selectAll()
        self.set_body(self.line, 62)
        self.add_button(self.tr("Cancel"), kind=Kind.QUIET)
        keep = self.add_button(self.tr("Call it that"), lambda: named(self.line.text()))
        self.line.returnPressed.connect(keep.click)
