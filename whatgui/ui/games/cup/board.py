"""All that lies on the table, brought into line with each scene. `acting` makes it travel."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from whatgui.rules.cup.view import View
from whatgui.ui.games.contract import Scene
from whatgui.ui.games.cup.art.cup import Pose, paint_cup
from whatgui.ui.games.cup.cup import Cup
from whatgui.ui.games.cup.deck import Deck
from whatgui.ui.games.cup.pieces import Coin, Flight, Heap, Plaque
from whatgui.ui.games.cup.places import Places
from whatgui.ui.games.cup.rehearsal import Rehearsal
from whatgui.ui.games.cup.showing import Purse, open_dice, tension, told_range
from whatgui.ui.games.cup.words import names_of, who_wins
from whatgui.ui.kit.layout import centred
from whatgui.ui.kit.seat import Player, Seat
from whatgui.ui.kit.stage import Stage

SEATS = 6
_RIPPLE_MS = 17


class Board(Stage):
    def __init__(self, parent: Stage) -> None:
        super().__init__(parent)
        self.scene: Scene[View] | None = None
        self.coin = Coin(self)
        self._pot = Heap(self, stacks=6)
        self._pot_words, self._deck_words = Plaque(self), Plaque(self)
        self._heaps = [Heap(self, stacks=3) for _ in range(SEATS)]
        self.deck = Deck(self)
        self._plates = [Seat(self) for _ in range(SEATS)]
        self.cups = [Cup(self) for _ in range(SEATS)]
        self.slides = [Flight(self) for _ in range(SEATS)]
        self.messenger = Flight(self)
        self._rehearsal = Rehearsal(self)

    @property
    def places(self) -> Places:
        area, scene = self.area, self.scene
        seating = (len(scene.players), scene.you) if scene else (SEATS, None)
        return Places(area.width(), area.height(), *seating)

    def show_scene(self, scene: Scene[View]) -> None:
        """Everything but the chips and the lids, which may lag behind for effect."""
        before, self.scene = self.places, scene
        view, names = scene.view, names_of(scene)
        for seat, things in enumerate(zip(self.cups, self._plates, self._heaps, strict=True)):
            for thing in things:
                thing.setVisible(seat < len(names))
        for seat, (cup, player) in enumerate(zip(self.cups, scene.players, strict=False)):
            whose = self.tr("Your cup") if seat == scene.you else self.tr("{name}’s cup")
            cup.set_owner(whose.format(name=names[seat]), player.colour)
            band = told_range(view, seat)
            cup.set_tag(f"{band[0]}–{band[1]}" if band else "")
        self.coin.set_token(view.token)
        self.coin.setAccessibleName(who_wins(view))
        self.deck.show_cards(view.cards_left, view.card, tension(view))
        self._deck_words.setText(self.tr("Deck: {count}").format(count=view.cards_left))
        if self.places != before:
            self.arrange()
        self._rehearsal.plan(self._peeks(scene))

    def show_purse(self, purse: Purse, *, crowned: bool) -> None:
        """Once `crowned`, the round's winners are lit."""
        assert self.scene is not None
        view = self.scene.view
        self._pot.set_count(purse.pot)
        self._pot_words.setText(self.tr("Pot: {count}").format(count=purse.pot))
        for seat, member in enumerate(self.scene.players):
            winner = crowned and seat in view.winners
            self._heaps[seat].set_count(purse.chips[seat])
            self.cups[seat].glory.to(float(winner))
            player = Player(
                member.name,
                member.colour,
                purse.chips[seat],
                you=seat == self.scene.you,
                awaited=seat in view.waiting_on and (crowned or view.dice is None),
                done=view.phase == "shake" and seat not in view.waiting_on,
                away=member.away or member.gone,
                bot=member.bot is not None,
                stand_in=member.stand_in,
                winner=winner,
            )
            if player != self._plates[seat].player:
                self._plates[seat].show_player(player, _RIPPLE_MS * (seat + 1))

    def show_lids(self, *, peeking: bool) -> None:
        if self.scene and self.scene.view.dice is None:
            dice = open_dice(self.scene.view, self.scene.you, peeking=peeking)
            for seat, cup in enumerate(self.cups):
                cup.peek(dice.get(seat))

    def arrange(self) -> None:
        places = self.places
        self.coin.stand(places.token)
        self._pot.stand(places.pot, 23)
        self.deck.stand(places.deck, places.card, places.card_scale)
        size = (140, 42) if places.you is None else (110, 32)
        below = places.pot.y() + 54
        self.place(self._pot_words, centred(QPointF(places.pot.x() + 8, below), *size))
        self.place(self._deck_words, centred(QPointF(places.deck.x(), below), *size))
        for seat in range(places.players):
            spot = places.spot(seat)
            self.cups[seat].set_spot(spot)
            self._heaps[seat].stand(spot.chips, spot.chip_radius)
            self.place(self._plates[seat], spot.plate)

    def _peeks(self, scene: Scene[View]) -> Iterator[Callable[[QPainter], None]]:
        places = self.places
        for seat, die in open_dice(scene.view, scene.you, peeking=True).items():
            radius, look = places.spot(seat).radius, scene.players[seat].colour
            yield partial(paint_cup, at=QPointF(), radius=radius, look=look, pose=Pose(1, die=die))
