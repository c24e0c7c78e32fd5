"""A menu, shown as a modal card.

Menu(self, self.tr("Menu"), [Deed(self.tr("Pause"), self.pause, icon=Icon.PAUSE)]).open()
"""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from whatgui.ui.kit.banner import Deed
from whatgui.ui.kit.buttons import Button
from whatgui.ui.kit.overlay import Overlay
from whatgui.ui.kit.scrolling import ScrollList

_ROW = 58
_MOST_LINES = 6


class Menu(Overlay):
    """Lists actions as buttons. Choosing one closes the menu, and then runs it."""

    def __init__(self, over: QWidget, title: str, deeds: Sequence[Deed], text: str = "") -> None:
        columns = 1 if len(deeds) <= _MOST_LINES else 2
        super().__init__(over, title, text, width=180 + 340 * columns)
        self._deeds = deeds
        entries = ScrollList(row_height=_ROW, gap=0, columns=columns)
        self.set_body(entries, -(-len(deeds) // columns) * _ROW + 6)
        buttons = [Button(deed.text, None, deed.kind, deed.icon) for deed in deeds]
        for index, button in enumerate(buttons):
            button.clicked.connect(partial(self._choose, index))
        entries.set_rows(buttons)

    def _choose(self, index: int) -> None:
        self.finish()
        self._deeds[index].do()
