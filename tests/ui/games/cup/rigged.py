"""Real games, with the cards and dice that a test or a picture needs."""

from msgspec.structs import replace

from tests.scenes import NAMES, Playthrough
from whatgui.rules.cup.actions import Draw, Flip, Follow
from whatgui.rules.cup.cards import TARGETS


def shaken(names=NAMES[:3], **options):
    """A game in which seat 0 is about to draw the first card."""
    return Playthrough("cup", names, first=0, **options).until(lambda view: view.phase == "draw")


def rig(game, **changes):
    game.state = replace(game.state, **changes)
    return game


def stack(game, card):
    return rig(game, deck=(card, *game.state.deck[1:]))


def draw(game, card):
    stack(game, card).play(game.state.turn, Draw())
    return game


def follow(game, value=5):
    """On the next seats clockwise."""
    state = game.state
    count = TARGETS.get(state.card, 0)
    seats = tuple((state.turn + step + 1) % len(state.chips) for step in range(count))
    game.play(state.turn, Follow(seats, value if state.card == "set" else None))
    return game


def play(game, *turns):
    """Each turn is "flip", or a card with the seats or the number that it is followed with."""
    for turn in turns:
        card, *chosen = (turn,) if isinstance(turn, str) else turn
        if card == "game_over":
            draw(game, card)
        elif card == "flip":
            draw(game, "raise").play(game.state.turn, Flip())
        else:
            action = Follow(value=chosen[0]) if card == "set" else Follow(tuple(chosen))
            draw(game, card).play(game.state.turn, action)
    return game


def holding(*dice, **options):
    return rig(shaken(NAMES[: len(dice)], **options), dice=dice)
