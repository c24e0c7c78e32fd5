"""The sheet that tells how the round was won."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from whatgui.presenter.cup.story import RevealStory, in_words, reveal_story
from whatgui.presenter.model import Scene
from whatgui.rules.cup.view import View
from whatgui.ui.kit import theme
from whatgui.ui.kit.icons import Icon, paint_icon
from whatgui.ui.kit.labels import Readout
from whatgui.ui.kit.layout import centred, column, inset
from whatgui.ui.kit.motion import Tween
from whatgui.ui.kit.players import paint_token
from whatgui.ui.kit.stage import Stage, area_of, painting, unit_of
from whatgui.ui.kit.still import Still
from whatgui.ui.kit.surfaces import paint_paper
from whatgui.ui.kit.text import LEFT, draw_text, fit
from whatgui.ui.kit.theme import Face
from whatgui.ui.translation import language

_TITLE, _TRAIL, _MARGIN = 38, 40, 16
_TOKEN, _LONGEST_STEP = 34, 60
_RISE = 40


class StoryPanel(Readout):
    """Shows the winning die's trail, as its holders' tokens, over the story's sentences."""

    def __init__(self, parent: Stage) -> None:
        super().__init__(parent)
        self._story: RevealStory | None = None
        self._looks: tuple[int, ...] = ()
        self._entrance = Tween(self, 1.0, ms=400)
        self._picture = Still(self)
        self.hide()

    def show_scene(self, scene: Scene[View], *, suspense: bool) -> None:
        """The story names the winner, so it waits until the lids are off."""
        story = None if suspense else reveal_story(scene, language())
        if story and not self._story:
            self._entrance.play()
        self._story = story
        self.setVisible(story is not None)
        if story:
            self._looks = tuple(scene.players[seat].colour for seat in story.trail)
            self.setText(in_words(scene, story, language()))
        else:
            self.setText("")
            self._picture.forget()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            pixels = self._picture.picture(painter, self._draw, (self._story, self._looks))
            arrived = self._entrance.value
            painter.setOpacity(arrived)
            painter.resetTransform()
            painter.drawPixmap(0, round(_RISE * unit_of(self) * (1 - arrived)), pixels)
        super().paintEvent(event)

    def _draw(self, painter: QPainter) -> None:
        if not self._story:
            return
        paper = area_of(self).adjusted(8, 4, -8, -14)
        trail_height = _TRAIL if len(self._looks) > 1 else 0
        width, around = paper.width() - 2 * _MARGIN, _TITLE + trail_height + _MARGIN + 4
        words, size = " ".join(self._story.lines), paper.width() / 15
        fitted = fit(words, width, paper.height() - around, size, Face.HAND, LEFT)
        paper.setTop(paper.bottom() - fitted.height - around - 1)
        paint_paper(painter, paper, 12)
        inside = inset(paper, _MARGIN, _MARGIN / 2)
        title, trail, text = column(inside, [_TITLE, trail_height + 4, None], gap=0)
        draw_text(painter, title, self._story.title, 24, theme.INK, face=Face.TITLE, align=LEFT)
        if trail_height:
            self._draw_trail(painter, trail)
        draw_text(painter, text, words, size, theme.INK, face=Face.HAND, align=LEFT)

    def _draw_trail(self, painter: QPainter, rect: QRectF) -> None:
        step = min(_LONGEST_STEP, rect.width() / (len(self._looks) - 0.4))
        side = step * _TOKEN / _LONGEST_STEP
        for index, look in enumerate(self._looks):
            at = QPointF(rect.left() + side / 2 + index * step, rect.center().y())
            paint_token(painter, centred(at, side, side), look)
            if index:
                arrow = centred(at - QPointF(step / 2, 0), side / 2, side / 2)
                paint_icon(painter, arrow, Icon.RIGHT, theme.PENCIL)
