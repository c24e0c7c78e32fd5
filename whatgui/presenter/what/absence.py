"""The host's rulings on somebody who has left: taking them out, and dealing them back in."""

from whatgui.presenter.language import Language
from whatgui.presenter.model import PlayerAction, Scene
from whatgui.rules.what.actions import MIN_PLAYERS, DealIn, TakeOut
from whatgui.rules.what.view import View


def seat_ruling(scene: Scene[View], seat: int, language: Language) -> PlayerAction | None:
    view, member = scene.view, scene.players[seat]
    absent = member.away or member.gone
    if not scene.is_host or view.phase == "over":
        return None
    if seat in view.out:
        if absent or seat in view.returning:
            return None
        return PlayerAction(language.translate("What", "Deal them back in"), DealIn(seat))
    enough_remain = len(scene.players) - len(view.out) > MIN_PLAYERS
    if absent and enough_remain and scene.all_up_to_date:
        return PlayerAction(language.translate("What", "Play on without them"), TakeOut(seat))
    return None
