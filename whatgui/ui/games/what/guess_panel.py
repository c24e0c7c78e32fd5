"""The picked slip, the guesses at who wrote it, and the reveal."""

from PySide6.QtWidgets import QWidget

from whatgui.presenter.what import guessing, likes
from whatgui.presenter.what.reading import ResponseGroup, response_text
from whatgui.rules.what.view import View
from whatgui.ui.games.contract import Controls, Scene
from whatgui.ui.games.what.guess_arrows import GuessLayer, lay_out_guesses
from whatgui.ui.games.what.like_widgets import OwnerList
from whatgui.ui.games.what.panel import is_new_prompt, show_button
from whatgui.ui.games.what.response_card import ResponseCard
from whatgui.ui.games.what.responses_panel import ResponsesPanel
from whatgui.ui.games.what.reveal import (
    CONFETTI_ROOM,
    AuthorPlate,
    FlyingPoints,
    RevealSequence,
    UnknownAuthor,
)
from whatgui.ui.games.what.score_pad import ScorePad
from whatgui.ui.kit import sound
from whatgui.ui.kit.buttons import Button, Kind
from whatgui.ui.kit.labels import announce
from whatgui.ui.kit.layout import centred, column, inset, row
from whatgui.ui.kit.motion import GLIDE, Tween
from whatgui.ui.translation import language

_PAD_ENTERS = 0.005
"""How far the slide has gone when the pad is rendered. Its first frame is busy with the author's
plate, and until here the pad's paper is off the screen."""


class GuessPanel(ResponsesPanel):
    """Shows the picked response with the guesses round it, and then plays the reveal."""

    def __init__(self, controls: Controls, scene: Scene[View], parent: QWidget) -> None:
        super().__init__(controls, scene, parent)
        self._suspect: int | None = None
        self._flying: list[FlyingPoints] = []
        self.guess_marks = GuessLayer(self)
        self.guess_marks.lower()
        self.slip = ResponseCard(self)
        self.unknown = UnknownAuthor(self)
        self.plate = AuthorPlate(self)
        self._drum = sound.DrumRoll(parent)
        self.pad = ScorePad(self)
        self.owners = OwnerList(self)
        self.own_up = Button("", self, Kind.QUIET)
        self.own_up.clicked.connect(self._own_up)
        self._slide = Tween(self.pad, 1.0, ms=400, curve=GLIDE)
        self._flight = Tween(self.pad, 1.0, ms=700, curve=GLIDE)
        self.reveal = RevealSequence(
            self.unknown.drum_roll, self.plate.naming, self._slide, self._flight
        )
        self.reveal.stage_changed.connect(self.present)
        self._slide.moved.connect(self._arrange_story)
        self._flight.moved.connect(self._fly)
        self.main_button.clicked.connect(self._play)

    def show_scene(self, scene: Scene[View], before: Scene[View] | None) -> None:
        self.scene, view = scene, scene.view
        earlier = before.view if before and before.view.round == view.round else None
        if scene.you not in view.waiting_on:
            self._suspect = None
        if is_new_prompt(scene, before):
            self._suspect = None
            if earlier and view.phase == "reveal" and earlier.phase != "reveal":
                self.reveal.start(guessing.drum_roll_seconds(view))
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
        self._drum.set_playing(False)
        self.plate.show_author(None, "")

    def shown_groups(self) -> list[ResponseGroup]:
        return [self.selected()]

    def selected(self) -> ResponseGroup:
        return guessing.picked(self.scene.view)

    def present(self) -> None:
        super().present()
        scene = self.reveal.shown_so_far(self.scene)
        view = scene.view
        suspense = view.reveal_is_held or self.reveal.hides_author
        self._drum.set_playing(suspense and not scene.match.paused)
        self.unknown.suspense.to(float(suspense))
        picked = self.selected()
        self.slip.show_group(picked, self.authors(picked), likes.count(scene, picked.id))
        if view.author is None:
            self.plate.show_author(None, "")
        else:
            self.plate.show_author(scene.players[view.author], guessing.verdict(scene, language()))
        self.plate.setVisible(view.author is not None)
        self.unknown.setVisible(view.author is None)
        self.pad.show_scores(scene)
        self.owners.show_scene(scene)
        show_button(
            self.own_up, likes.own_up_button(scene, language()) if self.reveal.finished else None
        )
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
        self.card.text_size = 28 if watching else 24
        if self.plate.isHidden():
            question, below, _ = column(story, [112, 250, None], gap=0)
            unknown, slip = row(below, [96, None], gap=0)
            self.place(self.card, inset(question, -35, 0))
            self.place(self.unknown, centred(unknown.center(), 156, 156))
            self.slip.set_place(slip, 66 if watching else 58)
        else:
            # The plate keeps to where the slip was, clear of the arrows, until they have gone.
            question, slip, plate, below = column(story, [92 * slide, 122, 240, None], gap=0)
            self.place(self.card, question)
            self.slip.set_place(slip, 36)
            self.place(self.plate, inset(plate, -CONFETTI_ROOM))
            self.place(self.own_up, centred(below.center(), 300, 54))
        self.card.setVisible(self.plate.isHidden() or slide == 1)
        self.guess_marks.setVisible(slide == 0)
        # The pad has shown the points by then, and its button brings it back.
        owning_up = self.reveal.finished and bool(self.owners.entries)
        self.owners.setVisible(owning_up)
        self.place(self.owners, pad)
        self.pad.setVisible(slide > _PAD_ENTERS and not owning_up)
        self.place(self.pad, pad.translated((1 - slide) * (self.area.width() - pad.left()), 0))

    def _follow(self, earlier: View) -> None:
        scene = self.scene
        if earlier.picked is None:
            self.slip.glide_from(self.places.middle.center())
            sound.play("slip", table_wide=True)
            announce(self, response_text(self.selected().top.text, language()))
        known = guessing.guesses(earlier)
        for guesser, named in (each for each in guessing.guesses(scene.view) if each not in known):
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

    def _own_up(self) -> None:
        self.play(likes.own_up_button(self.scene, language()))

    def _play(self) -> None:
        self.play(guessing.main_button(self.scene, self._suspect, language()))
