"""Which questions are on the next card."""

from collections import Counter

from msgspec.structs import replace

from whatgui.rules.chance import Chance
from whatgui.rules.contract import Box
from whatgui.rules.questions import CATEGORIES, Category, Question
from whatgui.rules.what.options import mark
from whatgui.rules.what.state import State


def draw_card(state: State, box: Box) -> State:
    first_card = not state.swaps and not state.restarts
    slipped = _schedule(box, state.options.rounds).get(state.round) if first_card else None
    general, personal, sticky = (
        slipped.text if slipped and slipped.category == category else _top(state, box, category)
        for category in CATEGORIES
    )
    card = (general, personal, sticky)
    category = slipped.category if slipped else mark(state.round)
    return replace(state, card=card, category=category, shown=(*state.shown, *card))


def _top(state: State, box: Box, category: Category) -> str:
    """One of the least worn. Those that were on a card but not asked wait behind their equals."""
    asked, shown = Counter(state.asked), Counter(state.shown)
    wear = {
        question.text: (question.seen + asked[question.text], shown[question.text])
        for question in box.questions
        if question.category == category
    }
    # A swap must bring a different question, even if this was the last fresh one.
    if state.swaps and len(wear) > 1:
        wear.pop(state.card[category - 1], None)
    least = min(wear.values())
    chance = Chance(box.seed, "card", len(state.shown), category)
    return chance.choice([text for text in wear if wear[text] == least])


def _schedule(box: Box, rounds: int) -> dict[int, Question]:
    """A round for each slipped-in question: early, and with a mark that allows it if possible."""
    plan: dict[int, Question] = {}
    for question in Chance(box.seed, "slipped").shuffled(box.slipped):
        free = [round for round in range(1, rounds + 1) if round not in plan]
        fitting = [round for round in free if mark(round) in (question.category, None)]
        plan[(fitting or free)[0]] = question
    return plan
