"""Looking through this round's discards."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from whatgui.presenter.cup.captions import card_line
from whatgui.presenter.cup.discards import Discard, discards
from whatgui.presenter.model import Scene
from whatgui.rules.cup.view import View
from whatgui.ui.games.cup.art.cards import CARD, draw_card_sprite
from whatgui.ui.games.paint_helpers import transform_at
from whatgui.ui.kit import theme
from whatgui.ui.kit.labels import Readout
from whatgui.ui.kit.layout import column, row
from whatgui.ui.kit.overlay import Overlay
from whatgui.ui.kit.stage import Stage, area_of, painting
from whatgui.ui.kit.text import draw_text
from whatgui.ui.translation import language

_ACROSS = 5
_WIDTH, _HEIGHT = 216, 248
_CARD_SCALE = 0.8
_TOP = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop


class DiscardsOverlay(Overlay):
    """The discards as they were when it was opened, face up."""

    def __init__(self, over: QWidget, scene: Scene[View]) -> None:
        cards = discards(scene, language())
        width = max(2, min(len(cards), _ACROSS)) * _WIDTH + 70
        super().__init__(over, self.tr("This round’s discards"), width=width)
        grid = _DiscardGrid(cards)
        self.set_body(grid, _HEIGHT * len(grid.rows))
        self.add_button(self.tr("Close"))


class _DiscardGrid(Stage):
    """Lays the cards out in centred rows."""

    def __init__(self, cards: list[Discard]) -> None:
        super().__init__()
        tiles = [_DiscardTile(self, each) for each in cards]
        self.rows = [tiles[at : at + _ACROSS] for at in range(0, len(tiles), _ACROSS)]

    def arrange(self) -> None:
        lines = column(self.area, [None] * len(self.rows), gap=0)
        for tiles, line in zip(self.rows, lines, strict=True):
            for tile, cell in zip(tiles, row(line, [_WIDTH] * len(tiles), gap=0), strict=True):
                self.place(tile, cell)


class _DiscardTile(Readout):
    """One kind of card, over how many have gone and who had them."""

    def __init__(self, parent: QWidget, discard: Discard) -> None:
        words = card_line(discard.card, language()), discard.gone, discard.fate
        super().__init__(parent, "\n".join(words))
        self._discard = discard

    def paintEvent(self, event: QPaintEvent) -> None:
        area, height = area_of(self), CARD.height() * _CARD_SCALE
        middle = QPointF(area.center().x(), 4 + height / 2)
        below = QRectF(4, height + 8, area.width() - 8, area.height() - height - 10)
        count, fate = column(below, [26, None], gap=0)
        with painting(self) as painter:
            draw_card_sprite(painter, _CARD_SCALE, self._discard.card, transform_at(middle))
            draw_text(painter, count, self._discard.gone, 19, theme.INK)
            draw_text(painter, fate, self._discard.fate, 15, theme.PENCIL, align=_TOP)
        super().paintEvent(event)
