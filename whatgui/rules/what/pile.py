"""Which questions are on the next card."""

from collections import Counter
from zlib import crc32

from msgspec.structs import replace

from whatgui.rules.chance import Chance
from whatgui.rules.contract import Box
from whatgui.rules.questions import CATEGORIES, Category, Question
from whatgui.rules.refusal import Refused
from whatgui.rules.what.actions import WhyNot
from whatgui.rules.what.options import mark
from whatgui.rules.what.state import State
from whatgui.rules.words import gist

Uses = dict[str, tuple[int, int, int]]
"""By question: how often it was asked in this game, seen in earlier ones, and shown in this."""


def check_box(box: Box, rounds: int) -> None:
    if missing := set(CATEGORIES) - {question.category for question in box.questions}:
        raise Refused(WhyNot.NO_QUESTIONS, category=min(missing))
    if (count := len(_slipped(box))) > rounds:
        raise Refused(WhyNot.TOO_FEW_ROUNDS, count=count)


def draw_card(state: State, box: Box) -> State:
    first_card = not state.swaps and not state.restarts
    slipped = _slipped_in_now(state, box) if first_card else None
    general, personal, sticky = (
        slipped.text
        if slipped and slipped.category == category
        else _least_used(state, box, category)
        for category in CATEGORIES
    )
    card = (general, personal, sticky)
    category = slipped.category if slipped else mark(state.round)
    shown = (*state.shown, *map(_checksum, card))
    return replace(state, card=card, category=category, shown=shown, from_table=bool(slipped))


def _least_used(state: State, box: Box, category: Category) -> str:
    """One of the least used: by asking in this game, then in earlier games, then by showing."""
    # A deck's question that was slipped in as well has its round already.
    used = Counter([*state.asked, *state.declined, *(each.text for each in box.slipped)])
    shown = Counter(state.shown)
    uses = {
        question.text: (
            used.get(question.text, 0),
            question.seen,
            shown.get(_checksum(question.text), 0),
        )
        for question in box.questions
        if question.category == category
    }
    # A swap must bring a different question, even if this was the last fresh one.
    if state.swaps and len(uses) > 1:
        uses.pop(state.card[category - 1], None)
    if own := {question.text for question in box.questions if question.own} & uses.keys():
        uses = _own_or_ours(uses, own, state, box, category)
    least = min(uses.values())
    chance = Chance(box.seed, "card", len(state.shown), category)
    return chance.choice([text for text in uses if uses[text] == least])


def _own_or_ours(uses: Uses, own: set[str], state: State, box: Box, category: Category) -> Uses:
    """Gives the host's own questions at least an even chance, while they are as fresh as ours."""
    freshest = min(uses.values())[:2]
    fresh = [text for text in uses if uses[text][:2] == freshest]
    own_count = len(own.intersection(fresh))
    if own_count in (0, len(fresh)):
        return uses
    draw = Chance(box.seed, "own", len(state.shown), category).below(2 * len(fresh))
    # On a line of the card that this round cannot ask, one of the host's would be wasted.
    take_own = mark(state.round) in (category, None) and draw < max(len(fresh), 2 * own_count)
    return {text: uses[text] for text in fresh if (text in own) == take_own}


def _checksum(text: str) -> int:
    return crc32(text.encode())


def _slipped_in_now(state: State, box: Box) -> Question | None:
    """One that this round's mark allows; or any, once the rounds left are all needed."""
    waiting = [each for each in _slipped(box) if each.text not in state.asked + state.declined]
    fitting = [each for each in waiting if mark(state.round) in (each.category, None)]
    hurried = len(waiting) > state.options.rounds - state.round
    due = fitting or (waiting if hurried else [])
    return Chance(box.seed, "slipped", state.round).choice(due) if due else None


def _slipped(box: Box) -> list[Question]:
    """Two players who thought of the same question share its round."""
    return list({gist(question.text): question for question in box.slipped}.values())
