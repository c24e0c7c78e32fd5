"""The slips come up one at a time, and then lie side by side for the questioner to pick from."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.presenter.what import likes, reading
from whatgui.presenter.what.reading import ResponseGroup
from whatgui.presenter.what.turns import is_your_move
from whatgui.rules.what.view import View
from whatgui.ui.games.contract import Controls, Scene
from whatgui.ui.games.what.like_widgets import LikeButton
from whatgui.ui.games.what.panel import is_new_prompt, show_button
from whatgui.ui.games.what.response_card import ResponseCard
from whatgui.ui.games.what.responses_panel import ResponsesPanel
from whatgui.ui.games.what.table_layout import grid
from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.labels import announce
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.surfaces import paint_rounded
from whatgui.ui.translation import language

_DEAL_MS = 34
_LIKE_WIDTH = 92


class ReadPanel(ResponsesPanel):
    """Shows the response being read over those already read, and then all of them to pick from."""

    def __init__(self, controls: Controls, scene: Scene[View], parent: QWidget) -> None:
        super().__init__(controls, scene, parent)
        self.slips: dict[int, ResponseCard] = {}
        self._chosen: int | None = None
        self._gaps: list[QRectF] = []
        self.like = LikeButton(self)
        self.like.clicked.connect(self._like)
        self.main_button.clicked.connect(self._play)

    def show_scene(self, scene: Scene[View], before: Scene[View] | None) -> None:
        self.scene, view = scene, scene.view
        if not is_new_prompt(scene, before):
            if self._chosen is not None and not view.responses[self._chosen].text:
                self._chosen = None
            self.present()
            return
        self._chosen = None
        were = {id: self.rect_of(slip).center() for id, slip in self.slips.items()}
        self.present()
        latest = reading.being_read(self.scene.view)
        if before is not None:
            for place, (id, slip) in enumerate(self.slips.items()):
                if latest is None:
                    # Dealt out one after another, which also spreads the cost of drawing them.
                    hand = self.places.middle.center()
                    slip.glide_from(hand, unseen=True, delay=place * _DEAL_MS)
                elif id == latest.id:
                    slip.glide_from(self.rect_of(slip).center() + QPointF(220, 30), unseen=True)
                    slip.raise_()
                elif id in were and were[id] != self.rect_of(slip).center():
                    slip.glide_from(were[id])
            sound.play("slip", table_wide=True)
        if view.phase == "read" and latest:
            announce(self, self.slips[latest.id].text())

    def initial_focus(self) -> QWidget | None:
        if not is_your_move(self.scene):
            return None if self.like.isHidden() or self.scene.match.paused else self.like
        if self.main_button.isEnabled():
            return self.main_button
        return next(
            (self.slips[each.id] for each in self.shown_groups() if each.top.pickable), None
        )

    def leave(self) -> None:
        super().leave()
        self._chosen = None
        self._keep_slips([])

    def shown_groups(self) -> list[ResponseGroup]:
        return reading.groups(self.scene.view)

    def selected(self) -> ResponseGroup | None:
        chosen = (group for group in self.shown_groups() if group.id == self._chosen)
        return next(chosen, reading.being_read(self.scene.view))

    def present(self) -> None:
        super().present()
        scene, view, selected = self.scene, self.scene.view, self.selected()
        picking = view.phase == "pick"
        self._keep_slips([group.id for group in self.shown_groups()])
        for group in self.shown_groups():
            slip = self.slips[group.id]
            slip.show_group(group, self.authors(group), likes.count(scene, group.id))
            offered = reading.can_pick(scene, group) or reading.can_strike(scene, group)
            slip.set_offered(offered)
            slip.setCheckable(offered)
            slip.setChecked(group.id == self._chosen)
        show_button(self.main_button, reading.main_button(scene, selected, language()))
        self.main_button.set_icon(None if picking else Icon.RIGHT)
        latest = reading.being_read(view)
        like = likes.like_button(scene, latest, language())
        self.like.setVisible(like is not None)
        if like and latest:
            self.like.setText(like.label)
            self.like.setChecked(likes.is_liked(scene, latest.id))
        self.arrange()

    def arrange(self) -> None:
        places, latest = self.places, reading.being_read(self.scene.view)
        watching = self.scene.you is None
        many = len(self.scene.view.writers) > 10
        question, rest = column(places.middle, [84 if many else 120, None], gap=0)
        self.card.text_size = 34 if watching else 28
        self.place(self.card, question)
        small = [slip for id, slip in self.slips.items() if latest is None or id != latest.id]
        if latest is None:
            across = 1 if len(small) <= 3 else 2 if len(small) <= 10 else 3
            spread = centred(rest.center(), min(rest.width(), 680 * across), rest.height())
            cells = grid(spread, len(small), across, 150)
        else:
            others = len(self.scene.view.writers) - 1
            across = others if others <= 5 else 3 if others in (6, 9) else 4
            tray = min(190, 84 * math.ceil(others / across))
            stage, rest = column(rest, [None, tray], gap=0)
            large = centred(stage.center(), stage.width() - 40, min(310, stage.height()))
            if not self.like.isHidden():
                large, beside = row(inset(large, -20, 0), [None, _LIKE_WIDTH], gap=2)
                self.place(self.like, centred(beside.center(), _LIKE_WIDTH, 104))
            if latest.id in self.slips:
                self.slips[latest.id].set_place(large, 104 if watching else 84)
            cells = grid(rest, others, across, 84)
        unread = len(self.scene.view.writers) - len(self.scene.view.responses)
        if (gaps := cells[len(small) : len(small) + unread]) != self._gaps:
            for gap in (*self._gaps, *gaps):
                # Not the whole panel, which would repaint every seat.
                self.update(QRectF(gap.topLeft() * self.unit, gap.size() * self.unit).toRect())
            self._gaps = gaps
        for slip, cell in zip(small, cells, strict=False):
            slip.set_place(cell, min(52 if watching else 44, cell.height() * 0.33))
        if self._chosen is not None and self.slips[self._chosen] in small:
            self._lift(self.slips[self._chosen], cells[small.index(self.slips[self._chosen])])
        self.place(self.main_button, places.main_button)
        self.place_secondary_buttons()

    def draw(self, painter: QPainter) -> None:
        for gap in self._gaps:
            paint_rounded(painter, inset(gap, 7, 5), 6, theme.faded(theme.NIGHT, 0.25))

    def _lift(self, slip: ResponseCard, cell: QRectF) -> None:
        """Enlarge a small slip, so that the longest response can be read."""
        width, height = max(cell.width(), 390), max(cell.height(), 104)
        lifted, middle = centred(cell.center(), width, height), self.places.middle
        lifted.moveLeft(min(max(lifted.left(), middle.left()), middle.right() - width))
        slip.set_place(lifted, max(30, slip.text_size))
        slip.raise_()

    def _keep_slips(self, ids: list[int]) -> None:
        for id in self.slips.keys() - set(ids):
            gone = self.slips.pop(id)
            gone.hide()
            gone.deleteLater()
        for id in ids:
            if id not in self.slips:
                slip = self.slips[id] = ResponseCard(self)
                slip.clicked.connect(partial(self._choose, id))
                slip.show()

    def _choose(self, id: int) -> None:
        self._chosen = id
        self.present()
        if self.scene.view.phase == "pick" and self.main_button.isEnabled():
            self.main_button.setFocus()
        else:
            self.strike.setFocus()

    def _like(self) -> None:
        self.play(likes.like_button(self.scene, reading.being_read(self.scene.view), language()))

    def _play(self) -> None:
        self.play(reading.main_button(self.scene, self.selected(), language()))
