"""The sharp bot: a Monte Carlo search.

It samples dice and decks that fit what it has seen, tries each choice on every sample, lets all
players finish the round by the rules of thumb, and takes the choice that won the most chips.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, combinations
from typing import NamedTuple

from whatgui.rules.chance import Chance
from whatgui.rules.contract import with_item
from whatgui.rules.cup.actions import Flip, Follow
from whatgui.rules.cup.beliefs import Beliefs, believe
from whatgui.rules.cup.cards import (
    FACES,
    FREE_FACES,
    OTHERS_ONLY,
    TAIL,
    TARGETS,
    ActionCard,
    Token,
    best_face,
    flipped,
    moved,
    strength,
)
from whatgui.rules.cup.heuristics import may_be_last_turn, usual_tactic
from whatgui.rules.cup.view import View

TURNS_SIMULATED = 5000
"""For one choice. A time limit would make the bot play differently on a slower laptop."""
MOST_SAMPLES = 250
POT_TO_COME = 2
"""Chips that a win is worth beyond the pot as it stands, which tends to grow. Found by trial."""

Dice = tuple[int, ...]


class Sample(NamedTuple):
    """One way that the secrets could be."""

    dice: Dice
    deck: list[ActionCard]
    rolls: Dice
    """What the shakes still to come will bring."""


def is_worth_searching(view: View) -> bool:
    """Only in a player's last two turns or so. Earlier, too much can still change."""
    return may_be_last_turn(view.cards_left - len(view.chips), len(view.chips))


def choose(view: View, seat: int, chance: Chance) -> Flip | Follow:
    assert view.card is not None and view.card != "game_over"
    card, cups = view.card, believe(view, seat)
    choices = list(_choices(view, seat, card, cups))
    count = min(MOST_SAMPLES, TURNS_SIMULATED // (len(choices) * view.cards_left))
    samples = list(_samples(cups, _unseen(view), count, chance))

    def worth(action: Flip | Follow) -> float:
        token, payers = view.token, []
        if isinstance(action, Flip):
            token, starts = flipped(token), [sample.dice for sample in samples]
        else:
            payers = _payers(view, seat, action)
            starts = [
                _followed(sample.dice, seat, card, action.seats, action.value, sample.rolls)
                for sample in samples
            ]
        shares = (
            _simulate(view, seat, dice, token, sample)
            for dice, sample in zip(starts, samples, strict=True)
        )
        return (view.pot + len(payers) + POT_TO_COME) * sum(shares) / count - (seat in payers)

    return max(choices, key=worth)


def _choices(view: View, seat: int, card: ActionCard, cups: Beliefs) -> Iterator[Flip | Follow]:
    seats = range(len(cups))
    if card == "set":
        for faces in (FREE_FACES, FACES) if view.chips[seat] else (FREE_FACES,):
            yield from (Follow(value=faces[0]), Follow(value=faces[-1]))
    elif card in OTHERS_ONLY:
        others = (other for other in seats if other != seat)
        yield Follow((min(others, key=lambda other: max(cups[other])),))
    else:
        yield from map(Follow, combinations(seats, TARGETS.get(card, 0)))
    yield Flip()


def _payers(view: View, seat: int, action: Follow) -> list[int]:
    if view.card == "raise":
        return [payer for payer, chips in enumerate(view.chips) if chips]
    return [seat] if view.card == "set" and action.value not in FREE_FACES else []


def _unseen(view: View) -> list[ActionCard]:
    seen = Counter([view.card, *(turn.card for turn in view.log)])
    return [card for card, copies in view.mix.items() for _ in range(copies - seen[card])]


def _samples(
    cups: Beliefs, unseen: list[ActionCard], count: int, chance: Chance
) -> Iterator[Sample]:
    cumulative = [list(accumulate(odds))[:-1] for odds in cups]
    noise = iter(chance.noise(count * 2 * (len(cups) + len(unseen))))
    for _ in range(count):
        yield Sample(
            dice=tuple(FACES[bisect(bounds, (next(noise) + 0.5) / 256)] for bounds in cumulative),
            deck=sorted(unseen, key=lambda _: next(noise)),
            rolls=tuple(FACES[next(noise) % len(FACES)] for _ in (*cups, *unseen)),
        )


def _simulate(view: View, seat: int, dice: Dice, token: Token, sample: Sample) -> float:
    """The seat's share of the pot, on average over the places where GAME OVER may lie."""
    players, mover, left, shares = len(dice), seat, view.cards_left, 0.0
    for turn, card in enumerate(sample.deck, 1):
        if left <= TAIL:
            shares += _share(dice, seat, token)
        rival, mover, left = mover, (mover + 1) % players, left - 1
        late, rich = may_be_last_turn(left, players), view.chips[mover] > 1
        match usual_tactic(card, strength(dice[mover], token), players, late, rich):
            case "flip":
                token = flipped(token)
            case "set_paid":
                dice = with_item(dice, mover, best_face(FACES, token))
            case "set_free":
                dice = with_item(dice, mover, best_face(FREE_FACES, token))
            case "change_own":
                dice = _followed(dice, mover, card, (mover, rival), None, sample.rolls[turn:])
            case "follow":
                seats = (rival, (mover + 1) % players)
                dice = _followed(dice, mover, card, seats, None, sample.rolls[turn:])
    return (shares + _share(dice, seat, token)) / min(view.cards_left, TAIL)


def _followed(
    dice: Dice, mover: int, card: ActionCard, seats: tuple[int, ...], value: int | None, rolls: Dice
) -> Dice:
    if value:
        return with_item(dice, mover, value)
    if card == "reroll":
        return with_item(dice, seats[0], rolls[0])
    return rolls[: len(dice)] if card == "reroll_all" else moved(dice, card, seats)


def _share(dice: Dice, seat: int, token: Token) -> float:
    best = max(dice) if token == "high" else min(dice)
    return (dice[seat] == best) / dice.count(best)
