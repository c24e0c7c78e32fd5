"""The picked slip, the guesses at who wrote it, and the reveal."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from whatgui.rules.what.actions import Guess, Next
from whatgui.rules.what.view import View
from whatgui.ui.games.contract import Controls, Scene
from whatgui.ui.games.what.arrows import doorway, paint_arrow, route
from whatgui.ui.games.what.pad import ScorePad
from whatgui.ui.games.what.panel import is_new_prompt
from whatgui.ui.games.what.responses import ResponsesPanel
from whatgui.ui.games.what.reveal import CONFETTI_ROOM, Flight, Nameplate, Prize, Reveal
from whatgui.ui.games.what.script import Bundle, is_yours, name_of, verdict
from whatgui.ui.games.what.slip import Slip
from whatgui.ui.games.what.stationery import BERRY
from whatgui.ui.kit import sound, theme
from whatgui.ui.kit.labels import announce
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.motion import GLIDE, Tween
from whatgui.ui.kit.players import player_color
from whatgui.ui.kit.still import Still

_FEW = 8


class Guessing(ResponsesPanel):
    def __init__(self, controls: Controls, scene: Scene[View], parent: QWidget) -> None:
        super().__init__(controls, scene, parent)
        self._suspect: int | None = None
        self._newest: int | None = None
        self.slip = Slip(self)
        self.plate = Nameplate(self)
        self.pad = ScorePad(self)
        self._flight = Flight(self)
        self._shot = Tween(self, 1.0, ms=420)
        self._slide = Tween(self, 1.0, ms=400, curve=GLIDE)
        self._arrows = Still(self)
        self.reveal = Reveal(self.plate, self._slide, self._flight)
        self.reveal.moved_on.connect(self.present)
        self._slide.moved.connect(self.arrange)
        self.go.clicked.connect(self._go)
        self.pad.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_scene(self, scene: Scene[View], before: Scene[View] | None) -> None:
        self.scene, view = scene, scene.view
        if is_new_prompt(scene, before):
            self._suspect = self._newest = None
            earlier = before.view if before and before.view.round == view.round else None
            if earlier and view.phase == "reveal" and earlier.phase != "reveal":
                self.reveal.start()
            else:
                self.reveal.skip()
            if earlier:
                self._follow(earlier)
        self.present()

    def suspect(self, seat: int) -> None:
        """Point at a player. The gold button makes it a guess."""
        self._suspect, self._newest = seat, self.scene.you
        self._shot.play()
        self.present()
        self.go.setFocus()

    def first_stop(self) -> QWidget | None:
        return self.go if self.go.isEnabled() else None

    def leave(self) -> None:
        super().leave()
        self.reveal.skip()

    def on_table(self) -> list[Bundle]:
        view = self.scene.view
        return [Bundle(each.id, (each,)) for each in view.responses if each.id == view.picked]

    def in_hand(self) -> Bundle:
        return self.on_table()[0]

    def present(self) -> None:
        super().present()
        scene = self.reveal.told(self.scene)
        view = scene.view
        revealing = view.phase == "reveal"
        self.slip.show_bundle(self.in_hand(), self.authors(self.in_hand()))
        if view.author is None:
            self.plate.show_author(None, "")
        else:
            self.plate.show_author(scene.players[view.author], verdict(scene))
        self.plate.setVisible(revealing)
        self.pad.show_scores(scene)
        if revealing:
            self.go.setText(self.tr("See who won") if view.final else self.tr("Next round"))
        elif self._suspect is None:
            self.go.setText(self.tr("Choose a player"))
        else:
            self.go.setText(self.tr("I say {name}").format(name=name_of(scene, self._suspect)))
        self.go.setVisible(scene.you in view.waiting_on)
        self.go.setEnabled(is_yours(scene) and (revealing or self._suspect is not None))
        self.refresh()
        self._flight.prizes = self._prizes() if self._slid == 1 else []

    def arrange(self) -> None:
        floor, slide = self.floor, self._slid
        middle, sofa = floor.middle, self.scene.you is None
        story, pad = row(middle, [560, 470], gap=0)
        # Arrows need the room beside the slip, until they give way to the pad.
        alone = 640 if len(self.scene.players) <= _FEW else 540
        centre = middle.center() + (story.center() - middle.center()) * slide
        story = centred(centre, story.width() if slide else alone, 520)
        question, slip, plate = column(story, [112, 236, None], gap=0)
        self.card.text_size = 28 if sofa else 24
        self.place(self.card, question)
        self.slip.lay(slip, 72 if sofa else 62)
        self.place(self.plate, inset(plate, -CONFETTI_ROOM))
        self.pad.setVisible(slide > 0)
        self.place(self.pad, pad.translated((1 - slide) * (self.area.width() - pad.left()), 0))
        self.place(self._flight, self.area)
        self.place(self.go, floor.go)
        self.place_aside(self.peek, self.strike)

    def draw(self, painter: QPainter) -> None:
        if self._slid == 1:
            return
        painter.setOpacity(1 - self._slid)
        guesses = self._guesses()
        flying = self._newest if self._shot.value < 1 and self._newest in guesses else None
        author = self.reveal.told(self.scene).view.author

        def draw_landed(painter: QPainter) -> None:
            # The right guesses go on top, or else the latest.
            landed = guesses.keys() - {flying}
            for seat in sorted(landed, key=lambda s: (guesses[s] == author, s == self._spotlit)):
                self._draw_arrow(painter, seat, author, 1)

        looks = [member.colour for member in self.scene.players]
        self._arrows.paint(
            painter, draw_landed, (guesses, flying, author, self._spotlit, self.scene.you, looks)
        )
        if flying is not None:
            self._draw_arrow(painter, flying, author, self._shot.value)

    @property
    def _slid(self) -> float:
        return self._slide.value if self.scene.view.phase == "reveal" else 0

    @property
    def _spotlit(self) -> int | None:
        """Whose arrow stands out of a crowd: the latest."""
        guesses, questioner = self._guesses(), self.scene.view.questioner
        return (questioner + len(guesses)) % len(self.scene.players) if guesses else None

    def _guesses(self) -> dict[int, int]:
        made = enumerate(self.scene.view.guesses)
        guesses = {seat: named for seat, named in made if named is not None}
        if self._suspect is not None and self.scene.you is not None:
            guesses[self.scene.you] = self._suspect
        return guesses

    def _draw_arrow(self, painter: QPainter, seat: int, author: int | None, share: float) -> None:
        guesses, players = self._guesses(), self.scene.players
        color = player_color(players[seat].colour)
        if author is not None and guesses[seat] != author:
            color = theme.faded(color, 0.16)
        elif author is None and len(players) > _FEW and seat != self._spotlit:
            color = theme.mix(color, BERRY, 0.4)
        width = 8 if len(players) <= _FEW or seat == self._spotlit else 4.5
        paint_arrow(painter, route(self.floor, guesses, seat), color, width, share)

    def _follow(self, earlier: View) -> None:
        scene, view = self.scene, self.scene.view
        if earlier.picked is None:
            self.slip.come_from(self.floor.middle.center())
            sound.play("slip", table_wide=True)
            announce(self, self.in_hand().top.text)
        for seat, (old, named) in enumerate(zip(earlier.guesses, view.guesses, strict=False)):
            if old is None and named is not None:
                said = self.tr("{guesser} says {name}")
                announce(
                    self, said.format(guesser=name_of(scene, seat), name=name_of(scene, named))
                )
                if seat != scene.you:
                    self._newest = seat
                    self._shot.play()

    def _prizes(self) -> list[Prize]:
        floor, corner = self.floor, self.rect_of(self.pad).topLeft()
        return [
            Prize(points, doorway(floor, seat, 0.5)[0], self.pad.cell(seat).center() + corner)
            for seat, points in enumerate(self.scene.view.points[-1])
            if points
        ]

    def _go(self) -> None:
        self.controls.play(Next() if self._suspect is None else Guess(self._suspect))
