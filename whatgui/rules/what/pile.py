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


def check_box(box: Box, rounds: int) -> None:
    if missing := set(CATEGORIES) - {question.category for question in box.questions}:
        raise Refused(WhyNot.NO_QUESTIONS, category=min(missing))
    if (count := len(_slipped(box))) > rounds:
        raise Refused(WhyNot.TOO_FEW_ROUNDS, count=count)


def draw_card(state: State, box: Box) -> State:
    first_card = not state.swaps and not state.restarts
    slipped = _schedule(box, state.options.rounds).get(state.round) if first_card else None
    general, personal, sticky = (
        slipped.text if slipped and slipped.category == category else _top(state, box, category)
        for category in CATEGORIES
    )
    card = (general, personal, sticky)
    category = slipped.category if slipped else mark(state.round)
    return replace(state, card=card, category=category, shown=(*state.shown, *map(_checksum, card)))


def _top(state: State, box: Box, category: Category) -> str:
    """One of the least worn: by use in this game, then on other evenings, then on a card."""
    # A deck's question that was slipped in as well has its round already.
    used = Counter([*state.asked, *state.declined, *(each.text for each in box.slipped)])
    shown = Counter(state.shown)
    wear = {
        question.text: (
            used.get(question.text, 0),
            question.seen,
            shown.get(_checksum(question.text), 0),
        )
        for question in box.questions
        if question.category == category
    }
    # A swap must bring a different question, even if this was the last fresh one.
    if state.swaps and len(wear) > 1:
        wear.pop(state.card[category - 1], None)
    least = min(wear.values())
    chance = Chance(box.seed, "card", len(state.shown), category)
    return chance.choice([text for text in wear if wear[text] == least])


def _checksum(text: str) -> int:
    return crc32(text.encode())


def _schedule(box: Box, rounds: int) -> dict[int, Question]:
    """A round for each slipped-in question: early, and with a mark that allows it if possible."""
    plan: dict[int, Question] = {}
    for question in Chance(box.seed, "slipped").shuffled(_slipped(box)):
        free = [round for round in range(1, rounds + 1) if round not in plan]
        fitting = [round for round in free if mark(round) in (question.category, None)]
        plan[(fitting or free)[0]] = question
    return plan


def _slipped(box: Box) -> list[Question]:
    """Two players who thought of the same question share its round."""
    return list({gist(question.text): question for question in box.slipped}.values())
