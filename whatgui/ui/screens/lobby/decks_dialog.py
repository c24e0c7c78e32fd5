"""The host ticks the decks that the questions come from."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from whatgui.decks.library import DeckInfo, Library
from whatgui.presenter import deck_summary
from whatgui.presenter.decks import deck_note, in_order
from whatgui.table.protocol.snapshot import Plan
from whatgui.ui.decks.cards import back_color, paint_stack
from whatgui.ui.decks.preparing import Preparation
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Kind
from whatgui.ui.kit.labels import Label
from whatgui.ui.kit.layout import column
from whatgui.ui.kit.scrolling import ScrollList
from whatgui.ui.kit.stage import Stage
from whatgui.ui.screens.lobby.check_tile import CheckTile
from whatgui.ui.screens.lobby.dialog import LobbyDialog
from whatgui.ui.screens.lobby.plan_editor import PlanEditor
from whatgui.ui.translation import language

_ROW = 92
_MOST_ROWS = 3.5


class _DecksBody(Stage):
    """The list of decks, over a note on what the chosen ones lack."""

    def __init__(self) -> None:
        super().__init__()
        self.list = ScrollList(self, row_height=_ROW, gap=0, columns=2)
        self.gaps = Label("", self, size=18, color=theme.INK)

    def arrange(self) -> None:
        decks, gaps = column(self.area, [None, 52], gap=6)
        self.place(self.list, decks)
        self.place(self.gaps, gaps)


class DecksDialog(LobbyDialog):
    """Lets the host tick decks. Large ones are read in the background meanwhile."""

    def __init__(
        self,
        over: QWidget,
        editor: PlanEditor,
        library: Library,
        preparation: Preparation,
        edit: Callable[[], object],
    ) -> None:
        super().__init__(over, QCoreApplication.translate("Lobby", "Mix the decks"), width=860)
        self._editor, self._library, self._preparation = editor, library, preparation
        self.tiles: dict[str, CheckTile] = {}
        self._decks = _DecksBody()
        self.gaps = self._decks.gaps
        self._lay_out([])
        self.add_button(self.tr("Done"))
        self.add_button(self.tr("Edit or add decks"), edit, Kind.QUIET)
        self._shown: Plan | None = None
        self.show_table()

    def show_table(self) -> None:
        plan = self._editor.plan
        if plan == self._shown:
            return
        self._shown = plan if self._preparation.prepare(plan.decks) else None
        if not self._shown:
            self.gaps.setText(deck_summary.going_through(language()))
            return
        if not self.tiles:
            self._lay_out(in_order(self._library.decks(), language()))
        ticked = deck_summary.ticked_decks(self._library, plan)
        for id, tile in self.tiles.items():
            tile.setChecked(id in ticked)
        plenty = self.tr("Plenty of every kind of question for a whole game.")
        self.gaps.setText("\n".join(deck_summary.gaps(self._library, plan, language())) or plenty)

    def _lay_out(self, decks: Sequence[DeckInfo]) -> None:
        self.tiles = {info.id: self._deck(info) for info in decks}
        self._decks.list.set_rows(list(self.tiles.values()))
        self.set_body(self._decks, min(_MOST_ROWS, (len(decks) + 1) // 2) * _ROW + 62)
        self._decks.show()
        self.refresh()

    def _deck(self, info: DeckInfo) -> CheckTile:
        tile = CheckTile(info.name, partial(paint_stack, color=back_color(info)))
        tile.setAccessibleDescription(deck_note(info, language()))
        tile.clicked.connect(self._on_toggled)
        return tile

    def _on_toggled(self) -> None:
        ticked = tuple(id for id, tile in self.tiles.items() if tile.isChecked())
        self._editor.change(replace(self._editor.plan, decks=ticked))
        self._shown = None
        self.show_table()
