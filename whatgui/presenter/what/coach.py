"""Tips for a first game of What?, each for the first time that its moment comes."""

from whatgui.presenter.game_text import Tip
from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene
from whatgui.rules.what.view import View


def tips(scene: Scene[View], language: Language) -> list[Tip]:
    """Those that fit this moment. They use nothing secret."""
    view, translate = scene.view, language.translate
    if view.phase != "reveal" and (scene.you not in view.waiting_on or view.reveal_is_held):
        return []
    by_phase = {
        "ask": translate(
            "What",
            "You take turns to be the questioner. Ask this one, and everybody writes a response "
            "to it, you too.",
        ),
        "write": translate(
            "What",
            "Write anything: it is read out with no name. You score if it is picked as the "
            "favourite and nobody guesses that it is yours.",
        ),
        "read": translate(
            "What", "Read them all in the same voice, yours too, so that you give nobody away."
        ),
        "pick": translate(
            "What",
            "Click the one that you like best, even your own. The others then guess who wrote it.",
        ),
        "guess": translate(
            "What",
            "Click whoever you think wrote it, even the questioner. If it is yours, accuse "
            "somebody else with a straight face.",
        ),
        "reveal": translate(
            "What",
            "A right guess scores 1. If nobody is right, the author scores up to 3. So write in "
            "somebody else’s voice.",
        ),
    }
    return [Tip(view.phase, by_phase[view.phase])] if view.phase in by_phase else []
