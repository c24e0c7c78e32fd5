"""The picked slip, the guesses at who wrote it, and the reveal."""

from PySide6.QtWidgets import QWidget

from whatgui.rules.what.actions import Guess, Next
from whatgui.rules.what.view import View
from whatgui.ui.games.contract import Controls, Scene
from whatgui.ui.games.what.accusations import AccusationLayer, lay_out
from whatgui.ui.games.what.pad import ScorePad
from whatgui.ui.games.what.panel import is_new_prompt
from whatgui.ui.games.what.responses import ResponsesPanel
from whatgui.ui.games.what.reveal import CONFETTI_ROOM, Coin, Nameplate, Reveal
from whatgui.ui.games.what.script import Bundle, guesses, is_yours, name_of, verdict
from whatgui.ui.games.what.slip import Slip
from whatgui.ui.kit import sound
from whatgui.ui.kit.labels import announce
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.motion import GLIDE, Tween


class Guessing(ResponsesPanel):
    def __init__(self, controls: Controls, scene: Scene[View], parent: QWidget) -> None:
        super().__init__(controls, scene, parent)
        self._suspect: int | None = None
        self._coins: list[Coin] = []
        self.accusations = AccusationLayer(self)
        self.accusations.lower()
        self.slip = Slip(self)
        self.plate = Nameplate(self)
        self.pad = ScorePad(self)
        self._slide = Tween(self.pad, 1.0, ms=400, curve=GLIDE)
        self._flight = Tween(self.pad, 1.0, ms=700, curve=GLIDE)
        self.reveal = Reveal(self.plate, self._slide, self._flight)
        self.reveal.moved_on.connect(self.present)
        self._slide.moved.connect(self._arrange_story)
        self._flight.moved.connect(self._fly)
        self.go.clicked.connect(self._go)

    def show_scene(self, scene: Scene[View], before: Scene[View] | None) -> None:
        self.scene, view = scene, scene.view
        if is_new_prompt(scene, before):
            self._suspect = None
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
        self._suspect = seat
        self.accusations.shot.play()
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
        self.plate.setVisible(revealing or not self.floor.crowded)
        self.pad.show_scores(scene)
        if revealing:
            self.go.setText(self.tr("See who won") if view.final else self.tr("Next round"))
        elif self._suspect is None:
            self.go.setText(self.tr("Choose a player"))
        else:
            self.go.setText(self.tr("I say {name}").format(name=name_of(scene, self._suspect)))
        # Moving on would cut the reveal short on every laptop.
        offered = scene.you in view.waiting_on and not self.reveal.suspense
        self.go.setVisible(offered)
        self.go.setEnabled(offered and is_yours(scene) and (revealing or self._suspect is not None))
        self.arrange()

    def arrange(self) -> None:
        told = self.reveal.told(self.scene)
        self._arrange_story()
        self.place(self.accusations, inset(self.floor.middle, -5))
        self.accusations.show_accusations(lay_out(self.floor, told, self._suspect))
        self.place(self.go, self.floor.go)
        self.place_lesser_buttons()

    def _arrange_story(self) -> None:
        slide = self._slide.value if self.scene.view.phase == "reveal" else 0
        middle, sofa = self.floor.middle, self.scene.you is None
        story, pad = row(middle, [560, 470], gap=0)
        # Arrows need the room beside the slip, until they give way to the pad.
        centre = middle.center() + (story.center() - middle.center()) * slide
        story = centred(centre, story.width() if slide else 570, min(540, middle.height()))
        question, slip, plate = column(story, [112, 250, None], gap=0)
        self.card.text_size = 28 if sofa else 24
        self.place(self.card, question if slide else inset(question, -35, 0))
        self.slip.lay(slip, 72 if sofa else 62)
        self.place(self.plate, inset(plate, -CONFETTI_ROOM))
        self.accusations.setVisible(slide == 0)
        self.pad.setVisible(slide > 0)
        self.place(self.pad, pad.translated((1 - slide) * (self.area.width() - pad.left()), 0))

    def _follow(self, earlier: View) -> None:
        scene = self.scene
        if earlier.picked is None:
            self.slip.come_from(self.floor.middle.center())
            sound.play("slip", table_wide=True)
            announce(self, self.in_hand().top.text)
        for guesser, named in guesses(scene.view)[len(guesses(earlier)) :]:
            said = self.tr("{guesser} says {name}")
            announce(self, said.format(guesser=name_of(scene, guesser), name=name_of(scene, named)))
            if guesser != scene.you:
                self.accusations.shot.play()

    def _fly(self) -> None:
        """Coins exist only while they are in the air."""
        along = self._flight.value
        if not 0 < along < 1:
            while self._coins:
                self._coins[-1].hide()
                self._coins.pop().deleteLater()
        elif not self._coins:
            corner = self.rect_of(self.pad).topLeft()
            for seat, points in enumerate(self.scene.view.points[-1]):
                if points:
                    start, end = self.floor.doorway(seat), self.pad.cell(seat).center()
                    self._coins.append(Coin(points, start, end + corner, self))
        for coin in self._coins:
            self.place(coin, coin.rect_at(along))
            coin.show()

    def _go(self) -> None:
        self.controls.play(Next() if self._suspect is None else Guess(self._suspect))
