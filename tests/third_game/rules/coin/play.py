from msgspec.structs import replace
from whatgui.rules.coin.actions import SIDES, Call, Next, WhyNot
from whatgui.rules.coin.state import State
from whatgui.rules.coin.view import Standing

from whatgui.rules.chance import Chance
from whatgui.rules.contract import with_item
from whatgui.rules.refusal import Refused, Why


def opening(players, options, first):
    return Standing(round=1, players=players, caller=first, scores=(0,) * players)


def deal(standing, options, box):
    coin, next_coin = (Chance(box.seed, standing.round + ahead).choice(SIDES) for ahead in (0, 1))
    return State(
        round=standing.round,
        step=2 * standing.round,
        options=options,
        phase="call",
        began=standing,
        scores=standing.scores,
        coin=coin,
        next_coin=next_coin,
    )


def apply(state, seat, action, box):
    if seat != state.began.caller:
        raise Refused(Why.NOT_YOUR_TURN, seat=state.began.caller)
    match state.phase, action:
        case "call", Call(side):
            if side not in SIDES:
                raise Refused(WhyNot.NO_SUCH_SIDE)
            scores = with_item(state.scores, seat, state.scores[seat] + (side == state.coin))
            return replace(state, phase="show", scores=scores, step=state.step + 1)
        case "show", Next() if state.last_round or state.round >= state.options.rounds:
            return replace(state, phase="over", step=state.step + 1)
        case "show", Next():
            caller = (seat + 1) % state.began.players
            after = replace(state.began, round=state.round + 1, caller=caller, scores=state.scores)
            return deal(after, state.options, box)
    raise Refused(Why.WRONG_PHASE)
