"""A row of the games, each as its box."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.rules.catalog import games
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Pressable
from whatgui.ui.kit.layout import column, inset, row
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_paper, paint_rounded
from whatgui.ui.kit.text import draw_text

_TILT = 2.5


class GameTile(Pressable):
    """A button that looks like one game's box."""

    focus_radius = 26.0

    def __init__(self, game: str, tilt: float, parent: QWidget) -> None:
        super().__init__(games()[game].title, parent)
        self.game = game
        self._tilt = tilt
        self._cover_loaded = False
        seats = games()[game].players
        self._players = self.tr("{fewest} to {most} players").format(
            fewest=seats[0], most=seats[-1]
        )
        self.setAccessibleDescription(self._players)

    def load_covers(self) -> None:
        """Show its picture. That imports the game's art, so it waits until Home is up."""
        self._cover_loaded = True
        self.update()

    def draw(self, painter: QPainter) -> None:
        middle = self.area.center()
        painter.translate(middle.x(), middle.y() - 4 * self.hover.value)
        painter.rotate(self._tilt * (1 - self.hover.value))
        card = inset(self.area, 18, 16).translated(-middle.x(), -middle.y() - 4)
        paint_paper(painter, card, 18)
        lid, foot = column(card.adjusted(8, 8, -8, -3), [None, 48], gap=2)
        paint_rounded(painter, lid, 12, theme.PLUM)
        if self._cover_loaded:
            self._draw_lid(painter, lid)
        title, players = column(foot, [26, None], gap=0)
        draw_text(painter, title, self.text(), 20, theme.INK)
        draw_text(painter, players, self._players, 15, theme.PENCIL)

    def _draw_lid(self, painter: QPainter, lid: QRectF) -> None:
        from whatgui.ui.games.contract import look_of

        painter.save()
        painter.setClipRect(lid)
        look_of(self.game).cover(painter, lid)
        painter.restore()
        # Clipping is not antialiased, so a paper border hides the jagged edge.
        paint_rounded(painter, inset(lid, -3), 15, None, theme.PAPER, 8)


class GamePicker(Stage):
    """Emits the id of the game that is clicked."""

    picked = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.boxes = [
            GameTile(game, _TILT if index % 2 else -_TILT, self)
            for index, game in enumerate(games())
        ]
        for box in self.boxes:
            box.clicked.connect(partial(self._pick, box.game))

    def load_covers(self) -> None:
        for box in self.boxes:
            box.load_covers()

    def arrange(self) -> None:
        cells = row(self.area, [None] * len(self.boxes), gap=0)
        for box, cell in zip(self.boxes, cells, strict=True):
            self.place(box, cell)

    def _pick(self, game: str) -> None:
        self.picked.emit(game)
