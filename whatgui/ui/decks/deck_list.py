"""The list of decks, and the buttons that add one."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.decks.library import DeckInfo
from whatgui.presenter import decks as presenter
from whatgui.ui.decks.cards import back_color, paint_stack
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import RING, Button, Kind, Pressable
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.layout import column, inset, row
from whatgui.ui.kit.scrolling import ScrollList
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.kit.text import LEFT, draw_text
from whatgui.ui.translation import language


class DeckRow(Pressable):
    """A deck's button in the list."""

    def __init__(self, info: DeckInfo) -> None:
        super().__init__()
        self._color = back_color(info)
        self.setCheckable(True)
        self.set_info(info)

    def set_info(self, info: DeckInfo) -> None:
        self.setText(info.name)
        self.setAccessibleDescription(presenter.deck_note(info, language()))

    def nextCheckState(self) -> None:
        """A click does not check the row: the list does, once the deck has loaded."""

    def draw(self, painter: QPainter) -> None:
        body = inset(self.area, RING)
        lit = 1.0 if self.isChecked() else 0.4 * self.hover.value
        paint_rounded(painter, body, 15, theme.faded(theme.PLUM, lit))
        stack, words = row(inset(body, 8, 5), [58, None], gap=8)
        paint_stack(painter, stack, self._color, 0.6 + 0.6 * lit)
        name, count = column(words, [None, 20], gap=0)
        draw_text(painter, name, self.text(), 20, align=LEFT)
        draw_text(painter, count, self.accessibleDescription(), 15, theme.MIST, align=LEFT)


class DeckList(Stage):
    """Emits `chosen` with the id of the deck that is clicked."""

    chosen = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(self.tr("Decks"))
        self.rows: dict[str, DeckRow] = {}
        self._list = ScrollList(self, row_height=76, gap=0)
        self.choose_file = Button(self.tr("Bring in a file"), self, Kind.GOLD, Icon.IMPORT)
        self.paste = Button(self.tr("Paste a list"), self, Kind.QUIET, Icon.MENU)
        self.new = Button(self.tr("Start a new deck"), self, Kind.QUIET, Icon.PLUS)

    def show_decks(self, decks: Sequence[DeckInfo], current: str) -> None:
        known, self.rows = self.rows, {}
        moved = current not in known or not known[current].isChecked()
        for info in decks:
            deck_row = self.rows[info.id] = known.get(info.id) or self._new_row(info)
            deck_row.set_info(info)
            deck_row.setChecked(info.id == current)
        self._list.set_rows(list(self.rows.values()))
        if moved:
            self._list.ensureWidgetVisible(self.rows[current], 0, 0)

    def arrange(self) -> None:
        cells = column(inset(self.area, 8), [None, 60, 52, 52], gap=2)
        for part, cell in zip(
            (self._list, self.choose_file, self.paste, self.new), cells, strict=True
        ):
            self.place(part, cell)

    def _new_row(self, info: DeckInfo) -> DeckRow:
        deck_row = DeckRow(info)
        deck_row.clicked.connect(lambda: self.chosen.emit(info.id))
        return deck_row
