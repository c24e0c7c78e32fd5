"""Tips for a first game of What the Cup!?, each for the first time that its move comes up."""

from whatgui.presenter.game_text import Tip
from whatgui.presenter.language import Language
from whatgui.presenter.model import Scene
from whatgui.rules.cup.cards import TAIL
from whatgui.rules.cup.view import View


def tips(scene: Scene[View], language: Language) -> list[Tip]:
    """Those that fit this moment, in the order to give them. They use nothing secret."""
    view, translate = scene.view, language.translate
    if scene.you not in view.waiting_on:
        return []
    if view.phase == "shake":
        title = translate("Cup", "There is a die under your cup")
        text = translate(
            "Cup", "It has twelve sides. When the round ends, the best die takes the pot."
        )
        return [Tip("shake", title, text)]
    if view.phase == "choose":
        title = translate("Cup", "Is the token on your side?")
        text = translate(
            "Cup",
            "HIGH means that the highest die wins, and LOW the lowest. If that suits your die, "
            "follow the card. If not, throw the card away and flip.",
        )
        return [Tip("choose", title, text)]
    if view.phase != "draw":
        return []
    title = translate("Cup", "Peek before you draw")
    text = translate(
        "Cup", "Hold your cup, or hold P, to see your die. Cards can change it, so look often."
    )
    peek = Tip("peek", title, text)
    if view.cards_left > TAIL:
        return [peek]
    title = translate("Cup", "The round can end at any moment")
    text = translate(
        "Cup", "GAME OVER is one of the last five cards. When it turns up, all the lids come off."
    )
    return [peek, Tip("ending", title, text)]
