"""The notepad: what each turn of this round did, the latest at the bottom."""

from itertools import pairwise

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QPainter, QPaintEvent

from whatgui.presenter.cup.captions import round_line
from whatgui.presenter.cup.log import secret_line, thrown_away_line, token_after, turn_line
from whatgui.rules.cup.view import Turn, View
from whatgui.ui.games.contract import Scene
from whatgui.ui.games.cup.art.cards import draw_card_icon
from whatgui.ui.games.cup.art.piece_art import SIDES
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.labels import Label
from whatgui.ui.kit.layout import centred, inset, row
from whatgui.ui.kit.screen_reader import in_main_window, make_readable
from whatgui.ui.kit.scrolling import ScrollList
from whatgui.ui.kit.stage import Stage, area_of, painting
from whatgui.ui.kit.still import Still
from whatgui.ui.kit.surfaces import paint_focus, paint_paper, paint_rounded
from whatgui.ui.kit.text import LEFT, draw_text, first_name, isolate
from whatgui.ui.kit.theme import Face
from whatgui.ui.translation import language

_LINE, _LINES = 36, 5
_TITLE = 48
_BUTTON = 108
_WIDEST_NAME = 130


class _LogRow(Label):
    """A line of the notepad, which tells the last turn of `log`."""

    def __init__(self, log: tuple[Turn, ...], names: list[str]) -> None:
        super().__init__(turn_line(log, [isolate(name) for name in names], language()))
        self.setAccessibleDescription(thrown_away_line(log[-1], language()))
        self.log, self.names = log, names
        self.has_secret = secret_line(log[-1], names, language()) is not None
        self.peeking = False
        self.neighbours: dict[int, _LogRow] = {}
        self._picture = Still(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            if self.peeking:
                paint_rounded(painter, inset(area_of(self), 0, 1), 8, theme.faded(theme.GOLD, 0.25))
                self._draw_line(painter)
            else:
                self._picture.paint(painter, self._draw_line)
            if self.hasFocus():
                paint_focus(painter, area_of(self), 8)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if neighbour := self.neighbours.get(event.key()):
            neighbour.setFocus()
        else:
            event.ignore()

    def _draw_line(self, painter: QPainter) -> None:
        area, turn = area_of(self), self.log[-1]
        mark, words = row(inset(area, 3, 0), [30, None], gap=7)
        mark = centred(mark.center(), 30, 29)
        if turn.did == "flip":
            color, arrow = SIDES[token_after(self.log)]
            paint_rounded(painter, inset(mark, 1.5, 1), 15, color)
            paint_icon(painter, inset(mark, 6), arrow, theme.INK)
            words, card = row(words, [None, 24], gap=2)
            draw_card_icon(painter, card.center(), turn.card, 24)
        else:
            draw_card_icon(painter, mark.center(), turn.card)
        if self.has_secret:
            words, eye = row(words, [None, 22], gap=2)
            paint_icon(painter, eye, Icon.EYE if self.peeking else Icon.EYE_SHUT, theme.PENCIL)
        names = _shortened(self.names)
        secret = secret_line(turn, names, language()) if self.peeking else None
        text = secret.text if secret else turn_line(self.log, names, language())
        draw_text(painter, words, text, area.width() / 17, theme.INK, face=Face.HAND, align=LEFT)


def _shortened(names: list[str]) -> list[str]:
    """Long names would crowd out what was done."""
    metrics = QFontMetricsF(theme.font(Face.HAND, 17))
    brief = (
        name if metrics.horizontalAdvance(name) <= _WIDEST_NAME else first_name(name, names)
        for name in names
    )
    middle = Qt.TextElideMode.ElideMiddle
    return [isolate(metrics.elidedText(name, middle, _WIDEST_NAME)) for name in brief]


class TurnLog(Stage):
    """The round's title, over a scrolling list of its turns."""

    def __init__(self, parent: Stage) -> None:
        super().__init__(parent)
        self._entries: list[_LogRow] = []
        self._title = Label("", self, size=24, color=theme.INK, face=Face.TITLE, align=LEFT)
        make_readable(self._title)
        self.discards = Button(self.tr("Discards"), self, Kind.QUIET)
        # A click must not take the focus from the move that the player is about to make.
        self.discards.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.discards.setObjectName("discards")
        self.discards.hide()
        self._empty = Label(
            self.tr("Every turn is noted here."),
            self,
            size=19,
            color=theme.PENCIL,
            face=Face.HAND,
            align=LEFT,
        )
        self._list = ScrollList(self, row_height=_LINE, gap=0)
        self._list.setAccessibleName(self.tr("This round’s turns"))
        self._list.verticalScrollBar().rangeChanged.connect(self._show_latest)
        self._paper = Still(self)

    def show_scene(self, scene: Scene[View]) -> None:
        self._title.setText(round_line(scene, language()))
        self._title.set_color(theme.RED_INK if scene.view.final else theme.INK)
        log, names = scene.view.log, [player.name for player in scene.players]
        kept = []
        for entry, turn in zip(self._entries, log, strict=False):
            if (entry.log[-1], entry.names) != (turn, names):
                break
            kept.append(entry)
        entries = kept + [_LogRow(log[: at + 1], names) for at in range(len(kept), len(log))]
        if entries == self._entries:
            return
        self._entries = entries
        self._empty.setVisible(not log)
        self.discards.setVisible(bool(log) and in_main_window(self))
        for above, below in pairwise(entries):
            above.neighbours[Qt.Key.Key_Down], below.neighbours[Qt.Key.Key_Up] = below, above
            above.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if entries:
            # One stop for Tab, and the arrow keys for the rest.
            entries[-1].setFocusPolicy(Qt.FocusPolicy.TabFocus)
            entries[-1].neighbours.pop(Qt.Key.Key_Down, None)
        self._list.set_rows(entries)

    def set_peeking(self, peeking: bool) -> None:
        for entry in self._entries:
            if entry.has_secret:
                entry.peeking = peeking
                entry.update()

    def arrange(self) -> None:
        left, width = 22, self.area.width() - 44
        lines = QRectF(left, 12 + _TITLE, width, _LINES * _LINE)
        self.place(self._title, QRectF(left, 22, width - _BUTTON + 8, _TITLE - 12))
        self.place(self.discards, QRectF(left + width - _BUTTON + 8, 15, _BUTTON, _TITLE - 2))
        self.place(self._list, lines)
        self.place(self._empty, QRectF(left, lines.top(), width, _LINE))

    def draw(self, painter: QPainter) -> None:
        self._paper.paint(painter, self._draw_paper)

    def _draw_paper(self, painter: QPainter) -> None:
        paper = self.area.adjusted(12, 10, -12, 20)
        paint_paper(painter, paper, 12)
        painter.fillRect(QRectF(paper.left(), 10 + _TITLE, paper.width(), 1.6), theme.CORAL)
        for line in range(1, _LINES + 1):
            rule = QRectF(paper.left(), 12 + _TITLE + line * _LINE, paper.width(), 1)
            painter.fillRect(rule, theme.faded(theme.SKY, 0.4))
        for x in range(round(paper.left()) + 22, round(paper.right()) - 14, 24):
            paint_rounded(painter, QRectF(x - 2, 13, 8, 7), 4, theme.FELT_DARK)
            paint_rounded(painter, QRectF(x, 3, 4, 15), 2, theme.MIST, theme.PENCIL, 0.8)

    def _show_latest(self) -> None:
        bar = self._list.verticalScrollBar()
        bar.setValue(bar.maximum())
