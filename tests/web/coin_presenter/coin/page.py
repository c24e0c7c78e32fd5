"""The one file that "Adding a game" asks for, to play Heads or Tails on a phone."""

from whatgui.rules.coin.actions import SIDES, Call, Next

from whatgui.presenter.page import Button, Command, Page, Text
from whatgui.presenter.page_players import seated_player


def how_to_play(language):
    return (Text("A right call scores 1."),)


def page(scene, language):
    view = scene.view
    yours = scene.you in view.waiting_on
    if view.phase == "call":
        line = "Heads or tails?"
        buttons = tuple(Button(side.title(), Command(side, Call(side))) for side in SIDES)
    else:
        line = f"It is {view.coin}"
        buttons = (Button("Pass the coin", Command("next", Next())),)
    players = (seated_player(scene, *each, language) for each in enumerate(view.scores))
    return Page(line, actions=buttons if yours else (), players=tuple(players), yours=yours)
