"""Everything on the table, secrets included, and what each seat is told of it."""

from msgspec.structs import replace

from whatgui.rules.chance import Chance
from whatgui.rules.contract import BaseState, Outcome
from whatgui.rules.cup.cards import FACES, Card, Token
from whatgui.rules.cup.options import Options
from whatgui.rules.cup.view import Phase, Recap, Standing, Turn, View


class State(BaseState, frozen=True, kw_only=True):
    """A whole game. Only the host has it, and its field names are the keys of a save."""

    options: Options
    began: Standing
    phase: Phase
    turn: int
    token: Token
    pot: int
    chips: tuple[int, ...]
    dice: tuple[int, ...]
    unshaken: tuple[int, ...]
    deck: tuple[Card, ...]
    card: Card | None = None
    log: tuple[Turn, ...] = ()
    winners: tuple[int, ...] = ()
    share: int = 0

    @property
    def seats(self) -> range:
        return range(len(self.chips))

    @property
    def lids_off(self) -> bool:
        return self.phase in ("reveal", "over")

    @property
    def final(self) -> bool:
        broke = self.lids_off and 0 in self.chips
        limit = self.options.max_rounds
        return broke or self.last_round or (limit is not None and self.round >= limit)


def awaited(state: State) -> tuple[int, ...]:
    if state.phase == "shake":
        return state.unshaken
    return () if state.phase == "over" else (state.turn,)


def view(state: State, seat: int | None) -> View:
    return View(
        round=state.round,
        phase=state.phase,
        waiting_on=awaited(state),
        starter=state.began.starter,
        turn=state.turn,
        token=state.token,
        pot=state.pot,
        chips=state.chips,
        die=None if seat is None or seat in state.unshaken else state.dice[seat],
        card=state.card,
        cards_left=len(state.deck),
        mix=state.options.mix,
        log=tuple(_as_told(turn, seat) for turn in state.log),
        dice=state.dice if state.lids_off else None,
        winners=state.winners,
        share=state.share if state.lids_off else None,
        final=state.final,
    )


def _as_told(turn: Turn, seat: int | None) -> Turn:
    die = turn.die if turn.card == "show" or turn.seat == seat else None
    return Turn(turn.seat, turn.card, turn.did, turn.seats, die, turn.range, turn.paid)


def standing(state: State) -> Standing:
    return state.began


def recap(state: State) -> Recap:
    flippers = [turn.seat for turn in state.log if turn.did == "flip"]
    return Recap(
        round=state.round,
        scores=state.chips,
        token=state.token,
        dice=state.dice,
        winners=state.winners,
        share=state.share,
        flips=tuple(map(flippers.count, state.seats)),
    )


def outcome(state: State) -> Outcome | None:
    return Outcome.highest_wins(state.chips) if state.phase == "over" else None


def reimagine(state: State, seat: int | None, chance: Chance) -> State:
    """Changes all that `seat` may not know: hidden dice, the deck, and what others spied or set."""
    dice = tuple(
        die
        if state.lids_off or (cup == seat and cup not in state.unshaken)
        else chance.choice(FACES)
        for cup, die in enumerate(state.dice)
    )
    log = tuple(
        replace(turn, die=chance.choice(FACES))
        if turn.die and turn.card in ("spy", "set") and turn.seat != seat
        else turn
        for turn in state.log
    )
    return replace(state, dice=dice, log=log, deck=chance.shuffled(state.deck))
