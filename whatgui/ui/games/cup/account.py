"""The notepad: what each turn of this round did, the latest at the bottom."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from whatgui.rules.cup.view import Turn, View
from whatgui.ui.games.contract import Scene
from whatgui.ui.games.cup.art.pictures import paint_picture, tint
from whatgui.ui.games.cup.showing import is_secret
from whatgui.ui.games.cup.words import names_of, round_line, turn_line
from whatgui.ui.kit import theme
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.labels import Label
from whatgui.ui.kit.layout import centred, inset, row
from whatgui.ui.kit.scrolling import ScrollList
from whatgui.ui.kit.stage import Stage, area_of, painting
from whatgui.ui.kit.still import Still
from whatgui.ui.kit.surfaces import paint_focus, paint_paper, paint_rounded
from whatgui.ui.kit.text import LEFT, draw_text
from whatgui.ui.kit.theme import Face

_LINE = 36
_TITLE = 40


class _Entry(Label):
    def __init__(self, turn: Turn, names: list[str]) -> None:
        super().__init__(turn_line(turn, names, secrets=False))
        self.turn, self.names = turn, names
        self.peeking = False
        self._picture = Still(self)

    @property
    def has_secret(self) -> bool:
        return is_secret(self.turn) and self.turn.die is not None

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            if self.peeking and self.has_secret:
                paint_rounded(painter, area_of(self), 8, theme.GOLD)
                self._draw_line(painter, turn_line(self.turn, self.names, secrets=True))
            else:
                self._picture.paint(painter, lambda fresh: self._draw_line(fresh, self.text()))

    def _draw_line(self, painter: QPainter, text: str) -> None:
        area, turn = area_of(self), self.turn
        painter.fillRect(QRectF(0, area.bottom() - 1, area.width(), 1), theme.faded(theme.SKY, 0.4))
        mark, words = row(inset(area, 2, 0), [30, None], gap=7)
        mark = centred(mark.center(), 30, 29)
        if turn.did == "flip":
            paint_rounded(
                painter, inset(mark, 1.5, 1), 15, theme.mix(theme.PAPER, theme.WOOD, 0.25)
            )
            paint_icon(painter, inset(mark, 7), Icon.UNDO, theme.INK)
        else:
            paint_rounded(painter, mark, 7, tint(turn.card))
            paint_picture(painter, inset(mark, 2), turn.card)
        if self.has_secret:
            words, eye = row(words, [None, 22], gap=2)
            paint_icon(painter, eye, Icon.EYE if self.peeking else Icon.EYE_SHUT, theme.PENCIL)
        draw_text(painter, words, text, area.width() / 17, theme.INK, face=Face.HAND, align=LEFT)


class Account(Stage):
    def __init__(self, parent: Stage) -> None:
        super().__init__(parent)
        self._entries: list[_Entry] = []
        self._title = Label("", self, size=24, color=theme.INK, face=Face.TITLE, align=LEFT)
        self._empty = Label(
            self.tr("Every turn is noted here."), self, size=19, color=theme.PENCIL, face=Face.HAND
        )
        self._list = ScrollList(self, row_height=_LINE, gap=0)
        self._list.setAccessibleName(self.tr("This round’s turns"))
        self._list.verticalScrollBar().rangeChanged.connect(self._show_latest)
        self._list.installEventFilter(self)
        self._paper = Still(self)

    def show_scene(self, scene: Scene[View]) -> None:
        self._title.setText(round_line(scene.view))
        self._title.set_color(theme.RED_INK if scene.view.final else theme.INK)
        log, names = scene.view.log, names_of(scene)
        kept = []
        for entry, turn in zip(self._entries, log, strict=False):
            if (entry.turn, entry.names) != (turn, names):
                break
            kept.append(entry)
        entries = kept + [_Entry(turn, names) for turn in log[len(kept) :]]
        if entries == self._entries:
            return
        self._entries = entries
        self._empty.setVisible(not log)
        self._list.set_rows(entries)
        self._list.setFocusPolicy(Qt.FocusPolicy.TabFocus if log else Qt.FocusPolicy.NoFocus)
        self._list.setAccessibleDescription("\n".join(entry.text() for entry in entries))

    def set_peeking(self, peeking: bool) -> None:
        for entry in self._entries:
            if entry.has_secret:
                entry.peeking = peeking
                entry.update()

    def arrange(self) -> None:
        left, width = 22, self.area.width() - 44
        lines = QRectF(left, 12 + _TITLE, width, 5 * _LINE)
        self.place(self._title, QRectF(left, 13, width, _TITLE - 2))
        self.place(self._list, lines)
        self.place(self._empty, lines)

    def draw(self, painter: QPainter) -> None:
        self._paper.paint(painter, self._draw_paper)
        if self._list.hasFocus():
            paint_focus(painter, inset(self.area, 6, 3), 16)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.update()
        return False

    def _draw_paper(self, painter: QPainter) -> None:
        paper = self.area.adjusted(12, 10, -12, 20)
        paint_paper(painter, paper, 12)
        painter.fillRect(QRectF(paper.left(), 10 + _TITLE, paper.width(), 1.6), theme.CORAL)

    def _show_latest(self) -> None:
        bar = self._list.verticalScrollBar()
        bar.setValue(bar.maximum())
