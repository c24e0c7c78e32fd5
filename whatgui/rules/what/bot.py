"""A player with a phrasebook, who goes by its view alone."""

from whatgui.rules.chance import Chance
from whatgui.rules.contract import Wits
from whatgui.rules.questions import CATEGORIES
from whatgui.rules.what.actions import Action, Ask, Guess, Next, Pick, Write
from whatgui.rules.what.view import View


def bot(view: View, seat: int, wits: Wits) -> Action:
    chance = Chance(wits.seed, seat, view.round, view.restarts, view.phase)
    match view.phase:
        case "ask":
            return Ask(view.category or chance.choice(CATEGORIES), chance.choice(wits.names))
        case "write":
            return Write(_response(view, wits))
        case "pick":
            return Pick(chance.weighted(_appeal(view, seat)))
        case "guess":
            return Guess(chance.weighted(_suspicion(view, seat)))
    return Next()


def _response(view: View, wits: Wits) -> str:
    assert view.question and view.category
    # The bots of a table shuffle alike and each takes its own line, so that they are never twins.
    shared = Chance(wits.seed, "lines", view.round, view.restarts)
    fitting = shared.shuffled(wits.phrasebook.fitting(view.question))
    general = shared.shuffled(wits.phrasebook.general(view.category))
    lines = (*fitting, *general)
    return lines[wits.rank % len(lines)]


def _appeal(view: View, seat: int) -> dict[int, int]:
    """A questioner likes some effort, and rarely picks their own."""
    own = view.sheet[view.round - 1] if view.sheet else None
    return {
        response.id: 1 if response.text == own else 3 + min(len(response.text.split()), 8)
        for response in view.responses
        if response.pickable
    }


def _suspicion(view: View, seat: int) -> dict[int, int]:
    """A guesser leans to whoever others have named. The author bluffs by the very same odds."""
    return {
        other: (1 if other == view.questioner else 3) + 2 * view.guesses.count(other)
        for other in range(len(view.scores))
        if other != seat
    }
