from msgspec.structs import replace

from tests.rules import tables
from whatgui.rules.cup.game import GAME


class CupTable(tables.Table):
    """Seat 0 starts. A test may load the dice and stack the deck."""

    def __init__(self, players=4, seed=0, **options):
        super().__init__(GAME, players, tables.box(seed), **{"first": 0} | options)

    def rig(self, **fields):
        self.state = replace(self.state, **fields)
        return self

    def shake(self):
        for seat in self.state.unshaken:
            self.do(seat, "shake")
        return self

    def draw(self, card):
        """Turns over that card in the top card's place."""
        self.shake().rig(deck=(card, *self.state.deck[1:])).do(self.state.turn, "draw")
        return self

    def follow(self, card, *seats, **value):
        self.draw(card).do(self.state.turn, "follow", seats=seats, **value)
        return self

    def flip(self, card="spy"):
        self.draw(card).do(self.state.turn, "flip")
        return self

    def reveal(self, *dice):
        return self.rig(dice=dice or self.state.dice).draw("game_over")

    def next(self):
        self.do(self.state.turn, "next")
        return self


def holding(*dice, **options):
    return CupTable(len(dice), **options).rig(dice=dice)
