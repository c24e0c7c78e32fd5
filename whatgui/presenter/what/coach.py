"""Tips for a first game of What?, each for the first time that its move comes up."""

from whatgui.presenter.game_text import Tip
from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene
from whatgui.rules.what.view import View


def tips(scene: Scene[View], language: Language) -> list[Tip]:
    """Those that fit this moment, in the order to give them. They use nothing secret."""
    view, translate = scene.view, language.translate
    if view.phase == "reveal" and view.author is not None:
        title = translate("What", "How the points fall")
        text = translate(
            "What",
            "A right guess scores 1. If nobody is right, the author scores up to 3. So write what "
            "gets picked, in somebody else’s voice.",
        )
        return [Tip("points", title, text)]
    if scene.you not in view.waiting_on or view.reveal_is_held:
        return []
    match view.phase:
        case "ask":
            title = translate("What", "You are the questioner")
            text = translate(
                "What",
                "It goes round the table. Ask the question, and everybody writes a response to "
                "it. So do you.",
            )
        case "write":
            title = translate("What", "Write anything at all")
            text = translate(
                "What",
                "It is read out with no name. The questioner picks a favourite, and the others "
                "guess who wrote it. Try to be picked, and not found out.",
            )
        case "read":
            title = translate("What", "Read each one out")
            text = translate(
                "What", "Use one voice for them all, yours too, so that you give nobody away."
            )
        case "pick":
            title = translate("What", "Pick the one that you like best")
            text = translate(
                "What", "Only that one can score. You sit out the guessing, so enjoy it."
            )
        case "guess":
            title = translate("What", "Name a suspect")
            text = translate(
                "What",
                "Anybody may have written it, even the questioner. If it is yours, accuse "
                "somebody else with a straight face.",
            )
        case _:
            return []
    return [Tip(view.phase, title, text)]
