"""Everything that lies on the table."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from whatgui.presenter.cup.captions import deck_line, pot_line, tension, token_line
from whatgui.presenter.cup.changes import ChipCounts
from whatgui.presenter.cup.dice import open_dice, told_range
from whatgui.presenter.cup.names import cup_name
from whatgui.rules.cup.view import View
from whatgui.ui.games.contract import Scene
from whatgui.ui.games.cup.art.cup import Pose, paint_cup
from whatgui.ui.games.cup.board_layout import BoardLayout
from whatgui.ui.games.cup.cup import Cup
from whatgui.ui.games.cup.deck import DeckPiece
from whatgui.ui.games.cup.piece_widgets import ChipPile, FeltLabel, FlyingPicture, TokenPiece
from whatgui.ui.games.cup.preloader import SpritePreloader
from whatgui.ui.kit.layout import centred
from whatgui.ui.kit.seat import Player, Seat
from whatgui.ui.kit.stage import Stage
from whatgui.ui.translation import language

SEATS = 6
_STAGGER_MS = 17


class CupBoard(Stage):
    """Holds and places the cups, seats, chips, token and deck. `BoardAnimator` moves them."""

    def __init__(self, parent: Stage) -> None:
        super().__init__(parent)
        self.scene: Scene[View] | None = None
        self.coin = TokenPiece(self)
        self._pot = ChipPile(self, stacks=6)
        self._pot_label, self._deck_label = FeltLabel(self), FeltLabel(self)
        self._piles = [ChipPile(self, stacks=3) for _ in range(SEATS)]
        self.deck = DeckPiece(self)
        self._plates = [Seat(self) for _ in range(SEATS)]
        self.cups = [Cup(self) for _ in range(SEATS)]
        self.flying_chips = [FlyingPicture(self) for _ in range(SEATS)]
        self.flying_card = FlyingPicture(self)
        self._preloader = SpritePreloader(self)

    @property
    def places(self) -> BoardLayout:
        area, scene = self.area, self.scene
        seating = (len(scene.players), scene.you) if scene else (SEATS, None)
        return BoardLayout(area.width(), area.height(), *seating)

    def show_scene(self, scene: Scene[View]) -> None:
        """Everything but the chips and the lids, which may lag behind for effect."""
        before, self.scene = self.places, scene
        view = scene.view
        for seat, things in enumerate(zip(self.cups, self._plates, self._piles, strict=True)):
            for thing in things:
                thing.setVisible(seat < len(scene.players))
        for seat, (cup, player) in enumerate(zip(self.cups, scene.players, strict=False)):
            cup.set_owner(cup_name(scene, seat, language()), player.colour)
            band = told_range(view, seat)
            cup.set_tag(f"{band[0]}–{band[1]}" if band else "")
        self.coin.set_token(view.token)
        self.coin.setAccessibleName(token_line(view, language()))
        self.deck.show_cards(view.cards_left, view.card, tension(view))
        self._deck_label.setText(deck_line(view, language()))
        if self.places != before:
            self.arrange()
        self._preloader.plan(self._peeks(scene))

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

    def show_lids(self, *, peeking: bool) -> None:
        if self.scene and self.scene.view.dice is None:
            dice = open_dice(self.scene.view, self.scene.you, peeking=peeking)
            for seat, cup in enumerate(self.cups):
                cup.peek(dice.get(seat))

    def arrange(self) -> None:
        places = self.places
        self.coin.position(places.token)
        self._pot.position(places.pot, 23)
        self.deck.position(places.deck, places.card, places.card_scale)
        size = (140, 42) if places.you is None else (110, 32)
        below = places.pot.y() + 54
        self.place(self._pot_label, centred(QPointF(places.pot.x() + 8, below), *size))
        self.place(self._deck_label, centred(QPointF(places.deck.x(), below), *size))
        for seat in range(places.players):
            spot = places.spot(seat)
            self.cups[seat].set_spot(spot)
            self._piles[seat].position(spot.chips, spot.chip_radius)
            self.place(self._plates[seat], spot.plate)

    def _peeks(self, scene: Scene[View]) -> Iterator[Callable[[QPainter], None]]:
        places = self.places
        for seat, die in open_dice(scene.view, scene.you, peeking=True).items():
            radius, look = places.spot(seat).radius, scene.players[seat].colour
            yield partial(paint_cup, at=QPointF(), radius=radius, look=look, pose=Pose(1, die=die))
