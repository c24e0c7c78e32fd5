"""What an import understood and what it skipped, before anything is saved."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.decks.library import Merger
from whatgui.decks.model import MAX_NAME, Deck, Reading, Remark, deck_name
from whatgui.ui.decks import phrases
from whatgui.ui.decks.cards import CardGrid
from whatgui.ui.decks.grid import Grid
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.field import TextField
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.labels import Headline, Label, Notice
from whatgui.ui.kit.layout import column, inset, row
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_panel, paint_rounded
from whatgui.ui.kit.text import LEFT, RIGHT, TOP_LEFT, draw_text
from whatgui.ui.kit.theme import Face

_QUOTED = 42


class _Remarks(Grid):
    def __init__(self, parent: QWidget) -> None:
        super().__init__("", parent, columns=1, row_height=134)
        self.setAccessibleName(self.tr("Skipped lines and notes"))
        self._notes: frozenset[int] = frozenset()

    def show_reading(self, reading: Reading) -> None:
        self._notes = frozenset(map(id, reading.notes))
        self.set_things(reading.skipped + reading.notes)

    def draw(self, painter: QPainter, rect: QRectF, thing: Remark) -> None:
        paint_rounded(painter, inset(rect, 5), 13, theme.mix(theme.PANEL, theme.PLUM, 0.45))
        where, text, why = column(inset(rect, 18, 12), [22, 28 if thing.text else 0, None], gap=2)
        color = theme.SKY if id(thing) in self._notes else theme.CORAL.lighter(120)
        draw_text(painter, where, self._heading(thing), 16, color, align=LEFT)
        start = thing.text if len(thing.text) <= _QUOTED else f"{thing.text[: _QUOTED - 1]}…"
        draw_text(painter, text, start, 18, face=Face.HAND, align=LEFT)
        draw_text(painter, why, phrases.say(thing.problem), 16, theme.MIST, align=TOP_LEFT)

    def describe(self, thing: Remark) -> str:
        return f"{self._heading(thing)}. {phrases.say(thing.problem)} {thing.text}"

    def _heading(self, remark: Remark) -> str:
        kept = id(remark) in self._notes
        heading = self.tr("Check {place}") if kept else self.tr("Skipped {place}")
        return heading.format(place=phrases.say(remark.place))


class Preview(Stage):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._tray = QRectF()
        self.headline = Headline(self)
        self.cards = CardGrid(self)
        self.remarks = _Remarks(self)
        self._tally = Label("", self, size=28, face=Face.TITLE)
        self.notice = Notice(self)
        self._into = Label(self.tr("Put them in"), self, size=19, color=theme.MIST, align=RIGHT)
        self.name = TextField(self.tr("The deck’s name"), self, face=Face.HAND, size=24)
        self.name.setMaxLength(MAX_NAME)
        self.keep = Button("", self, icon=Icon.CHECK)
        self.cancel = Button(self.tr("Cancel"), self, Kind.QUIET, Icon.CROSS)
        self.name.returnPressed.connect(self.keep.click)

    @property
    def deck(self) -> Deck:
        return Deck(deck_name(self.name.text()), tuple(self.cards.things))

    def show_reading(self, reading: Reading, merger: Merger) -> None:
        self.cards.set_things(reading.deck.questions)
        self.remarks.show_reading(reading)
        self.remarks.setVisible(bool(self.remarks.things))
        skipped = self.tr("{count} skipped").format(count=phrases.number(len(reading.skipped)))
        tally = skipped if reading.skipped else self.tr("Worth a look")
        self._tally.setText(tally if self.remarks.things else "")
        self.name.setText(reading.deck.name)
        self.show_merger(merger)
        self.refresh()
        (self.keep if merger.added else self.cancel).setFocus(Qt.FocusReason.OtherFocusReason)

    def show_merger(self, merger: Merger) -> None:
        found = len(self.cards.things)
        title = self.tr("Found {questions}").format(questions=phrases.questions(found))
        hint = self.tr("They will make a new deck. Nothing is saved until you say so.")
        if not found:
            title, hint = self.tr("Found no questions"), self.tr("Mend the list, and try again.")
        elif not merger.added:
            hint = self.tr("Your deck of this name has all of them already.")
        elif merger.into:
            hint = self.tr("You have a deck of this name, and the new ones will join it.")
        self.headline.say(title, hint, yours=True)
        add = self.tr("Add {questions}").format(questions=phrases.questions(merger.added))
        self.keep.setText(add if merger.added else self.tr("Nothing to add"))
        self.keep.setEnabled(merger.added > 0)
        self.notice.say("")

    def arrange(self) -> None:
        head, body, foot = column(inset(self.area, 24, 16), [84, None, 64], gap=12)
        self.place(self.headline, head)
        self.place(self.notice, row(QRectF(0, body.bottom() - 56, self.area.width(), 56), [800])[0])
        self._tray = QRectF()
        if self.remarks.things:
            body, self._tray = row(body, [None, 380], gap=16)
            self._tray.adjust(0, 6, -5, -6)
            tally, remarks = column(inset(self._tray, 8), [48, None], gap=0)
            self.place(self._tally, tally)
            self.place(self.remarks, remarks)
        self.place(self.cards, body if self.remarks.things else row(body, [1000])[0])
        cancel, into, name, keep = row(foot, [200, None, 360, 380], gap=8)
        self.place(self.cancel, inset(cancel, 0, 4))
        self.place(self._into, into)
        self.place(self.name, inset(name, 0, 2))
        self.place(self.keep, keep)

    def draw(self, painter: QPainter) -> None:
        if self.remarks.things:
            paint_panel(painter, self._tray)
