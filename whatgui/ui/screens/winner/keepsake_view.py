"""The keepsake, open: the chart and the awards on the left, the rounds on the right."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QPainter
from PySide6.QtWidgets import QWidget

from whatgui.presenter.album import Album
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import RING
from whatgui.ui.kit.labels import Label
from whatgui.ui.kit.layout import column, inset, row
from whatgui.ui.kit.scrolling import ScrollList
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_focus
from whatgui.ui.kit.text import isolate
from whatgui.ui.screens.winner import keepsake_art as parts
from whatgui.ui.screens.winner.painted_label import PaintedLabel

_WIDEST_AWARD = 400


class _RoundList(ScrollList):
    """A list that takes the focus as a whole, so that the arrow keys scroll it."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.window().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.window().update()


class KeepsakeView(Stage):
    """Shows one album, on the winner's page and in History."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.chart: Label | None = None
        self.awards: list[Label] = []
        self.rounds = _RoundList(self, gap=8)
        self.rounds.setAccessibleName(self.tr("The rounds"))

    def show_album(self, album: Album) -> None:
        for old in self._pictures():
            old.hide()
            old.deleteLater()
        scores = (f"{isolate(each.name)}: {album.score_text(each.score)}" for each in album.ranking)
        words = f"{parts.chart_title()}. {', '.join(scores)}"
        self.chart = PaintedLabel(words, partial(parts.paint_chart, album=album), self)
        self.awards = [
            PaintedLabel(
                album.entry_text(each), partial(parts.paint_award, award=each, album=album), self
            )
            for each in album.awards
        ]
        for picture in self._pictures():
            picture.show()
        rows: list[Label] = [
            PaintedLabel(
                album.entry_text(each), partial(parts.paint_round, story=each, album=album), self
            )
            for each in album.rounds
        ]
        if missing := album.missing_note:
            rows.append(Label(missing, size=18, color=theme.MIST))
        self.rounds.set_rows(rows, [parts.round_height(each) for each in album.rounds])
        self.rounds.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.rounds.verticalScrollBar().setValue(0)
        self.refresh()

    def arrange(self) -> None:
        heights = [None, parts.AWARD_HEIGHT] if self.awards else [None]
        cells = column(self.area, heights, gap=4)
        chart, rounds = row(cells[0], [self.area.width() * 0.6, None], gap=6)
        self.place(self.rounds, inset(rounds, RING + 1))
        if self.chart:
            self.place(self.chart, inset(chart, 0, RING))
        places = row(inset(cells[-1], 1, 0), [_WIDEST_AWARD] * len(self.awards), gap=8)
        for award, place in zip(self.awards, places, strict=True):
            self.place(award, place)

    def draw(self, painter: QPainter) -> None:
        if self.rounds.hasFocus():
            paint_focus(painter, inset(self.rect_of(self.rounds), -RING), 16)

    def _pictures(self) -> list[Label]:
        return [self.chart, *self.awards] if self.chart else []
