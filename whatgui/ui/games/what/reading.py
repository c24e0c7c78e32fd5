"""The slips come up one at a time, and then lie side by side for the questioner to pick from."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.rules.what.actions import Next, Pick
from whatgui.rules.what.view import View
from whatgui.ui.games.contract import Controls, Scene
from whatgui.ui.games.what.panel import is_new_prompt
from whatgui.ui.games.what.responses import ResponsesPanel
from whatgui.ui.games.what.script import Bundle, bundles, is_yours
from whatgui.ui.games.what.slip import Slip
from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.icons import Icon
from whatgui.ui.kit.labels import announce
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.surfaces import paint_rounded

_DEAL_MS = 34


def grid(rect: QRectF, count: int, across: int, tallest: float) -> list[QRectF]:
    lines = column(rect, [tallest] * math.ceil(count / across), gap=0)
    return [
        cell
        for index, line in enumerate(lines)
        for cell in row(line, [rect.width() / across] * min(across, count - index * across), gap=0)
    ]


class Reading(ResponsesPanel):
    def __init__(self, controls: Controls, scene: Scene[View], parent: QWidget) -> None:
        super().__init__(controls, scene, parent)
        self.slips: dict[int, Slip] = {}
        self._chosen: int | None = None
        self._gaps: list[QRectF] = []
        self.go.clicked.connect(self._go)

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
        latest = self._latest()
        if before is not None:
            for place, (id, slip) in enumerate(self.slips.items()):
                if latest is None:
                    # Dealt out one after another, which also spreads the cost of drawing them.
                    hand = self.floor.middle.center()
                    slip.come_from(hand, unseen=True, wait=place * _DEAL_MS)
                elif id == latest.id:
                    slip.come_from(self.rect_of(slip).center() + QPointF(220, 30), unseen=True)
                    slip.raise_()
                elif id in were and were[id] != self.rect_of(slip).center():
                    slip.come_from(were[id])
            sound.play("slip", table_wide=True)
        if view.phase == "read" and latest:
            announce(self, self.slips[latest.id].text())

    def first_stop(self) -> QWidget | None:
        if not is_yours(self.scene):
            return None
        if self.go.isEnabled():
            return self.go
        return next((self.slips[each.id] for each in self.on_table() if each.top.pickable), None)

    def leave(self) -> None:
        super().leave()
        self._keep_slips([])

    def on_table(self) -> list[Bundle]:
        return bundles(self.scene.view)

    def in_hand(self) -> Bundle | None:
        chosen = (bundle for bundle in self.on_table() if bundle.id == self._chosen)
        return next(chosen, self._latest())

    def present(self) -> None:
        super().present()
        scene, view, in_hand = self.scene, self.scene.view, self.in_hand()
        picking = view.phase == "pick"
        self._keep_slips([bundle.id for bundle in self.on_table()])
        for bundle in self.on_table():
            slip = self.slips[bundle.id]
            slip.show_bundle(bundle, self.authors(bundle))
            may_pick = picking and is_yours(scene) and bundle.top.pickable
            offered = may_pick or (scene.is_host and bool(bundle.top.text))
            slip.set_offered(offered)
            slip.setCheckable(offered)
            slip.setChecked(bundle.id == self._chosen)
        ready = not picking or (in_hand is not None and in_hand.top.pickable)
        if picking:
            self.go.setText(self.tr("Pick this one") if ready else self.tr("Choose a response"))
        elif len(view.responses) < len(scene.players):
            self.go.setText(self.tr("Next response"))
        else:
            self.go.setText(self.tr("That was the last"))
        self.go.set_icon(None if picking else Icon.RIGHT)
        self.go.setVisible(scene.you == view.questioner)
        self.go.setEnabled(ready and is_yours(scene))
        self.refresh()

    def arrange(self) -> None:
        floor, latest = self.floor, self._latest()
        sofa = self.scene.you is None
        many = len(self.scene.players) > 10
        question, rest = column(floor.middle, [84 if many else 120, None], gap=0)
        self.card.text_size = 34 if sofa else 28
        self.place(self.card, question)
        small = [slip for id, slip in self.slips.items() if latest is None or id != latest.id]
        if latest is None:
            across = 1 if len(small) <= 3 else 2 if len(small) <= 10 else 3
            spread = centred(rest.center(), min(rest.width(), 680 * across), rest.height())
            cells = grid(spread, len(small), across, 150)
        else:
            others = len(self.scene.players) - 1
            across = others if others <= 5 else 3 if others in (6, 9) else 4
            tray = min(190, 84 * math.ceil(others / across))
            stage, rest = column(rest, [None, tray], gap=0)
            large = centred(stage.center(), stage.width() - 40, min(310, stage.height()))
            if latest.id in self.slips:
                self.slips[latest.id].lay(large, 104 if sofa else 84)
            cells = grid(rest, others, across, 84)
        unread = len(self.scene.players) - len(self.scene.view.responses)
        self._gaps = cells[len(small) : len(small) + unread]
        for slip, cell in zip(small, cells, strict=False):
            slip.lay(cell, min(52 if sofa else 44, cell.height() * 0.33))
        if self._chosen is not None and self.slips[self._chosen] in small:
            self._lift(self.slips[self._chosen], cells[small.index(self.slips[self._chosen])])
        self.place(self.go, floor.go)
        self.place_lesser_buttons()

    def draw(self, painter: QPainter) -> None:
        for gap in self._gaps:
            paint_rounded(painter, inset(gap, 7, 5), 6, theme.faded(theme.NIGHT, 0.25))

    def _lift(self, slip: Slip, cell: QRectF) -> None:
        """Hold a small slip closer, so that the longest response can be read."""
        width, height = max(cell.width(), 390), max(cell.height(), 104)
        lifted, middle = centred(cell.center(), width, height), self.floor.middle
        lifted.moveLeft(min(max(lifted.left(), middle.left()), middle.right() - width))
        slip.lay(lifted, max(30, slip.text_size))
        slip.raise_()

    def _latest(self) -> Bundle | None:
        view = self.scene.view
        if view.phase != "read":
            return None
        return next(bundle for bundle in self.on_table() if bundle.top == view.responses[-1])

    def _keep_slips(self, ids: list[int]) -> None:
        for id in self.slips.keys() - set(ids):
            gone = self.slips.pop(id)
            gone.hide()
            gone.deleteLater()
        for id in ids:
            if id not in self.slips:
                slip = self.slips[id] = Slip(self)
                slip.clicked.connect(partial(self._choose, id))
                slip.show()

    def _choose(self, id: int) -> None:
        self._chosen = id
        self.present()
        if self.scene.view.phase == "pick" and self.go.isEnabled():
            self.go.setFocus()
        else:
            self.strike.setFocus()

    def _go(self) -> None:
        in_hand = self.in_hand()
        assert in_hand is not None
        self.controls.play(Pick(in_hand.top.id) if self.scene.view.phase == "pick" else Next())
