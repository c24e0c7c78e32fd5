"""The host ticks the decks that the questions come from."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from whatgui.decks.library import DeckInfo, Library
from whatgui.table.protocol.snapshot import Plan
from whatgui.ui.decks.cards import back_color, paint_stack
from whatgui.ui.decks.phrases import questions
from whatgui.ui.decks.preparing import Preparation
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Kind
from whatgui.ui.kit.labels import Label
from whatgui.ui.kit.layout import column
from whatgui.ui.kit.scrolling import ScrollList
from whatgui.ui.kit.stage import Stage
from whatgui.ui.screens.lobby import phrases
from whatgui.ui.screens.lobby.card import Card
from whatgui.ui.screens.lobby.planner import Planner
from whatgui.ui.screens.lobby.tick import Tick

_ROW = 92
_MOST_ROWS = 3.5


class _Body(Stage):
    def __init__(self) -> None:
        super().__init__()
        self.list = ScrollList(self, row_height=_ROW, gap=0, columns=2)
        self.gaps = Label("", self, size=18, color=theme.INK)

    def arrange(self) -> None:
        decks, gaps = column(self.area, [None, 52], gap=6)
        self.place(self.list, decks)
        self.place(self.gaps, gaps)


class MixCard(Card):
    def __init__(
        self,
        over: QWidget,
        planner: Planner,
        library: Library,
        preparation: Preparation,
        edit: Callable[[], object],
    ) -> None:
        super().__init__(over, QCoreApplication.translate("Lobby", "Mix the decks"), width=860)
        self._planner, self._library, self._preparation = planner, library, preparation
        self.ticks: dict[str, Tick] = {}
        self._decks = _Body()
        self.gaps = self._decks.gaps
        self._lay_out([])
        self.add_button(self.tr("Done"))
        self.add_button(self.tr("Edit or add decks"), edit, Kind.QUIET)
        self._shown: Plan | None = None
        self.follow()

    def follow(self) -> None:
        plan = self._planner.plan
        if plan == self._shown:
            return
        self._shown = plan if self._preparation.prepare(plan.decks) else None
        if not self._shown:
            self.gaps.setText(phrases.going_through())
            return
        if not self.ticks:
            self._lay_out(self._library.decks())
        ticked = phrases.ticked_decks(self._library, plan)
        for id, tick in self.ticks.items():
            tick.setChecked(id in ticked)
        plenty = self.tr("Plenty of every kind of question for a whole game.")
        self.gaps.setText("\n".join(phrases.gaps(self._library, plan)) or plenty)

    def _lay_out(self, decks: Sequence[DeckInfo]) -> None:
        self.ticks = {info.id: self._deck(info) for info in decks}
        self._decks.list.set_rows(list(self.ticks.values()))
        self.set_body(self._decks, min(_MOST_ROWS, (len(decks) + 1) // 2) * _ROW + 62)
        self._decks.show()
        self.refresh()

    def _deck(self, info: DeckInfo) -> Tick:
        tick = Tick(info.name, partial(paint_stack, color=back_color(info)))
        tick.setAccessibleDescription(questions(info.count))
        tick.clicked.connect(self._tick)
        return tick

    def _tick(self) -> None:
        ticked = tuple(id for id, tick in self.ticks.items() if tick.isChecked())
        self._planner.change(replace(self._planner.plan, decks=ticked))
        self._shown = None
        self.follow()
