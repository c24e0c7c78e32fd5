"""What the player can do now, and whom or what they can aim a card at."""

from typing import NamedTuple

from whatgui.presenter.cup.names import token_word
from whatgui.presenter.language import Language
from whatgui.presenter.model import PlayerAction, Scene, Secret
from whatgui.rules.cup.actions import Draw, Flip, Follow, Next, Shake
from whatgui.rules.cup.cards import FACES, FREE_FACES, OTHERS_ONLY, TARGETS, flipped
from whatgui.rules.cup.view import View


class Aim(NamedTuple):
    """What must be chosen before the drawn card can be followed: cups, or a number."""

    seats: tuple[int, ...] = ()
    """The cups to choose from, clockwise from the player's left."""
    wanted: int = 0
    """How many of them."""
    numbers: range = range(0)


def can_move(scene: Scene[View]) -> bool:
    """When a bot has won the round, anybody seated can move on."""
    awaited = scene.you in scene.view.waiting_on or (scene.match.held and scene.you is not None)
    return awaited and scene.connected and not scene.match.paused


def offered(scene: Scene[View], language: Language) -> dict[str, PlayerAction]:
    """The moves by name, the likeliest first. "follow" is incomplete if the card has an `aim`."""
    translate, view = language.translate, scene.view
    if not can_move(scene):
        return {}
    match view.phase:
        case "shake":
            return {"shake": PlayerAction(translate("Cup", "Hold to shake"), Shake())}
        case "draw":
            return {"draw": PlayerAction(translate("Cup", "Draw"), Draw())}
        case "choose":
            side = token_word(flipped(view.token), language)
            return {
                "follow": PlayerAction(translate("Cup", "Follow it"), Follow()),
                "flip": PlayerAction(translate("Cup", "Flip to {side}").format(side=side), Flip()),
            }
    label = translate("Cup", "See who won") if view.final else translate("Cup", "Next round")
    return {"next": PlayerAction(label, Next())}


def aim(view: View) -> Aim | None:
    """None if the drawn card is followed as it is."""
    if view.card == "set":
        return Aim(numbers=FACES if view.chips[view.turn] else FREE_FACES)
    if view.card not in TARGETS:
        return None
    players = len(view.chips)
    clockwise = tuple((view.turn + step + 1) % players for step in range(players))
    return Aim(clockwise[:-1] if view.card in OTHERS_ONLY else clockwise, TARGETS[view.card])


def set_label(language: Language) -> str:
    """For the button that confirms a chosen number."""
    return language.translate("Cup", "Set my die")


def price(number: int, language: Language) -> Secret:
    """What it costs to set the die to `number`."""
    translate = language.translate
    line = (
        translate("Cup", "{number} is free")
        if number in FREE_FACES
        else translate("Cup", "{number} costs a chip")
    )
    return Secret(line.format(number=number))


def numbers_note(numbers: range, language: Language) -> str:
    """Why some numbers are missing, if they are. Everybody can see the player's chips."""
    if numbers == FACES:
        return ""
    return language.translate("Cup", "4 to 9 only: you have no chip")
