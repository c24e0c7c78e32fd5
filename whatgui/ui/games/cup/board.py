"""Everything that lies on the table."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from whatgui.presenter.cup.captions import card_line, deck_line, pot_line, tension, token_line
from whatgui.presenter.cup.changes import ChipCounts
from whatgui.presenter.cup.dice import revealed_dice, secret_dice, spotlit_dice
from whatgui.presenter.cup.marks import Peeks, die_marks, mark_line, peek_prompt, public_tag
from whatgui.presenter.cup.names import cup_name
from whatgui.rules.cup.view import View
from whatgui.ui.games.contract import Scene
from whatgui.ui.games.cup.art.cards import CARD, draw_card_icon, preload_card
from whatgui.ui.games.cup.art.cup import Pose, draw_shut_cup_sprite, paint_cup
from whatgui.ui.games.cup.art.piece_art import paint_chips
from whatgui.ui.games.cup.art.tags import CupTags
from whatgui.ui.games.cup.board_layout import BoardLayout
from whatgui.ui.games.cup.cup import Cup
from whatgui.ui.games.cup.deck import DeckPiece
from whatgui.ui.games.cup.piece_widgets import ChipPile, FeltLabel, FlyingPicture, TokenPiece
from whatgui.ui.games.preloader import Preloader, render_sprites
from whatgui.ui.kit.labels import Readout
from whatgui.ui.kit.layout import centred
from whatgui.ui.kit.seat import Player, Seat
from whatgui.ui.kit.stage import Stage
from whatgui.ui.kit.still import Drawing
from whatgui.ui.translation import language

SEATS = 6
FLYING_CHIP_RADIUS, _POT_CHIP_RADIUS = 19, 23
_STAGGER_MS = 17


class CupBoard(Stage):
    """Holds and places the cups, seats, chips, token and deck. `BoardAnimator` moves them."""

    def __init__(self, parent: Stage) -> None:
        super().__init__(parent)
        self.scene: Scene[View] | None = None
        self._card_readout, self._token_readout = Readout(self), Readout(self)
        self.coin = TokenPiece(self)
        self._pot = ChipPile(self, stacks=6)
        self._pot_label, self._deck_label = FeltLabel(self), FeltLabel(self)
        self._piles = [ChipPile(self, stacks=3) for _ in range(SEATS)]
        self.deck = DeckPiece(self)
        self._plates = [Seat(self) for _ in range(SEATS)]
        self.cups = [Cup(self) for _ in range(SEATS)]
        self._cup_readouts = [Readout(self) for _ in range(SEATS)]
        self.flying_chips = [FlyingPicture(self) for _ in range(SEATS)]
        self.flying_card = FlyingPicture(self)
        self._preloader = Preloader(self)

    @property
    def places(self) -> BoardLayout:
        area, scene = self.area, self.scene
        seating = (len(scene.players), scene.you) if scene else (SEATS, None)
        return BoardLayout(area.width(), area.height(), *seating)

    def show_scene(self, scene: Scene[View]) -> None:
        """Everything but the chips and the lids, which may lag behind for effect."""
        before, self.scene = self.places, scene
        view = scene.view
        by_seat = self.cups, self._plates, self._piles, self._cup_readouts
        for seat, things in enumerate(zip(*by_seat, strict=True)):
            for thing in things:
                thing.setVisible(seat < len(scene.players))
        for seat, (cup, player) in enumerate(zip(self.cups, scene.players, strict=False)):
            cup.set_owner(cup_name(scene, seat, language()), player.colour, own=seat == scene.you)
        self.coin.set_token(view.token)
        self._token_readout.setText(token_line(view, language()))
        self._card_readout.setText(card_line(view.card, language()) if view.card else "")
        self.deck.show_cards(view.cards_left, view.card, tension(view))
        self._deck_label.setText(deck_line(view, language()))
        if self.places != before:
            self.arrange()

    def show_chips(self, counts: ChipCounts, *, revealed: bool) -> None:
        """Once `revealed`, the round's winners are lit."""
        assert self.scene is not None
        view = self.scene.view
        self._pot.set_count(counts.pot)
        self._pot_label.setText(pot_line(counts.pot, language()))
        for seat, member in enumerate(self.scene.players):
            winner = revealed and seat in view.winners
            self._piles[seat].set_count(counts.chips[seat])
            self.cups[seat].rays.to(float(winner))
            player = Player(
                member.name,
                member.colour,
                counts.chips[seat],
                you=seat == self.scene.you,
                awaited=seat in view.waiting_on and (revealed or view.dice is None),
                done=view.phase == "shake" and seat not in view.waiting_on,
                away=member.away or member.gone,
                bot=member.bot is not None,
                stand_in=member.stand_in,
                winner=winner,
            )
            if player != self._plates[seat].player:
                self._plates[seat].show_player(player, _STAGGER_MS * (seat + 1))

    def show_dice(self, peeks: Peeks, *, peeking: bool, suspense: bool) -> None:
        """Tag each cup with what is known of its die, and open those that may be seen into."""
        assert self.scene is not None
        scene, words = self.scene, language()
        secrets = secret_dice(scene, peeks)
        dice = spotlit_dice(scene.view) | (secrets if peeking else {})
        revealed = [] if suspense else revealed_dice(scene, words)
        for seat, mark in enumerate(die_marks(scene, peeks)):
            cup, line = self.cups[seat], mark_line(scene, seat, mark, words)
            prompt = peek_prompt(mark, words, own=cup.own)
            cup.set_tags(CupTags(public_tag(mark), prompt, mark.is_secret and not cup.own))
            cup.setAccessibleDescription(line)
            self._cup_readouts[seat].setText(revealed[seat] if revealed else line)
            if scene.view.dice is None:
                cup.peek(dice.get(seat))
        drawings = self._likely_next(scene.view, secrets)
        self._preloader.plan(partial(render_sprites, self, draw) for draw in drawings)

    def arrange(self) -> None:
        places = self.places
        self.coin.position(places.token)
        self._pot.position(places.pot, _POT_CHIP_RADIUS)
        self.deck.position(places.deck, places.card, places.card_scale)
        self.place(self._token_readout, centred(places.token, 124, 124))
        card = CARD * places.card_scale
        self.place(self._card_readout, centred(places.card, card.width() + 14, card.height() + 14))
        size = (140, 42) if places.you is None else (110, 32)
        below = places.pot.y() + 54
        self.place(self._pot_label, centred(QPointF(places.pot.x() + 8, below), *size))
        self.place(self._deck_label, centred(QPointF(places.deck.x(), below), *size))
        for seat in range(places.players):
            spot = places.spot(seat)
            self.cups[seat].set_spot(spot)
            middle = spot.cup - QPointF(0, 0.65 * spot.radius)
            self.place(
                self._cup_readouts[seat], centred(middle, 2.7 * spot.radius, 2.7 * spot.radius)
            )
            self._piles[seat].position(spot.chips, spot.chip_radius)
            self.place(self._plates[seat], spot.plate)

    def _likely_next(self, view: View, secrets: dict[int, int]) -> Iterator[Drawing]:
        """The pictures that a peek or the next move will need."""
        places = self.places
        for seat, cup in enumerate(self.cups[: places.players]):
            radius = places.spot(seat).radius
            if seat in secrets:
                pose = Pose(1, die=secrets[seat], glass=not cup.own)
                yield partial(paint_cup, at=QPointF(), radius=radius, look=cup.look, pose=pose)
            if view.dice:
                yield partial(draw_shut_cup_sprite, radius=radius, look=cup.look, pose=QTransform())
        if view.dice or view.card == "raise":
            yield partial(paint_chips, at=QPointF(), radius=FLYING_CHIP_RADIUS, count=1)
            yield partial(paint_chips, at=QPointF(), radius=_POT_CHIP_RADIUS, count=3)
        if view.card:
            yield partial(draw_card_icon, at=QPointF(), card=view.card)
        else:
            yield partial(preload_card, scale=places.card_scale, card=None)
