"""The picked slip, the guesses at who wrote it, and the reveal."""

from PySide6.QtWidgets import QWidget

from whatgui.presenter.what import guessing
from whatgui.presenter.what.reading import ResponseGroup
from whatgui.rules.what.view import View
from whatgui.ui.games.contract import Controls, Scene
from whatgui.ui.games.what.guess_arrows import GuessLayer, lay_out_guesses
from whatgui.ui.games.what.panel import is_new_prompt, show_button
from whatgui.ui.games.what.response_card import ResponseCard
from whatgui.ui.games.what.responses_panel import ResponsesPanel
from whatgui.ui.games.what.reveal import CONFETTI_ROOM, AuthorPlate, FlyingPoints, RevealSequence
from whatgui.ui.games.what.score_pad import ScorePad
from whatgui.ui.kit import sound
from whatgui.ui.kit.labels import announce
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.motion import GLIDE, Tween
from whatgui.ui.translation import language


class GuessPanel(ResponsesPanel):
    """Shows the picked response with the guesses round it, and then plays the reveal."""

    def __init__(self, controls: Controls, scene: Scene[View], parent: QWidget) -> None:
        super().__init__(controls, scene, parent)
        self._suspect: int | None = None
        self._flying: list[FlyingPoints] = []
        self.guess_marks = GuessLayer(self)
        self.guess_marks.lower()
        self.slip = ResponseCard(self)
        self.plate = AuthorPlate(self)
        self.pad = ScorePad(self)
        self._slide = Tween(self.pad, 1.0, ms=400, curve=GLIDE)
        self._flight = Tween(self.pad, 1.0, ms=700, curve=GLIDE)
        self.reveal = RevealSequence(self.plate, self._slide, self._flight)
        self.reveal.stage_changed.connect(self.present)
        self._slide.moved.connect(self._arrange_story)
        self._flight.moved.connect(self._fly)
        self.main_button.clicked.connect(self._play)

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
        self.guess_marks.arrow_flight.play()
        self.present()
        self.main_button.setFocus()

    def initial_focus(self) -> QWidget | None:
        return self.main_button if self.main_button.isEnabled() else None

    def leave(self) -> None:
        super().leave()
        self.reveal.skip()

    def shown_groups(self) -> list[ResponseGroup]:
        return [self.selected()]

    def selected(self) -> ResponseGroup:
        return guessing.picked(self.scene.view)

    def present(self) -> None:
        super().present()
        scene = self.reveal.shown_so_far(self.scene)
        view = scene.view
        revealing = view.phase == "reveal"
        self.slip.show_group(self.selected(), self.authors(self.selected()))
        if view.author is None:
            self.plate.show_author(None, "")
        else:
            self.plate.show_author(scene.players[view.author], guessing.verdict(scene, language()))
        self.plate.setVisible(revealing or not self.places.crowded)
        self.pad.show_scores(scene)
        button = guessing.main_button(scene, self._suspect, language())
        # Moving on would cut the reveal short on every laptop.
        show_button(self.main_button, None if self.reveal.suspense else button)
        self.arrange()

    def arrange(self) -> None:
        shown_so_far = self.reveal.shown_so_far(self.scene)
        self._arrange_story()
        self.place(self.guess_marks, inset(self.places.middle, -5))
        self.guess_marks.show_marks(lay_out_guesses(self.places, shown_so_far, self._suspect))
        self.place(self.main_button, self.places.main_button)
        self.place_secondary_buttons()

    def _arrange_story(self) -> None:
        slide = self._slide.value if self.scene.view.phase == "reveal" else 0
        middle, watching = self.places.middle, self.scene.you is None
        story, pad = row(middle, [560, 470], gap=0)
        # Arrows need the room beside the slip, until they give way to the pad.
        centre = middle.center() + (story.center() - middle.center()) * slide
        story = centred(centre, story.width() if slide else 570, min(540, middle.height()))
        question, slip, plate = column(story, [112, 250, None], gap=0)
        self.card.text_size = 28 if watching else 24
        self.place(self.card, question if slide else inset(question, -35, 0))
        self.slip.set_place(slip, 72 if watching else 62)
        self.place(self.plate, inset(plate, -CONFETTI_ROOM))
        self.guess_marks.setVisible(slide == 0)
        self.pad.setVisible(slide > 0)
        self.place(self.pad, pad.translated((1 - slide) * (self.area.width() - pad.left()), 0))

    def _follow(self, earlier: View) -> None:
        scene = self.scene
        if earlier.picked is None:
            self.slip.glide_from(self.places.middle.center())
            sound.play("slip", table_wide=True)
            announce(self, self.selected().top.text)
        for guesser, named in guessing.guesses(scene.view)[len(guessing.guesses(earlier)) :]:
            announce(self, guessing.guess_text(scene, guesser, named, language()))
            if guesser != scene.you:
                self.guess_marks.arrow_flight.play()

    def _fly(self) -> None:
        """Make the flying points as they set out, move them, and delete them as they land."""
        along = self._flight.value
        if not 0 < along < 1:
            while self._flying:
                self._flying[-1].hide()
                self._flying.pop().deleteLater()
        elif not self._flying:
            corner = self.rect_of(self.pad).topLeft()
            for seat, points in enumerate(self.scene.view.points[-1]):
                if points:
                    start, end = self.places.point_before(seat), self.pad.cell(seat).center()
                    self._flying.append(FlyingPoints(points, start, end + corner, self))
        for flying in self._flying:
            self.place(flying, flying.rect_at(along))
            flying.show()

    def _play(self) -> None:
        self.play(guessing.main_button(self.scene, self._suspect, language()))
