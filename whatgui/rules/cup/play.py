"""The course of a round."""

from msgspec.structs import replace

from whatgui.rules.chance import Chance
from whatgui.rules.contract import Box
from whatgui.rules.cup.actions import Action, Draw, Flip, Follow, Next, Shake, WhyNot
from whatgui.rules.cup.cards import FACES, TAIL, Card, flipped
from whatgui.rules.cup.effects import follow
from whatgui.rules.cup.options import Options
from whatgui.rules.cup.state import State
from whatgui.rules.cup.view import Standing, Turn
from whatgui.rules.refusal import Refused, Why


def opening(players: int, options: Options, first: int) -> Standing:
    return Standing(
        round=1, players=players, starter=first, chips=(options.chips,) * players, pot=0
    )


def deal(standing: Standing, options: Options, box: Box) -> State:
    seats = range(standing.players)
    # Roll now, so that the order in which people shake cannot change the dice.
    rolls = Chance(box.seed, "dice", standing.round)
    return State(
        round=standing.round,
        step=0,
        options=options,
        began=standing,
        phase="shake",
        turn=standing.starter,
        token="high",
        pot=standing.pot + len(seats),
        chips=tuple(chips - 1 for chips in standing.chips),
        dice=tuple(rolls.choice(FACES) for _ in seats),
        unshaken=tuple(seats),
        deck=_stack(options, Chance(box.seed, "deck", standing.round)),
    )


def _stack(options: Options, chance: Chance) -> tuple[Card, ...]:
    cards = chance.shuffled(card for card, count in options.mix.items() for _ in range(count))
    bottom: list[Card] = [*cards[: TAIL - 1], "game_over"]
    return (*cards[TAIL - 1 :], *chance.shuffled(bottom))


def apply(state: State, seat: int, action: Action, box: Box) -> State:
    if isinstance(action, Shake):
        return _shake(state, seat)
    if state.phase != "shake" and seat != state.turn:
        raise Refused(Why.NOT_YOUR_TURN, seat=state.turn)
    match state.phase, action:
        case "draw", Draw():
            after = _draw(state)
        case "choose", Flip() | Follow():
            after = _choose(state, action, box)
        case "reveal", Next():
            after = _next_round(state, box)
        case _:
            raise Refused(Why.WRONG_PHASE)
    return replace(after, step=state.step + 1)


def _shake(state: State, seat: int) -> State:
    if seat not in state.unshaken:
        raise Refused(WhyNot.ALREADY_SHAKEN)
    if unshaken := tuple(other for other in state.unshaken if other != seat):
        return replace(state, unshaken=unshaken)
    return replace(state, unshaken=(), phase="draw", step=state.step + 1)


def _draw(state: State) -> State:
    drawn = replace(state, card=state.deck[0], deck=state.deck[1:], phase="choose")
    return _reveal(drawn) if drawn.card == "game_over" else drawn


def _choose(state: State, action: Action, box: Box) -> State:
    assert state.card is not None and state.card != "game_over"
    if isinstance(action, Follow):
        chance = Chance(box.seed, "reroll", state.round, len(state.log))
        after, turn = follow(state, state.card, action, chance)
    else:
        after = replace(state, token=flipped(state.token))
        turn = Turn(state.turn, state.card, "flip")
    left = (state.turn + 1) % len(state.seats)
    return replace(after, phase="draw", turn=left, card=None, log=(*state.log, turn))


def _reveal(state: State) -> State:
    best = max(state.dice) if state.token == "high" else min(state.dice)
    winners = tuple(seat for seat in state.seats if state.dice[seat] == best)
    share, left_over = divmod(state.pot, len(winners))
    return replace(
        state,
        phase="reveal",
        winners=winners,
        share=share,
        pot=left_over,
        chips=tuple(chips + share * (seat in winners) for seat, chips in enumerate(state.chips)),
        turn=min(winners, key=lambda seat: (seat - state.began.starter) % len(state.seats)),
    )


def _next_round(state: State, box: Box) -> State:
    if state.final:
        return replace(state, phase="over")
    standing = replace(
        state.began, round=state.round + 1, starter=state.turn, chips=state.chips, pot=state.pot
    )
    return deal(standing, state.options, box)
