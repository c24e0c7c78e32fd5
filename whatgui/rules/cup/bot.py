"""A player who goes by rules of thumb, from its view alone."""

from whatgui.rules.chance import Chance
from whatgui.rules.contract import Wits
from whatgui.rules.cup.actions import Action, Draw, Flip, Follow, Next, Shake
from whatgui.rules.cup.cards import FACES, FREE_FACES
from whatgui.rules.cup.view import View


def bot(view: View, seat: int, wits: Wits) -> Action:
    match view.phase:
        case "shake":
            return Shake()
        case "draw":
            return Draw()
        case "choose":
            return _choose(view, seat, Chance(wits.seed, view.round, len(view.log)))
    return Next()


def _choose(view: View, seat: int, chance: Chance) -> Flip | Follow:
    assert view.die is not None
    high = view.token == "high"
    strength = view.die if high else 13 - view.die
    others = chance.shuffled(other for other in range(len(view.chips)) if other != seat)
    if view.card == "set" and strength < 11:
        faces = FACES if view.chips[seat] > 1 else FREE_FACES
        return Follow(value=faces[-1] if high else faces[0])
    middling = 5 <= strength <= 8
    match view.card:
        case "swap" if middling:
            return Follow((seat, others[0]))
        case "reroll" if middling:
            return Follow((seat,))
        case "pass_left" | "pass_right" | "reroll_all" if middling:
            return Follow()
        case _ if strength <= 6:
            return Flip()
        case "spy" | "range" | "show" | "reroll":
            return Follow(others[:1])
        case "swap" if len(others) > 1:
            return Follow(others[:2])
        case "raise":
            return Follow()
        case "set" if view.chips[seat]:
            return Follow(value=FACES[-1] if high else FACES[0])
    # Following would lose a good die, and the token may well turn again.
    return Flip()
