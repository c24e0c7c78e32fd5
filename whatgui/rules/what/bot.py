"""A bot's moves. It sees only its seat's view, and takes its responses from a phrasebook."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, count, islice

from whatgui.rules.chance import Chance
from whatgui.rules.contract import Wits
from whatgui.rules.questions import CATEGORIES
from whatgui.rules.what.actions import MAX_NAME, MAX_RESPONSE, Action, Ask, Guess, Next, Pick, Write
from whatgui.rules.what.view import View
from whatgui.rules.words import gist


def bot(view: View, seat: int, wits: Wits) -> Action:
    chance = Chance(wits.seed, seat, view.round, view.restarts, view.phase)
    match view.phase:
        case "ask":
            return Ask(
                view.category or chance.choice(CATEGORIES), chance.choice(wits.names)[:MAX_NAME]
            )
        case "write":
            # If time runs out while a player is changing their response, it stands.
            earlier = view.sheet[view.round - 1] if view.sheet else None
            return Write(earlier) if earlier else Write(_response(view, wits), by_bot=True)
        case "pick":
            return Pick(chance.weighted(_appeal(view, seat)))
        case "guess" if not view.reveal_is_held:
            return Guess(chance.weighted(_suspicion(view, seat)))
    return Next()


def _response(view: View, wits: Wits) -> str:
    assert view.question and view.category
    # All bots shuffle the lines alike, and each takes the one at its rank, to avoid twins.
    fitting = Chance(wits.seed, "fitting", view.round, view.restarts).shuffled(
        wits.phrasebook.fitting(view.question)
    )
    # One order lasts the game and each round starts further on, so that no line soon returns.
    general = deque(
        Chance(wits.seed, "general", view.category).shuffled(wits.phrasebook.general(view.category))
    )
    general.rotate(-len(view.scores) * (view.round + view.rounds * view.restarts))
    numbers = map(str, count(1))
    return next(islice(_writable(chain(fitting, general, numbers)), wits.rank, None))


def _writable(lines: Iterable[str]) -> Iterator[str]:
    """Skip lines that are blank, too long or repeated, as an imported deck's may be."""
    taken = {""}
    for line in lines:
        if len(line) <= MAX_RESPONSE and (meaning := gist(line)) not in taken:
            taken.add(meaning)
            yield line


def _appeal(view: View, seat: int) -> dict[int, int]:
    """Weights for picking: longer responses are likelier, and the bot's own is rare."""
    own = view.sheet[view.round - 1] if view.sheet else None
    return {
        response.id: 1 if response.text == own else 3 + min(len(response.text.split()), 8)
        for response in view.responses
        if response.pickable
    }


def _suspicion(view: View, seat: int) -> dict[int, int]:
    """Weights for guessing: those already named are likelier. They ignore who the author is."""
    return {
        other: (1 if other == view.questioner else 3) + 2 * view.guesses.count(other)
        for other in view.writers
        if other != seat
    }
