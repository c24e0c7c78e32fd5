"""What an import understood and what it skipped, before anything is saved."""

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.decks.library import MergePlan
from whatgui.decks.model import MAX_NAME, Deck, ImportResult, Remark, deck_name
from whatgui.presenter import decks as presenter
from whatgui.ui.decks.cards import CardGrid
from whatgui.ui.decks.grid import TileGrid
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.controls import Toggle
from whatgui.ui.kit.field import TextField
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.labels import Headline, Label, Notice
from whatgui.ui.kit.layout import column, inset, row
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_panel, paint_rounded
from whatgui.ui.kit.text import LEFT, RIGHT, TOP_LEFT, draw_text
from whatgui.ui.kit.theme import Face
from whatgui.ui.translation import language

_QUOTED = 42


class _RemarkList(TileGrid):
    """What was skipped, in red, and the notes on what was kept, in blue."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__("", parent, columns=1, row_height=134)
        self.setAccessibleName(self.tr("Skipped lines and notes"))
        self._notes: frozenset[int] = frozenset()

    def show_result(self, result: ImportResult) -> None:
        self._notes = frozenset(map(id, result.notes))
        # The shorter list goes first, or a thousand skipped cards would bury one note.
        first, second = sorted((result.skipped, result.notes), key=len)
        self.set_items(first + second)

    def draw(self, painter: QPainter, rect: QRectF, item: Remark) -> None:
        paint_rounded(painter, inset(rect, 5), 13, theme.mix(theme.PANEL, theme.PLUM, 0.45))
        where, text, why = column(inset(rect, 18, 12), [22, 28 if item.text else 0, None], gap=2)
        color = theme.SKY if id(item) in self._notes else theme.CORAL.lighter(120)
        draw_text(painter, where, self._heading(item), 16, color, align=LEFT)
        start = item.text if len(item.text) <= _QUOTED else f"{item.text[: _QUOTED - 1]}…"
        draw_text(painter, text, start, 18, face=Face.HAND, align=LEFT)
        draw_text(
            painter,
            why,
            presenter.explain(item.problem, language()),
            16,
            theme.MIST,
            align=TOP_LEFT,
        )

    def describe(self, item: Remark) -> str:
        return f"{self._heading(item)}. {presenter.explain(item.problem, language())} {item.text}"

    def _heading(self, remark: Remark) -> str:
        return presenter.remark_heading(remark.place, id(remark) not in self._notes, language())


class ImportPreview(Stage):
    """The cards that were found, the remarks on the file, and the name to save them under."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._panel = QRectF()
        self._deck = Deck("")
        self.headline = Headline(self)
        self.cards = CardGrid(self)
        self.remarks = _RemarkList(self)
        self._tally = Label("", self, size=28, face=Face.TITLE)
        self.blanks_hint = Label("", self, size=18, color=theme.MIST, align=RIGHT)
        self.blanks = Toggle(self.tr("___ is for the answer"), self)
        self.notice = Notice(self)
        self._into = Label(self.tr("Deck name"), self, size=19, color=theme.MIST, align=RIGHT)
        self.name = TextField(self.tr("The deck’s name"), self, face=Face.HAND, size=24)
        self.name.setMaxLength(MAX_NAME)
        self.keep = Button("", self, icon=Icon.CHECK)
        self.cancel = Button(self.tr("Cancel"), self, Kind.QUIET, Icon.CROSS)
        self.name.returnPressed.connect(self.keep.click)

    @property
    def deck(self) -> Deck:
        return replace(self._deck, name=deck_name(self.name.text()))

    def show_new_file(self, result: ImportResult, merge_plan: MergePlan) -> None:
        self.name.setText(result.deck.name)
        self.blanks.setChecked(False)
        self.show_result(result)
        self.show_merge_plan(merge_plan)
        (self.keep if merge_plan.added else self.cancel).setFocus(Qt.FocusReason.OtherFocusReason)

    def show_result(self, result: ImportResult) -> None:
        self._deck = result.deck
        self.cards.set_items(result.deck.questions)
        self.remarks.show_result(result)
        self.remarks.setVisible(bool(self.remarks.items))
        self._tally.setText(presenter.remarks_title(result, language()))
        is_answer = self.blanks.isChecked()
        self.blanks_hint.setText(presenter.bare_blanks(result.bare_blanks, is_answer, language()))
        for part in (self.blanks, self.blanks_hint):
            part.setVisible(result.bare_blanks > 0)
        self.refresh()

    def show_merge_plan(self, merge_plan: MergePlan) -> None:
        caption = presenter.import_caption(len(self.cards.items), merge_plan, language())
        self.headline.say(caption.line, caption.hint, yours=True)
        self.keep.setText(presenter.import_button(merge_plan, language()))
        self.keep.setEnabled(merge_plan.added > 0)
        self.notice.say("")

    def arrange(self) -> None:
        head, body, foot = column(inset(self.area, 24, 16), [84, None, 64], gap=12)
        self.place(self.headline, head)
        if self.blanks.isVisibleTo(self):
            body, line = column(body, [None, 48], gap=4)
            hint, switch = row(line, [None, 380], gap=8)
            self.place(self.blanks_hint, hint)
            self.place(self.blanks, switch)
        self.place(self.notice, row(QRectF(0, body.bottom() - 56, self.area.width(), 56), [800])[0])
        self._panel = QRectF()
        if self.remarks.items:
            body, self._panel = row(body, [None, 380], gap=16)
            self._panel.adjust(0, 6, -5, -6)
            tally, remarks = column(inset(self._panel, 8), [48, None], gap=0)
            self.place(self._tally, tally)
            self.place(self.remarks, remarks)
        self.place(self.cards, body if self.remarks.items else row(body, [1000])[0])
        cancel, into, name, keep = row(foot, [200, None, 360, 380], gap=8)
        self.place(self.cancel, inset(cancel, 0, 4))
        self.place(self._into, into)
        self.place(self.name, inset(name, 0, 2))
        self.place(self.keep, keep)

    def draw(self, painter: QPainter) -> None:
        if self.remarks.items:
            paint_panel(painter, self._panel)
