from msgspec.structs import replace
from whatgui.rules.coin.actions import SIDES
from whatgui.rules.coin.options import Options
from whatgui.rules.coin.view import Recap, Standing, View

from whatgui.rules.contract import BaseState, Outcome


class State(BaseState, frozen=True, kw_only=True):
    options: Options
    phase: str
    began: Standing
    scores: tuple[int, ...]
    coin: str
    next_coin: str


def awaited(state):
    return () if state.phase == "over" else (state.began.caller,)


def view(state, seat):
    return View(
        round=state.round,
        phase=state.phase,
        waiting_on=awaited(state),
        scores=state.scores,
        coin=None if state.phase == "call" else state.coin,
    )


def standing(state):
    return state.began


def recap(state):
    return Recap(round=state.round, scores=state.scores, caller=state.began.caller, coin=state.coin)


def outcome(state):
    return Outcome.highest_wins(state.scores) if state.phase == "over" else None


def reimagine(state, seat, chance):
    coin = chance.choice(SIDES) if state.phase == "call" else state.coin
    return replace(state, coin=coin, next_coin=chance.choice(SIDES))
