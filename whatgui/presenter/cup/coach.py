"""Tips for a first game of What the Cup!?, each for the first time that its moment comes."""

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
        text = translate(
            "Cup",
            "Grab your cup and shake it, or hold Space. The die under it has twelve sides, and "
            "the best die takes the pot.",
        )
        return [Tip("shake", text)]
    # A tip covers the headline's hint, which explains how to set a die.
    if view.phase == "choose" and view.card != "set":
        text = translate(
            "Cup",
            "On HIGH the highest die wins, and on LOW the lowest. If the token suits your die, "
            "follow the card. If not, flip it.",
        )
        return [Tip("choose", text)]
    if view.phase != "draw":
        return []
    peek = translate(
        "Cup",
        "First hold your cup, or hold P, to see your die. Cards can change it, so look often.",
    )
    ending = translate(
        "Cup", "GAME OVER is one of the last five cards. When it turns up, all the lids come off."
    )
    return [Tip("peek", peek), *([Tip("ending", ending)] if view.cards_left <= TAIL else [])]
