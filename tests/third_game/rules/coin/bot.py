from whatgui.rules.coin.actions import SIDES, Call, Next

from whatgui.rules.chance import Chance


def bot(view, seat, wits):
    if view.phase == "call":
        return Call(Chance(wits.seed, view.round).choice(SIDES))
    return Next()
