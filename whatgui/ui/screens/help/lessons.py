"""How to play: each game's lessons, a page at a time."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from whatgui.rules.catalog import games
from whatgui.ui.games.contract import Lesson, look_of
from whatgui.ui.kit import theme
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.controls import Choice
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.labels import Label, announce
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.overlay import Overlay
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.surfaces import paint_glow, paint_rounded
from whatgui.ui.kit.text import LEFT, TOP_LEFT, fit

_TURNS: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class Lessons(Overlay):
    """The How to play dialog. It opens at the given game, or else the first."""

    def __init__(self, over: QWidget, game: str | None = None) -> None:
        super().__init__(over, self.tr("How to play"), width=1080)
        self.pager = _LessonPager(game or next(iter(games())))
        self.set_body(self.pager, 520)
        self.pager.done.clicked.connect(self.finish)

    def open(self) -> None:
        super().open()
        self.pager.next.setFocus()


class _LessonPager(Stage):
    """One lesson at a time, with a choice of game and buttons to turn the pages."""

    def __init__(self, game: str) -> None:
        super().__init__()
        self.lessons: Sequence[Lesson] = ()
        self.at = 0
        self._picture = self._dots = QRectF()
        self.games = Choice(self.tr("Game"), [each.title for each in games().values()], self)
        self._title = Label("", self, size=32, color=theme.INK, face=theme.Face.TITLE, align=LEFT)
        self._text = Label("", self, size=24, color=theme.INK, align=TOP_LEFT)
        self.done = Button(self.tr("Close"), self, Kind.QUIET, Icon.CROSS)
        self.back = Button(self.tr("Back"), self, Kind.QUIET, Icon.LEFT)
        self.next = Button(self.tr("Next"), self, icon=Icon.RIGHT)
        self.games.chosen.connect(self._open_game)
        self.back.clicked.connect(self._turn_back)
        self.next.clicked.connect(self._turn_on)
        self.games.set_index(list(games()).index(game))
        self._open_game(self.games.index)

    def arrange(self) -> None:
        top, body, foot = column(self.area, [50, None, 60], gap=16)
        self.place(self.games, row(top, [240 * len(games())])[0])
        self._picture, words = row(body, [520, None], gap=28)
        length = fit(self._text.text(), words.width() - 6, words.height() - 68, 24).height
        title, text = column(words, [64, length + 6], gap=4)
        self.place(self._title, title)
        self.place(self._text, text)
        done, _, self._dots, back, onward = row(foot, [170, 170, None, 170, 170], gap=4)
        self.place(self.done, done)
        self.place(self.back, back)
        self.place(self.next, onward)

    def draw(self, painter: QPainter) -> None:
        for index in range(len(self.lessons)):
            along = QPointF(22 * (index - (len(self.lessons) - 1) / 2), 0)
            side = 14 if index == self.at else 10
            color = theme.faded(theme.PLUM, 1 if index == self.at else 0.35)
            paint_rounded(painter, centred(self._dots.center() + along, side, side), 7, color)
        paint_rounded(painter, self._picture, 20, theme.DUSK)
        paint_glow(painter, self._picture, theme.LAMP, 0.55)
        painter.setClipRect(self._picture)
        self.lessons[self.at].picture(painter, inset(self._picture, 18))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _TURNS.get(event.key()):
            self._turn_to(self.at + step)
        else:
            event.ignore()

    def _open_game(self, index: int) -> None:
        self.lessons = look_of(list(games())[index]).lessons()
        self._turn_to(0)

    def _turn_back(self) -> None:
        self._turn_to(self.at - 1)

    def _turn_on(self) -> None:
        if self.at == len(self.lessons) - 1:
            self.done.clicked.emit()
        else:
            self._turn_to(self.at + 1)

    def _turn_to(self, page: int) -> None:
        self.at = min(max(page, 0), len(self.lessons) - 1)
        lesson, last = self.lessons[self.at], self.at == len(self.lessons) - 1
        self._title.setText(lesson.title)
        self._text.setText(lesson.text)
        self.next.setText(self.tr("Got it") if last else self.tr("Next"))
        self.next.set_icon(Icon.CHECK if last else Icon.RIGHT)
        if self.back.hasFocus() and not self.at:
            self.next.setFocus()
        self.back.setVisible(self.at > 0)
        announce(self, f"{lesson.title}\n{lesson.text}")
        self.refresh()
