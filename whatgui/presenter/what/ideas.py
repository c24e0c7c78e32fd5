"""What "Stuck?" suggests.

Each is a way to find a response and not a response itself, so it suits any deck's question, and
two stuck players do not end up as twins.
"""

from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene
from whatgui.rules.chance import Chance
from whatgui.rules.what.view import View


def stuck_label(language: Language) -> str:
    return language.translate("What", "Stuck?")


def ideas(scene: Scene[View], language: Language) -> tuple[str, ...]:
    """Show one at each press. Every seat gets another order in every round."""
    chance = Chance(scene.match.id.encode(), "ideas", scene.view.round, scene.you)
    return chance.shuffled(
        [
            language.translate("What", "Use something that you can see from your chair."),
            language.translate("What", "Blame an animal."),
            language.translate("What", "Answer as the player on your left would."),
            language.translate("What", "Work in the last thing that you ate."),
            language.translate("What", "Give the dullest true answer that you can."),
            language.translate("What", "What would a five-year-old say?"),
            language.translate("What", "Take something ordinary, and have far too many of it."),
            language.translate("What", "Bring a relative into it."),
            language.translate("What", "Borrow the title of a song or a film."),
            language.translate("What", "Think of the sensible answer, and write its opposite."),
            language.translate("What", "Make it sound like an advert."),
            language.translate("What", "Confess to something very small."),
            language.translate("What", "Bring back something that got a laugh earlier."),
            language.translate("What", "Answer as a villain would."),
            language.translate("What", "Use one word, and make it an odd one."),
            language.translate("What", "Add an exact number, a day or a smell."),
        ]
    )
