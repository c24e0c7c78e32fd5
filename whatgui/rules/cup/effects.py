"""What following each action card does."""

from typing import assert_never

from msgspec.structs import replace

from whatgui.rules.chance import Chance
from whatgui.rules.contract import with_item
from whatgui.rules.cup.actions import Follow, WhyNot
from whatgui.rules.cup.cards import (
    BANDS,
    FACES,
    FREE_FACES,
    OTHERS_ONLY,
    TARGETS,
    ActionCard,
    moved,
)
from whatgui.rules.cup.state import State
from whatgui.rules.cup.view import Turn
from whatgui.rules.refusal import Refused, Why

_WRONG_TARGETS = (WhyNot.NEEDS_NO_SEAT, WhyNot.NEEDS_ONE_SEAT, WhyNot.NEEDS_TWO_SEATS)


def follow(state: State, card: ActionCard, action: Follow, chance: Chance) -> tuple[State, Turn]:
    _check(state, card, action)
    turn = Turn(state.turn, card, "follow", action.seats)
    dice = state.dice
    match card:
        case "spy" | "show":
            turn = replace(turn, die=dice[action.seats[0]])
        case "range":
            die = dice[action.seats[0]]
            turn = replace(turn, range=next(band for band in BANDS if die <= band[1]))
        case "swap" | "pass_left" | "pass_right":
            dice = moved(dice, card, action.seats)
        case "reroll":
            dice = with_item(dice, action.seats[0], chance.choice(FACES))
        case "reroll_all":
            dice = tuple(chance.choice(FACES) for _ in dice)
        case "set":
            return _set(state, turn, action.value)
        case "raise":
            state = _pay(state, [seat for seat in state.seats if state.chips[seat]])
        case _:
            assert_never(card)
    return replace(state, dice=dice), turn


def _check(state: State, card: ActionCard, action: Follow) -> None:
    wanted = TARGETS.get(card, 0)
    if len(action.seats) != wanted or len(set(action.seats)) != wanted:
        raise Refused(_WRONG_TARGETS[wanted])
    if any(seat not in state.seats for seat in action.seats):
        raise Refused(Why.NO_SUCH_SEAT)
    if card in OTHERS_ONLY and state.turn in action.seats:
        raise Refused(Why.NOT_YOURSELF)
    if card != "set" and action.value is not None:
        raise Refused(WhyNot.NEEDS_NO_VALUE)


def _set(state: State, turn: Turn, value: int | None) -> tuple[State, Turn]:
    if value is None or value not in FACES:
        raise Refused(WhyNot.NEEDS_VALUE)
    paid = value not in FREE_FACES
    if paid and not state.chips[turn.seat]:
        raise Refused(WhyNot.NO_CHIP)
    state = replace(state, dice=with_item(state.dice, turn.seat, value))
    return _pay(state, [turn.seat] if paid else []), replace(turn, die=value, paid=paid)


def _pay(state: State, payers: list[int]) -> State:
    chips = tuple(chips - (seat in payers) for seat, chips in enumerate(state.chips))
    return replace(state, chips=chips, pot=state.pot + len(payers))
