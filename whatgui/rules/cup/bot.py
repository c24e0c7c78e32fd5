"""A bot's move, from its view alone. The casual bot goes by rules of thumb."""

from whatgui.rules.chance import Chance
from whatgui.rules.contract import Wits
from whatgui.rules.cup import sharp
from whatgui.rules.cup.actions import Action, Draw, Flip, Follow, Next, Shake
from whatgui.rules.cup.cards import FACES, FREE_FACES, TARGETS, best_face, strength
from whatgui.rules.cup.heuristics import may_be_last_turn, usual_tactic
from whatgui.rules.cup.view import View


def bot(view: View, seat: int, wits: Wits) -> Action:
    match view.phase:
        case "shake":
            return Shake()
        case "draw":
            return Draw()
        case "choose":
            chance = Chance(wits.seed, view.round, len(view.log))
            if wits.level == "sharp" and sharp.is_worth_searching(view):
                return sharp.choose(view, seat, chance)
            return _casual_choice(view, seat, chance)
    return Next()


def _casual_choice(view: View, seat: int, chance: Chance) -> Flip | Follow:
    assert view.die is not None and view.card is not None and view.card != "game_over"
    players, wanted = len(view.chips), TARGETS.get(view.card, 0)
    others = chance.shuffled(other for other in range(players) if other != seat)
    # Whoever has just played has left the token as they like it.
    rival = view.log[-1].seat if view.log else others[0]
    late, rich = may_be_last_turn(view.cards_left, players), view.chips[seat] > 1
    match usual_tactic(view.card, strength(view.die, view.token), players, late, rich):
        case "flip":
            return Flip()
        case "set_paid":
            return Follow(value=best_face(FACES, view.token))
        case "set_free":
            return Follow(value=best_face(FREE_FACES, view.token))
        case "change_own":
            return Follow((seat, rival)[:wanted])
    return Follow((rival,) if view.card == "reroll" else others[:wanted])
